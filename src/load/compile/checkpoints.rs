//! Checkpoints.

use super::conditions::{InRoom, cond, flag_values, with_room};
use super::context::Context;
use super::mentions::Mentioned;
use crate::game::{Checkpoint, CheckpointPlayer};
use crate::load::format::{self, Entry, SeenKeys, Text};
use crate::load::problem::Problem;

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
    check_ids(cx, written);
    checkpoint
}

/// Checks the ids that a checkpoint keeps as they were written, or does not keep.
fn check_ids(cx: &mut Context, written: &format::Checkpoint) {
    for other in &written.players {
        cx.mention_for_check(Mentioned::Player, &other.key, None);
    }
    for mover in &written.whereabouts {
        cx.mention_for_check(Mentioned::DeclaredCharacter, &mover.key, None);
        cx.ids.rooms.find(&mover.value);
    }
    for goal in &written.goals {
        cond(cx, goal, None);
    }
    if cx.findings.is_for_check() {
        for prop in &written.props {
            check_prop(cx, prop);
        }
    }
}

fn check_prop(cx: &mut Context, entry: &Entry<Text>) {
    let key = &entry.key;
    let Some(InRoom { room, id }) = with_room(cx, key) else {
        let message = format!("`{key}` does not begin with the id of a room");
        let fix = "write `ROOM.PROP`";
        cx.findings
            .note(Problem::warning("unknown-prop", key.origin, message, fix));
        return;
    };
    let state = cx.names.symbol(&entry.value);
    cx.mention_for_check(Mentioned::PropInState(state), &id, Some(room));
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
