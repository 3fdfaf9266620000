//! What a player's environment says about them: from this process, or from what an SSH client sent.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::session::Colors;

/// The variables that advterm reads.
const READ: [&str; 7] = [
    "TERM",
    "COLORTERM",
    "NO_COLOR",
    "ACCESSIBLE",
    "LC_ALL",
    "LC_MESSAGES",
    "LANG",
];
/// In characters. A value may come from a stranger.
const LONGEST_VALUE: usize = 64;
/// Parts of the names of terminals that have 24-bit colour.
const FULL_COLOR_TERMS: [&str; 6] = ["direct", "kitty", "alacritty", "wezterm", "ghostty", "foot"];

/// The variables that are set, and not empty.
#[derive(Clone, Debug, Default)]
pub struct Environment(BTreeMap<&'static str, String>);

impl Environment {
    /// The environment that advterm was started in.
    pub fn of_process() -> Environment {
        let mut environment = Environment::default();
        for name in READ {
            if let Ok(value) = std::env::var(name) {
                environment.set(name, &value);
            }
        }
        environment
    }

    /// Ignores any variable that advterm does not read.
    pub fn set(&mut self, name: &str, value: &str) {
        let Some(name) = READ.into_iter().find(|&known| known == name) else {
            return;
        };
        if value.is_empty() {
            self.0.remove(name);
        } else {
            self.0
                .insert(name, value.chars().take(LONGEST_VALUE).collect());
        }
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// The locale for messages, such as `fr_FR.UTF-8`.
    pub fn language(&self) -> Option<String> {
        let names = ["LC_ALL", "LC_MESSAGES", "LANG"];
        names.into_iter().find_map(|name| self.0.get(name).cloned())
    }

    /// Whether the terminal cannot move its cursor.
    pub fn is_dumb(&self) -> bool {
        self.get("TERM") == Some("dumb")
    }

    /// Whether line mode suits this player better than the full screen.
    pub fn wants_line_mode(&self) -> bool {
        let is_accessible = !matches!(self.get("ACCESSIBLE"), None | Some("0" | "false"));
        self.is_dumb() || is_accessible
    }

    /// Whether `NO_COLOR` is set.
    pub fn refuses_color(&self) -> bool {
        self.get("NO_COLOR").is_some()
    }

    /// A terminal that advterm has never heard of gets the basic colours, which nearly all have.
    pub fn colors(&self) -> Colors {
        let term = self.get("TERM").unwrap_or("");
        let is_monochrome = term.starts_with("vt") || term.ends_with("-m") || term.contains("mono");
        if self.refuses_color() || is_monochrome {
            Colors::None
        } else if matches!(self.get("COLORTERM"), Some("truecolor" | "24bit"))
            || FULL_COLOR_TERMS.iter().any(|name| term.contains(name))
        {
            Colors::Full
        } else if term.contains("256") {
            Colors::Indexed
        } else {
            Colors::Basic
        }
    }
}

/// Where saves and settings are kept. Absent if none was given and the user has no home folder.
pub fn data_folder(given: Option<&Path>) -> Option<PathBuf> {
    if let Some(folder) = given {
        return Some(folder.to_owned());
    }
    let usual = etcetera::choose_base_strategy().ok()?;
    Some(usual.data_dir().join("advterm"))
}
