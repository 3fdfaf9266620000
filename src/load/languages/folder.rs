//! Finds and reads a game's `locales/CODE.json` and `lang/CODE/`.

use std::sync::Arc;

use super::data::{self, Content, DataEntry};
use super::entries::Entries;
use super::locale::Locale;
use super::messages;
use super::typed::typed;
use crate::game::Origin;
use crate::i18n::{Carried, CarriedParts, best_match_in_script};
use crate::load::files::stem;
use crate::load::format::Written;
use crate::load::problem::Problem;
use crate::load::reader::Reader;

/// Everything that advterm says.
pub const MESSAGES_FILE: &str = "messages.ftl";
/// The usual verbs and their fallback lines.
pub const DEFAULTS_FILE: &str = "defaults.json";
/// What line mode understands.
pub const VOCABULARY_FILE: &str = "vocabulary.json";

/// Each language holds a copy of every text, however little its file translates.
const MOST_LOCALES: usize = 200;
const MOST_FOLDERS: usize = 100;
const MOST_KIBIBYTES: usize = 512;

/// Everything that a game has for its languages, besides its inline texts.
#[derive(Default)]
pub struct Languages {
    pub locales: Vec<Locale>,
    pub folders: Vec<LanguageFolder>,
}

/// One folder of a game's `lang/`: as written, for the tools, and ready for play.
pub struct LanguageFolder {
    /// Its name.
    pub code: String,
    /// Where its first file begins.
    pub origin: Origin,
    pub messages: Option<Entries>,
    pub defaults: Option<Vec<DataEntry>>,
    pub vocabulary: Option<Vec<DataEntry>>,
    /// Findings that only `check` reports.
    pub remarks: Vec<Problem>,
    pub carried: Arc<Carried>,
}

impl Languages {
    /// Leaves out what cannot be read, and reports it.
    pub fn read(reader: &mut Reader) -> Languages {
        let mut languages = Languages::default();
        let names = reader.finder.list("locales", ".json");
        if let Some(first_unread) = names.get(MOST_LOCALES) {
            reader.problems.push(too_many_locales(first_unread));
        }
        for name in names.iter().take(MOST_LOCALES) {
            if let Some(file) = reader.json(name) {
                languages.locales.push(Locale::of_file(&stem(name), file));
            }
        }
        let codes = reader.finder.folders_in("lang");
        if codes.len() > MOST_FOLDERS {
            reader.problems.push(too_many_folders());
            return languages;
        }
        for code in codes {
            if let Some(folder) = LanguageFolder::read(reader, &code) {
                languages.folders.push(folder);
            }
        }
        languages
    }
}

impl LanguageFolder {
    /// The one that gives advterm's words to a language of the game.
    pub fn serving<'a>(code: &str, folders: &'a [LanguageFolder]) -> Option<&'a LanguageFolder> {
        let codes = folders.iter().map(|folder| folder.code.as_str());
        Some(&folders[best_match_in_script(code, codes)?])
    }

    /// The entries of `fallbacks` in its `defaults.json`.
    pub fn fallbacks(&self) -> &[DataEntry] {
        self.default_group("fallbacks")
    }

    /// Where its `defaults.json` gives the words of a verb, if it does.
    pub fn verb_origin(&self, id: &str) -> Option<Origin> {
        Some(DataEntry::find(self.default_group("verbs"), id)?.key.origin)
    }

    fn default_group(&self, key: &str) -> &[DataEntry] {
        if let Some(defaults) = &self.defaults
            && let Some(entry) = DataEntry::find(defaults, key)
            && let Content::Group(entries) = &entry.content
        {
            return entries;
        }
        &[]
    }

    /// Absent if it holds none of the three files.
    fn read(reader: &mut Reader, code: &str) -> Option<LanguageFolder> {
        let messages = text_of(reader, code, MESSAGES_FILE);
        let defaults = text_of(reader, code, DEFAULTS_FILE);
        let vocabulary = text_of(reader, code, VOCABULARY_FILE);
        let first = messages.as_ref().or(defaults.as_ref());
        let origin = first.or(vocabulary.as_ref())?.origin;

        let problems = &mut reader.problems;
        let messages = messages.map(|text| Entries::split(&text, text.origin));
        let defaults = defaults.and_then(|text| data::parse(&text, problems));
        let vocabulary = vocabulary.and_then(|text| data::parse(&text, problems));

        let mut parts = CarriedParts::default();
        let mut remarks = Vec::new();
        if let Some(entries) = &messages {
            let compiled = messages::compile(entries, problems);
            parts.resources = compiled.resources;
            parts.sound_ids = compiled.sound_ids;
            remarks = compiled.remarks;
        }
        if let Some(file) = &defaults {
            parts.defaults = typed(file, problems).unwrap_or_default();
        }
        if let Some(file) = &vocabulary {
            parts.vocabulary = typed(file, problems);
        }
        Some(LanguageFolder {
            code: code.into(),
            origin,
            messages,
            defaults,
            vocabulary,
            remarks,
            carried: Arc::new(Carried::new(code, parts)),
        })
    }
}

/// Absent if the folder has no such file, or once a fault has been reported.
fn text_of(reader: &mut Reader, code: &str, file: &str) -> Option<Written<String>> {
    let name = reader.finder.find(&format!("lang/{code}/{file}"))?;
    let source = reader.text(&name, None)?;
    let origin = source.start;
    if source.text.len() > MOST_KIBIBYTES << 10 {
        let message = format!("`{name}` is over the limit of {MOST_KIBIBYTES} KiB");
        let problem = Problem::error("language-too-large", origin, message, "make it smaller");
        reader.problems.push(problem);
        return None;
    }
    let value = source.text.to_string();
    Some(Written { value, origin })
}

fn too_many_locales(first_unread: &str) -> Problem {
    let origin = Origin::default();
    let message = format!(
        "`locales` holds more than the limit of {MOST_LOCALES} files, so `{first_unread}` and \
         any after it are not used"
    );
    Problem::warning("language-unused", origin, message, "remove some of them")
}

fn too_many_folders() -> Problem {
    let origin = Origin::default();
    let message = format!("`lang` holds more than the limit of {MOST_FOLDERS} folders");
    Problem::error("language-too-large", origin, message, "remove some of them")
}
