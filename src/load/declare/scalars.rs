//! Strings, numbers, truth values and words from a list.

use serde_json::{Value, json};

use super::declared::{Declared, Definitions, only_counted};
use crate::load::json::{Json, Kind};
use crate::load::problem::{Problem, closest};

/// Lengths and coordinates are bounded so that geometry never overflows.
const FARTHEST: f64 = 1e7;

macro_rules! scalar {
    ($type:ty, $kind:ident, $expected:literal, $schema:literal, $convert:expr) => {
        impl Declared for $type {
            fn admits(kind: Kind) -> bool {
                kind == Kind::$kind
            }

            fn expected() -> String {
                $expected.into()
            }

            fn schema(_: &mut Definitions) -> Value {
                json!({ "type": $schema })
            }

            fn convert(json: Json, _: &mut Vec<Problem>) -> Option<Self> {
                $convert(json)
            }
        }
    };
}

scalar!(bool, Bool, "true or false", "boolean", Json::bool);
scalar!(f64, Number, "a number", "number", Json::number);
scalar!(f32, Number, "a number", "number", scene_units);
scalar!(Box<str>, String, "a string", "string", string);

fn scene_units(json: Json) -> Option<f32> {
    Some(json.number()?.clamp(-FARTHEST, FARTHEST) as f32)
}

fn string(json: Json) -> Option<Box<str>> {
    Some(json.str()?.into())
}

/// A value of which only the presence matters.
pub struct Anything;

impl Declared for Anything {
    fn admits(_: Kind) -> bool {
        true
    }

    fn expected() -> String {
        "any value".into()
    }

    fn schema(_: &mut Definitions) -> Value {
        json!({})
    }

    fn convert(_: Json, _: &mut Vec<Problem>) -> Option<Self> {
        Some(Anything)
    }
}

/// A choice of words, for a message.
pub fn describe_words(words: &[&str]) -> String {
    format!("one of `{}`", words.join("`, `"))
}

/// The index of a string among `words`. Any other is reported.
pub fn find_word(json: Json, words: &[&str], problems: &mut Vec<Problem>) -> Option<usize> {
    let written = json.str()?;
    let found = words.iter().position(|&word| word == written);
    if found.is_none() && !only_counted("wrong-value", problems) {
        let expected = describe_words(words);
        let fix = match closest(written, words.iter().copied()) {
            Some(word) => format!("write `{word}`"),
            None => format!("write {expected}"),
        };
        let message = format!("`{written}` is not {expected}");
        problems.push(Problem::error("wrong-value", json.origin(), message, fix));
    }
    found
}
