//! What every type of the format can do.

use serde_json::{Map, Value, json};

use crate::load::json::{Json, Kind};
use crate::load::problem::{Problem, Severity};

/// Suggestions cost time, and past this many reports nobody reads them.
const MOST_PROBLEMS: usize = 2_000;
/// How far back an earlier report of the same kind is looked for.
const RECENT: usize = 32;

/// A type that a value of a file can have.
pub trait Declared: Sized {
    /// Whether a JSON value of this kind could be one.
    fn admits(kind: Kind) -> bool;

    /// What to write, for a message: "a list".
    fn expected() -> String;

    /// Its JSON Schema, which is always an object.
    fn schema(definitions: &mut Definitions) -> Value;

    /// Reads a value of a kind that it admits. Absent once a mistake has been reported.
    fn convert(json: Json, problems: &mut Vec<Problem>) -> Option<Self>;

    /// What a wrong value reads as, where its absence would be reported as a second mistake.
    fn stand_in(_wrong: Json) -> Option<Self> {
        None
    }
}

/// Reads a value, and reports what is wrong with it.
pub fn read<T: Declared>(json: Json, problems: &mut Vec<Problem>) -> Option<T> {
    let value = if T::admits(json.kind()) {
        T::convert(json, problems)
    } else {
        report_wrong_type(json, T::expected, problems);
        None
    };
    value.or_else(|| T::stand_in(json))
}

/// Reads the value of a key. Null is the same as leaving the key out.
pub fn read_field<T: Declared + Default>(json: Json, problems: &mut Vec<Problem>) -> T {
    if json.kind() == Kind::Null {
        return T::default();
    }
    read(json, problems).unwrap_or_default()
}

/// Whether another error would add nothing: there are many reports, and the game cannot load.
pub fn is_flooded(problems: &[Problem]) -> bool {
    let is_fatal = |problem: &Problem| problem.severity == Severity::Error;
    problems.len() > MOST_PROBLEMS && problems.last().is_some_and(is_fatal)
}

/// Once there are a great many reports, counts a finding with a recent one of its kind. False if it
/// is still to be reported.
pub fn only_counted(code: &str, problems: &mut [Problem]) -> bool {
    if problems.len() <= MOST_PROBLEMS {
        return false;
    }
    let mut recent = problems.iter_mut().rev().take(RECENT);
    let Some(same_kind) = recent.find(|problem| problem.code == code) else {
        return false;
    };
    same_kind.count += 1;
    true
}

fn report_wrong_type(json: Json, expected: fn() -> String, problems: &mut Vec<Problem>) {
    if only_counted("wrong-type", problems) {
        return;
    }
    let expected = expected();
    let found = match json.kind() {
        Kind::Null => "null",
        Kind::Bool => "true or false",
        Kind::Number => "a number",
        Kind::String => "a string",
        Kind::List => "a list",
        Kind::Object => "an object",
    };
    let message = format!("expected {expected}, found {found}");
    let fix = format!("write {expected}");
    problems.push(Problem::error("wrong-type", json.origin(), message, fix));
}

/// The named parts of a schema: its `$defs`.
#[derive(Default)]
pub struct Definitions(pub Map<String, Value>);

impl Definitions {
    /// A reference to a named definition, which is written the first time.
    pub fn refer(&mut self, name: &str, write: impl FnOnce(&mut Self) -> Value) -> Value {
        let name = name.replace(' ', "-");
        if !self.0.contains_key(&name) {
            // Claimed first, because a definition may refer to itself.
            self.0.insert(name.clone(), Value::Null);
            self.0[&name] = write(self);
        }
        json!({ "$ref": format!("#/$defs/{name}") })
    }
}
