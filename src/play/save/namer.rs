//! The parts of a state, written with the author's ids. `finder.rs` goes the other way.

use super::format::{
    SavedAt, SavedCommandRef, SavedDropped, SavedEntry, SavedFrame, SavedIntent, SavedPlayer,
    SavedPointer, SavedSpot, SavedWalk,
};
use super::twins::Twins;
use crate::engine::{Dropped, Entry, Frame, Intent, Player, Pointer, Walk};
use crate::game::{At, CommandRef, Game, Id, NodeId, RoomId, Symbol, VerbId};
use crate::geometry::{Cell, Spot};

/// Turns a game's indexes into its ids.
#[derive(Clone, Copy)]
pub struct Namer<'a> {
    pub game: &'a Game,
    /// Of the lists that the state has paused.
    pub twins: &'a Twins<'a>,
}

impl Namer<'_> {
    pub fn id(self, name: Symbol) -> String {
        self.game.name(name).to_owned()
    }

    pub fn room(self, room: RoomId) -> String {
        self.id(self.game.rooms[room].id)
    }

    pub fn node(self, node: NodeId) -> String {
        self.id(self.game.nodes[node].id)
    }

    pub fn verb(self, verb: VerbId) -> String {
        self.id(self.game.verbs[verb].id)
    }

    fn entry(self, entry: Entry) -> SavedEntry {
        let Entry { item, grant } = entry;
        SavedEntry {
            id: self.id(item),
            from: grant.map(|grant| self.game.grants[grant].key.clone()),
        }
    }

    pub fn player(self, player: &Player) -> SavedPlayer {
        let Player {
            room,
            bag,
            used,
            returns,
        } = player;
        SavedPlayer {
            room: self.room(*room),
            inventory: bag.iter().map(|&entry| self.entry(entry)).collect(),
            used: used.iter().map(|&item| self.id(item)).collect(),
            returns: returns.iter().map(|&room| self.room(room)).collect(),
        }
    }

    pub fn dropped(self, dropped: Dropped) -> SavedDropped {
        let Dropped {
            room,
            entry,
            at,
            number,
        } = dropped;
        SavedDropped {
            room: self.room(room),
            item: self.entry(entry),
            at,
            number,
        }
    }

    pub fn pointer(self, pointer: Pointer) -> SavedPointer {
        let Pointer {
            over,
            pressed,
            released,
        } = pointer;
        SavedPointer {
            over: over.map(|id| self.id(id)),
            pressed,
            released,
        }
    }

    pub fn walk(self, walk: &Walk) -> SavedWalk {
        let &Walk {
            ref path,
            goal,
            waited_ms,
            closed_link,
            moving,
            intent,
        } = walk;
        SavedWalk {
            path: path.iter().copied().map(saved_spot).collect(),
            goal,
            waited_ms,
            closed_link,
            moving,
            action: intent.map(|intent| self.intent(intent)),
        }
    }

    fn intent(self, intent: Intent) -> SavedIntent {
        let Intent { verb, a, b } = intent;
        SavedIntent {
            verb: verb.map(|verb| self.verb(verb)),
            a: self.id(a),
            b: b.map(|b| self.id(b)),
        }
    }

    fn command_ref(self, at: CommandRef) -> SavedCommandRef {
        let list = &self.game.lists[at.list];
        let twins = self.twins.with_key(&list.key);
        SavedCommandRef {
            list: list.key.clone(),
            twin: twins.partition_point(|twin| twin.index() < at.list.index()),
            fingerprint: list.fingerprint,
            index: at.index,
        }
    }

    fn at(self, at: At) -> SavedAt {
        match at {
            At::Named(entry) => SavedAt::Named(self.id(entry)),
            At::Point(point) => SavedAt::Point(point),
        }
    }

    pub fn frames(self, frames: &[Frame]) -> Vec<SavedFrame> {
        frames.iter().map(|&frame| self.frame(frame)).collect()
    }

    fn frame(self, frame: Frame) -> SavedFrame {
        let game = self.game;
        match frame {
            Frame::List(at, room) => SavedFrame::List {
                at: self.command_ref(at),
                room: self.room(room),
            },
            Frame::Ask(at, room) => SavedFrame::Ask {
                at: self.command_ref(at),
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
            Frame::Arrive(room, at) => SavedFrame::Arrive {
                room: self.room(room),
                at: at.map(|at| self.at(at)),
            },
            Frame::Visit(room) => SavedFrame::Visit(self.room(room)),
            Frame::Welcome(room) => SavedFrame::Welcome(room.map(|room| self.room(room))),
            Frame::Passage(node, room) => SavedFrame::Passage {
                node: self.node(node),
                room: self.room(room),
            },
            Frame::Overflow(entry) => SavedFrame::Overflow(self.entry(entry)),
            Frame::Create => SavedFrame::Create,
            Frame::Script(script) => SavedFrame::Script(self.id(game.scripts[script].id)),
        }
    }
}

fn saved_spot(spot: Spot) -> SavedSpot {
    let Spot { zone, cell } = spot;
    let Cell { col, row } = cell;
    SavedSpot { zone, col, row }
}
