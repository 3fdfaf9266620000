//! A game's texts in one language, and the placeholders and switches inside them.

use super::ids::{Table, TextId};
use crate::i18n::Messages;

/// Every text of a game in one language.
#[derive(Debug)]
pub struct Language {
    pub code: String,
    pub texts: Table<TextId, Box<str>>,
    pub messages: Messages,
}

/// What line mode needs to put a name in a sentence, and to recognise it in one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wording {
    pub article: Option<TextId>,
    /// Other names, with commas between them.
    pub aliases: Option<TextId>,
}

/// Look lines, which cycle on a counter kept per room.
pub type Look = Vec<TextId>;

/// Replaces each `{…}` that `fill` knows, and leaves the others as written.
pub fn fill_braces(text: &str, mut fill: impl FnMut(&str) -> Option<String>) -> String {
    let mut filled = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(close) = rest.find('}') {
        if let Some(open) = rest[..close].rfind('{')
            && let Some(value) = fill(&rest[open + 1..close])
        {
            filled.push_str(&rest[..open]);
            filled.push_str(&value);
        } else {
            filled.push_str(&rest[..=close]);
        }
        rest = &rest[close + 1..];
    }
    filled + rest
}

fn is_in_flag_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || "_.-".contains(letter)
}

/// The flag of `{#coins}`, given without its braces.
pub fn counter_of(inside: &str) -> Option<&str> {
    let flag = inside.strip_prefix('#')?;
    (!flag.is_empty() && !flag.contains(char::is_whitespace)).then_some(flag)
}

/// `{tide?low=mud|*=sea}`, without its braces.
pub struct Switch<'a> {
    pub flag: &'a str,
    pub cases: Vec<Case<'a>>,
}

/// The text that a switch shows for one value of its flag.
pub struct Case<'a> {
    pub value: &'a str,
    pub text: &'a str,
}

impl<'a> Switch<'a> {
    /// The flag, if this is meant as a switch, well formed or not.
    pub fn flag_of(inside: &str) -> Option<&str> {
        let (flag, _) = inside.split_once('?')?;
        (!flag.is_empty() && flag.chars().all(is_in_flag_name)).then_some(flag)
    }

    /// Absent unless it is a well-formed switch.
    pub fn parse(inside: &'a str) -> Option<Switch<'a>> {
        let flag = Switch::flag_of(inside)?;
        let mut cases: Vec<Case> = Vec::new();
        for part in inside[flag.len() + 1..].split('|') {
            let (value, text) = part.split_once('=')?;
            if value.is_empty() || cases.iter().any(|case| case.value == value) {
                return None;
            }
            cases.push(Case { value, text });
        }
        Some(Switch { flag, cases })
    }

    /// The text for a value: its own, else that of `*`, else the first.
    pub fn pick(&self, value: Option<&str>) -> &'a str {
        value
            .and_then(|value| self.case(value))
            .or(self.case("*"))
            .or(self.cases.first())
            .map_or("", |case| case.text)
    }

    fn case(&self, value: &str) -> Option<&Case<'a>> {
        self.cases.iter().find(|case| case.value == value)
    }
}
