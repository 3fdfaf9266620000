//! Version 1 of the save format. A later version must still read all of this.
//!
//! A few structs are written as arrays of their fields. Serde reads any struct from that form.

use std::collections::BTreeMap;

use rand_pcg::Pcg32;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::geometry::Point;

/// The version that is written.
pub const FORMAT: u32 = 1;

/// Starts the key of a counter of looks, which goes on with `room.thing`.
pub const LOOK_PREFIX: &str = "look.";

/// Starts the key of a counter of hints, which goes on with `room.index`.
pub const HINT_PREFIX: &str = "hint.";

/// By the author's id.
pub type ById<T> = BTreeMap<String, T>;

/// Enough to list a save.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Header {
    pub format: u32,
    pub game: String,
    pub save_version: u32,
    pub saved_at: String,
    pub room: String,
    /// Of a game's autosaves, the highest holds the latest progress. Clocks cannot tell that.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub revision: u64,
    /// It is an autosave with no progress since its game was begun or loaded.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_fresh: bool,
}

fn is_zero(number: &u64) -> bool {
    *number == 0
}

/// A whole save.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SaveFile {
    #[serde(flatten)]
    pub header: Header,
    pub recent_language: String,
    pub recent: Vec<String>,
    pub state: SavedState,
    /// The last state with no list paused.
    pub idle: Option<SavedState>,
}

impl SaveFile {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default() + "\n"
    }
}

/// A `State`, with the author's ids for its indexes.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct SavedState {
    pub active: String,
    pub players: ById<SavedPlayer>,
    pub flags: ById<serde_json::Value>,
    pub unlocked: Vec<String>,
    /// By `room.prop`.
    pub props: ById<String>,
    /// By `room.thing`.
    pub shown: ById<bool>,
    pub counters: ById<u32>,
    pub seen: ById<u32>,
    pub visited: ById<u32>,
    #[serde(rename = "where")]
    pub whereabouts: ById<String>,
    pub scripts: ById<SavedScript>,
    pub objectives: ById<u32>,
    /// The objectives that have become known.
    #[serde(skip_serializing_if = "ById::is_empty")]
    pub revealed: ById<u32>,
    pub fallbacks: ById<u32>,
    pub perks: ById<u32>,
    /// The triggers that the hero stands in, by `room.region`.
    pub inside: ById<u32>,
    pub picked: Vec<SavedPick>,
    /// By room, then character or thing.
    pub positions: ById<ById<SavedPose>>,
    pub fronts: ById<String>,
    pub dropped: Vec<SavedDropped>,
    pub deliveries: Vec<SavedDelivery>,
    pub stats: ById<i16>,
    pub hero_name: Option<String>,
    pub node: Option<String>,
    pub stack: Vec<SavedFrame>,
    pub sleepers: Vec<Vec<SavedFrame>>,
    pub walk: Option<SavedWalk>,
    pub pointer: SavedPointer,
    /// Absent while there is nothing in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub journal: Option<SavedJournal>,
    pub random: Option<Pcg32>,
    pub done: bool,
}

/// A `Journal`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct SavedJournal {
    pub turns: u32,
    pub hints: u32,
    pub ways_out: Vec<SavedWayOut>,
    pub attempt: Option<SavedAttempt>,
}

/// A `WayOut`, with its room and its thing.
#[derive(Serialize, Deserialize)]
pub struct SavedWayOut {
    pub room: String,
    pub thing: String,
    pub verb: Option<String>,
    pub to: String,
}

/// An `Attempt`.
#[derive(Serialize, Deserialize)]
pub struct SavedAttempt {
    pub player: String,
    pub room: String,
    pub thing: String,
    pub verb: Option<String>,
}

/// A `Player`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedPlayer {
    pub room: String,
    pub inventory: Vec<SavedEntry>,
    pub used: Vec<String>,
    pub returns: Vec<String>,
}

/// An item in a bag.
#[derive(Serialize, Deserialize)]
pub struct SavedEntry {
    pub id: String,
    /// The effect that gave it, whose name and type it has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
}

/// An item that lies in a room.
#[derive(Serialize, Deserialize)]
pub struct SavedDropped {
    pub room: String,
    pub item: SavedEntry,
    #[serde(deserialize_with = "bounded_point")]
    pub at: Point,
    pub number: u16,
}

/// Where a character stands.
#[derive(Serialize, Deserialize)]
pub struct SavedPose {
    #[serde(deserialize_with = "bounded_point")]
    pub at: Point,
    pub zone: u16,
    pub angle: u16,
}

/// How far a world script has come.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedScript {
    pub pc: u32,
    /// The id of the step at `pc`, which wins over it.
    pub step: Option<String>,
    pub done: bool,
    pub off: bool,
    pub ms: u32,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub paused: bool,
    /// A route's `RoutePhase`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phase: Option<u32>,
}

/// A command's place in a list.
#[derive(Serialize, Deserialize)]
pub struct SavedCommandRef {
    pub list: String,
    /// Tells apart lists whose ids the author has used twice.
    pub twin: usize,
    pub fingerprint: u32,
    pub index: u32,
}

/// An entry of a room, or a point.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum SavedAt {
    Named(String),
    Point(#[serde(deserialize_with = "bounded_point")] Point),
}

/// A `Frame`.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SavedFrame {
    List {
        at: SavedCommandRef,
        room: String,
    },
    Ask {
        at: SavedCommandRef,
        room: String,
    },
    Talk {
        who: String,
        room: String,
    },
    Mark(String),
    Emit {
        event: String,
        tried: u32,
        room: String,
    },
    Arrive {
        room: String,
        at: Option<SavedAt>,
    },
    Visit(String),
    Welcome(Option<String>),
    Passage {
        node: String,
        room: String,
    },
    Overflow(SavedEntry),
    Create,
    Script(String),
}

impl SavedFrame {
    /// The key of the list that it is in, if it is in one.
    pub fn list_key(&self) -> Option<&str> {
        match self {
            SavedFrame::List { at, .. } | SavedFrame::Ask { at, .. } => Some(&at.list),
            _ => None,
        }
    }
}

/// A `Walk`.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedWalk {
    /// The next one last.
    pub path: Vec<SavedSpot>,
    #[serde(deserialize_with = "bounded_point")]
    pub goal: Point,
    #[serde(deserialize_with = "bounded_time")]
    pub waited_ms: f32,
    pub closed_link: Option<usize>,
    pub moving: bool,
    pub action: Option<SavedIntent>,
}

/// A spent `once` option that has no id.
#[derive(Deserialize)]
pub struct SavedPick {
    pub room: String,
    pub text: String,
}

impl Serialize for SavedPick {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let SavedPick { room, text } = self;
        (room, text).serialize(serializer)
    }
}

/// One delivery of an outside signal.
#[derive(Deserialize)]
pub struct SavedDelivery {
    pub signal: String,
    pub id: String,
}

impl Serialize for SavedDelivery {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let SavedDelivery { signal, id } = self;
        (signal, id).serialize(serializer)
    }
}

/// A `Pointer`.
#[derive(Default, Deserialize)]
pub struct SavedPointer {
    pub over: Option<String>,
    pub pressed: bool,
    pub released: bool,
}

impl Serialize for SavedPointer {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let SavedPointer {
            over,
            pressed,
            released,
        } = self;
        (over, pressed, released).serialize(serializer)
    }
}

/// A cell of a walk's path.
#[derive(Deserialize)]
pub struct SavedSpot {
    pub zone: u16,
    pub col: i32,
    pub row: i32,
}

impl Serialize for SavedSpot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let SavedSpot { zone, col, row } = self;
        (zone, col, row).serialize(serializer)
    }
}

/// What the player does at the end of a walk.
#[derive(Deserialize)]
pub struct SavedIntent {
    pub verb: Option<String>,
    pub a: String,
    pub b: Option<String>,
}

impl Serialize for SavedIntent {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let SavedIntent { verb, a, b } = self;
        (verb, a, b).serialize(serializer)
    }
}

/// A number too large for an `f32` would be written back as null, which no save may hold.
fn bounded_point<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Point, D::Error> {
    Ok(Point::deserialize(deserializer)?.bounded())
}

fn bounded_time<'de, D: Deserializer<'de>>(deserializer: D) -> Result<f32, D::Error> {
    Ok(f32::deserialize(deserializer)?.clamp(0.0, f32::MAX))
}
