//! The folders of `lang/`, built into the program. A file is parsed when it is first needed.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use include_dir::{Dir, include_dir};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::defaults::Defaults;
use super::message::Message;
use super::phrase::Phrase;
use super::tags::best_match;
use super::typed::folded;
use super::vocabulary::Vocabulary;

/// Serves any language that has no folder.
const FALLBACK: &str = "en";

static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/lang");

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

static INDEX: LazyLock<Index> = LazyLock::new(|| parsed(file("languages.json")));

/// `languages.json`.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Index {
    always_understood: Vec<String>,
    names: BTreeMap<String, String>,
}

fn file(path: &str) -> &'static str {
    let text = FOLDER.get_file(path).and_then(|file| file.contents_utf8());
    text.unwrap_or_default()
}

/// The tests parse every file, so a released program never meets a bad one.
fn parsed<T: DeserializeOwned + Default>(json: &str) -> T {
    serde_json::from_str(json).unwrap_or_default()
}

/// A language's name for itself, or else its code.
pub fn language_name(code: &str) -> &str {
    INDEX.names.get(code).map_or(code, String::as_str)
}

/// Everything that advterm says and understands in one language.
pub struct LanguagePack {
    pub(super) code: &'static str,
    bundle: OnceLock<FluentBundle<FluentResource>>,
    /// By `Phrase`.
    phrases: OnceLock<Vec<OnceLock<String>>>,
    defaults: OnceLock<Defaults>,
    vocabulary: OnceLock<Vocabulary>,
    own_words: OnceLock<Vocabulary>,
}

impl LanguagePack {
    fn new(code: &'static str) -> LanguagePack {
        LanguagePack {
            code,
            bundle: OnceLock::new(),
            phrases: OnceLock::new(),
            defaults: OnceLock::new(),
            vocabulary: OnceLock::new(),
            own_words: OnceLock::new(),
        }
    }

    /// The pack for a tag in any usual spelling, or English if there is none.
    pub fn find(tag: &str) -> &'static LanguagePack {
        let index = best_match(tag, PACKS.iter().map(|pack| pack.code));
        &PACKS[index.unwrap_or(0)]
    }

    pub(super) fn file(&self, name: &str) -> &'static str {
        file(&format!("{}/{name}", self.code))
    }

    /// The texts that a game gets when it does not write its own.
    pub fn defaults(&self) -> &Defaults {
        self.defaults
            .get_or_init(|| parsed(self.file("defaults.json")))
    }

    /// This language's words, then those of the languages that are always understood.
    pub fn vocabulary(&self) -> &Vocabulary {
        self.vocabulary.get_or_init(|| {
            let mut vocabulary = self.own_vocabulary();
            for code in &INDEX.always_understood {
                if code != self.code {
                    vocabulary.append(LanguagePack::find(code).own_vocabulary());
                }
            }
            vocabulary
        })
    }

    /// This language's words alone.
    pub(super) fn own_words(&self) -> &Vocabulary {
        self.own_words.get_or_init(|| self.own_vocabulary())
    }

    /// The languages that line mode understands whatever is being played.
    pub(super) fn always_understood() -> impl Iterator<Item = &'static LanguagePack> {
        let codes = INDEX.always_understood.iter();
        codes.map(|code| LanguagePack::find(code))
    }

    fn own_vocabulary(&self) -> Vocabulary {
        parsed(self.file("vocabulary.json"))
    }

    pub(super) fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(vec![self.code.parse().unwrap_or_default()]);
            // Fluent would put direction marks round each blank, which terminals draw.
            bundle.set_use_isolating(false);
            let _ = bundle.add_function("BEGINS", begins);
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

/// For elision: `BEGINS($name, with: "aeiou")` is `yes` or `no`, whatever the case and accents.
fn begins<'a>(positional: &[FluentValue<'a>], named: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(text)] = positional else {
        return FluentValue::Error;
    };
    let Some(FluentValue::String(letters)) = named.get("with") else {
        return FluentValue::Error;
    };
    let is_found = folded(text).starts_with(|initial| letters.contains(initial));
    FluentValue::from(if is_found { "yes" } else { "no" })
}
