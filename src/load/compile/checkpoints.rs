//! Checkpoints.

use super::conditions::{cond, flag_values};
use super::context::Context;
use crate::game::{Checkpoint, CheckpointPlayer};
use crate::load::format::{self, Entry, SeenKeys, Text};

/// A state to start from.
pub fn checkpoint(cx: &mut Context, entry: &Entry<format::Checkpoint>) -> Checkpoint {
    let written = &entry.value;
    let active = written.active.as_ref().and_then(|id| cx.player(id));
    let active = cx.names.text(active.unwrap_or(cx.hero())).to_owned();
    let mut others = Vec::new();
    for other in &written.players {
        let format::Player { room, inventory } = &other.value.player;
        others.push(player(cx, &other.key, room, inventory, &other.value.used));
    }
    let checkpoint = Checkpoint {
        id: entry.key.to_string(),
        active: player(
            cx,
            &active,
            &written.room,
            &written.inventory,
            &written.used,
        ),
        others,
        flags: flag_values(cx, &written.flags),
        unlocked: written
            .unlocked
            .as_ref()
            .map(|places| cx.ids.places.find_all(places)),
        props: written.props.to_strings(),
        whereabouts: written.whereabouts.to_strings(),
        seen: written.seen.as_ref().map(seen_keys).unwrap_or_default(),
    };
    // These are compiled only to have their ids checked.
    for mover in &written.whereabouts {
        cx.ids.rooms.find(&mover.value);
    }
    for goal in &written.goals {
        cond(cx, goal, None);
    }
    checkpoint
}

fn player(
    cx: &mut Context,
    id: &str,
    room: &Option<Text>,
    bag: &[Text],
    used: &[Text],
) -> CheckpointPlayer {
    CheckpointPlayer {
        id: id.into(),
        room: cx.ids.rooms.find(room),
        bag: cx.ids.items.find_all(bag),
        used: cx.ids.items.find_all(used),
    }
}

fn seen_keys(written: &SeenKeys) -> Vec<String> {
    match written {
        SeenKeys::List(keys) => keys.iter().map(Text::to_string).collect(),
        SeenKeys::Object(entries) => entries.iter().map(|entry| entry.key.to_string()).collect(),
    }
}
