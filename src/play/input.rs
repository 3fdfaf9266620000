//! What a front end can ask for, by the game's own ids.

use serde::Deserialize;

use crate::geometry::Point;

/// One request to a [`Play`](crate::Play). With `paced`, the walk advances with [`Input::Tick`];
/// without, it is done at once.
///
/// It deserializes from a request of the JSON protocol, such as `{"activate": "door"}`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Input {
    /// A new game.
    Start,
    /// A sentence. With `b`, the verb is `use` or `give` and `a` is in the bag.
    Act {
        verb: String,
        a: String,
        b: Option<String>,
        paced: bool,
    },
    /// A double tap, or Enter: the target's default action.
    Activate { target: String, paced: bool },
    /// A tap with no verb, at a point if it is known.
    Click {
        target: String,
        at: Option<Point>,
        paced: bool,
    },
    /// A tap at a point: a `Click` on what is there, or else a `Walk`.
    ClickAt { at: Point, paced: bool },
    /// Walks to a point, or as near as the floor allows.
    Walk { to: Point, paced: bool },
    /// Walks to a thing, and does nothing there.
    WalkTo { target: String, paced: bool },
    /// One push of an arrow key. Each is -1, 0 or 1.
    Nudge { cols: i8, rows: i8 },
    /// The cursor moves onto a thing, or off them all.
    Focus(Option<String>),
    /// The button goes down.
    Press(Option<String>),
    /// The button comes up.
    Release(Option<String>),
    /// An option of the menu, from 0.
    Choose(usize),
    /// Picks up a ringing phone, or goes on after the end of a chapter.
    Continue,
    /// Finishes a minigame, or skips it.
    Minigame { won: bool },
    /// Gives a code wheel wrong answers until it yields.
    LoseMinigame,
    /// Answers character creation.
    Create(NewCharacter),
    /// Goes to a place on the map.
    Travel(String),
    /// Plays another character.
    Switch(String),
    /// Leaves a conversation, the map or a close-up.
    Back,
    /// Opens or closes the game's menu scene.
    Menu,
    /// Uses an item from the bag, by itself.
    Use(String),
    /// Drops an item from the bag.
    Drop(String),
    /// Asks for the room's next hint.
    Hint,
    /// Advances the world's clock by this many milliseconds.
    Tick(u32),
    /// Advances the clock until a world script does something.
    Wait,
    /// Runs one world script up to its next wait, whatever the clock says.
    Script(String),
    /// Like `Script`, but passing over waits that are inside other commands.
    StepScript(String),
    /// An outside signal.
    Signal { id: String, delivery: String },
    /// Takes back the player's last input.
    Undo,
}

/// An answer to character creation. What is left out takes its standard value, so the default
/// just begins.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[non_exhaustive]
pub struct NewCharacter {
    /// From 1 to 40 characters.
    pub name: Option<String>,
    /// Points to spend on strength. If any of the three stats is given, the others count as 0.
    pub strength: Option<u16>,
    /// Points to spend on dexterity.
    pub dexterity: Option<u16>,
    /// Points to spend on intelligence.
    pub intelligence: Option<u16>,
    /// Perk ids.
    pub perks: Option<Vec<String>>,
}

impl Input {
    /// Whether it comes of time passing or of the pointer, and not of something the player decided.
    pub fn is_passive(&self) -> bool {
        matches!(
            self,
            Input::Tick(_) | Input::Focus(_) | Input::Press(_) | Input::Release(_)
        )
    }
}

impl NewCharacter {
    /// The points spent on the three stats, in the order of the prompt's `stats`.
    pub fn points(&self) -> [Option<u16>; 3] {
        [self.strength, self.dexterity, self.intelligence]
    }

    /// Spends these points on the three stats, in the order of the prompt's `stats`.
    pub fn spend(&mut self, [strength, dexterity, intelligence]: [u16; 3]) {
        self.strength = Some(strength);
        self.dexterity = Some(dexterity);
        self.intelligence = Some(intelligence);
    }
}
