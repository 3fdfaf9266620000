//! What a player's environment says about them: from this process, or from what an SSH client sent.

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::session::Colors;

#[derive(Clone, Debug, Default)]
pub struct Environment(Vec<(&'static str, String)>);

const READ: [&str; 7] = [
    "TERM",
    "COLORTERM",
    "NO_COLOR",
    "ACCESSIBLE",
    "LC_ALL",
    "LC_MESSAGES",
    "LANG",
];

impl Environment {
    pub fn of_process() -> Environment {
        let mut environment = Environment::default();
        READ.iter()
            .for_each(|name| environment.set(name, &std::env::var(name).unwrap_or_default()));
        environment
    }

    /// Ignores any variable that advterm does not read.
    pub fn set(&mut self, name: &str, value: &str) {
        self.0.retain(|known| known.0 != name);
        self.0.extend(
            READ.into_iter()
                .find(|&known| known == name && !value.is_empty())
                .map(|name| (name, value.chars().take(64).collect())),
        );
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0
            .iter()
            .find(|known| known.0 == name)
            .map(|known| known.1.as_str())
    }

    pub fn language(&self) -> Option<String> {
        ["LC_ALL", "LC_MESSAGES", "LANG"]
            .into_iter()
            .find_map(|name| self.get(name))
            .map(Into::into)
    }

    pub fn is_dumb(&self) -> bool {
        self.get("TERM") == Some("dumb")
    }

    pub fn wants_line_mode(&self) -> bool {
        self.is_dumb()
            || self
                .get("ACCESSIBLE")
                .is_some_and(|value| !["0", "false"].contains(&value))
    }

    pub fn refuses_color(&self) -> bool {
        self.get("NO_COLOR").is_some()
    }

    /// A terminal that advterm has never heard of gets the basic colours, which nearly all have.
    pub fn colors(&self) -> Colors {
        let term = self.get("TERM").unwrap_or("");
        let is_any = |names: &[&str]| names.iter().any(|name| term.contains(name));
        if self.refuses_color()
            || term.starts_with("vt")
            || term.ends_with("-m")
            || is_any(&["mono"])
        {
            Colors::None
        } else if matches!(self.get("COLORTERM"), Some("truecolor" | "24bit"))
            || is_any(&["direct", "kitty", "alacritty", "wezterm", "ghostty", "foot"])
        {
            Colors::Full
        } else if is_any(&["256"]) {
            Colors::Indexed
        } else {
            Colors::Basic
        }
    }
}

pub fn data_folder(given: Option<&Path>) -> Option<PathBuf> {
    given.map(Path::to_owned).or_else(|| {
        Some(
            etcetera::choose_base_strategy()
                .ok()?
                .data_dir()
                .join("advterm"),
        )
    })
}
