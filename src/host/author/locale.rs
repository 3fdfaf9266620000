//! `advterm locale`: writes a translation file, or brings it up to date.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use super::output::print;
use crate::check::translation::{self, Update};
use crate::host::failure::Failure;
use crate::host::games::files_at;
use crate::load::{self, Loaded, Purpose};

const CODE_LENGTHS: RangeInclusive<usize> = 2..=20;
/// What may come between a language and its region.
const SEPARATORS: [char; 2] = ['-', '_'];

/// Updates the file for the language `code`, in the game at `path`.
pub fn update(path: &Path, code: &str) -> Result<(), Failure> {
    if !CODE_LENGTHS.contains(&code.len()) || !code.chars().all(is_code_character) {
        let code = load::printable(code);
        let message = format!("`{code}` is not a language code, such as fr or pt-BR");
        return Err(Failure::usage(message));
    }
    let files = files_at(path)?;
    let loaded = load::load(&files, Purpose::Authoring)?;
    require_translatable(&loaded, code)?;
    let name = format!("locales/{}.json", spelling(&loaded, code));
    let old = load::read_json(&files, &name);
    let Update {
        file,
        untranslated,
        retired,
    } = translation::update(&loaded.notes, old);
    let destination = files.path(&name);
    let shown = destination.display();
    let text = format!("{:#}\n", serde_json::Value::Object(file));
    if let Err(error) = write(&destination, &text) {
        return Err(Failure::fault(format!("cannot write {shown}: {error}")));
    }
    print(format!(
        "{shown}: {untranslated} text(s) to translate, {retired} retired as `_stale:`\n"
    ));
    Ok(())
}

fn is_code_character(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || SEPARATORS.contains(&letter)
}

fn require_translatable(loaded: &Loaded, code: &str) -> Result<(), Failure> {
    if loaded.game.is_gamebook {
        let message = "a gamebook has a whole book for each language: copy one, and translate that";
        return Err(Failure::usage(message));
    }
    let own = loaded.game.languages().next();
    if own.is_some_and(|own| own.eq_ignore_ascii_case(code)) {
        let message = format!("the game is written in `{code}`, so there is nothing to translate");
        return Err(Failure::usage(message));
    }
    Ok(())
}

/// The code as the game already spells it, or else with its language in lower case.
fn spelling(loaded: &Loaded, code: &str) -> String {
    for locale in &loaded.notes.locales {
        if locale.code.eq_ignore_ascii_case(code) {
            return locale.code.clone();
        }
    }
    let (language, region) = code.split_at(code.find(SEPARATORS).unwrap_or(code.len()));
    language.to_ascii_lowercase() + region
}

/// Replaces the file whole or not at all, so that a full disk cannot cost a translator their work.
fn write(path: &Path, text: &str) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}
