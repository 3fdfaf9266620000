//! How much a step has changed. Most are a stride, a tick or a look, which change little.

use crate::engine::{Journal, State, World};
use crate::game::{Game, SlotKind};

/// Least first. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    /// Only time, luck, the pointer and counts.
    Unseen,
    /// The player's character has moved, and nothing depends on where they are.
    Steps,
    /// Someone has moved, which may change anything in the scene.
    Staging,
    Story,
}

impl Change {
    /// What has led from `before` to this world.
    pub fn since(before: &State, world: World) -> Change {
        let after = world.state;
        if !has_same_story(world.game, before, after) {
            return Change::Story;
        }
        if before.poses == after.poses && before.walk == after.walk {
            return Change::Unseen;
        }
        let own = (world.room_id(), world.walker());
        let others_before = before.poses.iter().filter(|(key, _)| **key != own);
        let others_after = after.poses.iter().filter(|(key, _)| **key != own);
        if others_before.eq(others_after) && !world.game.tests_positions {
            Change::Steps
        } else {
            Change::Staging
        }
    }
}

fn has_same_story(game: &Game, before: &State, after: &State) -> bool {
    let State {
        active,
        players,
        flags,
        slots: _,
        unlocked,
        looks: _,
        picked,
        poses: _,
        fronts,
        dropped,
        deliveries,
        stats,
        hero_name,
        node,
        stack,
        sleepers,
        walk: _,
        pointer: _,
        journal:
            Journal {
                turns: _,
                hints: _,
                ways_out,
                attempt: _,
            },
        rng: _,
        done,
    } = before;
    *active == after.active
        && *stack == after.stack
        && *players == after.players
        && *flags == after.flags
        && *unlocked == after.unlocked
        && *picked == after.picked
        && *fronts == after.fronts
        && *dropped == after.dropped
        && *deliveries == after.deliveries
        && *stats == after.stats
        && *hero_name == after.hero_name
        && *node == after.node
        && *sleepers == after.sleepers
        && *ways_out == after.journal.ways_out
        && *done == after.done
        && has_same_slots(game, before, after)
}

fn has_same_slots(game: &Game, before: &State, after: &State) -> bool {
    let mut pairs = before.slots.iter().zip(after.slots.values());
    pairs.all(|((slot, was), is)| was == is || is_unseen(game.slots.kind(slot)))
}

/// No condition and no text reads these.
fn is_unseen(kind: SlotKind) -> bool {
    matches!(kind, SlotKind::ScriptTimer | SlotKind::Fallback)
}
