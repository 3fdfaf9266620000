//! The codes and hints of web-scumm's remix, as they are in the default world.

use rustc_hash::FxHashMap;

use super::site::or_empty;
use crate::game::fill_braces;
use crate::load::format::{self, Localized};

/// What `{code:ID}` and `{hint:ID}` become.
#[derive(Default)]
pub struct Remix<'a>(FxHashMap<String, Option<&'a Localized>>);

impl<'a> Remix<'a> {
    /// The values of the dimensions that couple a code with its hint.
    pub fn new(remix: &'a format::Remix) -> Self {
        let mut values = FxHashMap::default();
        for dimension in &remix.dimensions {
            if dimension.kind.as_str() != "coupled" {
                continue;
            }
            let pair = dimension.pairs.get(dimension.story as usize);
            let id = &dimension.id;
            values.insert(
                format!("code:{id}"),
                pair.and_then(|pair| pair.answer.as_ref()),
            );
            values.insert(
                format!("hint:{id}"),
                pair.and_then(|pair| pair.hint.as_ref()),
            );
        }
        Remix(values)
    }

    /// A text of the language with this code, with those placeholders filled.
    pub fn fill(&self, text: &str, language: &str) -> Box<str> {
        if self.0.is_empty() {
            return text.into();
        }
        let filled = fill_braces(text, |inside| {
            let value = self.0.get(inside)?;
            Some(
                value
                    .map_or("", |value| in_language(value, language))
                    .to_owned(),
            )
        });
        filled.into()
    }
}

/// A language that has no value of its own takes the first.
fn in_language<'a>(value: &'a Localized, language: &str) -> &'a str {
    match value {
        Localized::Same(text) => text,
        Localized::ByLanguage(texts) => match texts.get(language).and_then(|own| own.as_ref()) {
            Some(own) => own,
            None => texts.first().map_or("", |first| or_empty(&first.value)),
        },
    }
}
