//! Verbs, characters, players, items and the sheet.

use super::condition::Condition;
use super::effects::Effects;
use super::things::Naming;
use super::values::{Color, Look};
use crate::game::ItemType;
use crate::load::declare::{Map, OneOrMore, Quiet, Text, Written, objects};

objects! {
    /// Something that a player can do.
    pub struct Verb("verb") {
        /// Its id. The resolver knows `look`, `talk`, `take`, `use` and `give`.
        "id" required => id: Option<Text>,
        /// Its name on the screen, which is also what a player types.
        "label" required => label: Option<Text>,
        /// The word between two terms.
        "join" => join: Option<Text>,
        /// Other words that a player may type for it, in one string, with commas between.
        "aliases" => aliases: Option<Text>,
        /// The letter that picks it.
        "key" => key: Option<Text>,
        /// Its colour.
        "color" => color: Option<Written<Color>>,
    }

    /// Someone who speaks, stands in a room, or is played.
    pub struct Character("character") {
        /// Their name.
        "name" => name: Option<Text>,
        /// Their kinds, for kind rules.
        "kind" => kinds: OneOrMore,
        /// Where they start. With it they are in one room at a time, and `moveActor` moves them.
        "room" => room: Option<Text>,
        /// What they say to a gift that no rule answers.
        "refuse" => refuse: Option<Text>,
        /// Their reply to `globalTalk.hug`.
        "hug" => hug: Option<Text>,
        /// The first of these that holds renames them.
        "variants" => variants: Vec<Variant>,
        /// The colour of their lines and their figure.
        "color" => color: Option<Written<Color>>,
        /// In scene units: 84 for a player, else 110.
        "height" => height: Option<f32>,
        /// The name of their picture, for graphical clients.
        "portrait" => portrait: Quiet<Text>,
        ignoring [
            "sprites", "mouths", "palette", "paletteTolerance", "description", "offscreen", "fps",
            "glow",
        ],
    }

    /// How a character appears at times.
    pub struct Variant("variant") {
        /// It applies while this holds.
        "if" required => condition: Option<Condition>,
        /// Their name meanwhile.
        "name" => name: Option<Text>,
        ignoring [
            "portrait", "sprites", "mouths", "palette", "paletteTolerance", "description",
            "offscreen", "fps", "glow",
        ],
    }

    /// The characters who can be played.
    pub struct Players("players") {
        /// Their ids, the hero's among them.
        "ids" required => ids: Option<Written<Vec<Text>>>,
        /// One bag for all.
        "sharedInventory" => shared_bag: bool,
        /// Where each but the hero begins.
        "start" => start: Map<Player>,
        /// The line said on handing an item to another player.
        "give" => give: Option<Text>,
    }

    /// Where a player is, and with what.
    pub struct Player("player") {
        /// Their room; the game's first by default.
        "room" => room: Option<Text>,
        /// The items in their bag.
        "inventory" => inventory: Vec<Text>,
    }

    /// Something that can be carried.
    pub struct Item("item") {
        /// A line, or a list of lines said in turn.
        "look" => look: Option<Look>,
        /// Stands in for a missing `look`.
        "description" => description: Option<Text>,
        /// A symbol one or two cells wide. Anything wider is taken for the name of a picture.
        "icon" => icon: Option<Text>,
        /// Using it applies its effects, then its message.
        "usable" => usable: bool,
        /// What using it changes.
        "effects" => effects: Effects,
        /// Told on using it.
        "useMessage" => use_message: Option<Text>,
        /// A `permanent` item cannot be dropped, and a `consumable` one goes after use.
        "type" => item_type: ItemType,
        /// The room that using it opens as a close-up.
        "scene" => close_up: Option<Text>,
        /// Its picture: a PNG, JPEG or WebP file.
        "image" => picture: Quiet<Text>,
        ..naming: Naming,
    }

    /// Stats, dice and a limited bag.
    pub struct Sheet("sheet") {
        /// Points to spread over strength, dexterity and intelligence; 3 by default.
        "points" => points: Option<f64>,
        /// How many perks to pick; 1 by default.
        "perkPoints" => perk_points: Option<f64>,
        /// The perks to pick from.
        "perks" => perks: Vec<Perk>,
        /// Strength before points are spent; 0 by default.
        "strength" => strength: Option<f64>,
        /// Dexterity before points are spent; 0 by default.
        "dexterity" => dexterity: Option<f64>,
        /// Intelligence before points are spent; 0 by default.
        "intelligence" => intelligence: Option<f64>,
        /// Health at the start; 5 by default.
        "health" => health: Option<f64>,
        /// Sanity at the start; 5 by default.
        "sanity" => sanity: Option<f64>,
    }

    /// A talent that a new character may pick.
    pub struct Perk("perk") {
        /// Its id, for conditions and requirements.
        "id" required => id: Option<Text>,
        /// Its name.
        "name" required => name: Option<Text>,
        /// What it is good for.
        "description" => description: Option<Text>,
    }
}
