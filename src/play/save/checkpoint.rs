//! An author's checkpoints.

use super::capture::flag_json;
use super::format::{SavedEntry, SavedPlayer, SavedState};
use crate::engine::Build;
use crate::game::{Checkpoint, CheckpointPlayer, Game, Sheet, Stat, Symbol};

/// An author's checkpoint, as the save that it stands for.
pub fn checkpoint(game: &Game, checkpoint: &Checkpoint) -> SavedState {
    let mut saved = SavedState {
        active: checkpoint.active.id.clone(),
        props: checkpoint.props.clone(),
        whereabouts: checkpoint.whereabouts.clone(),
        ..SavedState::default()
    };
    for one in checkpoint.others.iter().chain([&checkpoint.active]) {
        saved.players.insert(one.id.clone(), player(game, one));
    }
    // A flag that a save leaves out would keep its starting value.
    for start in &game.start.flags {
        let flag = id(game, game.flags[start.flag]);
        saved.flags.insert(flag, serde_json::Value::Null);
    }
    for set in &checkpoint.flags {
        let flag = id(game, game.flags[set.flag]);
        saved.flags.insert(flag, flag_json(game, set.value));
    }
    for &place in checkpoint.unlocked.as_ref().unwrap_or(&game.start.unlocked) {
        saved.unlocked.push(id(game, game.places[place].id));
    }
    for key in &checkpoint.seen {
        saved.seen.insert(key.clone(), 1);
    }
    if let Some(sheet) = &game.sheet {
        add_standard_build(game, sheet, &mut saved);
    }
    saved
}

fn id(game: &Game, symbol: Symbol) -> String {
    game.name(symbol).to_owned()
}

fn player(game: &Game, player: &CheckpointPlayer) -> SavedPlayer {
    let room = player.room.unwrap_or(game.players[0].room);
    let entry = |&item: &Symbol| SavedEntry {
        id: id(game, item),
        from: None,
    };
    SavedPlayer {
        room: id(game, game.rooms[room].id),
        inventory: player.bag.iter().map(entry).collect(),
        used: player.used.iter().map(|&item| id(game, item)).collect(),
        returns: Vec::new(),
    }
}

/// A checkpoint comes after character creation.
fn add_standard_build(game: &Game, sheet: &Sheet, saved: &mut SavedState) {
    let build = Build::standard(sheet);
    for (stat, points) in Stat::ALL.into_iter().zip(build.points) {
        let value = sheet.stats[stat as usize].saturating_add_unsigned(points);
        saved.stats.insert(stat.id().into(), value);
    }
    for perk in build.perks {
        saved.perks.insert(id(game, sheet.perks[perk].id), 1);
    }
}
