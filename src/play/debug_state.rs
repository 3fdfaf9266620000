//! The state, as the protocol's `--debug` shows it.

use serde_json::{Map, Value as Json, json};

use super::save;
use crate::engine::World;
use crate::game::{SlotEntry, SlotKind, Stat, Symbol};

pub(super) fn state(world: World) -> Json {
    let World { game, state } = world;
    let inventory: Vec<&str> = world
        .bag()
        .iter()
        .map(|entry| game.name(entry.item))
        .collect();
    let places = state.unlocked.iter().map(|&place| &game.places[place]);
    let unlocked: Vec<&str> = places.map(|place| game.name(place.id)).collect();
    let mut json = json!({
        "room": game.name(world.room().id),
        "player": game.name(world.active()),
        "position": world.pose().at,
        "inventory": inventory,
        "flags": save::flags(world),
        "props": changed_props(world),
        "unlocked": unlocked,
        "objectives": completed_objectives(world),
        "ended": state.done,
    });
    if game.nodes.len() > 0 {
        json["node"] = json!(state.node.map(|node| game.name(game.nodes[node].id)));
    }
    if let Some(sheet) = &game.sheet {
        let owned = sheet
            .perks
            .iter()
            .filter(|perk| state.slots[perk.owned] > 0);
        json["perks"] = owned.map(|perk| game.name(perk.id)).collect();
        json["stats"] = Stat::ALL
            .iter()
            .map(|&stat| (stat.id(), state.stats[stat as usize]))
            .collect();
    }
    json
}

/// The state of each prop that has left its first one.
fn changed_props(World { game, state }: World) -> Map<String, Json> {
    let mut props = Map::new();
    for SlotEntry { slot, kind, key } in game.slots.iter() {
        let value = state.slots[slot];
        if kind == SlotKind::Prop && value != game.slots.initial(slot) {
            let prop_state = game.name(Symbol(value.saturating_sub(1)));
            props.insert(game.name(key).into(), prop_state.into());
        }
    }
    props
}

fn completed_objectives(world: World<'_>) -> Vec<&str> {
    let mut ids = Vec::new();
    for objective in &world.game.objectives {
        if world.state.slots[objective.complete] > 0 {
            ids.push(world.game.name(objective.id));
        }
    }
    ids.sort_unstable();
    ids
}
