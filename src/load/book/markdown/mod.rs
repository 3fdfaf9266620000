//! A gamebook written in Markdown, read into the same types as one language of `story.json`.
//!
//! `lines` reads the CommonMark, `outline` groups the lines under their headings, and `catalog` and
//! `passages` read what each heading holds.

mod annotations;
mod book;
mod catalog;
mod choices;
mod file;
mod front_matter;
mod ids;
mod lines;
mod outline;
mod passages;
mod prepare;
mod prose;

pub use book::parse;
