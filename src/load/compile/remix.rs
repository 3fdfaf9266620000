//! The codes and hints of web-scumm's remix, as they are in the default world.

use rustc_hash::FxHashMap;

use crate::game::fill_braces;
use crate::load::format::{self, Localized, Text};
use crate::load::problem::Problem;

/// In characters. A value is copied for each placeholder that names it.
const LONGEST_VALUE: usize = 500;

/// What `{code:ID}` and `{hint:ID}` become.
#[derive(Default)]
pub struct Remix<'a>(FxHashMap<String, Value<'a>>);

/// A code or a hint.
#[derive(Default)]
struct Value<'a> {
    by_language: FxHashMap<&'a str, &'a str>,
    /// For a language that has none of its own.
    usual: &'a str,
}

impl<'a> Remix<'a> {
    /// The values of the dimensions that couple a code with its hint.
    pub fn new(remix: &'a format::Remix, problems: &mut Vec<Problem>) -> Self {
        let mut values = FxHashMap::default();
        for dimension in &remix.dimensions {
            if dimension.kind.as_str() != "coupled" {
                continue;
            }
            let pair = dimension.pairs.get(dimension.story as usize);
            let answer = pair.and_then(|pair| pair.answer.as_ref());
            let hint = pair.and_then(|pair| pair.hint.as_ref());
            let id = &dimension.id;
            values.insert(format!("code:{id}"), Value::new(answer, problems));
            values.insert(format!("hint:{id}"), Value::new(hint, problems));
        }
        Remix(values)
    }

    /// A text of the language with this code, with those placeholders filled.
    pub fn fill(&self, text: &str, language: &str) -> Box<str> {
        if self.0.is_empty() {
            return text.into();
        }
        let filled = fill_braces(text, |inside| {
            Some(self.0.get(inside)?.in_language(language).to_owned())
        });
        filled.into()
    }
}

impl<'a> Value<'a> {
    fn new(written: Option<&'a Localized>, problems: &mut Vec<Problem>) -> Self {
        let mut value = Value::default();
        match written {
            None => {}
            Some(Localized::Same(text)) => value.usual = within_limit(text, problems),
            Some(Localized::ByLanguage(texts)) => {
                for entry in texts {
                    if let Some(text) = entry.value.as_ref() {
                        let text = within_limit(text, problems);
                        value.by_language.insert(entry.key.as_str(), text);
                    }
                }
                if let Some(first) = texts.first() {
                    value.usual = value.in_language(&first.key);
                }
            }
        }
        value
    }

    fn in_language(&self, language: &str) -> &'a str {
        let own = self.by_language.get(language);
        own.copied().unwrap_or(self.usual)
    }
}

fn within_limit<'a>(text: &'a Text, problems: &mut Vec<Problem>) -> &'a str {
    let whole = text.as_str();
    let Some((end, _)) = whole.char_indices().nth(LONGEST_VALUE) else {
        return whole;
    };
    let message = format!("this is cut short at the limit of {LONGEST_VALUE} characters");
    problems.push(Problem::warning(
        "remix-too-long",
        text.origin,
        message,
        "shorten it",
    ));
    &whole[..end]
}
