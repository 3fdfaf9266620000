//! Finding a book's languages, and making one game of them.

use super::{agreement, markdown};
use crate::i18n::is_same_tag;
use crate::load::compile::{self, Compiled, Purpose};
use crate::load::format::{Book, Books, Entry, Text, Written};
use crate::load::languages::{Languages, Locale};
use crate::load::problem::Problem;
use crate::load::reader::Reader;

/// What ends the part of a file's name that its translations share.
const NAME_SEPARATORS: [char; 3] = ['.', '_', '-'];

/// Absent if there is no book to compile.
pub fn load_markdown(reader: &mut Reader, purpose: Purpose) -> Option<Compiled> {
    let books = markdown_books(reader)?;
    load(reader, books, purpose)
}

/// Absent if there is no book to compile.
pub fn load(reader: &mut Reader, mut books: Written<Books>, purpose: Purpose) -> Option<Compiled> {
    // One with neither has been reported, and comparing it would only add false reports.
    books
        .value
        .0
        .retain(|book| book.value.nodes.is_some() || book.value.title.is_some());
    let Some((first, others)) = books.split_first() else {
        let message = "the file has no book in any language";
        let fix = "write `{\"en\": {\"title\": ..., \"nodes\": {\"start\": ...}}}`";
        reader
            .problems
            .push(Problem::error("missing-key", books.origin, message, fix));
        return None;
    };
    let mut locales = Vec::new();
    for other in others {
        reader.problems.extend(agreement::differences(first, other));
        locales.push(as_locale(reader, other));
    }
    let languages = with_locale_files(reader, &books, locales);
    let mut compiled = compile::book(reader, first, languages, purpose);
    // The format has no id, and the title may be shared, so the folder names the saves.
    let title = first.value.title.as_ref().map(Text::to_string);
    compiled.game.id = reader.files.folder_name().or(title).unwrap_or_default();
    Some(compiled)
}

/// The whole copies, then the files of `locales/` for the languages that have none.
fn with_locale_files(reader: &mut Reader, books: &Books, mut locales: Vec<Locale>) -> Languages {
    let found = Languages::read(reader);
    for locale in found.locales {
        let code = &locale.code;
        if !books.iter().any(|book| is_same_tag(&book.key, code)) {
            locales.push(locale);
        } else if let Some(origin) = locale.file {
            let message = format!("the book is written in `{code}`, so this file is not used");
            let fix = "keep one or the other";
            let problem = Problem::warning("language-unused", origin, message, fix);
            reader.problems.push(problem);
        }
    }
    Languages { locales, ..found }
}

/// Compiles a book for its mistakes, and keeps only its texts.
fn as_locale(reader: &mut Reader, book: &Entry<Written<Book>>) -> Locale {
    let compiled = compile::book(reader, book, Languages::default(), Purpose::Translation);
    reader.problems.extend(compiled.problems);
    let mut locale = Locale::empty(&book.key);
    for note in compiled.notes.texts {
        if let Some(text) = note.inline {
            locale.entries.insert(note.path.into(), text);
        }
    }
    locale
}

/// The main file, which has just been read, and the others in its folder whose names start the same
/// way, a language each.
fn markdown_books(reader: &mut Reader) -> Option<Written<Books>> {
    let main = reader.files.main();
    let stem = shared_part(main);
    let mut names = reader.finder.list("", ".md");
    names.retain(|name| name != main && shared_part(name) == stem);
    let mut books = Written::<Books>::default();
    let first = markdown::parse(reader.sources.last()?, &mut reader.problems)?;
    books.value.0.push(first);
    for name in names {
        let Some(book) = translation(reader, &name, stem) else {
            continue;
        };
        let code = &book.key;
        if books.get(code).is_none() {
            books.value.0.push(book);
            continue;
        }
        let message = format!(
            "`{name}` is read as a translation, but the book already has language `{code}`"
        );
        let fix = format!("give it another `lang`, or a name that does not start with `{stem}`");
        reader
            .problems
            .push(Problem::error("duplicate-key", code.origin, message, fix));
    }
    Some(books)
}

/// Absent once a mistake has been reported.
fn translation(reader: &mut Reader, name: &str, stem: &str) -> Option<Entry<Written<Book>>> {
    reader.text(name, None)?;
    let book = markdown::parse(reader.sources.last()?, &mut reader.problems);
    // With no passage at all, it may be the author's notes.
    if book.is_none()
        && let Some(problem) = reader.problems.last_mut()
    {
        problem.message = format!("`{name}` is read as a translation, but has no passage `start`");
        problem.fix =
            format!("write its passages, or give it a name that does not start with `{stem}`");
    }
    book
}

fn shared_part(name: &str) -> &str {
    name.split(NAME_SEPARATORS).next().unwrap_or(name)
}
