//! Everything needed to draw one moment, as plain data. Lengths are in scene units, and colours are red, green, blue.

use serde::Serialize;

use crate::engine::TargetKind;
use crate::game::{Art, Span};
use crate::geometry::{Point, Rect};

/// One moment of a game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// The room. Absent in a gamebook.
    pub scene: Option<Scene>,
    /// What can be acted on, in order of number.
    pub targets: Vec<Figure>,
    /// What is only drawn.
    pub scenery: Vec<Figure>,
    /// The character whom the player moves. Absent where the room does not show them.
    pub hero: Option<Figure>,
    /// The passage being read.
    pub passage: Option<Vec<Span>>,
    /// The active character's items, in order of arrival.
    pub bag: Vec<Item>,
    /// The game's verbs.
    pub verbs: Vec<Verb>,
    /// Absent in a game without one.
    pub sheet: Option<Sheet>,
    /// The unlocked places of the map.
    pub places: Vec<Place>,
    /// Each objective, followed by those under it.
    pub objectives: Vec<Objective>,
    /// Everyone who can be played.
    pub players: Vec<Player>,
}

/// A room's name and geometry.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Scene {
    /// The room's id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// What the player is told on entering.
    pub description: Option<String>,
    /// Width and height.
    pub size: Point,
    /// Where the scene sits in the game's frame.
    pub offset: Point,
    /// The colour behind everything.
    pub background: Option<[u8; 3]>,
    /// Art behind everything else.
    pub image: Option<Art>,
    /// A string for each row of 8 by 16 cells: `.` where one can stand, else a space.
    pub floor: Vec<String>,
    /// Whether [`Input::Back`](crate::Input::Back) would close it.
    pub close_up: bool,
}

/// Something in the scene. Draw them in order of `depth`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Figure {
    /// The id to give in an input.
    pub id: String,
    /// Its label.
    pub name: String,
    /// The article that goes before its name in a sentence.
    pub article: Option<String>,
    /// A short text for when it has the focus.
    pub description: Option<String>,
    /// What sort of thing it is.
    pub kind: TargetKind,
    /// The character it shows, as named by `say` and `walk` events.
    pub character: Option<String>,
    /// Stable within its room. 0 for anything that is not a target.
    pub number: usize,
    /// The id of the verb that a double tap applies. Absent when a click has its own answer.
    pub default_verb: Option<String>,
    /// Its box. Absent when the game gives it no place.
    pub bounds: Option<Rect>,
    /// Its shape as closed polygons, when that is not just its box.
    pub outline: Vec<Vec<Point>>,
    /// A character's feet; for anything else, the top left of its image.
    pub position: Point,
    /// Larger is nearer.
    pub depth: f32,
    /// How large a character is drawn here; 1 is full size.
    pub scale: f32,
    /// Where a character faces: 0 the player, 90 left, 180 away, 270 right.
    pub angle: u16,
    /// The cells that the hero has yet to cross.
    pub path: Vec<Point>,
    /// Its art, for the way it faces.
    pub image: Option<Art>,
    /// A character's art while walking.
    pub walking_image: Option<Art>,
    /// Its colour, or its character's.
    pub color: Option<[u8; 3]>,
}

/// An entry of the bag.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Item {
    /// The id to give in an input.
    pub id: String,
    /// Its label.
    pub name: String,
    /// The article that goes before its name in a sentence.
    pub article: Option<String>,
    /// Its first look line.
    pub description: Option<String>,
    /// At most two cells wide.
    pub icon: Option<String>,
    /// It has served its purpose, and is shown greyed.
    pub used: bool,
    /// It does something by itself.
    pub usable: bool,
    /// It can be dropped.
    pub droppable: bool,
}

/// One of the game's verbs.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Verb {
    /// The id to give in an input.
    pub id: String,
    /// Its name on a button.
    pub label: String,
    /// The word between its two terms.
    pub join: Option<String>,
    /// Its shortcut, in lower case.
    pub key: Option<char>,
    /// The colour of its button.
    pub color: Option<[u8; 3]>,
}

/// The character sheet.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Sheet {
    /// The hero's name.
    pub name: String,
    /// Strength, dexterity, intelligence, health and sanity.
    pub stats: Vec<Stat>,
    /// The perks owned.
    pub perks: Vec<Perk>,
    /// How many items the bag holds.
    pub capacity: usize,
}

/// One line of the sheet.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Stat {
    /// Such as `strength`.
    pub id: String,
    /// Its label.
    pub name: String,
    /// Its value now.
    pub value: i32,
    /// For health and sanity, the most it can be.
    pub max: Option<i32>,
}

/// A perk that is owned, or on offer.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Perk {
    /// The id to give in an input.
    pub id: String,
    /// Its label.
    pub name: String,
    /// What it is good for.
    pub description: Option<String>,
}

/// A place on the map.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Place {
    /// The id to give in an input.
    pub id: String,
    /// Its label.
    pub name: String,
    /// The name of its region, on a map that has several.
    pub region: Option<String>,
    /// The player is there.
    pub here: bool,
    /// Something new waits there.
    pub news: bool,
}

/// A goal of the story.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Objective {
    /// Its id.
    pub id: String,
    /// Its label.
    pub title: String,
    /// How many objectives it lies under.
    pub depth: usize,
    /// It has been completed.
    pub done: bool,
    /// The game can be won without it.
    pub optional: bool,
}

/// A playable character.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Player {
    /// The id to give in an input.
    pub id: String,
    /// Their name.
    pub name: String,
    /// The name of the room they are in.
    pub room: String,
    /// They are being played.
    pub active: bool,
}
