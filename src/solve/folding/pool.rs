//! The items that players who meet can hand back and forth with no effect.

use super::super::liveness::Liveness;
use super::FoldError;
use crate::engine::{self, Context, Entry, Intent, Move, State};
use crate::game::{Game, RoomId, Symbol, Table, Thing};

/// A set of players, a bit each.
pub type Players = u8;

pub fn members(players: Players) -> impl Iterator<Item = usize> {
    (0..Players::BITS as usize).filter(move |player| players >> player & 1 == 1)
}

pub struct Pool {
    /// In order.
    pub items: Vec<Symbol>,
    /// The rooms where another player is a guest, and not an actor with rules of their own.
    pub meeting_rooms: Table<RoomId, bool>,
}

impl Pool {
    pub fn of(game: &Game, live: &Liveness, unpooled: &[Symbol]) -> Pool {
        let is_player = |id: &Symbol| game.player_index(*id).is_some();
        let stands_for_a_player = |thing: &Thing| {
            is_player(&thing.id)
                || thing
                    .actor()
                    .is_some_and(|actor| is_player(&actor.character))
        };
        let meeting_rooms: Table<RoomId, bool> = game
            .rooms
            .values()
            .map(|room| !room.things.iter().any(stands_for_a_player))
            .collect();
        let is_pooled = |item: &Symbol| {
            !unpooled.contains(item)
                && !live.tested_items.contains(item)
                && !game
                    .all_rules()
                    .any(|rule| rule.a.contains(item) && rule.b.iter().any(is_player))
                && meeting_rooms
                    .find(|&is_one| is_one)
                    .is_some_and(|room| changes_hands(game, *item, room))
        };
        let mut items: Vec<Symbol> = live.items.iter().copied().filter(is_pooled).collect();
        items.sort_unstable();
        Pool {
            items,
            meeting_rooms,
        }
    }

    pub fn place(&self, item: Symbol) -> Option<usize> {
        self.items.binary_search(&item).ok()
    }

    /// Takes the pooled items out of the bags, and notes who had them.
    pub fn absorb(&self, state: &mut State, holders: &mut [Players]) -> Result<(), FoldError> {
        for (index, player) in state.players.iter_mut().enumerate() {
            if let Some(&item) = player.used.iter().find(|&&item| self.place(item).is_some()) {
                return Err(FoldError::Item(item));
            }
            for (place, entry) in player
                .bag
                .iter()
                .filter_map(|entry| Some((self.place(entry.item)?, entry)))
            {
                if std::mem::replace(&mut holders[place], 1 << index) != 0 || entry.grant.is_some()
                {
                    return Err(FoldError::Item(entry.item));
                }
            }
            player.bag.retain(|entry| self.place(entry.item).is_none());
        }
        Ok(())
    }
}

/// Whether the engine lets each player give this item to each other.
fn changes_hands(game: &Game, item: Symbol, room: RoomId) -> bool {
    let count = game.players.len();
    let mut pairs = (0..count).flat_map(|giver| (0..count).map(move |taker| (giver, taker)));
    pairs.all(|(giver, taker)| {
        let mut state = State {
            active: giver,
            ..State::new(game, 0)
        };
        state
            .players
            .iter_mut()
            .for_each(|player| (player.room, player.bag) = (room, Default::default()));
        state.player_mut().bag.push(Entry::of(item));
        let intent = Intent {
            verb: game.known_verbs.give,
            a: item,
            b: Some(game.players[taker].id),
        };
        let walks_in = Some(game.rooms.values().map(|_| false).collect());
        let mut context = Context {
            walks_in,
            ..Context::default()
        };
        let is_played = engine::step(
            game,
            &mut state,
            &Move::Act {
                intent,
                paced: false,
            },
            &mut context,
        )
        .is_ok();
        giver == taker || (is_played && state.players[taker].bag[..] == [Entry::of(item)])
    })
}
