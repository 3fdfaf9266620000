//! Puts the parts of a Markdown file together as a book.

use rustc_hash::FxHashSet;

use super::file::BookFile;
use super::ids::BookIds;
use super::outline::Outline;
use super::{catalog, front_matter, lines, passages};
use crate::load::format::{Book, Entry, Map, Scalar, Text, Written};
use crate::load::json::duplicate_key;
use crate::load::problem::Problem;
use crate::load::source::Source;

/// The format comes from an Italian engine.
const USUAL_LANGUAGE: &str = "it";

/// The book, under its language code. Absent if it has no passage to start at.
pub fn parse(source: &Source, problems: &mut Vec<Problem>) -> Option<Entry<Written<Book>>> {
    let mut file = BookFile::new(source, problems);
    let matter = front_matter::read(&mut file);
    let lines = lines::read(matter.body);
    let outline = Outline::of(&mut file, &lines);
    let ids = BookIds::of(&outline);
    let mut book = Book {
        title: matter.title.or(outline.title.clone()),
        credits: matter.credits.finish(),
        ..Book::default()
    };
    if book.credits.story.is_none() {
        book.credits.story = book.title.clone().map(Scalar::Text);
    }
    for part in &outline.perks {
        book.sheet.perks.push(catalog::perk(&mut file, part));
    }
    for part in &outline.items {
        book.items.0.push(catalog::item(&mut file, part));
    }
    let nodes = passages::read(&mut file, &outline, &ids);
    report_duplicates(&book.items, file.problems);
    report_duplicates(&nodes, file.problems);

    let origin = source.start;
    let Some(first) = nodes.first() else {
        let message = "this book has no passage `start`, where play begins";
        let fix = "write `# Nodes`, then `## start`, and its text on the next line";
        file.problems
            .push(Problem::error("missing-key", origin, message, fix));
        return None;
    };
    book.nodes = Some(Written {
        origin: first.key.origin,
        value: nodes,
    });
    if matter.language.is_none() {
        let message = "the book does not say its language, so it is taken to be Italian";
        let fix = "begin the file with three lines: `---`, `lang: en` or your own code, `---`";
        file.problems
            .push(Problem::warning("markdown", origin, message, fix));
    }
    let code = matter
        .language
        .as_ref()
        .map_or(USUAL_LANGUAGE, Text::as_str);
    Some(Entry {
        key: Text::new(code, origin),
        value: Written {
            value: book,
            origin,
        },
    })
}

fn report_duplicates<T>(entries: &Map<T>, problems: &mut Vec<Problem>) {
    let mut taken = FxHashSet::default();
    for Entry { key, .. } in entries {
        let is_new = taken.insert(key.as_str());
        if !is_new {
            problems.push(duplicate_key(key, key.origin));
        }
    }
}
