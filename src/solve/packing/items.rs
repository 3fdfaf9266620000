//! Players with their bags, and what lies on the floor. Only live items are kept.

use smallvec::SmallVec;

use super::bits::{BitReader, BitWriter, optional, optional_from, point_from};
use crate::engine::{Dropped, Entry, Player};
use crate::game::{GrantId, Id, RoomId, Symbol, Table};
use crate::geometry::Point;
use crate::solve::liveness::Liveness;

/// The code of an item that is not live.
const LEFT_OUT: u32 = 0;

/// Numbers the live items from 1, so that they take few bits.
pub struct ItemCodes {
    items: Vec<Symbol>,
    /// By `Symbol`.
    codes: Vec<u32>,
}

impl ItemCodes {
    /// Gives each live item a code.
    pub fn new(live: &Liveness) -> ItemCodes {
        let mut items: Vec<Symbol> = live.items.iter().copied().collect();
        items.sort_unstable();
        let mut codes = vec![LEFT_OUT; live.game.names.len()];
        for (code, item) in (1..).zip(&items) {
            codes[item.index()] = code;
        }
        ItemCodes { items, codes }
    }

    fn code(&self, item: Symbol) -> u32 {
        self.codes[item.index()]
    }

    fn item(&self, code: u32) -> Symbol {
        self.items[code as usize - 1]
    }

    fn encode(&self, Entry { item, grant }: Entry) -> [u32; 2] {
        [self.code(item), optional(grant.map(|grant| grant.0))]
    }

    fn decode(&self, [item, grant]: [u32; 2]) -> Entry {
        Entry {
            item: self.item(item),
            grant: optional_from(grant).map(GrantId),
        }
    }

    /// Writes where a player is and what they have.
    pub fn pack_player(&self, player: &Player, out: &mut BitWriter) {
        let Player {
            room,
            bag,
            used,
            returns,
        } = player;
        out.put(room.0);
        // Two of a kind keep their order, since using or consuming takes the first.
        let mut bag: SmallVec<[Entry; 8]> = SmallVec::from_slice(bag);
        bag.sort_by_key(|entry| entry.item);
        let bag = bag.iter().map(|&entry| self.encode(entry));
        out.put_list(bag.filter(|&[item, _]| item != LEFT_OUT));
        let used = used.iter().map(|&item| [self.code(item)]);
        out.put_set(used.filter(|&[item]| item != LEFT_OUT));
        out.put_list(returns.iter().map(|room| [room.0]));
    }

    /// The reverse of `pack_player`.
    pub fn unpack_player(&self, input: &mut BitReader, player: &mut Player) {
        player.room = RoomId(input.get());
        player.bag = input.get_list().map(|entry| self.decode(entry)).collect();
        player.used = input.get_list().map(|[item]| self.item(item)).collect();
        player.returns = input.get_list().map(|[room]| RoomId(room)).collect();
    }

    /// Writes what lies on the floor. Where in a room it lies matters only if the room is `hooked`.
    pub fn pack_dropped(
        &self,
        dropped: &[Dropped],
        hooked: &Table<RoomId, bool>,
        out: &mut BitWriter,
    ) {
        out.put_set(dropped.iter().map(|lying| {
            let Dropped {
                room,
                entry,
                at,
                // Moves name a target by its id.
                number: _,
            } = *lying;
            let [item, grant] = self.encode(entry);
            let at = if hooked[room] { at } else { Point::default() };
            [item, grant, room.0, at.x.to_bits(), at.y.to_bits()]
        }));
    }

    /// The reverse of `pack_dropped`.
    pub fn unpack_dropped(&self, input: &mut BitReader, dropped: &mut Vec<Dropped>) {
        for (number, [item, grant, room, x, y]) in (0..).zip(input.get_list()) {
            dropped.push(Dropped {
                room: RoomId(room),
                entry: self.decode([item, grant]),
                at: point_from(x, y),
                number,
            });
        }
    }
}
