//! A JSON tree that remembers where each value was written.
//!
//! Reading is lenient: a missing or mistyped value reads as absent, because `format` has already reported it.

use std::borrow::Cow;
use std::ops::Index;

use jsonc_parser::ast::{ObjectPropName, Value};
use jsonc_parser::common::Ranged;
use jsonc_parser::errors::ParseErrorKind;
use jsonc_parser::{CollectOptions, ParseOptions, parse_to_ast};
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use super::Problem;
use super::source::Source;
use crate::game::Origin;
use crate::geometry::Point;

const DEEPEST: usize = 128;

#[derive(Clone, Debug, Default)]
pub struct Json {
    pub origin: Origin,
    pub kind: Kind,
}

#[derive(Clone, Debug, Default)]
pub enum Kind {
    #[default]
    Null,
    Bool(bool),
    Number(f64),
    String(Box<str>),
    List(Vec<Json>),
    Object(Vec<Member>),
}

#[derive(Clone, Debug)]
pub struct Member {
    pub key: Box<str>,
    pub origin: Origin,
    pub value: Json,
}

impl Index<&str> for Json {
    type Output = Json;

    fn index(&self, key: &str) -> &Json {
        self.members()
            .iter()
            .find(|member| *member.key == *key)
            .map_or(&ABSENT, |member| &member.value)
    }
}

impl Index<usize> for Json {
    type Output = Json;

    fn index(&self, index: usize) -> &Json {
        self.list().get(index).unwrap_or(&ABSENT)
    }
}

static ABSENT: Json = Json {
    origin: Origin(0),
    kind: Kind::Null,
};

impl Json {
    pub fn present(&self) -> Option<&Json> {
        (!matches!(self.kind, Kind::Null)).then_some(self)
    }

    pub fn has(&self, key: &str) -> bool {
        self[key].present().is_some()
    }

    pub fn str(&self) -> Option<&str> {
        if let Kind::String(text) = &self.kind {
            Some(text)
        } else {
            None
        }
    }

    /// The string, or an empty one.
    pub fn text(&self) -> &str {
        self.str().unwrap_or("")
    }

    pub fn number(&self) -> Option<f64> {
        if let Kind::Number(number) = self.kind {
            Some(number)
        } else {
            None
        }
    }

    /// A length or a coordinate, bounded so that geometry never overflows.
    pub fn units(&self) -> Option<f32> {
        self.number().map(|number| number.clamp(-1e7, 1e7) as f32)
    }

    pub fn point(&self) -> Option<Point> {
        Some(Point::new(self[0].units()?, self[1].units()?))
    }

    pub fn bool(&self) -> Option<bool> {
        if let Kind::Bool(value) = self.kind {
            Some(value)
        } else {
            None
        }
    }

    pub fn is_true(&self) -> bool {
        self.bool() == Some(true) || self.number() == Some(1.0)
    }

    pub fn list(&self) -> &[Json] {
        if let Kind::List(values) = &self.kind {
            values
        } else {
            &[]
        }
    }

    /// A list's values, or a single value by itself.
    pub fn each(&self) -> &[Json] {
        match &self.kind {
            Kind::List(values) => values,
            Kind::Null => &[],
            _ => std::slice::from_ref(self),
        }
    }

    pub fn members(&self) -> &[Member] {
        if let Kind::Object(members) = &self.kind {
            members
        } else {
            &[]
        }
    }

    pub fn to_serde(&self) -> serde_json::Value {
        match &self.kind {
            Kind::Null => serde_json::Value::Null,
            Kind::Bool(value) => (*value).into(),
            Kind::Number(number) => (*number).into(),
            Kind::String(text) => (**text).into(),
            Kind::List(values) => values.iter().map(Json::to_serde).collect(),
            Kind::Object(members) => members
                .iter()
                .map(|member| (&*member.key, member.value.to_serde()))
                .collect(),
        }
    }

    /// The keys and indexes that lead to what is written at `origin`.
    pub(super) fn path_to(&self, origin: Origin) -> String {
        let (mut path, mut here) = (String::new(), self);
        loop {
            let index = here
                .list()
                .partition_point(|value| value.origin <= origin)
                .checked_sub(1);
            let member = here
                .members()
                .iter()
                .filter(|member| member.origin <= origin)
                .max_by_key(|member| member.origin);
            match (index, member) {
                (Some(index), _) => (path, here) = (format!("{path}[{index}]"), &here[index]),
                (_, Some(member)) => {
                    (path, here) = (format!("{path}.{}", member.key), &member.value)
                }
                _ => return path.trim_start_matches('.').to_owned(),
            }
        }
    }
}

/// Text that is safe to send to a terminal: no escape sequence, and no control character but the newline.
pub fn printable(text: &str) -> Cow<'_, str> {
    // Latin letters, punctuation and box drawing, which is most text, need no tables.
    let is_plain = |letter| matches!(letter, ' '..='~' | '\u{A0}'..='\u{2FF}' | '\u{2010}'..='\u{2027}' | '\u{202F}' | '\u{2500}'..='\u{259F}');
    if text
        .bytes()
        .fold(true, |all, byte| all & (b' '..=b'~').contains(&byte))
        || text.chars().all(is_plain)
    {
        return text.into();
    }
    let reorders = |letter: char| matches!(letter, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}');
    let is_unsafe = |letter: char| (letter.is_control() && letter != '\n') || reorders(letter);
    if !text.contains(is_unsafe) && is_nfc_quick(text.chars()) == IsNormalized::Yes {
        return text.into();
    }
    strip_ansi_escapes::strip_str(text.replace('\t', " "))
        .nfc()
        .filter(|&letter| !is_unsafe(letter))
        .collect::<String>()
        .into()
}

pub(super) fn parse(source: &Source, problems: &mut Vec<Problem>) -> Option<Json> {
    let options = ParseOptions {
        allow_comments: true,
        allow_loose_object_property_names: true,
        allow_trailing_commas: true,
        allow_single_quoted_strings: true,
        allow_missing_commas: false,
        allow_hexadecimal_numbers: false,
        allow_unary_plus_numbers: false,
        allow_bare_decimal_point_numbers: false,
        allow_non_finite_numbers: false,
        allow_extended_string_escapes: true,
    };
    let mut builder = Builder {
        start: source.start,
        problems,
    };
    let problem = match parse_to_ast(&source.text, &CollectOptions::default(), &options)
        .map(|parsed| parsed.value)
    {
        Ok(Some(value)) => return builder.build(value, 0),
        Ok(None) => Problem::error(
            "syntax",
            Origin(source.start),
            "the file is empty",
            "write a JSON object: `{ ... }`",
        ),
        Err(error) if matches!(error.kind(), ParseErrorKind::NestingDepthExceeded) => {
            too_deep(builder.origin(error.range().start))
        }
        Err(error) => {
            let fix = "look here and just before for a missing comma, quote or bracket";
            Problem::error(
                "syntax",
                builder.origin(error.range().start),
                format!("not valid JSON: {}", error.kind()),
                fix,
            )
        }
    };
    problems.push(problem);
    None
}

fn too_deep(origin: Origin) -> Problem {
    Problem::error(
        "too-deep",
        origin,
        format!("nesting is deeper than the limit of {DEEPEST}"),
        "flatten it, with an event or a flag",
    )
}

struct Builder<'a> {
    start: u32,
    problems: &'a mut Vec<Problem>,
}

impl Builder<'_> {
    fn origin(&self, offset: usize) -> Origin {
        Origin(self.start + offset as u32)
    }

    fn build(&mut self, value: Value, depth: usize) -> Option<Json> {
        let origin = self.origin(value.start());
        let kind = match value {
            Value::Array(_) | Value::Object(_) if depth >= DEEPEST => {
                self.problems.push(too_deep(origin));
                return None;
            }
            Value::NullKeyword(_) => Kind::Null,
            Value::BooleanLit(literal) => Kind::Bool(literal.value),
            Value::NumberLit(literal) => Kind::Number(
                literal
                    .value
                    .parse::<f64>()
                    .map_or(0.0, |number| number.clamp(f64::MIN, f64::MAX)),
            ),
            Value::StringLit(literal) => Kind::String(printable(&literal.value).into()),
            Value::Array(array) => Kind::List(
                array
                    .elements
                    .into_iter()
                    .map(|value| self.build(value, depth + 1))
                    .collect::<Option<_>>()?,
            ),
            Value::Object(object) => {
                let mut members = Vec::with_capacity(object.properties.len());
                for property in object.properties {
                    let (key, start) = match &property.name {
                        ObjectPropName::String(name) => (&*name.value, name.start()),
                        ObjectPropName::Word(name) => (name.value, name.start()),
                    };
                    let (key, origin) = (printable(key).into(), self.origin(start));
                    members.push(Member {
                        key,
                        origin,
                        value: self.build(property.value, depth + 1)?,
                    });
                }
                report_duplicates(&members, self.problems);
                // As in JavaScript, where these games come from, keys that are whole numbers come first.
                members.sort_by_key(|member| member.key.parse::<u32>().map_or(u64::MAX, u64::from));
                Kind::Object(members)
            }
        };
        Some(Json { origin, kind })
    }
}

pub(super) fn report_duplicates(members: &[Member], problems: &mut Vec<Problem>) {
    let mut sorted: smallvec::SmallVec<[&Member; 16]> = members.iter().collect();
    sorted.sort_unstable_by_key(|member| (member.key.len(), &member.key, member.origin));
    for pair in sorted.windows(2).filter(|pair| pair[0].key == pair[1].key) {
        let message = format!("`{}` is written twice", pair[1].key);
        problems.push(Problem::error(
            "duplicate-key",
            pair[1].origin,
            message,
            "keep one, or rename this one",
        ));
    }
}
