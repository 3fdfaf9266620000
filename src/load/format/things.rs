//! The things in a room: hotspots, exits, props, actors and regions.

use super::art::{Image, Images, Shapes};
use super::command::Commands;
use super::condition::{Availability, Condition};
use super::rules::Action;
use super::values::{At, Color, Look};
use crate::geometry::Point;
use crate::load::declare::{
    Anything, Map, OneOrMore, Quiet, Text, Written, either, objects, words,
};

/// What a single click on a thing does.
#[derive(Clone, Copy, PartialEq)]
pub enum Tap {
    Go,
    Walk,
}

words!(Tap {
    "go" => Tap::Go,
    "walk" => Tap::Walk,
});

either! {
    /// True or 1 for yes.
    pub enum Toggle {
        Bool(bool),
        Number(f64),
    }
}

objects! {
    /// How a thing or an item is spoken of.
    pub struct Naming("naming") {
        /// Its label.
        "name" => name: Option<Text>,
        /// What line mode puts before the name: "a", "some".
        "article" => article: Option<Text>,
        /// Other names that a player may type, in one string, with commas between.
        "aliases" => aliases: Option<Text>,
        /// Its kinds, for kind rules.
        "kind" => kinds: OneOrMore,
    }

    /// What every sort of thing has.
    pub struct Thing("thing") {
        /// It is there while this holds. Once `show` or `hide` has run, that decides instead.
        "visible" => visible: Option<Condition>,
        /// The verb of its obvious action.
        "defaultVerb" => default_verb: Option<Text>,
        /// `go`: a single click does the obvious action. `walk`: it only walks there.
        "onTap" => on_tap: Option<Tap>,
        ..naming: Naming,
    }

    /// A part of the backdrop.
    pub struct Hotspot("hotspot") {
        /// Marks the hotspot that web-scumm makes for the exit of the same id.
        "exit" => made_for_exit: Option<Anything>,
        ..thing: Thing,
    }

    /// A way to another room.
    pub struct Exit("exit") {
        /// The room that it leads to.
        "to" required => to: Option<Text>,
        /// The entry or the point to arrive at.
        "entry" => entry: Option<At>,
        /// What the hero says while it is not open.
        "locked" => locked: Option<Text>,
        /// The verbs that go through it. By default, the game's verbs of going and opening.
        "verbs" => verbs: Option<Vec<Text>>,
        /// Tells `check` that there is meant to be no way back.
        "oneWay" => one_way: bool,
        /// The name of the sound of going through it, for graphical clients.
        "sfx" => sound: Quiet<Text>,
        ..thing: Thing,
        ..availability: Availability,
    }

    /// A thing with states. Without a name it is only scenery.
    pub struct Prop("prop") {
        /// Its states, each with the name of its picture.
        "states" => states: Map<Quiet<Text>>,
        /// The state that it starts in; the first by default.
        "initial" => initial: Option<Text>,
        /// Its animations, by name, for `play`.
        "anims" => animations: Map<PropAnimation>,
        /// The name of its picture, for graphical clients.
        "img" => picture: Quiet<Text>,
        ..thing: Thing,
    }

    /// An animation of a prop.
    pub struct PropAnimation("prop animation") {
        /// Its pictures. Only their number matters.
        "frames" => frames: Vec<Anything>,
        /// It never ends, and so runs none of its commands.
        "loop" => loops: bool,
        /// Commands to run, by frame number.
        "at" => at: Map<Commands>,
        ignoring ["fps"],
    }

    /// A character in a room.
    pub struct Actor("actor") {
        /// The character that it shows.
        "char" required => character: Option<Text>,
        /// False makes it scenery.
        "interactive" => interactive: Option<bool>,
        /// `left` or `right`.
        "facing" => facing: Option<Text>,
        /// The name of the pose that it starts in, for graphical clients.
        "pose" => pose: Quiet<Text>,
        ..thing: Thing,
        ignoring ["turnBack"],
    }

    /// A drawn part of a scene: a thing, a trigger or a character.
    pub struct Region("region") {
        /// Its id. With that of another thing of the room, it is that thing's shape.
        "id" required => id: Option<Text>,
        /// Shown when it has the focus. Also its look line and its label, if it has no other.
        "description" => description: Option<Text>,
        /// A line, or a list of lines said in turn.
        "look" => look: Option<Look>,
        /// Its colour.
        "color" => color: Option<Written<Color>>,
        /// The origin of its shapes and its art, or where a character's feet start.
        "position" => position: Option<Point>,
        /// Its form: where a click hits it, and where `in` and `out` fire.
        "shape" => shape: Option<Shapes>,
        /// Its art. With no `shape`, the cells that are not spaces are its form.
        "image" => image: Option<Written<Image>>,
        /// How far it is above the ground. For a character, a stride in tenths of a unit.
        "distance" => distance: Option<f32>,
        /// The floor that it blocks. For a character, its footprint in each direction.
        "boundary" => boundary: Option<Shapes>,
        /// Points to approach it at, measured from the centre of its boundary.
        "goto" => approaches: Vec<Point>,
        /// Rules that have it as their target, and commands that answer a plain click.
        "actions" => actions: Option<Written<Vec<Action>>>,
        ..thing: Thing,
        ..hooks: Hooks,
        ..figure: Figure,
    }

    /// The lists that a region runs when the pointer or a walker meets it.
    pub struct Hooks("hooks") {
        /// Runs when the pointer or the keyboard focus comes onto it.
        "init" => init: Option<Commands>,
        /// Runs when the pointer or the focus goes off it.
        "exit" => exit: Option<Commands>,
        /// Runs when the button goes down on it, or is dragged onto it.
        "press" => press: Option<Commands>,
        /// Runs when the button comes up on it, or is dragged off it.
        "release" => release: Option<Commands>,
        /// Runs when the hero's feet enter its form.
        "in" => feet_in: Option<Commands>,
        /// Runs when the hero's feet leave its form.
        "out" => feet_out: Option<Commands>,
        /// Runs when this character begins a walk.
        "start" => start: Option<Commands>,
        /// Runs when this character ends a walk.
        "stop" => stop: Option<Commands>,
    }

    /// The keys of a region that is a character.
    pub struct Figure("figure") {
        /// Which of the game's characters it shows; by default, the one with the region's id.
        "character" => character: Option<Text>,
        /// The way it faces at first: 0 toward the player, 90 left, 180 away, 270 right.
        "angle" => angle: f64,
        /// The angle that its first image and its first footprint stand for.
        "orientation" => orientation: f64,
        /// Art for standing: an entry for each direction, spread evenly round the circle.
        "imageStand" => standing: Option<Written<Images>>,
        /// Art for walking: an entry for each direction, spread evenly round the circle.
        "imageWalk" => walking: Option<Written<Images>>,
        /// Milliseconds for a stride.
        "time" => stride_ms: Option<f32>,
        /// True lets the player steer it.
        "mouse" => steered: Option<Toggle>,
    }
}
