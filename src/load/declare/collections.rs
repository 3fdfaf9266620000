//! Lists, lists of a fixed length, and objects whose keys are the author's ids.

use std::collections::BTreeMap;
use std::ops::Deref;

use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use super::declared::{Declared, Definitions, only_counted, read};
use super::wrappers::Text;
use crate::geometry::Point;
use crate::load::json::{Json, Kind};
use crate::load::problem::Problem;

/// Editors look for this key in any file, so it is never an id.
const SCHEMA_KEY: &str = "$schema";

impl<T: Declared> Declared for Vec<T> {
    fn admits(kind: Kind) -> bool {
        kind == Kind::List
    }

    fn expected() -> String {
        "a list".into()
    }

    fn schema(definitions: &mut Definitions) -> Value {
        json!({ "type": "array", "items": T::schema(definitions) })
    }

    fn convert(json: Json, problems: &mut Vec<Problem>) -> Option<Self> {
        let mut values = Vec::with_capacity(json.elements().len());
        for element in json.elements() {
            if let Some(value) = read(element, problems) {
                values.push(value);
            }
        }
        Some(values)
    }

    fn stand_in(_: Json) -> Option<Self> {
        Some(Vec::new())
    }
}

/// A list, of which a single string may be written by itself.
#[derive(Default)]
pub struct OneOrMore(Vec<Text>);

impl Deref for OneOrMore {
    type Target = [Text];

    fn deref(&self) -> &[Text] {
        &self.0
    }
}

impl Declared for OneOrMore {
    fn admits(kind: Kind) -> bool {
        kind == Kind::String || kind == Kind::List
    }

    fn expected() -> String {
        "a string or a list".into()
    }

    fn schema(definitions: &mut Definitions) -> Value {
        json!({ "anyOf": [Text::schema(definitions), Vec::<Text>::schema(definitions)] })
    }

    fn convert(json: Json, problems: &mut Vec<Problem>) -> Option<Self> {
        if json.kind() == Kind::List {
            return Vec::convert(json, problems).map(OneOrMore);
        }
        Some(OneOrMore(vec![Text::convert(json, problems)?]))
    }

    fn stand_in(_: Json) -> Option<Self> {
        Some(OneOrMore::default())
    }
}

/// An object whose keys are ids, in written order.
pub struct Map<T>(pub Vec<Entry<T>>);

/// An id of a [`Map`], and its value.
pub struct Entry<T> {
    pub key: Text,
    pub value: T,
}

impl<T> Map<T> {
    /// Its values by id, for looking up many.
    pub fn by_id(&self) -> FxHashMap<&str, &T> {
        self.iter()
            .map(|entry| (entry.key.as_str(), &entry.value))
            .collect()
    }

    /// The value for an id, by a search from the start.
    pub fn get(&self, key: &str) -> Option<&T> {
        let entry = self.0.iter().find(|entry| entry.key.as_str() == key)?;
        Some(&entry.value)
    }
}

impl Map<Text> {
    /// A copy without the places, as saves hold such maps.
    pub fn to_strings(&self) -> BTreeMap<String, String> {
        self.iter()
            .map(|entry| (entry.key.to_string(), entry.value.to_string()))
            .collect()
    }
}

impl<T> Default for Map<T> {
    fn default() -> Self {
        Map(Vec::new())
    }
}

impl<T> Deref for Map<T> {
    type Target = [Entry<T>];

    fn deref(&self) -> &[Entry<T>] {
        &self.0
    }
}

impl<'a, T> IntoIterator for &'a Map<T> {
    type Item = &'a Entry<T>;
    type IntoIter = std::slice::Iter<'a, Entry<T>>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

impl<T: Declared> Declared for Map<T> {
    fn admits(kind: Kind) -> bool {
        kind == Kind::Object
    }

    fn expected() -> String {
        "an object whose keys are ids".into()
    }

    fn schema(definitions: &mut Definitions) -> Value {
        json!({
            "type": "object",
            "properties": { SCHEMA_KEY: { "description": "The schema that editors check it by." } },
            "additionalProperties": T::schema(definitions),
        })
    }

    fn convert(json: Json, problems: &mut Vec<Problem>) -> Option<Self> {
        let mut entries = Vec::with_capacity(json.members().len());
        for member in json.members() {
            if member.key != SCHEMA_KEY
                && let Some(value) = read(member.value, problems)
            {
                let key = Text::new(member.key, member.origin);
                entries.push(Entry { key, value });
            }
        }
        Some(Map(entries))
    }

    fn stand_in(_: Json) -> Option<Self> {
        Some(Map::default())
    }
}

impl<T: Declared, const N: usize> Declared for [T; N] {
    fn admits(kind: Kind) -> bool {
        kind == Kind::List
    }

    fn expected() -> String {
        format!("[{}]", vec![T::expected(); N].join(", "))
    }

    fn schema(definitions: &mut Definitions) -> Value {
        fixed_schema(&vec![T::schema(definitions); N])
    }

    fn convert(json: Json, problems: &mut Vec<Problem>) -> Option<Self> {
        require_length(json, N, Self::expected, problems)?;
        Vec::convert(json, problems)?.try_into().ok()
    }
}

/// A list of two values of different types.
pub struct Pair<A, B> {
    pub first: A,
    pub second: B,
}

impl<A: Declared, B: Declared> Declared for Pair<A, B> {
    fn admits(kind: Kind) -> bool {
        kind == Kind::List
    }

    fn expected() -> String {
        format!("[{}, {}]", A::expected(), B::expected())
    }

    fn schema(definitions: &mut Definitions) -> Value {
        fixed_schema(&[A::schema(definitions), B::schema(definitions)])
    }

    fn convert(json: Json, problems: &mut Vec<Problem>) -> Option<Self> {
        require_length(json, 2, Self::expected, problems)?;
        let mut elements = json.elements();
        let first = read(elements.next()?, problems);
        let second = read(elements.next()?, problems);
        Some(Pair {
            first: first?,
            second: second?,
        })
    }
}

impl Declared for Point {
    fn admits(kind: Kind) -> bool {
        kind == Kind::List
    }

    fn expected() -> String {
        Pair::<f32, f32>::expected()
    }

    fn schema(definitions: &mut Definitions) -> Value {
        Pair::<f32, f32>::schema(definitions)
    }

    fn convert(json: Json, problems: &mut Vec<Problem>) -> Option<Self> {
        let Pair { first, second } = Pair::convert(json, problems)?;
        Some(Point::new(first, second))
    }
}

fn fixed_schema(parts: &[Value]) -> Value {
    json!({
        "type": "array",
        "prefixItems": parts,
        "minItems": parts.len(),
        "maxItems": parts.len(),
    })
}

fn require_length(
    list: Json,
    wanted: usize,
    expected: fn() -> String,
    problems: &mut Vec<Problem>,
) -> Option<()> {
    let found = list.elements().len();
    if found == wanted {
        return Some(());
    }
    if !only_counted("wrong-type", problems) {
        let message = format!("expected {wanted} values, found {found}");
        let fix = format!("write {}", expected());
        problems.push(Problem::error("wrong-type", list.origin(), message, fix));
    }
    None
}
