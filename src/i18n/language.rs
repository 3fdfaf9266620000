//! The folders of `lang/`, built into the program. A file is parsed when it is first needed.

use std::fmt;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::FluentResource;

use super::bundle::{Bundle, empty_bundle};
use super::defaults::Defaults;
use super::index::{FOLDER, INDEX, file, parsed};
use super::message::Message;
use super::phrase::Phrase;
use super::tags::best_match;
use super::vocabulary::Vocabulary;

/// Serves any language that has no folder.
const FALLBACK: &str = "en";

/// The fallback language comes first.
pub(super) static PACKS: LazyLock<Vec<LanguagePack>> = LazyLock::new(|| {
    let codes = FOLDER.dirs().filter_map(|folder| folder.path().to_str());
    let others = codes.filter(|&code| code != FALLBACK);
    [FALLBACK]
        .into_iter()
        .chain(others)
        .map(LanguagePack::new)
        .collect()
});

/// Everything that advterm says and understands in one language.
pub struct LanguagePack {
    pub(super) code: &'static str,
    bundle: OnceLock<Bundle>,
    /// By `Phrase`.
    phrases: OnceLock<Vec<OnceLock<String>>>,
    defaults: OnceLock<Defaults>,
    vocabulary: OnceLock<Vocabulary>,
}

impl LanguagePack {
    fn new(code: &'static str) -> LanguagePack {
        LanguagePack {
            code,
            bundle: OnceLock::new(),
            phrases: OnceLock::new(),
            defaults: OnceLock::new(),
            vocabulary: OnceLock::new(),
        }
    }

    /// The pack for a tag in any usual spelling, or English if there is none.
    pub fn find(tag: &str) -> &'static LanguagePack {
        LanguagePack::serving(tag).unwrap_or_else(LanguagePack::english)
    }

    /// Whether advterm has words of its own for a tag.
    pub fn exists_for(tag: &str) -> bool {
        LanguagePack::serving(tag).is_some()
    }

    fn serving(tag: &str) -> Option<&'static LanguagePack> {
        let index = best_match(tag, PACKS.iter().map(|pack| pack.code))?;
        Some(&PACKS[index])
    }

    /// The one that the others are translated from.
    pub fn english() -> &'static LanguagePack {
        &PACKS[0]
    }

    /// The text of one of its three files.
    pub fn file(&self, name: &str) -> &'static str {
        file(&format!("{}/{name}", self.code))
    }

    /// The texts that a game gets when it does not write its own.
    pub fn defaults(&self) -> &Defaults {
        self.defaults
            .get_or_init(|| parsed(self.file("defaults.json")))
    }

    /// What line mode understands in this language.
    pub fn vocabulary(&self) -> &Vocabulary {
        self.vocabulary
            .get_or_init(|| parsed(self.file("vocabulary.json")))
    }

    /// The languages that line mode understands whatever is being played.
    pub(super) fn always_understood() -> impl Iterator<Item = &'static LanguagePack> {
        static FOUND: LazyLock<Vec<&LanguagePack>> = LazyLock::new(|| {
            let codes = INDEX.always_understood.iter();
            codes.map(|code| LanguagePack::find(code)).collect()
        });
        FOUND.iter().copied()
    }

    pub(super) fn bundle(&self) -> &Bundle {
        self.bundle.get_or_init(|| {
            let mut bundle = empty_bundle(self.code);
            if let Ok(resource) = FluentResource::try_new(self.file("messages.ftl").to_owned()) {
                bundle.add_resource_overriding(resource);
            }
            bundle
        })
    }

    pub(super) fn phrase(&self, phrase: Phrase) -> &str {
        let phrases = self
            .phrases
            .get_or_init(|| vec![OnceLock::new(); Phrase::ALL.len()]);
        phrases[phrase as usize].get_or_init(|| self.format(phrase.into()))
    }

    pub(super) fn format(&self, message: Message) -> String {
        let bundle = self.bundle();
        let Some(pattern) = bundle
            .get_message(message.id())
            .and_then(|found| found.value())
        else {
            return message.id().to_owned();
        };
        let blanks = message.blanks();
        bundle
            .format_pattern(pattern, Some(&blanks), &mut Vec::new())
            .into_owned()
    }
}

impl fmt::Debug for LanguagePack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code)
    }
}
