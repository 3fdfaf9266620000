//! Gamebooks and their passages.

use super::catalog::{Item, Sheet};
use super::condition::{Condition, Requirements};
use super::effects::{Effects, Test};
use super::values::Scalar;
use crate::load::declare::{ANY_OTHER_KEY, Comparable, Entry, Map, Quiet, Text, Written, objects};

/// Where play begins.
pub const FIRST_PASSAGE: &str = "start";
/// Added to a passage's id, to name the one for failing the test that leads there.
pub const FAILED: &str = "_fail";

/// `story.json`: a whole book for each language code. The first is the default.
pub type Books = Map<Written<Book>>;

objects! {
    /// A gamebook in one language.
    pub struct Book("book") {
        /// Its passages, by id. Play begins at `start`.
        "nodes" required => nodes: Option<Written<Map<Node>>>,
        /// Its title.
        "title" => title: Option<Text>,
        /// Its items, by id.
        "items" => items: Map<Item>,
        /// Replacements for some of advterm's words.
        "ui" => ui: Map<Quiet<Text>>,
        /// Who made it.
        "credits" => credits: BookCredits,
        ..sheet: Sheet,
    }

    /// The credits of a book.
    pub struct BookCredits("credits") {
        /// Who wrote it.
        "story" => story: Option<Scalar>,
        /// Who developed it.
        "developer" => developer: Option<Scalar>,
        /// The engine that it was made for.
        "engine" => engine: Option<Scalar>,
        /// When it was made.
        "year" => year: Option<Scalar>,
        /// A last line.
        "thanks" => thanks: Option<Scalar>,
        ignoring ANY_OTHER_KEY,
    }

    /// A passage.
    pub struct Node("node") {
        /// What the reader is told.
        "text" required => text: Option<Text>,
        /// Where the reader can go. With none, the passage is an ending.
        "choices" => choices: Vec<Written<Choice>>,
        /// Its picture: a PNG, JPEG or WebP file.
        "image" => picture: Quiet<Text>,
        /// The name of its music, for graphical clients.
        "music" => music: Quiet<Text>,
        ignoring ["musicLoop"],
    }

    /// A way on from a passage.
    pub struct Choice("choice") {
        /// Its label.
        "text" required => text: Option<Text>,
        /// The passage that it leads to.
        "next" required => next: Option<Text>,
        /// It can be picked once, even if its test fails.
        "oneshot" => once: bool,
        /// A roll of the dice. Failing it leads to the passage `NEXT_fail`.
        "test" => test: Test,
        /// Applied whether the test passes or fails.
        "effects" => effects: Effects,
        /// It is hidden unless this holds.
        "if" => condition: Option<Comparable<Condition>>,
        /// It is hidden unless all of these are met.
        "requirements" => requirements: Option<Requirements>,
    }
}

impl Book {
    /// Its passages, whether or not it has the key.
    pub fn passages(&self) -> &[Entry<Node>] {
        self.nodes.as_ref().map_or(&[], |nodes| nodes)
    }
}
