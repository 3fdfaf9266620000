//! A state, written with the author's ids.

use serde_json::Value as Json;

use super::format::{
    ById, SavedAt, SavedCommandRef, SavedDropped, SavedEntry, SavedFrame, SavedPlayer, SavedPose,
    SavedState, SavedWalk,
};
use crate::engine::{Entry, Frame, Walk, World};
use crate::game::{
    At, CommandRef, Game, Id, RoomId, SCRIPT_DONE, SHOWN, Sheet, SlotKind, Stat, Symbol, Value,
    VerbId,
};

/// Every flag that is set.
pub fn flags(World { game, state }: World) -> ById<Json> {
    let json = |value: Value| match value {
        Value::Unset => None,
        Value::Bool(value) => Some(value.into()),
        Value::Number(number) if number.fract() == 0.0 && number.abs() < 1e15 => {
            Some((number as i64).into())
        }
        Value::Number(number) => Some(number.into()),
        Value::Text(text) => Some(game.name(text).into()),
    };
    state
        .flags
        .iter()
        .filter_map(|(flag, &value)| Some((game.name(game.flags[flag]).to_owned(), json(value)?)))
        .collect()
}

pub fn state(world: World) -> SavedState {
    let (World { game, state }, namer) = (world, Namer(world.game));
    let player = |player: &crate::engine::Player| SavedPlayer {
        room: namer.room(player.room),
        inventory: player.bag.iter().map(|&entry| namer.entry(entry)).collect(),
        used: player.used.iter().map(|&item| namer.id(item)).collect(),
        returns: player
            .returns
            .iter()
            .map(|&room| namer.room(room))
            .collect(),
    };
    let frames = |frames: &Vec<Frame>| frames.iter().map(|&frame| namer.frame(frame)).collect();
    let dropped = state.dropped.iter().map(|lying| SavedDropped {
        room: namer.room(lying.room),
        item: namer.entry(lying.entry),
        at: lying.at,
        number: lying.number,
    });
    let mut saved = SavedState {
        active: namer.id(world.active()),
        players: game
            .players
            .iter()
            .zip(&state.players)
            .map(|(start, own)| (namer.id(start.id), player(own)))
            .collect(),
        flags: flags(world),
        unlocked: state
            .unlocked
            .iter()
            .map(|&place| namer.id(game.places[place].id))
            .collect(),
        counters: state
            .looks
            .iter()
            .map(|(&(room, id), &count)| {
                (
                    format!("look.{}.{}", namer.room(room), game.name(id)),
                    count,
                )
            })
            .collect(),
        picked: state
            .picked
            .iter()
            .map(|&(room, text)| (namer.room(room), namer.id(text)))
            .collect(),
        fronts: state
            .fronts
            .iter()
            .map(|(&room, &who)| (namer.room(room), namer.id(who)))
            .collect(),
        dropped: dropped.collect(),
        deliveries: state
            .deliveries
            .iter()
            .map(|(signal, delivery)| (namer.id(*signal), delivery.to_string()))
            .collect(),
        stats: Stat::ALL
            .iter()
            .filter(|_| game.sheet.is_some() || state.stats != Sheet::DEFAULT_STATS)
            .map(|&stat| (stat.id().into(), state.stats[stat as usize]))
            .collect(),
        hero_name: state.hero_name.as_deref().map(Into::into),
        node: state.node.map(|node| namer.id(game.nodes[node].id)),
        stack: frames(&state.stack),
        sleepers: state.sleepers.iter().map(frames).collect(),
        walk: state.walk.as_ref().map(|walk| namer.walk(walk)),
        pointer: (
            state.pointer.over.map(|id| namer.id(id)),
            state.pointer.pressed,
            state.pointer.released,
        ),
        random: Some(state.rng.clone()),
        done: state.done,
        ..SavedState::default()
    };
    // Without this, a starting flag that the story has unset would come back as one that is new to the game.
    for start in &game.start.flags {
        saved
            .flags
            .entry(namer.id(game.flags[start.flag]))
            .or_default();
    }
    for (&(room, body), pose) in &state.poses {
        let pose = SavedPose {
            at: pose.at,
            zone: pose.zone,
            angle: pose.angle,
        };
        saved
            .positions
            .entry(namer.room(room))
            .or_default()
            .insert(namer.id(body), pose);
    }
    for (slot, kind, key) in game
        .slots
        .iter()
        .filter(|&(slot, ..)| state.slots[slot] != 0)
    {
        namer.slot(&mut saved, kind, namer.id(key), state.slots[slot]);
    }
    for script in game.scripts.values() {
        if let Some(saved) = saved.scripts.get_mut(game.name(script.id)) {
            saved.step = script.step_ids.get(saved.pc as usize).cloned();
        }
    }
    saved
}

#[derive(Clone, Copy)]
struct Namer<'a>(&'a Game);

impl Namer<'_> {
    fn id(self, name: Symbol) -> String {
        self.0.name(name).to_owned()
    }

    fn room(self, room: RoomId) -> String {
        self.id(self.0.rooms[room].id)
    }

    fn entry(self, entry: Entry) -> SavedEntry {
        SavedEntry {
            id: self.id(entry.item),
            from: entry.grant.map(|grant| self.0.grants[grant].key.clone()),
        }
    }

    fn slot(self, saved: &mut SavedState, kind: SlotKind, key: String, value: u32) {
        match kind {
            SlotKind::Prop => _ = saved.props.insert(key, self.id(Symbol(value - 1))),
            SlotKind::Shown => _ = saved.shown.insert(key, value == SHOWN),
            SlotKind::Whereabouts => {
                _ = saved.whereabouts.insert(key, self.room(RoomId(value - 1)))
            }
            SlotKind::ScriptStep => saved.scripts.entry(key).or_default().pc = value,
            SlotKind::ScriptTimer => saved.scripts.entry(key).or_default().ms = value,
            SlotKind::ScriptStatus if value == SCRIPT_DONE => {
                saved.scripts.entry(key).or_default().done = true
            }
            SlotKind::ScriptStatus => saved.scripts.entry(key).or_default().off = true,
            SlotKind::Counter => _ = saved.counters.insert(key, value),
            SlotKind::Seen => _ = saved.seen.insert(key, value),
            SlotKind::Visited => _ = saved.visited.insert(key, value),
            SlotKind::Objective => _ = saved.objectives.insert(key, value),
            SlotKind::Fallback => _ = saved.fallbacks.insert(key, value),
            SlotKind::Perk => _ = saved.perks.insert(key, value),
            SlotKind::Inside => _ = saved.inside.insert(key, value),
        }
    }

    fn cursor(self, at: CommandRef) -> SavedCommandRef {
        let list = &self.0.lists[at.list];
        let twin = self
            .0
            .lists
            .values()
            .take(at.list.index())
            .filter(|other| other.key == list.key)
            .count();
        SavedCommandRef {
            list: list.key.clone(),
            twin,
            fingerprint: list.fingerprint,
            index: at.index,
        }
    }

    fn frame(self, frame: Frame) -> SavedFrame {
        let game = self.0;
        match frame {
            Frame::List(at, room) => SavedFrame::List {
                at: self.cursor(at),
                room: self.room(room),
            },
            Frame::Ask(at, room) => SavedFrame::Ask {
                at: self.cursor(at),
                room: self.room(room),
            },
            Frame::Talk(who, room) => SavedFrame::Talk {
                who: self.id(who),
                room: self.room(room),
            },
            Frame::Mark(slot) => SavedFrame::Mark(self.id(game.slots.key(slot))),
            Frame::Emit(event, tried, room) => SavedFrame::Emit {
                event: self.id(event),
                tried,
                room: self.room(room),
            },
            Frame::Arrive(room, at) => {
                let at = at.map(|at| match at {
                    At::Named(entry) => SavedAt::Named(self.id(entry)),
                    At::Point(point) => SavedAt::Point(point),
                });
                SavedFrame::Arrive {
                    room: self.room(room),
                    at,
                }
            }
            Frame::Visit(room) => SavedFrame::Visit(self.room(room)),
            Frame::Welcome(room) => SavedFrame::Welcome(room.map(|room| self.room(room))),
            Frame::Passage(node, room) => SavedFrame::Passage {
                node: self.id(game.nodes[node].id),
                room: self.room(room),
            },
            Frame::Overflow(entry) => SavedFrame::Overflow(self.entry(entry)),
            Frame::Create => SavedFrame::Create,
            Frame::Script(script) => SavedFrame::Script(self.id(game.scripts[script].id)),
        }
    }

    fn walk(self, walk: &Walk) -> SavedWalk {
        let verb = |verb: VerbId| self.id(self.0.verbs[verb].id);
        SavedWalk {
            path: walk
                .path
                .iter()
                .map(|spot| (spot.zone, spot.cell.col, spot.cell.row))
                .collect(),
            goal: walk.goal,
            waited_ms: walk.waited_ms,
            closed_link: walk.closed_link,
            moving: walk.moving,
            action: walk.intent.map(|intent| {
                (
                    intent.verb.map(verb),
                    self.id(intent.a),
                    intent.b.map(|b| self.id(b)),
                )
            }),
        }
    }
}
