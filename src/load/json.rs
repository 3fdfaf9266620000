//! JSON as authors write it, with the place of each value. It is the parser's own tree, made
//! printable where it stands.

use std::borrow::Cow;

use jsonc_parser::ast::{ObjectProp, ObjectPropName, StringLit, Value};
use jsonc_parser::common::{Range, Ranged};
use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::{CollectOptions, ParseOptions, parse_to_ast};
use smallvec::SmallVec;

use super::printable::printable;
use super::problem::Problem;
use crate::game::Origin;

const DEEPEST: usize = 128;
/// Most objects have no more keys than this.
const USUAL_KEYS: usize = 16;

const SYNTAX: ParseOptions = ParseOptions {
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

/// A parsed file.
pub struct Document<'a> {
    root: Value<'a>,
    start: Origin,
}

impl<'a> Document<'a> {
    /// Parses a file that begins at `start`. Absent if it is too broken to read on.
    pub fn parse(text: &'a str, start: Origin, problems: &mut Vec<Problem>) -> Option<Self> {
        let parsed = match parse_to_ast(text, &CollectOptions::default(), &SYNTAX) {
            Ok(parsed) => parsed,
            Err(error) => {
                problems.push(syntax_error(&error, start));
                return None;
            }
        };
        let Some(mut root) = parsed.value else {
            let fix = "write a JSON object: `{ ... }`";
            problems.push(Problem::error("syntax", start, "the file is empty", fix));
            return None;
        };
        tidy(&mut root, start, 0, problems)?;
        Some(Document { root, start })
    }

    /// One string that was written in another syntax, to be read as JSON's would be.
    pub fn of_string(text: &'a str, start: Origin) -> Self {
        let root = Value::StringLit(StringLit {
            range: Range::new(0, 0),
            value: printable(text),
        });
        Document { root, start }
    }

    /// The outermost value.
    pub fn root(&self) -> Json<'_> {
        Json {
            value: &self.root,
            start: self.start,
        }
    }
}

/// The type of a JSON value.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Null,
    Bool,
    Number,
    String,
    List,
    Object,
}

/// A value in a [`Document`].
#[derive(Clone, Copy)]
pub struct Json<'a> {
    value: &'a Value<'a>,
    start: Origin,
}

/// A key of an object, where that key is written, and its value.
#[derive(Clone, Copy)]
pub struct Member<'a> {
    pub key: &'a str,
    pub origin: Origin,
    pub value: Json<'a>,
}

impl<'a> Json<'a> {
    /// Where it begins.
    pub fn origin(self) -> Origin {
        offset(self.start, self.value.start())
    }

    /// Its type.
    pub fn kind(self) -> Kind {
        match self.value {
            Value::NullKeyword(_) => Kind::Null,
            Value::BooleanLit(_) => Kind::Bool,
            Value::NumberLit(_) => Kind::Number,
            Value::StringLit(_) => Kind::String,
            Value::Array(_) => Kind::List,
            Value::Object(_) => Kind::Object,
        }
    }

    /// Absent for any other type.
    pub fn bool(self) -> Option<bool> {
        Some(self.value.as_boolean_lit()?.value)
    }

    /// Always finite. Absent for any other type.
    pub fn number(self) -> Option<f64> {
        let number: f64 = self.value.as_number_lit()?.value.parse().unwrap_or(0.0);
        Some(number.clamp(f64::MIN, f64::MAX))
    }

    /// Always printable. Absent for any other type.
    pub fn str(self) -> Option<&'a str> {
        Some(&self.value.as_string_lit()?.value)
    }

    /// None unless it is a list.
    pub fn elements(self) -> impl ExactSizeIterator<Item = Json<'a>> {
        let list = self.value.as_array();
        let elements = list.map_or(&[][..], |list| &list.elements);
        elements.iter().map(move |value| Json { value, ..self })
    }

    /// None unless it is an object.
    pub fn members(self) -> impl ExactSizeIterator<Item = Member<'a>> {
        let object = self.value.as_object();
        let properties = object.map_or(&[][..], |object| &object.properties);
        properties.iter().map(move |property| Member {
            key: property.name.as_str(),
            origin: offset(self.start, property.name.start()),
            value: Json {
                value: &property.value,
                ..self
            },
        })
    }

    /// Whether it is an object in which this key has a value other than null.
    pub fn has(self, key: &str) -> bool {
        self.members()
            .any(|member| member.key == key && member.value.kind() != Kind::Null)
    }

    /// A copy that can be written out again.
    pub fn to_serde(self) -> serde_json::Value {
        match self.kind() {
            Kind::Null => serde_json::Value::Null,
            Kind::Bool => self.bool().into(),
            Kind::Number => match self.number() {
                // A count must not come back with a decimal point.
                Some(number) if number == f64::from(number as i32) => (number as i32).into(),
                number => number.into(),
            },
            Kind::String => self.str().into(),
            Kind::List => self.elements().map(Json::to_serde).collect(),
            Kind::Object => self
                .members()
                .map(|member| (member.key, member.value.to_serde()))
                .collect(),
        }
    }

    /// The keys and indexes that lead to what is written at `origin`.
    pub fn path_to(self, origin: Origin) -> String {
        let mut path = String::new();
        let mut here = self;
        loop {
            let begun = here.members().filter(|member| member.origin <= origin);
            if let Some(member) = begun.max_by_key(|member| member.origin) {
                path = format!("{path}.{}", member.key);
                here = member.value;
            } else if let Some(list) = here.value.as_array()
                && let Some(index) = last_begun(&list.elements, self.start, origin)
            {
                path = format!("{path}[{index}]");
                here.value = &list.elements[index];
            } else {
                return path.trim_start_matches('.').to_owned();
            }
        }
    }
}

fn last_begun(values: &[Value], start: Origin, origin: Origin) -> Option<usize> {
    let begun = values.partition_point(|value| offset(start, value.start()) <= origin);
    begun.checked_sub(1)
}

fn offset(start: Origin, bytes: usize) -> Origin {
    Origin(start.0 + bytes as u32)
}

/// Makes strings printable, orders keys and reports repeated ones. Absent if it nests too deeply.
fn tidy(value: &mut Value, start: Origin, depth: usize, problems: &mut Vec<Problem>) -> Option<()> {
    match value {
        Value::Array(_) | Value::Object(_) if depth >= DEEPEST => {
            problems.push(too_deep(offset(start, value.start())));
            return None;
        }
        Value::Array(list) => {
            for element in &mut list.elements {
                tidy(element, start, depth + 1, problems)?;
            }
        }
        Value::Object(object) => {
            for property in &mut object.properties {
                tidy_key(&mut property.name);
                tidy(&mut property.value, start, depth + 1, problems)?;
            }
            report_duplicates(&object.properties, start, problems);
            object.properties.sort_by_key(javascript_rank);
        }
        Value::StringLit(string) => {
            if let Cow::Owned(safe) = printable(&string.value) {
                string.value = safe.into();
            }
        }
        Value::NumberLit(_) | Value::BooleanLit(_) | Value::NullKeyword(_) => {}
    }
    Some(())
}

fn tidy_key(key: &mut ObjectPropName) {
    if let Cow::Owned(safe) = printable(key.as_str()) {
        *key = ObjectPropName::String(StringLit {
            range: key.range(),
            value: safe.into(),
        });
    }
}

/// In JavaScript, where these games come from, keys that are whole numbers come first.
fn javascript_rank(property: &ObjectProp) -> u64 {
    let number = property.name.as_str().parse::<u32>();
    number.map_or(u64::MAX, u64::from)
}

fn report_duplicates(properties: &[ObjectProp], start: Origin, problems: &mut Vec<Problem>) {
    let mut keys: SmallVec<[_; USUAL_KEYS]> =
        properties.iter().map(|property| &property.name).collect();
    keys.sort_unstable_by_key(|&key| (key.as_str().len(), key.as_str(), key.start()));
    for (earlier, key) in keys.iter().zip(keys.iter().skip(1)) {
        if earlier.as_str() == key.as_str() {
            problems.push(duplicate_key(key.as_str(), offset(start, key.start())));
        }
    }
}

/// Whether a key is a remark, which nothing reads.
pub fn is_note(key: &str) -> bool {
    key.starts_with(['_', '$'])
}

/// The report for the second writing of a key.
pub fn duplicate_key(key: &str, origin: Origin) -> Problem {
    let message = format!("`{key}` is written twice");
    Problem::error(
        "duplicate-key",
        origin,
        message,
        "keep one, or rename this one",
    )
}

fn syntax_error(error: &ParseError, start: Origin) -> Problem {
    let origin = offset(start, error.range().start);
    if matches!(error.kind(), ParseErrorKind::NestingDepthExceeded) {
        return too_deep(origin);
    }
    let message = format!("not valid JSON: {}", error.kind());
    let fix = "look here and just before for a missing comma, quote or bracket";
    Problem::error("syntax", origin, message, fix)
}

fn too_deep(origin: Origin) -> Problem {
    let message = format!("nesting is deeper than the limit of {DEEPEST}");
    Problem::error(
        "too-deep",
        origin,
        message,
        "flatten it, with an event or a flag",
    )
}
