//! The `params` of minigames. They are not played, so only their texts and their mode are read.

use crate::load::declare::{ANY_OTHER_KEY, Quiet, Text, objects};

objects! {
    /// The settings of any minigame.
    pub struct MinigameParams("minigame params") {
        /// For a code wheel: which results it has.
        "mode" => mode: Option<Text>,
        /// Told before the player finishes or skips it.
        "intro" => intro: Option<Text>,
        /// Told after `intro`, unless it has blanks to fill.
        "question" => question: Option<Text>,
        /// Its rounds, whose prompts are told after `question`.
        "rounds" => rounds: Vec<MinigameRound>,
        /// Told on winning.
        "win" => win: Option<Text>,
        /// Only translated: the line for picking a decoy.
        "decoyLine" => decoy_line: Option<Text>,
        /// Only translated: the line for a wrong pick.
        "wrongLine" => wrong_line: Option<Text>,
        /// Only translated: the places to search.
        "spots" => spots: Vec<MinigameSpot>,
        /// Only translated: the line for a stumble.
        "stumble" => stumble: Option<Text>,
        /// Only translated: the line for going too fast.
        "tooFast" => too_fast: Option<Text>,
        /// Only translated: the text that goes with the windows.
        "windowsText" => windows_text: Option<Text>,
        /// Only translated: the lines for wrong answers.
        "wrong" => wrong: Vec<Quiet<Text>>,
        /// Told when a code wheel lets the player pass after wrong answers.
        "pass" => pass: Option<Text>,
        /// Told when a code wheel in `story` mode is failed.
        "fail" => fail: Option<Text>,
        /// What is under a scratch card.
        "text" => hidden_text: Option<Text>,
        /// Only translated: the text for a wheel shown as a list.
        "list" => list: Option<Text>,
        /// Only translated: the label for turning a wheel left.
        "turnLeft" => turn_left: Option<Text>,
        /// Only translated: the label for turning a wheel right.
        "turnRight" => turn_right: Option<Text>,
        /// Only translated: the faces on a wheel.
        "actors" => actors: Vec<MinigameLabel>,
        /// Only translated: the symbols on a wheel.
        "symbols" => symbols: Vec<MinigameLabel>,
        /// Only translated: the answers on a wheel.
        "answers" => answers: Vec<Quiet<Text>>,
        ignoring ANY_OTHER_KEY,
    }

    /// One round of a minigame.
    pub struct MinigameRound("minigame round") {
        /// What the round asks for.
        "prompt" => prompt: Option<Text>,
        ignoring ANY_OTHER_KEY,
    }

    /// A place to search in a minigame.
    pub struct MinigameSpot("minigame spot") {
        /// Only translated: the line for searching here in vain.
        "reply" => reply: Option<Text>,
        ignoring ANY_OTHER_KEY,
    }

    /// A part of a code wheel.
    pub struct MinigameLabel("minigame label") {
        /// Only translated: its name.
        "label" => label: Option<Text>,
        ignoring ANY_OTHER_KEY,
    }
}
