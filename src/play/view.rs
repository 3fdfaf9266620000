//! Everything needed to draw one moment, as plain data. Lengths are in scene units, and colours
//! are red, green, blue.

use serde::Serialize;

use crate::engine::TargetKind;
use crate::game::{Art, Bitmap, Paragraph, Span};
use crate::geometry::{CELL_HEIGHT, CELL_WIDTH, Cell, Point, Rect, VIEW_WIDTH};

/// One moment of a game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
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
    /// Each objective that the player knows of, followed by those under it.
    pub objectives: Vec<Objective>,
    /// Everyone who can be played.
    pub players: Vec<Player>,
    /// Unnamed places that answer to the cursor or to feet. A front end with no pointer offers a
    /// `Click` on each, so that no puzzle needs one.
    pub spots: Vec<Figure>,
    /// The passage being read, laid out.
    pub page: Option<Page>,
    /// Whether the player may act, walk or travel.
    pub idle: bool,
    /// Whether a paced walk is under way.
    pub walking: bool,
    /// Whether items can be used and dropped.
    pub bag_open: bool,
    /// Whether the game has a scene for [`Input::Menu`](crate::Input::Menu) to open.
    pub menu_scene: bool,
}

impl View {
    /// The target with this id.
    pub fn target(&self, id: &str) -> Option<&Figure> {
        self.targets.iter().find(|target| target.id == id)
    }

    /// The first item in the bag with this id.
    pub fn item(&self, id: &str) -> Option<&Item> {
        self.bag.iter().find(|item| item.id == id)
    }

    /// The verb with this id.
    pub fn verb(&self, id: &str) -> Option<&Verb> {
        self.verbs.iter().find(|verb| verb.id == id)
    }

    /// Whether the scene is one that [`Input::Back`](crate::Input::Back) would close.
    pub fn is_close_up(&self) -> bool {
        self.scene.as_ref().is_some_and(|scene| scene.close_up)
    }

    /// The game's verb for a role, if it has one.
    pub fn verb_for(&self, role: VerbRole) -> Option<&Verb> {
        self.verbs.iter().find(|verb| verb.role == Some(role))
    }
}

/// A passage, laid out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Page {
    /// Its id.
    pub node: String,
    /// Its text.
    pub paragraphs: Vec<Paragraph>,
    /// Its picture file.
    #[serde(skip)]
    pub bitmap: Option<Bitmap>,
    /// The author's name for its picture.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    /// The author's name for its music.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub music: Option<String>,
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
    /// A picture file behind everything else, stretched to `size`.
    #[serde(skip)]
    pub bitmap: Option<Bitmap>,
    /// A string for each row of 8 by 16 cells: `.` where one can stand, else a space.
    pub floor: Vec<String>,
    /// Whether [`Input::Back`](crate::Input::Back) would close it.
    pub close_up: bool,
    /// The author's name for its picture.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    /// The author's name for its music.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub music: Option<String>,
}

impl Scene {
    /// The size of a cell of `floor`, and of a character of art.
    pub const CELL: Point = Point::new(CELL_WIDTH, CELL_HEIGHT);
    /// The width of the view that scenes are written for. A wider scene scrolls.
    pub const VIEW_WIDTH: f32 = VIEW_WIDTH;

    /// Whether one can stand at this point.
    pub fn is_floor(&self, point: Point) -> bool {
        let cell = Cell::at(point);
        let row = usize::try_from(cell.row)
            .ok()
            .and_then(|row| self.floor.get(row));
        let sign = usize::try_from(cell.col)
            .ok()
            .and_then(|col| row?.as_bytes().get(col));
        sign == Some(&b'.')
    }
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
    /// Its picture file, for the way it faces. A character's fills `bounds`; any other lies at
    /// `position`, at its own size.
    #[serde(skip)]
    pub bitmap: Option<Bitmap>,
    /// A character's picture file while walking.
    #[serde(skip)]
    pub walking_bitmap: Option<Bitmap>,
    /// Its colour, or its character's.
    pub color: Option<[u8; 3]>,
    /// Other names that a player may type for it.
    pub aliases: Vec<String>,
    /// Where an exit leads, or another thing once it has taken the player out of the room.
    pub leads_to: Option<Destination>,
    /// Whether a single click does more than walk there.
    pub acts_on_click: bool,
    /// The id of the verb that applies an item to it, when the item was picked with no verb.
    pub item_verb: Option<String>,
    /// The author's name for its picture, in its present state.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
    /// The author's name for the pose that a character starts in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pose: Option<String>,
}

/// The room behind a way out.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Destination {
    /// The room's id.
    pub id: String,
    /// Its name.
    pub name: String,
    /// The id of the verb that went there. Absent where
    /// [`Input::Activate`](crate::Input::Activate) does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verb: Option<String>,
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
    /// Its picture file.
    #[serde(skip)]
    pub bitmap: Option<Bitmap>,
    /// It has served its purpose, and is shown greyed.
    pub used: bool,
    /// It does something by itself.
    pub usable: bool,
    /// It can be dropped.
    pub droppable: bool,
    /// Other names that a player may type for it.
    pub aliases: Vec<String>,
    /// The author's name for its picture.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<String>,
}

/// One of the game's verbs.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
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
    /// What it means to the engine.
    pub role: Option<VerbRole>,
    /// Whether it makes a sentence with one term.
    pub one_term: bool,
    /// Whether it makes a sentence with an item from the bag and a second term.
    pub two_terms: bool,
    /// Other words that a player may type for it.
    pub aliases: Vec<String>,
}

/// A verb that the engine has answers of its own for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum VerbRole {
    /// Says a look line.
    Look,
    /// Opens a conversation.
    Talk,
    /// Picks up what was dropped.
    Take,
    /// Applies an item, alone or to something.
    Use,
    /// Hands an item over.
    Give,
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
