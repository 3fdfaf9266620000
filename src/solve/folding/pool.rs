//! The items that players who meet can hand back and forth with no effect.

use super::error::FoldError;
use super::players::{NOBODY, Players, only};
use crate::engine::{self, Context, Entry, Intent, Move, State};
use crate::game::{Game, RoomId, Symbol, Table, Thing};
use crate::solve::liveness::Liveness;

/// The pooled items, and where they can change hands.
pub struct Pool {
    /// In order.
    pub items: Vec<Symbol>,
    /// The rooms where another player is a guest, and not an actor with rules of their own.
    pub meeting_rooms: Table<RoomId, bool>,
}

impl Pool {
    /// Every live item that seems fit, but for those found `unpooled` by an earlier search.
    pub fn of(live: &Liveness, unpooled: &[Symbol]) -> Pool {
        let game = live.game;
        let mut meeting_rooms = Table::default();
        for room in game.rooms.values() {
            let mut things = room.things.iter();
            meeting_rooms.push(!things.any(|thing| stands_for_a_player(game, thing)));
        }
        let mut items = Vec::new();
        if let Some(room) = meeting_rooms.find(|&is_one| is_one) {
            items.extend(live.items.difference(&live.tested_items));
            items.retain(|&item| {
                !unpooled.contains(&item)
                    && !is_used_on_a_player(game, item)
                    && changes_hands(game, item, room)
            });
            items.sort_unstable();
        }
        Pool {
            items,
            meeting_rooms,
        }
    }

    /// Where an item is in `items`, and so in a list of holders.
    pub fn place(&self, item: Symbol) -> Option<usize> {
        self.items.binary_search(&item).ok()
    }

    /// The place of an item that someone holds through the pool, and not in a bag.
    pub fn held_place(&self, item: Symbol, holders: &[Players]) -> Option<usize> {
        self.place(item).filter(|&place| holders[place] != NOBODY)
    }

    /// Takes the pooled items out of the bags, and notes who had them.
    pub fn absorb(&self, state: &mut State, holders: &mut [Players]) -> Result<(), FoldError> {
        for (index, player) in state.players.iter_mut().enumerate() {
            if let Some(&item) = player.used.iter().find(|&&item| self.place(item).is_some()) {
                return Err(FoldError::Item(item));
            }
            for entry in &player.bag {
                let Some(place) = self.place(entry.item) else {
                    continue;
                };
                let is_second_copy = holders[place] != NOBODY;
                if is_second_copy || entry.grant.is_some() {
                    return Err(FoldError::Item(entry.item));
                }
                holders[place] = only(index);
            }
            player.bag.retain(|entry| self.place(entry.item).is_none());
        }
        Ok(())
    }
}

/// The things and items that a move names.
pub fn terms(chosen: &Move) -> impl Iterator<Item = Symbol> {
    let terms = match *chosen {
        Move::Act { intent, .. } => [Some(intent.a), intent.b],
        Move::Use(item) => [Some(item), None],
        _ => [None, None],
    };
    terms.into_iter().flatten()
}

fn is_player(game: &Game, id: Symbol) -> bool {
    game.player_index(id).is_some()
}

fn stands_for_a_player(game: &Game, thing: &Thing) -> bool {
    let actor = thing.actor();
    is_player(game, thing.id) || actor.is_some_and(|actor| is_player(game, actor.character))
}

fn is_used_on_a_player(game: &Game, item: Symbol) -> bool {
    let mut rules = game.all_rules().filter(|rule| rule.a.contains(&item));
    rules.any(|rule| rule.b.iter().any(|&term| is_player(game, term)))
}

/// Whether the engine lets each player give this item to each other.
fn changes_hands(game: &Game, item: Symbol, room: RoomId) -> bool {
    let count = game.players.len();
    (0..count).all(|giver| {
        (0..count).all(|taker| giver == taker || can_give(game, item, room, giver, taker))
    })
}

fn can_give(game: &Game, item: Symbol, room: RoomId, giver: usize, taker: usize) -> bool {
    let mut state = State::new(game, 0);
    for player in &mut state.players {
        player.room = room;
        player.bag.clear();
    }
    state.active = giver;
    state.player_mut().bag.push(Entry::of(item));
    let gift = Move::Act {
        intent: Intent {
            verb: game.known_verbs.give,
            a: item,
            b: Some(game.players[taker].id),
        },
        paced: false,
    };
    let mut context = Context {
        walks_in: Some(game.rooms.filled(false)),
        ..Context::default()
    };
    let played = engine::step(game, &mut state, &gift, &mut context);
    played.is_ok() && state.players[taker].bag[..] == [Entry::of(item)]
}
