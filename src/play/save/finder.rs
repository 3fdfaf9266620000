//! The parts of a saved state, looked up in the game as it is now. `namer.rs` goes the other way.
//!
//! An `Err` holds an id that the game no longer has, and that the part cannot do without.

use super::format::{
    SavedAt, SavedCommandRef, SavedDropped, SavedEntry, SavedFrame, SavedIntent, SavedPlayer,
    SavedPointer, SavedSpot, SavedWalk,
};
use super::twins::Twins;
use crate::engine::{Dropped, Entry, Frame, Intent, Player, Pointer, Walk};
use crate::game::{At, CommandRef, Game, GrantId, NodeId, RoomId, SlotKind, Symbol, VerbId};
use crate::geometry::{Cell, Spot};

/// No more ids than this are listed as gone.
const MOST_GONE: usize = 100;

/// Turns ids into a game's indexes, and lists those that it no longer has.
pub struct Finder<'a> {
    pub game: &'a Game,
    /// Of the lists that the save has paused.
    pub twins: Twins<'a>,
    pub gone: Vec<String>,
}

impl Finder<'_> {
    pub fn note_gone(&mut self, id: &str) {
        if self.gone.len() < MOST_GONE && !self.gone.iter().any(|gone| gone == id) {
            self.gone.push(id.to_owned());
        }
    }

    /// Notes `id` as gone if nothing was found for it.
    pub fn or_gone<T>(&mut self, id: &str, found: Option<T>) -> Option<T> {
        if found.is_none() {
            self.note_gone(id);
        }
        found
    }

    fn symbol(&self, id: &str) -> Result<Symbol, String> {
        self.game.names.get(id).ok_or_else(|| id.to_owned())
    }

    fn room(&self, id: &str) -> Result<RoomId, String> {
        self.game.room_id(id).ok_or_else(|| id.to_owned())
    }

    pub fn node(&self, id: &str) -> Result<NodeId, String> {
        let found = self.game.nodes.find(|node| self.game.name(node.id) == id);
        found.ok_or_else(|| id.to_owned())
    }

    fn entry(&mut self, saved: &SavedEntry) -> Option<Entry> {
        let game = self.game;
        let symbol = game.names.get(&saved.id);
        let item = symbol.filter(|item| game.items.contains_key(item));
        let item = self.or_gone(&saved.id, item)?;
        let grant = saved.from.as_ref().and_then(|key| self.grant(item, key));
        Some(Entry { item, grant })
    }

    /// The effect of this key, or else any that gives the item.
    fn grant(&self, item: Symbol, key: &str) -> Option<GrantId> {
        let grants = &self.game.grants;
        let exact = grants.find(|grant| grant.item == item && grant.key == key);
        exact.or_else(|| grants.find(|grant| grant.item == item))
    }

    /// A room that is gone is replaced by `home`, where the player starts.
    pub fn player(&mut self, saved: &SavedPlayer, home: RoomId) -> Player {
        let game = self.game;
        let SavedPlayer {
            room,
            inventory,
            used,
            returns,
        } = saved;
        Player {
            room: self.or_gone(room, game.room_id(room)).unwrap_or(home),
            bag: inventory
                .iter()
                .filter_map(|item| self.entry(item))
                .collect(),
            used: used.iter().filter_map(|id| game.names.get(id)).collect(),
            returns: returns
                .iter()
                .map(|room| game.room_id(room).unwrap_or(home))
                .collect(),
        }
    }

    /// An item whose room is gone lies `here`, where the player is.
    pub fn dropped(&mut self, saved: &SavedDropped, here: RoomId) -> Option<Dropped> {
        Some(Dropped {
            room: self.game.room_id(&saved.room).unwrap_or(here),
            entry: self.entry(&saved.item)?,
            at: saved.at,
            number: saved.number,
        })
    }

    pub fn pointer(&self, saved: &SavedPointer) -> Pointer {
        Pointer {
            over: saved.over.as_ref().and_then(|id| self.game.names.get(id)),
            pressed: saved.pressed,
            released: saved.released,
        }
    }

    pub fn walk(&self, saved: &SavedWalk) -> Walk {
        Walk {
            path: saved.path.iter().map(spot).collect(),
            goal: saved.goal,
            waited_ms: saved.waited_ms,
            closed_link: saved.closed_link,
            moving: saved.moving,
            intent: saved.action.as_ref().and_then(|saved| self.intent(saved)),
        }
    }

    /// Absent if any word of the sentence is gone.
    fn intent(&self, saved: &SavedIntent) -> Option<Intent> {
        let game = self.game;
        let verb = optional_verb(game, saved.verb.as_deref())?;
        let a = game.names.get(&saved.a)?;
        let b = match &saved.b {
            Some(b) => Some(game.names.get(b)?),
            None => None,
        };
        Some(Intent { verb, a, b })
    }

    /// A list whose commands were edited counts as gone.
    fn command_ref(&self, saved: &SavedCommandRef) -> Result<CommandRef, String> {
        if let Some(&id) = self.twins.with_key(&saved.list).get(saved.twin)
            && self.game.lists[id].fingerprint == saved.fingerprint
        {
            let at = CommandRef {
                list: id,
                index: saved.index,
            };
            if at.index == 0 || self.game.command(at).is_some() {
                return Ok(at);
            }
        }
        Err(saved.list.clone())
    }

    fn at(&self, saved: &SavedAt) -> Option<At> {
        match saved {
            SavedAt::Named(entry) => self.game.names.get(entry).map(At::Named),
            SavedAt::Point(point) => Some(At::Point(*point)),
        }
    }

    pub fn frames(&mut self, frames: &[SavedFrame]) -> Result<Vec<Frame>, String> {
        frames.iter().map(|frame| self.frame(frame)).collect()
    }

    fn frame(&mut self, frame: &SavedFrame) -> Result<Frame, String> {
        let game = self.game;
        Ok(match frame {
            SavedFrame::List { at, room } => Frame::List(self.command_ref(at)?, self.room(room)?),
            SavedFrame::Ask { at, room } => Frame::Ask(self.command_ref(at)?, self.room(room)?),
            SavedFrame::Talk { who, room } => Frame::Talk(self.symbol(who)?, self.room(room)?),
            SavedFrame::Mark(key) => {
                let slot = game.slots.get(SlotKind::Seen, self.symbol(key)?);
                Frame::Mark(slot.ok_or(key)?)
            }
            SavedFrame::Emit { event, tried, room } => {
                Frame::Emit(self.symbol(event)?, *tried, self.room(room)?)
            }
            SavedFrame::Arrive { room, at } => {
                Frame::Arrive(self.room(room)?, at.as_ref().and_then(|at| self.at(at)))
            }
            SavedFrame::Visit(room) => Frame::Visit(self.room(room)?),
            SavedFrame::Welcome(Some(room)) => Frame::Welcome(Some(self.room(room)?)),
            SavedFrame::Welcome(None) => Frame::Welcome(None),
            SavedFrame::Passage { node, room } => {
                Frame::Passage(self.node(node)?, self.room(room)?)
            }
            SavedFrame::Overflow(entry) => Frame::Overflow(self.entry(entry).ok_or(&entry.id)?),
            SavedFrame::Create if game.sheet.is_none() => return Err("sheet".into()),
            SavedFrame::Create => Frame::Create,
            SavedFrame::Script(id) => Frame::Script(game.script_id(id).ok_or(id)?),
        })
    }
}

/// The key under which a state keeps something of one room.
pub fn in_room(game: &Game, room: &str, id: &str) -> Option<(RoomId, Symbol)> {
    game.room_id(room).zip(game.names.get(id))
}

pub fn player_index(game: &Game, id: &str) -> Option<usize> {
    game.player_index(game.names.get(id)?)
}

/// Absent if a verb is named, and is gone.
pub fn optional_verb(game: &Game, id: Option<&str>) -> Option<Option<VerbId>> {
    match id {
        Some(id) => game.verb_id(id).map(Some),
        None => Some(None),
    }
}

fn spot(&SavedSpot { zone, col, row }: &SavedSpot) -> Spot {
    Spot {
        zone,
        cell: Cell { col, row },
    }
}
