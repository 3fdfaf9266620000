//! `defaults.json`: the texts that a game gets when it does not write its own.

use std::collections::BTreeMap;

use serde::Deserialize;

/// The fallback lines of any verb that has none of its own.
const ANY_OTHER_VERB: &str = "other";

/// How many fallback lines a verb has. It is the same in every language, because a save remembers
/// the last one drawn by its number.
pub const FALLBACK_LINES: usize = 3;

/// One language's texts for a game that leaves them out.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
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
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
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

    /// These texts, completed with those of `base`. Too few fallback lines are repeated.
    pub(super) fn laid_over(self, base: &Defaults) -> Defaults {
        let mut whole = base.clone();
        overwrite(&mut whole.hero, self.hero);
        overwrite(&mut whole.hand_over, self.hand_over);
        for (id, own) in self.verbs {
            let verb = whole.verbs.entry(id).or_default();
            overwrite(&mut verb.label, own.label);
            overwrite(&mut verb.key, own.key);
            if own.join.is_some() {
                verb.join = own.join;
            }
        }
        for (verb, lines) in self.fallbacks {
            if !lines.is_empty() {
                let lines = lines.into_iter().cycle().take(FALLBACK_LINES);
                whole.fallbacks.insert(verb, lines.collect());
            }
        }
        whole
    }
}

fn overwrite(text: &mut String, own: String) {
    if !own.is_empty() {
        *text = own;
    }
}
