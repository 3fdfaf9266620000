//! advterm's own words in each language of `lang/`, and language tags. Knows nothing of games.

mod defaults;
mod language;
mod message;
mod messages;
mod phrase;
mod tags;
#[cfg(test)]
mod tests;
mod typed;
mod vocabulary;

pub use defaults::Defaults;
pub use language::{LanguagePack, language_name};
pub use message::Message;
pub use messages::Messages;
pub use phrase::Phrase;
pub use tags::best_match;
pub use typed::typed_words;
pub use vocabulary::{Command, Vocabulary};
