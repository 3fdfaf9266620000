//! `game.json`.

use super::art::Image;
use super::book::Node;
use super::catalog::{Character, Item, Players, Sheet, Verb};
use super::command::Commands;
use super::condition::Condition;
use super::extras::{Ending, Remix, SaveSlots, Skin};
use super::room::Room;
use super::rules::{GameRules, Listener, Script};
use super::saves::{Checkpoint, Migration};
use super::values::Scalar;
use crate::geometry::Point;
use crate::load::declare::{
    ANY_OTHER_KEY, Anything, Map, OneOrMore, Quiet, Text, Written, objects,
};

/// The `schemaVersion` that wants an id on everything that a save or a translation names.
const STABLE_IDS_VERSION: f64 = 3.0;

objects! {
    /// A game made of rooms.
    pub struct Game("game") {
        /// Names the folder of saves, so never change it.
        "id" required => id: Text,
        /// Its title.
        "title" required => title: Option<Text>,
        /// What is true of a new game.
        "start" required => start: Start,
        /// Its rooms. More may be in `rooms/`.
        "rooms" => rooms: Vec<Written<Room>>,
        /// The language of its texts; `en` by default.
        "lang" => language: Option<Text>,
        /// With 3, `check` wants an id on each rule, topic, option, listener and counting command.
        "schemaVersion" => schema_version: Option<f64>,
        /// Raise it, and add a migration, when you rename something; 1 by default.
        "saveVersion" => save_version: Option<f64>,
        /// The id of the character played first; `hero` by default.
        "hero" => hero: Option<Text>,
        /// The characters who can be played, if there are several.
        "players" => players: Players,
        /// The item that gives a hint when it is talked to.
        "hintItem" => hint_item: Option<Text>,
        /// The character who says hints; the hero by default.
        "hintVoice" => hint_voice: Option<Text>,
        /// Its verbs, in place of the usual nine.
        "verbs" => verbs: Option<Vec<Written<Verb>>>,
        /// Its characters, by id.
        "characters" => characters: Map<Character>,
        /// Its items, by id.
        "items" => items: Map<Item>,
        /// The places that the player can travel to.
        "map" => map: WorldMap,
        /// The answers that hold in every room.
        "rules" => rules: GameRules,
        /// Scripts that run in every room.
        "scripts" => scripts: Vec<Written<Script>>,
        /// Listeners that answer in every room.
        "events" => listeners: Vec<Written<Listener>>,
        /// The options that every conversation has.
        "globalTalk" => talk: GlobalTalk,
        /// States to start from with `--checkpoint`, by id.
        "checkpoints" => checkpoints: Map<Checkpoint>,
        /// Conditions that must never hold, for `solve --prove`.
        "invariants" => invariants: Vec<Written<Condition>>,
        /// Goals that are shown to the player, by id.
        "objectives" => objectives: Map<Objective>,
        /// A step for each earlier `saveVersion`.
        "migrations" => migrations: Vec<Migration>,
        /// How clicks are taken.
        "input" => input: Input,
        /// web-scumm's other worlds. Only the default one is played.
        "remix" => remix: Quiet<Remix>,
        /// Events that come from outside the game.
        "reality" => reality: Reality,
        /// Gives the game stats, dice and a limited bag.
        "sheet" => sheet: Option<Sheet>,
        /// Passages for the `node` command, by id.
        "nodes" => nodes: Map<Node>,
        /// The width and height of scenes that give none; 640 by 400 by default.
        "size" => size: Option<Written<Point>>,
        /// The room that opens as the game's own menu.
        "menuScene" => menu_scene: Option<Text>,
        /// Replacements for some of advterm's words.
        "ui" => ui: Map<Quiet<Text>>,
        /// The lines of the credits.
        "credits" => credits: Vec<Text>,
        /// The title page.
        "titleScreen" => title_screen: TitleScreen,
        /// How far from a person the hero stops, as a multiple of their mean height.
        "actorGap" => actor_gap: Option<Written<f32>>,
        /// Settings for `check`.
        "lint" => lint: Lint,
        /// Settings for translations.
        "i18n" => translation: Translation,
        /// A graphical player's look, of which the heights are used.
        "skin" => skin: Quiet<Skin>,
        /// A sealed ending. It stays sealed, but its texts are translated.
        "ending" => ending: Option<Quiet<Ending>>,
        /// A graphical player's saves. Only `check` looks at it.
        "saves" => saves: Quiet<SaveSlots>,
        /// Whether a graphical player has a settings menu. Only `check` looks at it.
        "settings" => settings: Option<Quiet<bool>>,
        ignoring [
            "renderer", "audio", "creditsScreen", "offline", "assetBudgets", "speedrun", "variant",
        ],
    }

    /// A new game.
    pub struct Start("start") {
        /// The hero's room.
        "room" required => room: Option<Text>,
        /// The items in the hero's bag.
        "inventory" => inventory: Vec<Text>,
        /// The value of each flag that is set.
        "flags" => flags: Map<Scalar>,
        /// The places on the map.
        "unlocked" => unlocked: Vec<Text>,
        /// Commands that run once, at the start.
        "intro" => intro: Option<Commands>,
    }

    /// The map.
    pub struct WorldMap("map") {
        /// The region that a graphical map opens at. Only its id is checked.
        "start" => start: Option<Text>,
        /// Groups of places, by id.
        "regions" => regions: Map<MapRegion>,
        /// Where the player can travel once it is unlocked, by id.
        "places" => places: Map<Place>,
        ignoring ["music", "vehicles", "pins"],
    }

    /// A group of places.
    pub struct MapRegion("map region") {
        /// Its name.
        "name" required => name: Option<Text>,
        /// The region that holds it. Only its id is checked.
        "parent" => parent: Option<Text>,
        ignoring ["image", "frame"],
    }

    /// A destination.
    pub struct Place("place") {
        /// Its name.
        "name" required => name: Option<Text>,
        /// The room that it leads to.
        "room" required => room: Option<Text>,
        /// The region that it is listed under.
        "region" => region: Option<Text>,
        /// While this holds, it is marked as worth a visit.
        "news" => news: Option<Condition>,
        /// The places that a graphical map joins it to. Only their ids are checked.
        "joins" => joins: Quiet<OneOrMore>,
        ignoring ["pos", "portrait", "vehicle"],
    }

    /// What every conversation has.
    pub struct GlobalTalk("globalTalk") {
        /// The label of an extra option, which each character answers with their own `hug`.
        "hug" => hug: Option<Text>,
        /// The label of the option that leaves.
        "bye" => bye: Option<Text>,
        /// Said on leaving.
        "byeLine" => bye_line: Option<Text>,
    }

    /// A goal.
    pub struct Objective("objective") {
        /// What the player is told to do.
        "title" required => title: Option<Text>,
        /// It is completed for good when this first holds.
        "done" required => done: Option<Condition>,
        /// The player is told of it when this first holds while its parent is known.
        "known" => known: Option<Condition>,
        /// The game can be won without it.
        "optional" => optional: bool,
        /// The objective that it is listed under.
        "parent" => parent: Option<Text>,
    }

    /// What the world outside may tell the game.
    pub struct Reality("reality") {
        /// The events that a program may send in through the protocol.
        "signals" => signals: Vec<Signal>,
        ignoring ANY_OTHER_KEY,
    }

    /// An event from outside.
    pub struct Signal("signal") {
        /// The event's name.
        "id" required => id: Text,
        /// False counts it once for each delivery, and not once in a game.
        "once" => once: Option<bool>,
        ignoring ANY_OTHER_KEY,
    }

    /// How clicks are taken.
    pub struct Input("input") {
        /// A single click goes through an exit.
        "exitOnTap" => exit_on_tap: bool,
    }

    /// The title page.
    pub struct TitleScreen("titleScreen") {
        /// A line under the title.
        "footer" => footer: Option<Text>,
        /// Its art.
        "art" => art: Option<Written<Image>>,
        /// A graphical player's picture. It hides the footer, which is written for that player.
        "decor" => decor: Option<Anything>,
        ignoring ANY_OTHER_KEY,
    }

    /// Settings for `check`.
    pub struct Lint("lint") {
        /// The findings to leave out, each as `CODE` or `CODE:SUBJECT`.
        "ignore" => ignore: Vec<Text>,
        ignoring ANY_OTHER_KEY,
    }

    /// Settings for translations.
    pub struct Translation("i18n") {
        /// The paths of texts that are rightly the same in two languages.
        "same" => same: Vec<Text>,
        ignoring ANY_OTHER_KEY,
    }
}

impl Game {
    /// Whether everything that a save or a translation names should have an id.
    pub fn wants_stable_ids(&self) -> bool {
        self.schema_version == Some(STABLE_IDS_VERSION)
    }

    /// Its sealed ending, if it has one of the usual form.
    pub fn sealed_ending(&self) -> Option<&Ending> {
        self.ending.as_ref()?.0.as_ref()
    }
}
