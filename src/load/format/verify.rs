//! Checks a file against its table: types, required keys and unknown keys.

use super::script::{ACTION, COMMAND};
use super::{Json, Keys, Ty, form_of, is_rule};
use crate::load::json::Kind;
use crate::load::{Problem, closest};

/// Suggestions cost time, and past this many reports nobody reads them.
const MOST_PROBLEMS: usize = 2_000;

pub fn verify(json: &Json, ty: &Ty, problems: &mut Vec<Problem>) {
    if problems.len() > MOST_PROBLEMS && problems.last().is_some_and(|last| last.fails_check) {
        return;
    }
    if !ty.admits(&json.kind) {
        let message = format!("expected {}, found {}", ty.describe(), describe(&json.kind));
        return problems.push(Problem::error(
            "wrong-type",
            json.origin,
            message,
            format!("write {}", ty.describe()),
        ));
    }
    match *ty {
        Ty::OneOf(words) if !words.contains(&json.text()) => {
            let fix = closest(json.text(), words.iter().copied())
                .map_or_else(|| ty.describe(), |word| format!("`{word}`"));
            problems.push(Problem::error(
                "wrong-value",
                json.origin,
                format!("`{}` is not {}", json.text(), ty.describe()),
                format!("write {fix}"),
            ));
        }
        Ty::List(element) => json
            .list()
            .iter()
            .for_each(|value| verify(value, element, problems)),
        Ty::Tuple(parts) if parts.len() != json.list().len() => {
            let message = format!(
                "expected {} values, found {}",
                parts.len(),
                json.list().len()
            );
            problems.push(Problem::error(
                "wrong-type",
                json.origin,
                message,
                format!("write {}", ty.describe()),
            ));
        }
        Ty::Tuple(parts) => json
            .list()
            .iter()
            .zip(parts)
            .for_each(|(value, part)| verify(value, part, problems)),
        Ty::Map(value) => json
            .members()
            .iter()
            .filter(|member| &*member.key != "$schema")
            .for_each(|member| verify(&member.value, value, problems)),
        Ty::Object(keys) => verify_keys(json, keys, problems),
        Ty::Either(types) => types
            .iter()
            .find(|ty| ty.admits(&json.kind))
            .into_iter()
            .for_each(|ty| verify(json, ty, problems)),
        Ty::Keyed(what, forms) => match form_of(json, forms()) {
            Some(form) => verify_keys(json, form, problems),
            None => problems.push(unknown_form(json, what, forms())),
        },
        Ty::Action if is_rule(json) => verify_keys(json, &ACTION, problems),
        Ty::Action => verify(json, &COMMAND, problems),
        _ => {}
    }
}

fn verify_keys(json: &Json, keys: &Keys, problems: &mut Vec<Problem>) {
    for member in json.members() {
        let key = &*member.key;
        match keys.used.iter().find(|(known, _)| *known == key) {
            Some((_, ty)) => member
                .value
                .present()
                .into_iter()
                .for_each(|value| verify(value, ty, problems)),
            None if key.starts_with(['$', '_'])
                || keys
                    .ignored
                    .iter()
                    .any(|&known| known == key || known == "*") => {}
            None if problems.len() > MOST_PROBLEMS => {}
            None => {
                let known = keys
                    .used
                    .iter()
                    .map(|used| used.0)
                    .chain(keys.ignored.iter().copied());
                let fix = closest(key, known)
                    .map_or("remove it".into(), |known| format!("write `{known}`"));
                problems.push(Problem::warning(
                    "unknown-key",
                    member.origin,
                    format!("unknown key `{key}` in this {}", keys.name),
                    fix,
                ));
            }
        }
    }
    for (key, ty) in keys.used[..keys.required]
        .iter()
        .filter(|(key, _)| !json.has(key))
    {
        let fix = format!("add `{key}`: {}", ty.describe());
        problems.push(Problem::error(
            "missing-key",
            json.origin,
            format!("this {} has no `{key}`", keys.name),
            fix,
        ));
    }
}

fn unknown_form(json: &Json, what: &str, forms: &'static [Keys]) -> Problem {
    let heads = || forms.iter().map(Keys::head);
    let near = json
        .members()
        .iter()
        .find_map(|member| Some((member, closest(&member.key, heads())?)));
    let examples = || {
        format!(
            "write one such as `{}`",
            heads().take(4).collect::<Vec<_>>().join("`, `")
        )
    };
    let fix = near.map_or_else(examples, |(_, head)| format!("write `{head}`"));
    match near.map(|near| near.0).or(json.members().first()) {
        Some(member) => Problem::error(
            "unknown-command",
            member.origin,
            format!("unknown {what} `{}`", member.key),
            fix,
        ),
        None => Problem::error(
            "unknown-command",
            json.origin,
            format!("this {what} is empty"),
            fix,
        ),
    }
}

fn describe(kind: &Kind) -> &'static str {
    match kind {
        Kind::Null => "null",
        Kind::Bool(_) => "true or false",
        Kind::Number(_) => "a number",
        Kind::String(_) => "a string",
        Kind::List(_) => "a list",
        Kind::Object(_) => "an object",
    }
}

impl Ty {
    fn admits(&self, kind: &Kind) -> bool {
        match (self, kind) {
            (Ty::Either(types), _) => types.iter().any(|ty| ty.admits(kind)),
            (Ty::Opaque, _)
            | (Ty::Str | Ty::OneOf(_) | Ty::Action, Kind::String(_))
            | (Ty::Num, Kind::Number(_))
            | (Ty::Bool, Kind::Bool(_))
            | (Ty::List(_) | Ty::Tuple(_), Kind::List(_))
            | (Ty::Map(_) | Ty::Object(_) | Ty::Keyed(..) | Ty::Action, Kind::Object(_)) => true,
            _ => false,
        }
    }

    fn describe(&self) -> String {
        let all = |types: &[Ty], between: &str| {
            types
                .iter()
                .map(Ty::describe)
                .collect::<Vec<_>>()
                .join(between)
        };
        match self {
            Ty::Opaque => "any value".into(),
            Ty::Str => "a string".into(),
            Ty::Num => "a number".into(),
            Ty::Bool => "true or false".into(),
            Ty::OneOf(words) => format!("one of `{}`", words.join("`, `")),
            Ty::List(_) => "a list".into(),
            Ty::Tuple(parts) => format!("[{}]", all(parts, ", ")),
            Ty::Map(_) => "an object whose keys are ids".into(),
            Ty::Object(keys) => format!("an object ({})", keys.name),
            Ty::Either(types) => all(types, " or "),
            Ty::Keyed(what, _) => format!("a {what}"),
            Ty::Action => "a rule or a command".into(),
        }
    }
}
