//! What a player's environment says about them: from this process, or from what an SSH client sent.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use super::platform::usual_variables;
use crate::i18n::LIST_SEPARATOR;
use crate::session::Colors;

/// The variables that advterm reads.
const READ: [&str; 9] = [
    "TERM",
    "COLORTERM",
    "NO_COLOR",
    "ACCESSIBLE",
    "LC_ALL",
    "LC_CTYPE",
    "LC_MESSAGES",
    "LANG",
    "LANGUAGE",
];
/// In characters. A value may come from a stranger.
const LONGEST_VALUE: usize = 256;
/// The locales in which nothing is translated.
const UNTRANSLATED: [&str; 2] = ["C", "POSIX"];
/// Parts of the names of terminals that have 24-bit colour.
const FULL_COLOR_TERMS: [&str; 6] = ["direct", "kitty", "alacritty", "wezterm", "ghostty", "foot"];

/// The variables that are set, and not empty.
#[derive(Clone, Debug, Default)]
pub struct Environment(BTreeMap<&'static str, String>);

impl Environment {
    /// The environment that advterm was started in.
    pub fn of_process() -> Environment {
        let mut environment = Environment::default();
        for (name, value) in usual_variables() {
            environment.set(name, &value);
        }
        for name in READ {
            if let Ok(value) = std::env::var(name)
                && !value.is_empty()
            {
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

    /// The player's languages, best first, such as `sv:de:sv_SE.UTF-8`: those of `LANGUAGE`, then
    /// the locale for messages. As for gettext, there are none in the C locale, or with no locale.
    pub fn languages(&self) -> Option<String> {
        let names = ["LC_ALL", "LC_MESSAGES", "LANG"];
        let locale = names.into_iter().find_map(|name| self.get(name))?;
        if UNTRANSLATED.contains(&locale) {
            return None;
        }
        let mut languages = Vec::new();
        for language in self.get("LANGUAGE").unwrap_or("").split(LIST_SEPARATOR) {
            if UNTRANSLATED.contains(&language) {
                return Some(languages.join(LIST_SEPARATOR));
            }
            // Alone, `pt` would suggest Brazil to a player whose locale says Portugal.
            if locale.split('_').next() == Some(language) {
                languages.push(locale);
            } else if !language.is_empty() {
                languages.push(language);
            }
        }
        languages.push(locale);
        Some(languages.join(LIST_SEPARATOR))
    }

    /// Whether the terminal cannot move its cursor.
    pub fn is_dumb(&self) -> bool {
        self.get("TERM") == Some("dumb")
    }

    /// Whether the terminal is known not to read UTF-8. Having no locale at all says nothing,
    /// since most SSH clients send none.
    pub fn is_ascii_only(&self) -> bool {
        let names = ["LC_ALL", "LC_CTYPE", "LANG"];
        let locale = names.into_iter().find_map(|name| self.get(name));
        locale.is_some_and(|locale| !is_utf8(locale))
            || self.get("TERM").is_some_and(is_dec_terminal)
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
        let is_monochrome = is_dec_terminal(term) || term.ends_with("-m") || term.contains("mono");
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

/// Such as `vt100` and `vt220-am`, but not `vte`, nor an emulator's `vt100-256color`.
fn is_dec_terminal(term: &str) -> bool {
    let model = term.strip_prefix("vt").unwrap_or("");
    model.starts_with(|first: char| first.is_ascii_digit()) && !model.contains("color")
}

fn is_utf8(locale: &str) -> bool {
    locale.to_lowercase().replace('-', "").contains("utf8")
}

/// Where saves and settings are kept. Absent if none was given and the user has no home folder.
pub fn data_folder(given: Option<&Path>) -> Option<PathBuf> {
    if let Some(folder) = given {
        return Some(folder.to_owned());
    }
    if let Some(folder) = std::env::var_os("ADVTERM_DATA")
        && !folder.is_empty()
    {
        return Some(folder.into());
    }
    let usual = etcetera::choose_base_strategy().ok()?;
    Some(usual.data_dir().join("advterm"))
}

#[cfg(test)]
mod tests {
    use super::{Colors, Environment};

    fn environment(variables: &str) -> Environment {
        let mut environment = Environment::default();
        for variable in variables.split_whitespace() {
            let (name, value) = variable.split_once('=').unwrap();
            environment.set(name, value);
        }
        environment
    }

    #[test]
    fn the_first_locale_variable_that_is_set_decides_on_ascii() {
        for variables in [
            "LANG=C",
            "LANG=POSIX",
            "LANG=fr_FR.ISO-8859-1",
            "LC_ALL=C LC_CTYPE=C.UTF-8",
            "LC_CTYPE=fr_FR@euro LANG=fr_FR.UTF-8",
            "TERM=vt100 LANG=C.UTF-8",
        ] {
            assert!(environment(variables).is_ascii_only(), "{variables}");
        }
        for variables in [
            "",
            "LC_MESSAGES=C",
            "LC_ALL= LANG=en_GB.utf8",
            "LC_CTYPE=UTF-8 LANG=C",
            "TERM=vte",
        ] {
            assert!(!environment(variables).is_ascii_only(), "{variables}");
        }
    }

    #[test]
    fn language_lists_come_before_the_locale_unless_that_is_c() {
        let cases = [
            ("LANG=de_AT LANGUAGE=fr::en", "fr:en:de_AT"),
            ("LANG=C.UTF-8 LANGUAGE=fr", "fr:C.UTF-8"),
            ("LC_ALL=it_IT LANG=C LANGUAGE=fr", "fr:it_IT"),
            ("LANG=pt_PT LANGUAGE=gl:pt:en", "gl:pt_PT:en:pt_PT"),
            ("LANG=de_AT LANGUAGE=fr:C:en", "fr"),
            ("LANG=de_AT LANGUAGE=", "de_AT"),
            ("LC_ALL=C LANG=de_AT LANGUAGE=fr", ""),
            ("LC_MESSAGES=POSIX LANGUAGE=fr", ""),
            ("LANGUAGE=fr", ""),
        ];
        for (variables, wanted) in cases {
            let languages = environment(variables).languages();
            assert_eq!(languages.unwrap_or_default(), wanted, "{variables}");
        }
    }

    #[test]
    fn only_decs_own_terminals_lose_colour() {
        assert_eq!(environment("TERM=vt220").colors(), Colors::None);
        assert_eq!(environment("TERM=vte").colors(), Colors::Basic);
        assert_eq!(environment("TERM=vte-256color").colors(), Colors::Indexed);
    }
}
