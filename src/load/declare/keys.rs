//! Objects whose keys are the format's own: unknown and missing keys, and their schema.

use serde_json::{Map, Value, json};

use super::declared::{Definitions, only_counted};
use super::wrappers::Text;
use crate::game::Origin;
use crate::load::json::{Json, Kind, Member, is_note};
use crate::load::problem::{Problem, closest, correct_or_remove};

const WILDCARD: &str = "*";
/// In place of a list of ignored keys: no key of this object is ever unknown.
pub const ANY_OTHER_KEY: [&str; 1] = [WILDCARD];
/// The form that joins several of its kind, where a list of them will not do.
const CONJUNCTION: &str = "all";
/// How many forms the fix for an unknown one names.
const EXAMPLES: usize = 4;

/// A key that advterm reads.
pub struct Key {
    pub name: &'static str,
    pub is_required: bool,
    pub description: &'static str,
    pub expected: fn() -> String,
    pub schema: fn(&mut Definitions) -> Value,
}

/// The keys of one kind of object.
pub struct Keys {
    /// What messages and the schema call it.
    pub name: &'static str,
    pub own: &'static [Key],
    /// Groups that it shares with other objects. None of their keys is required.
    pub groups: &'static [&'static Keys],
    /// Known, but only to a graphical player.
    pub ignored: &'static [&'static str],
}

/// A struct with a field for each of its keys.
pub trait Object: Default {
    /// Its declaration.
    const KEYS: &'static Keys;

    /// A twin that holds the values while they are read. The struct itself is made in one step,
    /// because the compiler would take an assignment to its field for a use of that key.
    type Draft: Default;

    /// Reads a member into its field. False if it has no such key.
    fn assign(draft: &mut Self::Draft, member: Member, problems: &mut Vec<Problem>) -> bool;

    /// The struct with the values that have been read.
    fn finish(draft: Self::Draft) -> Self;
}

/// A group of keys, and the first of them that was written and is not null.
#[derive(Default)]
pub struct WithFirstKey<T> {
    pub keys: T,
    pub first: Option<Text>,
}

impl<T: Object> Object for WithFirstKey<T> {
    const KEYS: &'static Keys = T::KEYS;

    type Draft = WithFirstKey<T::Draft>;

    fn assign(draft: &mut Self::Draft, member: Member, problems: &mut Vec<Problem>) -> bool {
        let is_own = T::assign(&mut draft.keys, member, problems);
        if is_own && draft.first.is_none() && member.value.kind() != Kind::Null {
            draft.first = Some(Text::new(member.key, member.origin));
        }
        is_own
    }

    fn finish(draft: Self::Draft) -> Self {
        WithFirstKey {
            keys: T::finish(draft.keys),
            first: draft.first,
        }
    }
}

/// An object that is read a member at a time, from a syntax other than JSON.
#[derive(Default)]
pub struct Partial<T: Object>(T::Draft);

impl<T: Object> Partial<T> {
    /// Reads one member, or reports that its key is unknown.
    pub fn set(&mut self, key: &str, value: Json, problems: &mut Vec<Problem>) {
        let origin = value.origin();
        let member = Member { key, origin, value };
        if !T::assign(&mut self.0, member, problems) {
            T::KEYS.report_unknown(member, problems);
        }
    }

    /// The object, in which a key that was never set has its default.
    pub fn finish(self) -> T {
        T::finish(self.0)
    }
}

/// Offers each member to `assign`. Reports those that it refuses, and any that are missing.
pub fn read_members(
    json: Json,
    keys: &Keys,
    problems: &mut Vec<Problem>,
    assign: &mut dyn FnMut(Member, &mut Vec<Problem>) -> bool,
) {
    for member in json.members() {
        if !assign(member, problems) {
            keys.report_unknown(member, problems);
        }
    }
    for key in keys.own {
        if key.is_required && !json.has(key.name) && !only_counted("missing-key", problems) {
            problems.push(keys.missing(key, json.origin()));
        }
    }
}

/// Which of `forms` an object has: each is named after its first key. The earlier form wins, so
/// `place` with `face` is a `place`. Having none is reported.
pub fn find_form(
    json: Json,
    what: &str,
    forms: &'static [Keys],
    problems: &mut Vec<Problem>,
) -> Option<&'static Keys> {
    let is_written = |form: &&Keys| json.members().any(|member| member.key == form.name);
    let found = forms.iter().find(is_written);
    if found.is_none() && !only_counted("unknown-command", problems) {
        problems.push(unknown_form(json, what, forms));
    }
    found
}

/// Reports a key that `form` has no use for, if it is the start of another of `forms`. False if it
/// is not.
pub fn report_second_form(
    member: Member,
    what: &str,
    form: &Keys,
    forms: &[Keys],
    problems: &mut Vec<Problem>,
) -> bool {
    let (first, second) = (form.name, member.key);
    if form.ignores(second) || forms.iter().all(|other| other.name != second) {
        return false;
    }
    if only_counted("two-in-one", problems) {
        return true;
    }
    let message = format!(
        "`{first}` and `{second}` are two {what}s in one object, and only `{first}` counts"
    );
    let apart = format!("{{\"{first}\": ...}}, {{\"{second}\": ...}}");
    let fix = if forms.iter().any(|other| other.name == CONJUNCTION) {
        format!("split them: `{{\"{CONJUNCTION}\": [{apart}]}}`")
    } else {
        format!("split them: `{apart}`")
    };
    problems.push(Problem::warning("two-in-one", member.origin, message, fix));
    true
}

fn unknown_form(json: Json, what: &str, forms: &[Keys]) -> Problem {
    let heads: Vec<&str> = forms.iter().map(|form| form.name).collect();
    let unknown = |member: Member, fix: String| {
        let message = format!("unknown {what} `{}`", member.key);
        Problem::error("unknown-command", member.origin, message, fix)
    };
    for member in json.members() {
        if let Some(head) = closest(member.key, heads.iter().copied()) {
            return unknown(member, format!("write `{head}`"));
        }
    }
    let examples = heads[..EXAMPLES.min(heads.len())].join("`, `");
    let fix = format!("write one such as `{examples}`");
    match json.members().next() {
        Some(member) => unknown(member, fix),
        None => {
            let message = format!("this {what} is empty");
            Problem::error("unknown-command", json.origin(), message, fix)
        }
    }
}

/// The schema of an object that has one of `forms`.
pub fn forms_schema(what: &str, forms: &[Keys], definitions: &mut Definitions) -> Value {
    definitions.refer(what, |definitions| {
        let forms: Vec<Value> = forms.iter().map(|form| form.schema(definitions)).collect();
        json!({ "anyOf": forms })
    })
}

impl Keys {
    fn missing(&self, key: &Key, origin: Origin) -> Problem {
        let message = format!("this {} has no `{}`", self.name, key.name);
        let fix = format!("add `{}`: {}", key.name, (key.expected)());
        Problem::error("missing-key", origin, message, fix)
    }

    /// The schema of an object with these keys.
    pub fn schema(&self, definitions: &mut Definitions) -> Value {
        let mut properties = Map::new();
        for key in self.used() {
            let mut property = (key.schema)(definitions);
            property["description"] = key.description.trim().into();
            properties.insert(key.name.into(), property);
        }
        for key in self.ignored_names() {
            let description = "Accepted; advterm does not use it in play.";
            properties.insert(key.into(), json!({ "description": description }));
        }
        let required = self.own.iter().filter(|key| key.is_required);
        json!({
            "title": self.name,
            "type": "object",
            "required": required.map(|key| key.name).collect::<Vec<_>>(),
            "properties": properties,
            "patternProperties": { "^[$_]": true },
            "additionalProperties": self.ignored.contains(&WILDCARD),
        })
    }

    /// The key that differs from this one only in letter case, or else this one.
    pub fn spelling_of<'k>(&self, written: &'k str) -> &'k str {
        let mut names = self.used().into_iter().map(|key| key.name);
        names
            .find(|name| name.eq_ignore_ascii_case(written))
            .unwrap_or(written)
    }

    fn used(&self) -> Vec<&'static Key> {
        let shared = self.groups.iter().flat_map(|group| group.used());
        self.own.iter().chain(shared).collect()
    }

    fn ignored_names(&self) -> impl Iterator<Item = &'static str> {
        self.ignored.iter().copied().filter(|&key| key != WILDCARD)
    }

    fn ignores(&self, key: &str) -> bool {
        self.ignored.contains(&key) || self.ignored.contains(&WILDCARD)
    }

    fn report_unknown(&self, member: Member, problems: &mut Vec<Problem>) {
        let key = member.key;
        if is_note(key) || self.ignores(key) || only_counted("unknown-key", problems) {
            return;
        }
        let used = self.used().into_iter().map(|key| key.name);
        let fix = correct_or_remove(key, used.chain(self.ignored_names()));
        let message = format!("unknown key `{key}` in this {}", self.name);
        problems.push(Problem::warning("unknown-key", member.origin, message, fix));
    }
}
