//! Whether a door has a way back that is open by the time anyone goes through.

use std::collections::BTreeSet;

use super::actions::{Action, sentence_of};
use crate::engine::{State, World};
use crate::game::{Cond, FlagId, Game, RoomId, Table, Value};

type Flags = BTreeSet<FlagId>;

/// The actions that change room. Whoever asks must check that no door can shut.
pub struct Doors<'a> {
    game: &'a Game,
    out_of: Table<RoomId, Vec<&'a Action<'a>>>,
    /// The flags that every way into a room needs. Absent if there is no way in.
    sure_in: Table<RoomId, Option<Flags>>,
}

impl<'a> Doors<'a> {
    pub fn of(game: &'a Game, actions: &'a [Action<'a>]) -> Doors<'a> {
        let mut doors = Doors {
            game,
            out_of: game.rooms.filled(Vec::new()),
            sure_in: game.rooms.filled(None),
        };
        for door in actions.iter().filter(|action| action.leads_to.is_some()) {
            if let Some(room) = door.room {
                doors.out_of[room].push(door);
            }
        }
        let mut pending = Vec::from_iter(
            game.players
                .iter()
                .map(|player| (player.room, Flags::new())),
        );
        while let Some((room, mut flags)) = pending.pop() {
            if let Some(known) = &doors.sure_in[room] {
                if known.is_subset(&flags) {
                    continue;
                }
                flags.retain(|flag| known.contains(flag));
            }
            for door in &doors.out_of[room] {
                pending.extend(door.leads_to.map(|to| (to, with_those_of(door, &flags))));
            }
            doors.sure_in[room] = Some(flags);
        }
        doors
    }

    /// `start` is the state after the intro.
    pub fn has_way_back(&self, door: &Action, to: RoomId, start: &State) -> bool {
        let Some(from) = door.room else {
            return false;
        };
        let Some(sure) = &self.sure_in[from] else {
            return true;
        };
        let mut state = start.clone();
        state.player_mut().room = to;
        for flag in with_those_of(door, sure) {
            state.flags[flag] = Value::Bool(true);
        }
        let world = World {
            game: self.game,
            state: &state,
        };
        self.out_of[to]
            .iter()
            .any(|back| back.leads_to == Some(from) && is_open(back, world))
    }
}

/// These flags, and those that a door cannot be passed without.
fn with_those_of(door: &Action, flags: &Flags) -> Flags {
    let mut all = flags.clone();
    let mut pending = Vec::from_iter(door.rule.map(|rule| &rule.cond));
    while let Some(cond) = pending.pop() {
        match cond {
            Cond::Flag(flag) => {
                all.insert(*flag);
            }
            Cond::All(parts) => pending.extend(parts),
            _ => {}
        }
    }
    all
}

/// Of the flags in `world`, only whether they are true is known, so a door may ask no more.
fn is_open(door: &Action, world: World) -> bool {
    let asks_for_value = door
        .needs
        .iter()
        .any(|clause| matches!(clause.cond, Cond::Equals(..) | Cond::AtLeast(..)));
    let Some((rule, intent)) = door.rule.zip(door.rule.and_then(sentence_of)) else {
        return false;
    };
    let answers = world
        .rule_for(intent)
        .is_some_and(|found| std::ptr::eq(found, rule));
    !asks_for_value && world.allows(intent).is_ok() && answers
}
