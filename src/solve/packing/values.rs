//! Live flags and slots, with the values that play the same made one.

use rustc_hash::FxHashMap;

use super::bits::{BitReader, BitWriter};
use crate::game::{Change, Counter, Effect, FlagId, Game, Read, Slot, Symbol, Table, Value};
use crate::solve::liveness::{Liveness, constant_slots};

// How a flag's value starts.
const UNSET: u32 = 0;
const TRUE: u32 = 1;
const FALSE: u32 = 2;
const TEXT: u32 = 3;
const ANY_NUMBER: u32 = 4;
/// A small whole number is added to this.
const SMALL_NUMBER: u32 = 5;

struct LiveFlag {
    flag: FlagId,
    /// Past this, its value makes no difference.
    ceiling: f64,
}

/// The flags that a key holds.
pub struct Flags(Vec<LiveFlag>);

impl Flags {
    /// Those that are live.
    pub fn new(live: &Liveness) -> Flags {
        let mut flags = Vec::new();
        for (flag, &ceiling) in ceilings(live.game).iter() {
            if live.flags[flag] {
                flags.push(LiveFlag { flag, ceiling });
            }
        }
        Flags(flags)
    }

    /// Writes their values.
    pub fn pack(&self, values: &Table<FlagId, Value>, out: &mut BitWriter) {
        for &LiveFlag { flag, ceiling } in &self.0 {
            match values[flag] {
                Value::Unset => out.put(UNSET),
                Value::Bool(true) => out.put(TRUE),
                Value::Bool(false) => out.put(FALSE),
                Value::Text(text) => {
                    out.put(TEXT);
                    out.put(text.0);
                }
                Value::Number(number) => pack_number(number.min(ceiling), out),
            }
        }
    }

    /// The reverse of `pack`.
    pub fn unpack(&self, input: &mut BitReader, values: &mut Table<FlagId, Value>) {
        for live in &self.0 {
            values[live.flag] = match input.get() {
                UNSET => Value::Unset,
                TRUE => Value::Bool(true),
                FALSE => Value::Bool(false),
                TEXT => Value::Text(Symbol(input.get())),
                ANY_NUMBER => {
                    let high = u64::from(input.get());
                    let low = u64::from(input.get());
                    Value::Number(f64::from_bits(high << u32::BITS | low))
                }
                small => Value::Number((small - SMALL_NUMBER).into()),
            };
        }
    }
}

fn pack_number(number: f64, out: &mut BitWriter) {
    let small = number as u16;
    if f64::from(small) == number {
        out.put(SMALL_NUMBER + u32::from(small));
    } else {
        let bits = number.to_bits();
        out.put(ANY_NUMBER);
        out.put((bits >> u32::BITS) as u32);
        out.put(bits as u32);
    }
}

/// A flag that only ever grows is the same to every condition once it has passed the largest
/// number that it is compared with.
fn ceilings(game: &Game) -> Table<FlagId, f64> {
    let mut ceilings = game.flags.filled(1.0_f64);
    for written in game.conditions() {
        for read in written.cond.reads() {
            if let Read::Flag { flag, bound } = read
                && let Some(bound) = bound
            {
                ceilings[flag] = ceilings[flag].max(bound + 1.0);
            }
        }
    }
    for effect in game.all_effects() {
        if let Effect::Change(Change::Add { flag, amount }) = effect
            && amount < 0.0
        {
            ceilings[flag] = f64::INFINITY;
        }
    }
    ceilings
}

struct LiveSlot {
    slot: Slot,
    /// Its value in a new game. It is written as its difference from this, which is mostly none.
    initial: u32,
    /// Present if it is a count.
    counter: Option<Counter>,
}

/// The slots that a key holds.
pub struct Slots(Vec<LiveSlot>);

impl Slots {
    /// Those that are live, and can change.
    pub fn new(live: &Liveness) -> Slots {
        let counters = counters(live.game);
        let constant = constant_slots(live.game);
        let mut slots = Vec::new();
        for (slot, &is_live) in live.slots.iter() {
            if is_live && !constant.contains(&slot) {
                slots.push(LiveSlot {
                    slot,
                    initial: live.game.slots.initial(slot),
                    counter: counters.get(&slot).copied(),
                });
            }
        }
        Slots(slots)
    }

    /// Writes their values.
    pub fn pack(&self, values: &Table<Slot, u32>, out: &mut BitWriter) {
        for live in &self.0 {
            let mut value = values[live.slot];
            if let Some(Counter { exact, period, .. }) = live.counter
                && value > exact
            {
                value = exact + (value - exact) % period;
            }
            out.put(value ^ live.initial);
        }
    }

    /// The reverse of `pack`.
    pub fn unpack(&self, input: &mut BitReader, values: &mut Table<Slot, u32>) {
        for live in &self.0 {
            values[live.slot] = input.get() ^ live.initial;
        }
    }
}

/// How much of each count matters, to all the commands that share it.
fn counters(game: &Game) -> FxHashMap<Slot, Counter> {
    let mut counters = FxHashMap::default();
    for room in game.rooms.values() {
        counters.insert(room.visited, Counter::once(room.visited));
    }
    for effect in game.all_effects() {
        if let Effect::Change(Change::Count(counter)) = effect {
            let known = counters.entry(counter.slot).or_insert(counter);
            known.exact = known.exact.max(counter.exact);
            if !known.period.is_multiple_of(counter.period) {
                known.period = known.period.saturating_mul(counter.period);
            }
        }
    }
    counters
}
