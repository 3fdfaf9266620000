//! The parts of a web-scumm game of which advterm uses little: its skin, its sealed ending, its
//! save slots and its remix.

use crate::load::declare::{ANY_OTHER_KEY, Map, Quiet, Text, Written, either, objects};

either! {
    /// One text, or one for each language code.
    pub enum Localized {
        Same(Text),
        ByLanguage(Map<Quiet<Text>>),
    }
}

objects! {
    /// The look of a graphical player.
    pub struct Skin("skin") {
        /// The heights of characters that give none.
        "heights" => heights: Heights,
        ignoring ANY_OTHER_KEY,
    }

    /// Usual heights, in scene units.
    pub struct Heights("heights") {
        /// That of a player; 84 by default.
        "hero" => hero: Option<f32>,
        /// That of anyone else; 110 by default.
        "actor" => actor: Option<f32>,
        ignoring ANY_OTHER_KEY,
    }

    /// A graphical player's saves.
    pub struct SaveSlots("saves") {
        /// How many there are. `check` wants a whole number above 0.
        "slots" => slots: Option<Written<Quiet<f64>>>,
        ignoring ANY_OTHER_KEY,
    }

    /// An ending that is encrypted, and so is never shown.
    pub struct Ending("sealed ending") {
        /// The password that opens it.
        "password" => password: Password,
        /// The player's guess at it.
        "guess" => guess: Guess,
        ignoring ANY_OTHER_KEY,
    }

    /// The password of a sealed ending.
    pub struct Password("password") {
        /// Only translated: the question that asks for it.
        "prompt" => prompt: Option<Text>,
        ignoring ANY_OTHER_KEY,
    }

    /// A guess at a sealed ending.
    pub struct Guess("guess") {
        /// The flag that holds it, which `check` counts as read.
        "flag" => flag: Option<Text>,
        /// Only translated: the line for a right guess.
        "right" => right: Option<Text>,
        /// Only translated: the line for a wrong guess.
        "wrong" => wrong: Option<Text>,
        /// Only translated: the line for no guess.
        "none" => none: Option<Text>,
        /// Only translated: the name of each guess.
        "labels" => labels: Map<Text>,
        ignoring ANY_OTHER_KEY,
    }

    /// The worlds that a game can be shuffled into.
    pub struct Remix("remix") {
        /// What differs between them.
        "dimensions" => dimensions: Vec<Dimension>,
        ignoring ANY_OTHER_KEY,
    }

    /// One thing that differs between worlds.
    pub struct Dimension("remix dimension") {
        /// Its name in `{code:ID}` and `{hint:ID}`.
        "id" => id: Text,
        /// Only a `coupled` one is used.
        "kind" => kind: Text,
        /// The index of the pair that the default world has.
        "story" => story: f64,
        /// A code and its hint, for each world.
        "pairs" => pairs: Vec<CodePair>,
        ignoring ANY_OTHER_KEY,
    }

    /// A code, and the hint that leads to it.
    pub struct CodePair("remix pair") {
        /// What `{code:ID}` becomes.
        "answer" => answer: Option<Localized>,
        /// What `{hint:ID}` becomes.
        "hint" => hint: Option<Localized>,
        ignoring ANY_OTHER_KEY,
    }
}
