//! What the game is waiting for, in the player's language.

use serde::Serialize;

use super::view::Perk;

/// What the game is waiting for. `docs/protocol.md` describes each field.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(
    tag = "kind",
    rename_all = "lowercase",
    rename_all_fields = "camelCase"
)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Prompt {
    /// The player may act, walk or travel. During a tutorial step, only the guide's action goes
    /// through, and `guide_text` is what the player has been told to do.
    #[non_exhaustive]
    Action {
        #[serde(skip_serializing_if = "Option::is_none")]
        guide: Option<Guide>,
        #[serde(skip_serializing_if = "Option::is_none")]
        guide_text: Option<String>,
    },
    /// One of these options.
    #[non_exhaustive]
    Choice {
        menu: Menu,
        title: String,
        options: Vec<Choice>,
        #[serde(skip_serializing_if = "Option::is_none")]
        picture: Option<String>,
    },
    /// A phone is ringing.
    #[non_exhaustive]
    Continue { label: String },
    /// A minigame, to finish or skip. A code wheel may be `losable` too.
    #[non_exhaustive]
    Minigame {
        skippable: bool,
        #[serde(skip_serializing_if = "std::ops::Not::not")]
        losable: bool,
    },
    /// A character to make: a name of up to `longest_name` characters, exactly `points` over the
    /// three `stats`, and `picks` of the `perks`. `name`, `standard` and `standard_perks` are the
    /// answer that `NewCharacter::default()` stands for.
    #[non_exhaustive]
    Create {
        name: String,
        points: u16,
        picks: usize,
        perks: Vec<Perk>,
        standard: [u16; 3],
        stats: Vec<Trait>,
        standard_perks: Vec<String>,
        longest_name: usize,
    },
    /// The game is over.
    End,
}

/// The action that a tutorial step asks for.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Guide {
    /// A verb id.
    pub verb: String,
    /// A thing's or an item's id.
    pub target: String,
}

/// What a list of options is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Menu {
    /// A `choice` command.
    Choice,
    /// A conversation. The last option leaves it.
    Talk,
    /// The map. The last option closes it.
    Map,
    /// A passage's choices.
    Passage,
    /// A full bag. The last option leaves the new item.
    Bag,
}

/// One option of a menu.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Choice {
    /// What the player reads.
    pub text: String,
    /// A topic that has been talked about before.
    pub seen: bool,
    /// The author's id for an option or a topic, or the id of a place, or of an item in a full bag.
    pub id: Option<String>,
    /// It leaves a conversation or the map, as [`Input::Back`](crate::Input::Back) does.
    pub leaves: bool,
    /// The author's name for its picture.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    /// The test that a passage's choice is put to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub test: Option<Odds>,
}

/// A test that has yet to be rolled.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Odds {
    /// Such as `strength`.
    pub stat: String,
    /// The stat's label.
    pub name: String,
    /// What two dice and the stat must reach.
    pub difficulty: i32,
    /// The chance that they do, to the nearest percent.
    pub chance: u8,
}

/// A stat that points can be spent on.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Trait {
    /// Its key in an answer, such as `strength`.
    pub id: String,
    /// Its label.
    pub name: String,
    /// What points in it are good for.
    pub description: String,
}
