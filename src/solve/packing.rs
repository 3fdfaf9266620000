//! The live part of a state as a few bytes, and back. Two states with the same bytes play the same from there on.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::bits::{BitWriter, Reader};
use super::liveness::Liveness;
use crate::engine::{Dropped, Entry, Frame, Pose, State};
use crate::game::{
    At, Change, Command, CommandRef, Cond, Effect, FlagId, Game, GrantId, Id, ListId, NodeId,
    PlaceId, RoomId, ScriptId, Sequence, Slot, Symbol, Table, Value,
};
use crate::geometry::Point;

/// A count that matters exactly below `exact`, and above it only by its remainder.
#[derive(Clone, Copy)]
struct Counting {
    exact: u32,
    period: u32,
}

pub struct Packer {
    /// What a state has wherever nothing live is.
    pub base: State,
    /// With the number past which a flag's value makes no difference.
    flags: Vec<(FlagId, f64)>,
    slots: Vec<(Slot, Option<Counting>)>,
    items: Vec<Symbol>,
    /// By `Symbol`: the place in `items`, plus one.
    item_codes: Vec<u32>,
    stats: Vec<usize>,
    hooked: Table<RoomId, bool>,
}

fn countings(game: &Game) -> FxHashMap<Slot, Counting> {
    let mut countings: FxHashMap<Slot, Counting> = game
        .rooms
        .values()
        .map(|room| {
            (
                room.visited,
                Counting {
                    exact: 1,
                    period: 1,
                },
            )
        })
        .collect();
    for (_, step) in game.steps() {
        let (slot, exact, period) = match &step.command {
            Command::Once(slot, _) => (slot, 1, 1),
            Command::Sequence(Sequence::Nth, slot, branches) => {
                (slot, branches.len().saturating_sub(1), 1)
            }
            Command::Sequence(Sequence::Cycle, slot, branches) => (slot, 0, branches.len().max(1)),
            Command::Sequence(Sequence::Random, slot, branches) => (slot, branches.len() + 1, 1),
            _ => continue,
        };
        let known = countings.entry(*slot).or_insert(Counting {
            exact: 0,
            period: 1,
        });
        let period = if known.period.is_multiple_of(period as u32) {
            known.period
        } else {
            known.period.saturating_mul(period as u32)
        };
        *known = Counting {
            exact: known.exact.max(exact as u32),
            period,
        };
    }
    countings
}

/// A flag that only ever grows is the same to every condition once it has passed the largest number compared with.
fn ceilings(game: &Game) -> Table<FlagId, f64> {
    let mut ceilings: Table<FlagId, f64> = game.flags.values().map(|_| 1.0).collect();
    for written in game.conditions() {
        written.cond.each_test(true, &mut |test, _| {
            if let Cond::AtLeast(flag, number) | Cond::Equals(flag, Value::Number(number)) = *test {
                ceilings[flag] = ceilings[flag].max(number + 1.0);
            }
        });
    }
    for (_, step) in game.steps() {
        if let Command::Add(flag, ..0.0) = step.command {
            ceilings[flag] = f64::INFINITY;
        }
    }
    ceilings
}

/// Most things are never shown or hidden by a command, so their overrides need no room in a key.
pub fn constant_slots(game: &Game) -> FxHashSet<Slot> {
    let toggled: FxHashSet<Symbol> = game
        .all_effects()
        .filter_map(|effect| match effect {
            Effect::Change(Change::Show(thing) | Change::Hide(thing)) => Some(thing),
            _ => None,
        })
        .collect();
    game.rooms
        .values()
        .flat_map(|room| &room.overrides)
        .filter(|(thing, _)| !toggled.contains(thing))
        .map(|(_, &slot)| slot)
        .collect()
}

impl Packer {
    pub fn new(game: &Game, live: &Liveness) -> Packer {
        let (countings, ceilings, constant) =
            (countings(game), ceilings(game), constant_slots(game));
        let mut items: Vec<Symbol> = live.items.iter().copied().collect();
        items.sort_unstable();
        let mut item_codes = vec![0; game.names.len()];
        (1..)
            .zip(&items)
            .for_each(|(code, item)| item_codes[item.index()] = code);
        Packer {
            base: State::new(game, 0),
            flags: live
                .flags
                .iter()
                .filter(|flag| *flag.1)
                .map(|(flag, _)| (flag, ceilings[flag]))
                .collect(),
            slots: live
                .slots
                .iter()
                .filter(|&(slot, &is_live)| is_live && !constant.contains(&slot))
                .map(|(slot, _)| (slot, countings.get(&slot).copied()))
                .collect(),
            items,
            item_codes,
            stats: (0..5).filter(|&stat| live.stats[stat]).collect(),
            hooked: live.hooked.clone(),
        }
    }

    pub fn pack(&self, state: &State, bytes: &mut Vec<u8>) {
        let mut out = BitWriter::new(bytes);
        out.put(state.done.into());
        // Every ending is the same state: nothing follows it.
        if !state.done {
            self.pack_players(state, &mut out);
            self.pack_story(state, &mut out);
            self.pack_scenes(state, &mut out);
        }
        out.finish();
    }

    fn entry_code(&self, entry: Entry) -> [u32; 2] {
        [
            self.item_codes[entry.item.index()],
            entry.grant.map_or(0, |grant| grant.0 + 1),
        ]
    }

    fn entry(&self, [item, grant]: [u32; 2]) -> Entry {
        Entry {
            item: self.items[item as usize - 1],
            grant: grant.checked_sub(1).map(GrantId),
        }
    }

    fn pack_players(&self, state: &State, out: &mut BitWriter) {
        out.put(state.active as u32);
        for player in &state.players {
            out.put(player.room.0);
            // Two of a kind keep their order, since using or consuming takes the first.
            let mut bag: SmallVec<[Entry; 8]> = SmallVec::from_slice(&player.bag);
            bag.sort_by_key(|entry| entry.item);
            put_all(
                out,
                bag.iter()
                    .map(|&entry| self.entry_code(entry))
                    .filter(|code| code[0] > 0),
            );
            put_set(
                out,
                player
                    .used
                    .iter()
                    .map(|item| [self.item_codes[item.index()]])
                    .filter(|code| code[0] > 0),
            );
            put_all(out, player.returns.iter().map(|room| [room.0]));
        }
        put_set(
            out,
            state.dropped.iter().map(|lying| {
                let ([item, grant], at) = (
                    self.entry_code(lying.entry),
                    if self.hooked[lying.room] {
                        lying.at
                    } else {
                        Point::default()
                    },
                );
                [item, grant, lying.room.0, at.x.to_bits(), at.y.to_bits()]
            }),
        );
    }

    fn pack_story(&self, state: &State, out: &mut BitWriter) {
        for &(flag, ceiling) in &self.flags {
            match state.flags[flag] {
                Value::Unset => out.put(0),
                Value::Bool(value) => out.put(2 - u32::from(value)),
                Value::Text(text) => [3, text.0].into_iter().for_each(|part| out.put(part)),
                Value::Number(number) => match number.min(ceiling) {
                    small if small == f64::from(small as u16) => out.put(5 + small as u32),
                    other => [4, (other.to_bits() >> 32) as u32, other.to_bits() as u32]
                        .into_iter()
                        .for_each(|part| out.put(part)),
                },
            }
        }
        for &(slot, counting) in &self.slots {
            out.put(match (state.slots[slot], counting) {
                (count, Some(Counting { exact, period })) if count > exact => {
                    exact + (count - exact) % period
                }
                (value, _) => value ^ self.base.slots[slot],
            });
        }
        self.stats
            .iter()
            .for_each(|&stat| out.put((state.stats[stat] as u16).into()));
        put_set(out, state.unlocked.iter().map(|place| [place.0]));
        put_all(
            out,
            state.picked.iter().map(|(room, text)| [room.0, text.0]),
        );
        out.put(state.sleepers.len() as u32);
        for frames in [&state.stack].into_iter().chain(&state.sleepers) {
            put_all(out, frames.iter().map(|&frame| frame_code(frame)));
        }
    }

    fn pack_scenes(&self, state: &State, out: &mut BitWriter) {
        let poses = state
            .poses
            .iter()
            .filter(|((room, _), _)| self.hooked[*room]);
        put_all(
            out,
            poses.map(|((room, body), pose)| {
                [
                    room.0,
                    body.0,
                    pose.at.x.to_bits(),
                    pose.at.y.to_bits(),
                    pose.zone.into(),
                ]
            }),
        );
        put_all(out, state.fronts.iter().map(|(room, who)| [room.0, who.0]));
        out.put(
            state
                .pointer
                .over
                .filter(|_| self.hooked[state.player().room])
                .map_or(0, |over| over.0 + 1),
        );
    }

    pub fn unpack(&self, bytes: &[u8], state: &mut State) {
        let input = &mut Reader::new(bytes);
        state.copy_from(&self.base);
        state.done = input.get() == 1;
        if state.done {
            return;
        }
        let point = |x, y| Point::new(f32::from_bits(x), f32::from_bits(y));
        state.active = input.get() as usize;
        for player in &mut state.players {
            player.room = RoomId(input.get());
            player.bag = get_all(input).map(|code| self.entry(code)).collect();
            player.used = get_all(input)
                .map(|[item]| self.entry([item, 0]).item)
                .collect();
            player.returns = get_all(input).map(|[room]| RoomId(room)).collect();
        }
        let lying = (0..)
            .zip(get_all(input))
            .map(|(number, [item, grant, room, x, y])| Dropped {
                room: RoomId(room),
                entry: self.entry([item, grant]),
                at: point(x, y),
                number,
            });
        state.dropped.extend(lying);
        for &(flag, _) in &self.flags {
            state.flags[flag] = match input.get() {
                0 => Value::Unset,
                code @ (1 | 2) => Value::Bool(code == 1),
                3 => Value::Text(Symbol(input.get())),
                4 => Value::Number(f64::from_bits(
                    u64::from(input.get()) << 32 | u64::from(input.get()),
                )),
                small => Value::Number((small - 5).into()),
            };
        }
        self.slots
            .iter()
            .for_each(|&(slot, _)| state.slots[slot] ^= input.get());
        self.stats
            .iter()
            .for_each(|&stat| state.stats[stat] = input.get() as i16);
        state.unlocked = get_all(input).map(|[place]| PlaceId(place)).collect();
        state
            .picked
            .extend(get_all(input).map(|[room, text]| (RoomId(room), Symbol(text))));
        let sleepers = input.get();
        state.stack.extend(get_all(input).map(frame_of));
        state
            .sleepers
            .extend((0..sleepers).map(|_| get_all(input).map(frame_of).collect()));
        state
            .poses
            .extend(get_all(input).map(|[room, body, x, y, zone]| {
                (
                    (RoomId(room), Symbol(body)),
                    Pose {
                        at: point(x, y),
                        zone: zone as u16,
                        angle: 0,
                    },
                )
            }));
        state
            .fronts
            .extend(get_all(input).map(|[room, who]| (RoomId(room), Symbol(who))));
        state.pointer.over = input.get().checked_sub(1).map(Symbol);
    }
}

fn put_all<const N: usize>(out: &mut BitWriter, records: impl IntoIterator<Item = [u32; N]>) {
    for record in records {
        out.put(1);
        record.into_iter().for_each(|part| out.put(part));
    }
    out.put(0);
}

fn put_set<const N: usize>(out: &mut BitWriter, records: impl Iterator<Item = [u32; N]>) {
    if records.size_hint().1.is_some_and(|most| most < 2) {
        return put_all(out, records);
    }
    let mut sorted: SmallVec<[[u32; N]; 8]> = records.collect();
    sorted.sort_unstable();
    put_all(out, sorted);
}

fn get_all<const N: usize>(input: &mut Reader) -> impl Iterator<Item = [u32; N]> {
    std::iter::from_fn(|| (input.get() == 1).then(|| [0; N].map(|_| input.get())))
}

fn frame_code(frame: Frame) -> [u32; 4] {
    match frame {
        Frame::List(at, room) => [0, at.list.0, at.index, room.0],
        Frame::Ask(at, room) => [1, at.list.0, at.index, room.0],
        Frame::Talk(who, room) => [2, who.0, 0, room.0],
        Frame::Passage(node, room) => [3, node.0, 0, room.0],
        Frame::Mark(slot) => [4, slot.0, 0, 0],
        Frame::Emit(event, tried, room) => [5, event.0, tried, room.0],
        Frame::Arrive(room, None) => [6, 0, 0, room.0],
        Frame::Arrive(room, Some(At::Named(entry))) => [7, entry.0, 0, room.0],
        Frame::Arrive(room, Some(At::Point(at))) => [8, at.x.to_bits(), at.y.to_bits(), room.0],
        Frame::Visit(room) => [9, 0, 0, room.0],
        Frame::Welcome(room) => [10, room.is_some().into(), 0, room.unwrap_or_default().0],
        Frame::Overflow(entry) => [
            11,
            entry.item.0,
            entry.grant.map_or(0, |grant| grant.0 + 1),
            0,
        ],
        Frame::Script(script) => [12, script.0, 0, 0],
        Frame::Create => [13, 0, 0, 0],
    }
}

fn frame_of([kind, first, second, room]: [u32; 4]) -> Frame {
    let (room, at) = (
        RoomId(room),
        CommandRef {
            list: ListId(first),
            index: second,
        },
    );
    match kind {
        0 => Frame::List(at, room),
        1 => Frame::Ask(at, room),
        2 => Frame::Talk(Symbol(first), room),
        3 => Frame::Passage(NodeId(first), room),
        4 => Frame::Mark(Slot(first)),
        5 => Frame::Emit(Symbol(first), second, room),
        6 => Frame::Arrive(room, None),
        7 => Frame::Arrive(room, Some(At::Named(Symbol(first)))),
        8 => Frame::Arrive(
            room,
            Some(At::Point(Point::new(
                f32::from_bits(first),
                f32::from_bits(second),
            ))),
        ),
        9 => Frame::Visit(room),
        10 => Frame::Welcome((first == 1).then_some(room)),
        11 => Frame::Overflow(Entry {
            item: Symbol(first),
            grant: second.checked_sub(1).map(GrantId),
        }),
        12 => Frame::Script(ScriptId(first)),
        _ => Frame::Create,
    }
}
