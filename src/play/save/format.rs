//! Version 1 of the save format. A later version must still read all of this.

use std::collections::BTreeMap;

use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use crate::geometry::Point;

pub const FORMAT: u32 = 1;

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
}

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
    pub fallbacks: ById<u32>,
    pub perks: ById<u32>,
    /// The triggers that the hero stands in, by `room.region`.
    pub inside: ById<u32>,
    /// The room and text of each spent `once` option that has no id.
    pub picked: Vec<(String, String)>,
    /// By room, then character or thing.
    pub positions: ById<ById<SavedPose>>,
    pub fronts: ById<String>,
    pub dropped: Vec<SavedDropped>,
    pub deliveries: Vec<(String, String)>,
    pub stats: ById<i16>,
    pub hero_name: Option<String>,
    pub node: Option<String>,
    pub stack: Vec<SavedFrame>,
    pub sleepers: Vec<Vec<SavedFrame>>,
    pub walk: Option<SavedWalk>,
    pub pointer: (Option<String>, bool, bool),
    pub random: Option<Pcg32>,
    pub done: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedPlayer {
    pub room: String,
    pub inventory: Vec<SavedEntry>,
    pub used: Vec<String>,
    pub returns: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedEntry {
    pub id: String,
    /// The effect that gave it, whose name and type it has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct SavedDropped {
    pub room: String,
    pub item: SavedEntry,
    pub at: Point,
    pub number: u16,
}

#[derive(Serialize, Deserialize)]
pub struct SavedPose {
    pub at: Point,
    pub zone: u16,
    pub angle: u16,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedScript {
    pub pc: u32,
    /// The id of the step at `pc`, which wins over it.
    pub step: Option<String>,
    pub done: bool,
    pub off: bool,
    pub ms: u32,
}

#[derive(Serialize, Deserialize)]
pub struct SavedCommandRef {
    pub list: String,
    /// Tells apart lists whose ids the author has used twice.
    pub twin: usize,
    pub fingerprint: u32,
    pub index: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
pub enum SavedAt {
    Named(String),
    Point(Point),
}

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

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedWalk {
    /// Zone, column and row, the next one last.
    pub path: Vec<(u16, i32, i32)>,
    pub goal: Point,
    pub waited_ms: f32,
    pub closed_link: Option<usize>,
    pub moving: bool,
    /// Verb, a and b.
    pub action: Option<(Option<String>, String, Option<String>)>,
}
