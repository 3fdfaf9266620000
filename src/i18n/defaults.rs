//! `defaults.json`: the texts that a game gets when it does not write its own.

use std::collections::BTreeMap;

use serde::Deserialize;

/// The fallback lines of any verb that has none of its own.
const ANY_OTHER_VERB: &str = "other";

/// One language's texts for a game that leaves them out.
#[derive(Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Defaults {
    /// The hero's name.
    pub hero: String,
    /// Said on handing an item to another player.
    pub hand_over: String,
    /// By verb id.
    pub verbs: BTreeMap<String, DefaultVerb>,
    pub(super) fallbacks: BTreeMap<String, Vec<String>>,
}

/// The words of one of the nine usual verbs.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DefaultVerb {
    pub label: String,
    pub key: String,
    pub join: Option<String>,
}

impl Defaults {
    /// What the hero may say when nothing answers this verb, or `use2`.
    pub fn fallback_lines(&self, verb: &str) -> &[String] {
        let lines = self
            .fallbacks
            .get(verb)
            .or(self.fallbacks.get(ANY_OTHER_VERB));
        lines.map_or(&[], Vec::as_slice)
    }
}
