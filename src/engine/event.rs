//! What a step tells the player.

use serde::Serialize;

use crate::game::{Paragraph, Span};
use crate::geometry::Point;

/// Something that happened, with its texts in the player's language.
///
/// `docs/protocol.md` describes each field.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Event {
    /// A character speaks.
    #[non_exhaustive]
    Say {
        who: String,
        name: String,
        text: String,
        shout: bool,
        color: Option<[u8; 3]>,
    },
    /// A notice written by the game's author.
    #[non_exhaustive]
    Toast { text: String },
    /// A notice from advterm, or the refusal of a closed walk link.
    #[non_exhaustive]
    Notice { text: String },
    /// The text of a sound.
    #[non_exhaustive]
    Caption { text: String },
    /// Text with no speaker, such as an item's `useMessage`.
    #[non_exhaustive]
    Narration { text: String },
    /// A phone rings.
    #[non_exhaustive]
    Phone { text: String },
    /// A minigame's introduction, or its text on winning.
    #[non_exhaustive]
    Minigame { text: String },
    /// Someone walked through these points, one a cell, starting where they stood.
    #[non_exhaustive]
    Walk { who: String, path: Vec<Point> },
    /// The player entered a room.
    #[non_exhaustive]
    Room {
        id: String,
        name: String,
        first: bool,
    },
    /// The player now controls another character.
    #[non_exhaustive]
    Player { id: String, name: String },
    /// An item came into the bag.
    #[non_exhaustive]
    Gained { item: String, name: String },
    /// An item left the bag, or was left for want of room.
    #[non_exhaustive]
    Lost {
        item: String,
        name: String,
        how: Loss,
    },
    /// Health or sanity changed.
    #[non_exhaustive]
    Stat {
        stat: String,
        name: String,
        change: i32,
        value: i32,
        max: i32,
    },
    /// Two dice and a stat were set against a difficulty.
    #[non_exhaustive]
    Dice {
        stat: String,
        name: String,
        dice: [u8; 2],
        bonus: i32,
        difficulty: i32,
        passed: bool,
    },
    /// A gamebook passage. `text` is the spans joined, without markup.
    #[non_exhaustive]
    Passage {
        node: String,
        text: String,
        spans: Vec<Span>,
        paragraphs: Vec<Paragraph>,
    },
    /// An objective was completed.
    #[non_exhaustive]
    Objective { id: String, title: String },
    /// An objective became known, perhaps with others under it.
    #[non_exhaustive]
    Revealed { id: String, title: String },
    /// A place was added to the map.
    #[non_exhaustive]
    Unlocked { place: String, name: String },
    /// The author asks for a pause. The engine does not wait; a front end may.
    #[non_exhaustive]
    Pause { ms: u32 },
    /// A sound plays, by the author's name for it.
    #[non_exhaustive]
    Sound { name: String },
    /// The music changes, or with no name stops.
    #[non_exhaustive]
    Music { name: Option<String> },
    /// A character takes a pose, by the author's name for it.
    #[non_exhaustive]
    Pose { who: String, pose: String },
    /// The game is over.
    End,
}

/// How an item left the bag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Loss {
    /// The story took it.
    Removed,
    /// A consumable was used.
    Used,
    /// It went to another player.
    Given,
    /// It lies in the room.
    Dropped,
    /// It was dropped in a gamebook, where it cannot be found again.
    Discarded,
}

/// Which step of the resolver answered an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Source {
    /// A written rule, an exit, or an item that was used, picked up or handed over.
    Rule,
    /// A look line.
    Look,
    /// The hint item.
    Hint,
    /// A talk menu.
    Talk,
    /// A reaction by kind.
    Kind,
    /// A character's refusal of a gift.
    Refuse,
    /// The verb's fallback line.
    Fallback,
    /// A tutorial step declined the action.
    Guide,
}

impl Event {
    /// What a character who has no line for a hug says to one.
    pub const WORDLESS_HUG: &str = "♥";

    /// The bytes of the author's text that it carries.
    pub(super) fn text_length(&self) -> usize {
        match self {
            Event::Say { name, text, .. } => name.len() + text.len(),
            Event::Toast { text }
            | Event::Notice { text }
            | Event::Caption { text }
            | Event::Narration { text }
            | Event::Phone { text }
            | Event::Minigame { text }
            | Event::Passage { text, .. } => text.len(),
            Event::Room { name, .. }
            | Event::Player { name, .. }
            | Event::Gained { name, .. }
            | Event::Lost { name, .. }
            | Event::Sound { name } => name.len(),
            _ => 0,
        }
    }
}
