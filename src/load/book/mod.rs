//! Gamebooks: one complete book a language, compiled to one game whose other languages are translations.

mod markdown;

use super::compile::{Compiler, Locale, Notes};
use super::format::{self, verify};
use super::json::{Json, Kind, Member};
use super::source::Reader;
use super::{Problem, Purpose};
use crate::game::{Game, Origin};

pub fn compile(reader: &mut Reader, purpose: Purpose) -> Option<(Game, Notes)> {
    let root = read(reader)?;
    verify(&root, &format::game::BOOKS, &mut reader.problems);
    let books: Vec<&Member> = root
        .members()
        .iter()
        .filter(|book| !book.value.members().is_empty())
        .collect();
    let Some((first, others)) = books.split_first() else {
        let fix = "write `{\"en\": {\"title\": ..., \"nodes\": {\"start\": ...}}}`";
        reader.problems.push(Problem::error(
            "missing-key",
            root.origin,
            "the file has no book in any language",
            fix,
        ));
        return None;
    };
    let mut locales = Vec::new();
    for other in others {
        compare(first, other, &mut reader.problems);
        let mut compiler = Compiler::new(reader, Purpose::Authoring, &other.key, Vec::new());
        compiler.book(&other.value);
        let texts = compiler.finish().1.texts.into_iter();
        let entries = texts.filter_map(|note| {
            note.inline
                .map(|(text, origin)| (note.path.into(), (text.into(), origin)))
        });
        locales.push(Locale {
            code: other.key.to_string(),
            entries: entries.collect(),
        });
    }
    // The format has no id, and the title may be shared, so the folder names the saves.
    let id = reader
        .files
        .folder_name()
        .unwrap_or_else(|| first.value["title"].text().to_owned());
    let mut compiler = Compiler::new(reader, purpose, &first.key, locales);
    compiler.book(&first.value);
    compiler.game.id = id;
    compiler.game.save_version = 1;
    Some(compiler.finish())
}

/// `story.json`; or a Markdown file, and the others in its folder whose names start the same way, a language each.
fn read(reader: &mut Reader) -> Option<Json> {
    let main = reader.files.main();
    if !main.ends_with(".md") {
        return reader.json(main);
    }
    let stem = main.split(['.', '_', '-']).next().unwrap_or(main);
    let siblings = reader.files.list("", ".md");
    let is_translation =
        |name: &&str| *name != main && name.split(['.', '_', '-']).next() == Some(stem);
    let mut books = Vec::new();
    for name in [main]
        .into_iter()
        .chain(siblings.iter().map(String::as_str).filter(is_translation))
    {
        let mut problems = Vec::new();
        let book = markdown::parse(reader.text(name, None)?, &mut problems);
        reader.problems.extend(problems);
        if books.iter().any(|other: &Member| other.key == book.key) {
            let message = format!(
                "`{name}` is read as a translation, but the book already has language `{}`",
                book.key
            );
            let fix =
                format!("give it another `lang`, or a name that does not start with `{stem}`");
            reader
                .problems
                .push(Problem::error("duplicate-key", book.origin, message, fix));
        } else {
            books.push(book);
        }
    }
    Some(Json {
        origin: Origin(0),
        kind: Kind::Object(books),
    })
}

/// Languages share their ids and their logic, since a player may change language at any node.
fn compare(first: &Member, other: &Member, problems: &mut Vec<Problem>) {
    let mut report = |origin, message: String| {
        problems.push(Problem::error(
            "languages-differ",
            origin,
            message,
            "give every language the same ids and choices",
        ))
    };
    let ids = |book: &Member, section: &str| -> std::collections::BTreeMap<String, Origin> {
        let listed = book.value[section]
            .list()
            .iter()
            .map(|perk| (perk["id"].text().to_owned(), perk["id"].origin));
        book.value[section]
            .members()
            .iter()
            .map(|member| (member.key.to_string(), member.origin))
            .chain(listed)
            .collect()
    };
    for (section, what) in [("nodes", "node"), ("items", "item"), ("perks", "perk")] {
        for (has, lacks) in [(first, other), (other, first)] {
            let lacking = ids(lacks, section);
            for (id, origin) in ids(has, section)
                .into_iter()
                .filter(|(id, _)| !lacking.contains_key(id))
            {
                report(
                    origin,
                    format!(
                        "{what} `{id}` is in `{}` but not in `{}`",
                        has.key, lacks.key
                    ),
                );
            }
        }
    }
    for item in other.value["items"].members() {
        let original = &first.value["items"][&*item.key];
        if original.present().is_some()
            && (logic(&item.value["effects"]) != logic(&original["effects"])
                || item.value["usable"].is_true() != original["usable"].is_true())
        {
            report(
                item.origin,
                format!(
                    "item `{}` does not do the same in `{}` as in `{}`",
                    item.key, other.key, first.key
                ),
            );
        }
    }
    let originals: rustc_hash::FxHashMap<&str, &Json> = first.value["nodes"]
        .members()
        .iter()
        .map(|node| (&*node.key, &node.value["choices"]))
        .collect();
    for node in other.value["nodes"].members() {
        let Some(original) = originals.get(&*node.key).map(|choices| choices.list()) else {
            continue;
        };
        let choices = node.value["choices"].list();
        if choices.len() != original.len() {
            report(
                node.origin,
                format!(
                    "the number of choices of node `{}` is {} in `{}` but {} in `{}`",
                    node.key,
                    choices.len(),
                    other.key,
                    original.len(),
                    first.key
                ),
            );
        } else if let Some((choice, _)) = choices
            .iter()
            .zip(original)
            .find(|(a, b)| logic(a) != logic(b))
        {
            report(
                choice.origin,
                format!(
                    "this choice of node `{}` does not do the same in `{}` as in `{}`",
                    node.key, other.key, first.key
                ),
            );
        }
    }
}

/// A value without its texts, and without keys that say nothing.
fn logic(json: &Json) -> serde_json::Value {
    let matters = |(key, value): &(&str, serde_json::Value)| {
        let is_empty = value.as_array().is_some_and(Vec::is_empty)
            || value.as_object().is_some_and(serde_json::Map::is_empty);
        !["text", "name"].contains(key)
            && !key.starts_with('_')
            && !is_empty
            && !value.is_null()
            && *value != false
    };
    match &json.kind {
        Kind::List(values) => values.iter().map(logic).collect(),
        Kind::Object(members) => members
            .iter()
            .map(|member| (&*member.key, logic(&member.value)))
            .filter(matters)
            .collect(),
        _ => json.to_serde(),
    }
}
