//! An author's checkpoints.

use serde_json::Value as Json;

use super::format::{ById, SavedEntry, SavedPlayer, SavedState};
use crate::engine::Build;
use crate::game::{Game, Stat};

/// An author's checkpoint, as the save that it stands for.
pub fn checkpoint(game: &Game, written: &Json) -> SavedState {
    fn field<T: serde::de::DeserializeOwned + Default>(json: &Json) -> T {
        T::deserialize(json).unwrap_or_default()
    }
    let player = |json: &Json| SavedPlayer {
        room: json["room"]
            .as_str()
            .unwrap_or(game.name(game.rooms[game.players[0].room].id))
            .into(),
        inventory: field::<Vec<String>>(&json["inventory"])
            .into_iter()
            .map(|id| SavedEntry { id, from: None })
            .collect(),
        used: field(&json["used"]),
        returns: Vec::new(),
    };
    let active = written["active"]
        .as_str()
        .unwrap_or(game.name(game.hero))
        .to_owned();
    let others = field::<ById<Json>>(&written["players"])
        .into_iter()
        .map(|(id, json)| (id, player(&json)));
    let unset = game
        .start
        .flags
        .iter()
        .map(|start| (game.name(game.flags[start.flag]).to_owned(), Json::Null));
    let seen = field::<Vec<String>>(&written["seen"])
        .into_iter()
        .chain(field::<ById<Json>>(&written["seen"]).into_keys());
    let build = game
        .sheet
        .as_ref()
        .map(|sheet| (sheet, Build::standard(sheet)));
    SavedState {
        players: others.chain([(active.clone(), player(written))]).collect(),
        active,
        flags: unset
            .chain(field::<ById<Json>>(&written["flags"]))
            .collect(),
        unlocked: Option::unwrap_or_else(field(&written["unlocked"]), || {
            game.start
                .unlocked
                .iter()
                .map(|&id| game.name(game.places[id].id).into())
                .collect()
        }),
        props: field(&written["props"]),
        whereabouts: field(&written["where"]),
        seen: seen.map(|key| (key, 1)).collect(),
        stats: build
            .iter()
            .flat_map(|(sheet, build)| {
                (0..3).map(|i| {
                    (
                        Stat::ALL[i].id().into(),
                        sheet.stats[i].saturating_add_unsigned(build.points[i]),
                    )
                })
            })
            .collect(),
        perks: build
            .iter()
            .flat_map(|(sheet, build)| {
                build
                    .perks
                    .iter()
                    .map(|&perk| (game.name(sheet.perks[perk].id).into(), 1))
            })
            .collect(),
        ..SavedState::default()
    }
}
