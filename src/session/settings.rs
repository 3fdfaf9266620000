//! A player's preferences, which serve every game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    pub format: u32,
    /// By game id.
    pub languages: BTreeMap<String, String>,
    pub line_mode: bool,
    pub text_speed: TextSpeed,
    pub verb_keys: bool,
    pub motion: bool,
    pub mouse: bool,
    pub ascii: bool,
    pub colors: Colors,
    /// Line mode describes a room in full on every visit.
    pub verbose: bool,
    /// Line mode lists people, things and exits on entering a room.
    pub lists: bool,
    /// Line mode lets time pass with each turn, not only on `wait`.
    pub clock: bool,
    /// The width that line mode wraps at, or 0 for none.
    pub wrap: u16,
    /// What a later release has added, kept as it is.
    #[serde(flatten)]
    pub unknown: BTreeMap<String, serde_json::Value>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TextSpeed {
    /// Each line waits for a key.
    Manual,
    Slow,
    #[default]
    Normal,
    Fast,
    /// All the lines at once.
    Instant,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Colors {
    /// Whatever the terminal says it can show.
    #[default]
    Auto,
    None,
    #[value(name = "16")]
    #[serde(rename = "16")]
    Basic,
    #[value(name = "256")]
    #[serde(rename = "256")]
    Indexed,
    Full,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            format: FORMAT,
            languages: BTreeMap::new(),
            line_mode: false,
            text_speed: TextSpeed::default(),
            verb_keys: true,
            motion: true,
            mouse: true,
            ascii: false,
            colors: Colors::Auto,
            verbose: false,
            lists: true,
            clock: true,
            wrap: 0,
            unknown: BTreeMap::new(),
        }
    }
}
