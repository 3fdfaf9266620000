//! Commands that may call each other for ever.

use pathfinding::prelude::topological_sort_into_groups;

use crate::game::{Call, Effect, Game, ListId, Table};

/// The lists that can lead into a circle of events or animations. They may never finish, even if
/// they change nothing.
pub fn looping_lists(game: &Game) -> Vec<ListId> {
    let lists: Vec<ListId> = game.lists.iter().map(|(list, _)| list).collect();
    let mut callers: Table<ListId, Vec<ListId>> = game.lists.filled(Vec::new());
    for &list in &lists {
        for effect in game.effects_of(list) {
            if let Effect::Call(call) = effect {
                for called in called_each_time(game, call) {
                    callers[called].push(list);
                }
            }
        }
    }
    match topological_sort_into_groups(&lists, |&list| callers[list].clone()) {
        Ok(_) => Vec::new(),
        Err((_, unsorted)) => unsorted,
    }
}

fn called_each_time(game: &Game, call: Call) -> Vec<ListId> {
    match call {
        Call::List(list) => vec![list],
        Call::Event(event) => game
            .all_listeners()
            .filter(|listener| listener.event == event && listener.once.is_none())
            .map(|listener| listener.list)
            .collect(),
        Call::Animation { prop, name } => game
            .rooms
            .values()
            .filter_map(|room| room.thing(prop))
            .flat_map(|prop| &prop.animations)
            .filter(|animation| animation.id == name)
            .map(|animation| animation.list)
            .collect(),
    }
}
