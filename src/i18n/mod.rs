//! advterm's own words in one language, with those that the game's `ui` strings replace.

mod table;

pub use table::Word;
use table::{REPLACEABLE, TEXTS};

#[derive(Debug)]
pub struct Words {
    is_french: bool,
    replaced: Vec<(Word, Box<str>)>,
}

impl Words {
    /// Any language but French gets English.
    pub fn for_language(code: &str) -> Words {
        Words {
            is_french: code.to_lowercase().split(['-', '_', '.']).next() == Some("fr"),
            replaced: Vec::new(),
        }
    }

    pub fn is_french(&self) -> bool {
        self.is_french
    }

    /// Ignores a key that makes no sense in a terminal.
    pub fn replace(&mut self, ui_key: &str, text: &str) {
        self.replaced.extend(
            REPLACEABLE
                .iter()
                .filter(|entry| entry.0 == ui_key)
                .map(|entry| (entry.1, text.into())),
        );
    }

    pub fn get(&self, word: Word) -> &str {
        let replaced = self.replaced.iter().find(|entry| entry.0 == word);
        replaced.map_or(TEXTS[word as usize][usize::from(self.is_french)], |entry| {
            &entry.1
        })
    }

    /// With `{0}`, `{1}`… filled in.
    pub fn with(&self, word: Word, blanks: &[&str]) -> String {
        crate::game::fill_braces(self.get(word), |inside| {
            blanks
                .get(inside.parse::<usize>().ok()?)
                .map(|&blank| blank.to_owned())
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_languages_have_the_same_blanks() {
        let blanks = |text: &str| {
            (0..10)
                .filter(|blank| text.contains(&format!("{{{blank}}}")))
                .collect::<Vec<_>>()
        };
        for [english, french] in TEXTS {
            assert_eq!(blanks(english), blanks(french), "{english}");
        }
    }

    #[test]
    fn french_has_its_own_typography() {
        for [_, french] in TEXTS {
            assert!(
                !french.contains(['\'', '"'])
                    && ![" :", " ?", " !", " ;", "« ", " »"]
                        .iter()
                        .any(|gap| french.contains(gap)),
                "{french}"
            );
        }
    }
}
