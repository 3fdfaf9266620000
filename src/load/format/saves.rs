//! Checkpoints and migrations.

use super::catalog::Player;
use super::condition::Condition;
use super::values::Scalar;
use crate::load::declare::{Anything, Map, Quiet, Text, Written, either, objects};

either! {
    /// A list of keys, or an object that has them.
    pub enum SeenKeys {
        List(Vec<Text>),
        Object(Map<Anything>),
    }
}

objects! {
    /// A state to start from.
    pub struct Checkpoint("checkpoint") {
        /// The active player's room.
        "room" required => room: Option<Text>,
        /// The items in their bag. Those of `start` are not inherited.
        "inventory" => inventory: Vec<Text>,
        /// The value of each flag. Those of `start` are not inherited.
        "flags" => flags: Map<Scalar>,
        /// The places on the map; those of `start` by default.
        "unlocked" => unlocked: Option<Vec<Text>>,
        /// The state of each `ROOM.PROP`.
        "props" => props: Map<Text>,
        /// The room of each character who moves.
        "where" => whereabouts: Map<Text>,
        /// The active player's greyed items.
        "used" => used: Vec<Text>,
        /// The topics, options and listeners that have run, as `seen` names them.
        "seen" => seen: Quiet<SeenKeys>,
        /// Who is being played; the hero by default.
        "active" => active: Option<Text>,
        /// The other players.
        "players" => players: Map<CheckpointPlayer>,
        /// Conditions whose ids are checked. They have no part in play.
        "goals" => goals: Vec<Condition>,
    }

    /// A player of a checkpoint who is not the active one.
    pub struct CheckpointPlayer("checkpoint player") {
        /// Their greyed items.
        "used" => used: Vec<Text>,
        ..player: Player,
    }

    /// What carries a save from one version to the next.
    pub struct Migration("migration") {
        /// The old `saveVersion`.
        "from" required => from: Written<f64>,
        /// The new name of each flag.
        "renameFlag" => rename_flag: Map<Text>,
        /// The new id of each item.
        "renameItem" => rename_item: Map<Text>,
        /// The new id of each room.
        "renameRoom" => rename_room: Map<Text>,
        /// The new `ROOM.ID` of each prop, with the room's new id in both.
        "renameProp" => rename_prop: Map<Text>,
        /// The new `ROOM.ID` of each actor or region, with the room's new id in both.
        "renameActor" => rename_actor: Map<Text>,
        /// The new id of each place of the map.
        "renamePlace" => rename_place: Map<Text>,
        /// The new name of each counter.
        "renameCounter" => rename_counter: Map<Text>,
        /// The new name of each `seen` key.
        "renameSeen" => rename_seen: Map<Text>,
        /// The new id of each script.
        "renameScript" => rename_script: Map<Text>,
        /// For each script, by its new id, the new id of each step.
        "renameScriptStep" => rename_script_step: Map<Map<Text>>,
        /// The new id of each character who moves.
        "renameCharacter" => rename_character: Map<Text>,
        /// The new id of each player.
        "renamePlayer" => rename_player: Map<Text>,
        /// Items to forget, as they were before renaming.
        "dropItem" => drop_item: Vec<Text>,
        /// Flags to forget, as they are after renaming.
        "dropFlag" => drop_flag: Vec<Text>,
        /// Counters to forget, as they are after renaming.
        "dropCounter" => drop_counter: Vec<Text>,
        /// `seen` keys to forget, as they are after renaming.
        "dropSeen" => drop_seen: Vec<Text>,
        /// Scripts to forget, as they are after renaming.
        "dropScript" => drop_script: Vec<Text>,
        /// Players to forget, as they are after renaming.
        "dropPlayer" => drop_player: Vec<Text>,
        /// Characters whose room is to be forgotten, as they are after renaming.
        "dropCharacter" => drop_character: Vec<Text>,
    }
}
