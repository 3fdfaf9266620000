//! Decides, field by field, what of a state goes into its key.

use std::collections::BTreeMap;

use super::bits::{BitReader, BitWriter, optional, optional_from, point_from};
use super::frames::{pack_stack, unpack_stack};
use super::items::ItemCodes;
use super::values::{Flags, Slots};
use crate::engine::{Pointer, Pose, Sleepers, State};
use crate::game::{PlaceId, RoomId, Stat, Symbol, Table};
use crate::solve::liveness::Liveness;

/// Packs the states of one search.
pub struct Packer {
    /// What a state has wherever nothing live is.
    pub base: State,
    flags: Flags,
    slots: Slots,
    items: ItemCodes,
    stats: Vec<Stat>,
    hooked: Table<RoomId, bool>,
    /// The hooked rooms in which something answers the pointer.
    pointed: Table<RoomId, bool>,
}

impl Packer {
    /// Keeps what is `live`.
    pub fn new(live: &Liveness) -> Packer {
        let stats = Stat::ALL.into_iter();
        Packer {
            base: State::new(live.game, 0),
            flags: Flags::new(live),
            slots: Slots::new(live),
            items: ItemCodes::new(live),
            stats: stats.filter(|&stat| live.stats[stat as usize]).collect(),
            hooked: live.hooked.clone(),
            pointed: live
                .game
                .rooms
                .iter()
                .map(|(id, room)| live.hooked[id] && room.has_cursor_hooks())
                .collect(),
        }
    }

    /// A state's key, in a buffer of its own.
    pub fn key(&self, state: &State) -> Vec<u8> {
        let mut key = Vec::new();
        self.pack(state, &mut key);
        key
    }

    /// Appends a state's key to `bytes`. Every ending has the same key, since nothing follows it.
    pub fn pack(&self, state: &State, bytes: &mut Vec<u8>) {
        let mut out = BitWriter::new(bytes);
        out.put(state.done.into());
        if !state.done {
            self.pack_unfinished(state, &mut out);
        }
        out.finish();
    }

    fn pack_unfinished(&self, state: &State, out: &mut BitWriter) {
        // With no `..`, a new field does not compile until it is packed, or excused here.
        let State {
            active,
            players,
            dropped,
            flags,
            slots,
            stats,
            unlocked,
            picked,
            stack,
            sleepers,
            poses,
            fronts,
            pointer,
            // These decide only which words are shown.
            looks: _,
            hero_name: _,
            node: _,
            journal: _,
            // A search sends no signal.
            deliveries: _,
            // A search's walks are not paced, so none is under way between two moves.
            walk: _,
            // A search tries every way that luck can go.
            rng: _,
            // The caller has written it.
            done: _,
        } = state;
        out.put(*active as u32);
        for player in players {
            self.items.pack_player(player, out);
        }
        self.items.pack_dropped(dropped, &self.hooked, out);
        self.flags.pack(flags, out);
        self.slots.pack(slots, out);
        for &stat in &self.stats {
            out.put(stats[stat as usize].cast_unsigned().into());
        }
        out.put_set(unlocked.iter().map(|place| [place.0]));
        out.put_list(picked.iter().map(|(room, option)| [room.0, option.0]));
        pack_stack(stack, out);
        out.put(sleepers.len() as u32);
        for sleeper in sleepers.iter() {
            pack_stack(sleeper, out);
        }
        self.pack_poses(poses, out);
        out.put_list(fronts.iter().map(|(room, who)| [room.0, who.0]));
        self.pack_pointer(pointer, state.player().room, out);
    }

    fn pack_poses(&self, poses: &BTreeMap<(RoomId, Symbol), Pose>, out: &mut BitWriter) {
        let live = poses.iter().filter(|((room, _), _)| self.hooked[*room]);
        out.put_list(live.map(|((room, body), pose)| {
            // Which way someone faces changes only their outline, which a proof does not cover.
            let Pose { at, zone, angle: _ } = *pose;
            [room.0, body.0, at.x.to_bits(), at.y.to_bits(), zone.into()]
        }));
    }

    fn pack_pointer(&self, pointer: &Pointer, room: RoomId, out: &mut BitWriter) {
        // A search makes whole clicks, so the button is at rest between two moves.
        let Pointer {
            over,
            pressed: _,
            released: _,
        } = *pointer;
        let over = if self.pointed[room] { over } else { None };
        out.put(optional(over.map(|thing| thing.0)));
    }

    /// Makes `state` one that has this key, keeping its allocations.
    pub fn unpack(&self, bytes: &[u8], state: &mut State) {
        let mut input = BitReader::new(bytes);
        state.copy_from(&self.base);
        state.done = input.get() != 0;
        if !state.done {
            self.unpack_unfinished(&mut input, state);
        }
    }

    fn unpack_unfinished(&self, input: &mut BitReader, state: &mut State) {
        state.active = input.get() as usize;
        for player in &mut state.players {
            self.items.unpack_player(input, player);
        }
        self.items.unpack_dropped(input, &mut state.dropped);
        self.flags.unpack(input, &mut state.flags);
        self.slots.unpack(input, &mut state.slots);
        for &stat in &self.stats {
            state.stats[stat as usize] = input.get() as i16;
        }
        state.unlocked = input.get_list().map(|[place]| PlaceId(place)).collect();
        for [room, option] in input.get_list() {
            state.picked.insert((RoomId(room), Symbol(option)));
        }
        unpack_stack(input, &mut state.stack);
        state.sleepers = Sleepers::default();
        for _ in 0..input.get() {
            let mut frames = Vec::new();
            unpack_stack(input, &mut frames);
            state.sleepers.push(frames);
        }
        unpack_poses(input, &mut state.poses);
        for [room, who] in input.get_list() {
            state.fronts.insert(RoomId(room), Symbol(who));
        }
        state.pointer.over = optional_from(input.get()).map(Symbol);
    }
}

fn unpack_poses(input: &mut BitReader, poses: &mut BTreeMap<(RoomId, Symbol), Pose>) {
    for [room, body, x, y, zone] in input.get_list() {
        let pose = Pose {
            at: point_from(x, y),
            zone: zone as u16,
            angle: 0,
        };
        poses.insert((RoomId(room), Symbol(body)), pose);
    }
}
