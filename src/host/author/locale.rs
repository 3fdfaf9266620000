//! `advterm locale`: writes the files that a translator fills in, or brings them up to date.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use super::output::print;
use crate::check::translation::{Update, update_folder, update_locale};
use crate::host::failure::Failure;
use crate::host::games::files_at;
use crate::i18n::{LanguagePack, is_same_tag};
use crate::load::{self, Files, LanguageFolder, Loaded, Purpose};

const CODE_LENGTHS: RangeInclusive<usize> = 2..=20;
/// What may come between a language and its region.
const SEPARATORS: [char; 2] = ['-', '_'];

/// Updates the files for the language `code`, in the game at `path`.
pub fn update(path: &Path, code: &str) -> Result<(), Failure> {
    if !CODE_LENGTHS.contains(&code.len()) || !code.chars().all(is_code_character) {
        let code = load::printable(code);
        let message = format!("`{code}` is not a language code, such as fr or pt-BR");
        return Err(Failure::usage(message));
    }
    let files = files_at(path)?;
    if files.zip_path().is_some() {
        return Err(Failure::usage(
            "a zip is never written to: unpack it, and give its folder",
        ));
    }
    let loaded = load::load(&files, Purpose::Authoring)?;
    let code = &spelling(&loaded, code);
    let is_written = is_written_in(&loaded, code);
    let is_built_in = LanguagePack::exists_for(code);
    if is_written && is_built_in {
        let message = format!("the game is written in `{code}`, so there is nothing to translate");
        return Err(Failure::usage(message));
    }
    if !is_written {
        let name = format!("locales/{code}.json");
        let old = load::read_json(&files, &name);
        let update = update_locale(name, &loaded.notes, &old);
        let retired = format!(", {} retired as `_stale:`", update.retired);
        save(&files, &update, &retired)?;
    }
    if !is_built_in {
        let old = LanguageFolder::serving(code, &loaded.notes.folders);
        let folder = old.map_or(code, |folder| &folder.code);
        for update in update_folder(folder, old) {
            save(&files, &update, "")?;
        }
    }
    Ok(())
}

fn is_code_character(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || SEPARATORS.contains(&letter)
}

/// Whether the game's own texts are in this language, or a book has a whole copy in it.
fn is_written_in(loaded: &Loaded, code: &str) -> bool {
    let mut locales = loaded.notes.locales.iter().enumerate();
    locales.any(|(index, locale)| locale.code == code && (index == 0 || locale.file.is_none()))
}

/// The code as the game already spells it, or else with its language in lower case.
fn spelling(loaded: &Loaded, code: &str) -> String {
    for locale in &loaded.notes.locales {
        if is_same_tag(&locale.code, code) && locale.code.chars().all(is_code_character) {
            return locale.code.clone();
        }
    }
    let (language, region) = code.split_at(code.find(SEPARATORS).unwrap_or(code.len()));
    language.to_ascii_lowercase() + region
}

/// Writes one file, and says what is left to do in it. `more` ends the first line.
fn save(files: &Files, update: &Update, more: &str) -> Result<(), Failure> {
    let destination = files.path(&update.name);
    let destination = destination.to_string_lossy();
    let shown = load::printable(&destination);
    if let Err(error) = write(files, &update.name, &update.text) {
        return Err(Failure::fault(format!("cannot write {shown}: {error}")));
    }
    let untranslated = update.untranslated.len();
    print(format!(
        "{shown}: {untranslated} text(s) to translate{more}\n"
    ))?;
    if update.moved > 0 {
        let moved = update.moved;
        print(format!(
            "  {moved} translation(s) moved with their originals\n"
        ))?;
    }
    if !update.reworded.is_empty() {
        print("  reworded since they were translated; review each, and delete its `was:` note:\n")?;
    }
    for spot in &update.reworded {
        print(format!("    {}\n", spot.name))?;
    }
    Ok(())
}

/// Replaces the file whole or not at all, so that a full disk cannot cost a translator their work.
fn write(files: &Files, name: &str, text: &str) -> io::Result<()> {
    make_folders(files, name)?;
    let mut file = AtomicWriteFile::open(files.path(name))?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

/// One at a time, since any of them may be a link that a stranger's game points elsewhere.
fn make_folders(files: &Files, name: &str) -> io::Result<()> {
    let root = files.path(".").canonicalize()?;
    for (end, _) in name.match_indices('/') {
        let folder = files.path(&name[..end]);
        std::fs::create_dir_all(&folder)?;
        if !folder.canonicalize()?.starts_with(&root) {
            return Err(io::Error::other("it is outside the game's folder"));
        }
    }
    Ok(())
}
