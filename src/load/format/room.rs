//! Rooms and room files.

use super::art::{Image, Shapes};
use super::command::Commands;
use super::condition::Condition;
use super::layout::Layout;
use super::rules::{Hint, Listener, Rule, Script, Topic};
use super::things::{Actor, Exit, Hotspot, Prop, Region};
use super::values::{Color, Look};
use crate::geometry::Point;
use crate::load::declare::{ANY_OTHER_KEY, Map, Quiet, Text, WithFirstKey, Written, objects};

objects! {
    /// A file of `rooms/`.
    pub struct RoomFile("room file") {
        /// The room.
        "room" required => room: Written<Room>,
        /// Its layout, which wins over one written elsewhere.
        "layout" => layout: Option<Written<Layout>>,
    }

    /// A place, with its things and its rules.
    pub struct Room("room") {
        /// Its id.
        "id" required => id: Option<Text>,
        /// Its name.
        "name" => name: Option<Text>,
        /// Told on entry, and by `look`. It stays hidden if the room has a `decor`.
        "description" => description: Option<Text>,
        /// False leaves the hero undrawn. True draws them even in a close-up.
        "hero" => shows_hero: Option<bool>,
        /// Parts of the backdrop, by id.
        "hotspots" => hotspots: Map<Hotspot>,
        /// Things with states, by id.
        "props" => props: Map<Prop>,
        /// The characters who are here, by id.
        "actors" => actors: Map<Actor>,
        /// Ways to other rooms, by id.
        "exits" => exits: Map<Exit>,
        /// For each target, a line, or a list of lines said in turn.
        "look" => looks: Map<Look>,
        /// Its rules, tried in order.
        "on" => rules: Vec<Written<Rule>>,
        /// For each target, its topics of conversation.
        "talk" => talk: Map<Vec<Written<Topic>>>,
        /// Its hints. The first whose `until` is false is given.
        "hints" => hints: Vec<Written<Hint>>,
        /// Runs on each arrival, but not on a load or a switch of player.
        "onEnter" => on_enter: Option<Commands>,
        /// Runs on each entry, before `onEnter`. The first time, `visited` is still false.
        "init" => init: Option<Commands>,
        /// Runs on leaving, before the next room's `init`.
        "exit" => exit: Option<Commands>,
        /// Scripts that run while the player is here.
        "scripts" => scripts: Vec<Written<Script>>,
        /// Listeners that answer while the player is here.
        "events" => listeners: Vec<Written<Listener>>,
        /// web-scumm's staging, of which the conditions on links are used.
        "stage" => stage: Stage,
        /// Places its things. It may also be in the room file, or in `layout/ROOM.json`.
        "layout" => layout: Option<Written<Layout>>,
        /// The colour behind everything.
        "background" => background: Option<Written<Color>>,
        /// The name of its picture, for graphical clients.
        "decor" => decor: Option<Quiet<Text>>,
        /// The name of its music, for graphical clients.
        "music" => music: Quiet<Text>,
        ..scene: WithFirstKey<Scene>,
        ignoring ["renderer", "furniture", "anchors"],
    }

    /// The keys that give a room its geometry without a layout.
    pub struct Scene("scene") {
        /// Its drawn things, triggers and characters.
        "regions" => regions: Option<Vec<Written<Region>>>,
        /// The shape of the floor; the whole scene by default.
        "boundary" => boundary: Option<Shapes>,
        /// Its width and height; by default the game's `size`, else 640 by 400.
        "size" => size: Option<Written<Point>>,
        /// Where it sits in the game's frame.
        "offset" => offset: Point,
        /// A character's size and stride at the bottom, in percent; 100 by default.
        "frontScale" => front_scale: Option<f32>,
        /// A character's size and stride at the top, in percent; 100 by default.
        "backScale" => back_scale: Option<f32>,
        /// An angle, 60 by default. Vertical strides are multiplied by the tangent of its half.
        "perspective" => perspective: Option<f32>,
        /// Named arrival points. `default` serves any other name.
        "entries" => entries: Map<Point>,
        /// The art behind its things.
        "image" => image: Option<Written<Image>>,
    }

    /// A room's staging.
    pub struct Stage("stage") {
        /// Conditions on the layout's `walkLinks`, by id.
        "links" => links: Map<StageLink>,
        ignoring ANY_OTHER_KEY,
    }

    /// When a link can be taken.
    pub struct StageLink("stage link") {
        /// The link is open while this holds.
        "if" => condition: Option<Condition>,
        /// Shown when a walk is stopped there.
        "locked" => locked: Option<Text>,
        ignoring ANY_OTHER_KEY,
    }
}

impl Room {
    /// Its regions, whether or not it has the key.
    pub fn regions(&self) -> &[Written<Region>] {
        self.scene.keys.regions.as_deref().unwrap_or_default()
    }
}
