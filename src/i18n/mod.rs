//! advterm's own words in each language of `lang/`, and language tags. Knows nothing of games.

mod bundle;
mod carried;
mod defaults;
mod index;
mod language;
mod meaning;
mod message;
mod messages;
mod pattern;
mod phrase;
mod tags;
#[cfg(test)]
mod tests;
mod typed;
mod vocabulary;

pub use bundle::{BEGINS, BEGINS_WITH};
pub use carried::{Carried, CarriedParts, LONGEST_MESSAGE};
pub use defaults::{Defaults, FALLBACK_LINES};
pub use index::language_name;
pub use language::LanguagePack;
pub use meaning::{Command, Direction, Meaning};
pub use message::{Message, Signature};
pub use messages::Messages;
pub use pattern::{Part, Pattern};
pub use phrase::Phrase;
pub use tags::{LIST_SEPARATOR, best_match, best_match_in_script, is_same_tag};
pub use typed::{Word, quote, typed_words, words_of};
pub use vocabulary::{Vocabulary, WordList, spells};
