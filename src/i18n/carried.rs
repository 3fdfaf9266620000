//! The language files that a game carries, once the loader has checked them.

use std::fmt::{self, Write};
use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use rustc_hash::FxHashSet;

use super::bundle::{Bundle, empty_bundle};
use super::defaults::Defaults;
use super::language::LanguagePack;
use super::message::Message;
use super::phrase::Phrase;
use super::vocabulary::Vocabulary;

/// How many bytes a message may add to what is in its blanks.
pub const LONGEST_MESSAGE: usize = 16 << 10;

/// What a game's folder for one language holds.
#[derive(Default)]
pub struct CarriedParts {
    pub resources: Vec<FluentResource>,
    /// The ids of the messages that are safe to format. No other is ever asked of Fluent.
    pub sound_ids: FxHashSet<&'static str>,
    /// With whatever the file lacks left empty.
    pub defaults: Defaults,
    pub vocabulary: Option<Vocabulary>,
}

/// A game's own words for advterm, in one language.
pub struct Carried {
    bundle: Bundle,
    sound_ids: FxHashSet<&'static str>,
    /// By `Phrase`.
    phrases: Vec<OnceLock<Option<String>>>,
    /// Complete.
    pub(super) defaults: Defaults,
    pub(super) vocabulary: Option<Vocabulary>,
}

impl Carried {
    /// `tag` gives the plural rules, and the built-in language that completes the default texts.
    pub fn new(tag: &str, parts: CarriedParts) -> Carried {
        let mut bundle = empty_bundle(tag);
        for resource in parts.resources {
            bundle.add_resource_overriding(resource);
        }
        Carried {
            bundle,
            sound_ids: parts.sound_ids,
            phrases: vec![OnceLock::new(); Phrase::ALL.len()],
            defaults: parts.defaults.laid_over(LanguagePack::find(tag).defaults()),
            vocabulary: parts.vocabulary,
        }
    }

    pub(super) fn phrase(&self, phrase: Phrase) -> Option<&str> {
        let text = self.phrases[phrase as usize].get_or_init(|| self.format(phrase.into()));
        text.as_deref()
    }

    /// Absent if the game has no such message, or if it comes out too long.
    pub(super) fn format(&self, message: Message) -> Option<String> {
        let id = self.sound_ids.get(message.id())?;
        let pattern = self.bundle.get_message(id)?.value()?;
        let blanks = message.blanks();
        let mut output = Bounded {
            text: String::new(),
            most: LONGEST_MESSAGE + length_of(&blanks),
        };
        self.bundle
            .write_pattern(&mut output, pattern, Some(&blanks), &mut Vec::new())
            .ok()?;
        Some(output.text)
    }
}

impl fmt::Debug for Carried {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} carried messages", self.sound_ids.len())
    }
}

fn length_of(blanks: &FluentArgs) -> usize {
    let mut length = 0;
    for (_, value) in blanks.iter() {
        if let FluentValue::String(text) = value {
            length += text.len();
        }
    }
    length
}

/// A message may repeat a blank, and fill another message's in its turn, so its length could
/// otherwise multiply without end.
struct Bounded {
    text: String,
    most: usize,
}

impl Write for Bounded {
    fn write_str(&mut self, more: &str) -> fmt::Result {
        if self.text.len() + more.len() > self.most {
            return Err(fmt::Error);
        }
        self.text.push_str(more);
        Ok(())
    }
}
