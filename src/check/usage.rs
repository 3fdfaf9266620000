//! One walk over the game, noting what its conditions read and what its commands can change.

use rustc_hash::{FxHashMap, FxHashSet};

use super::writes::{Write, Writes};
use crate::game::{
    Call, Change, Effect, FlagId, FlagValue, Game, Gated, ListId, NodeId, Origin, PlaceId, Prompt,
    Read, RoomId, Symbol, Wait,
};

/// Something that a command names, and where that command is written.
#[derive(Clone, Copy)]
pub struct Mention<T> {
    pub named: T,
    pub list: ListId,
    pub origin: Origin,
}

/// A character sent to a room.
pub struct ActorMove {
    pub who: Symbol,
    pub room: RoomId,
    pub origin: Origin,
}

/// What a game does with its flags, items, things, rooms and events, wherever it does it.
#[derive(Default)]
pub struct Usage<'a> {
    pub gated: Vec<Gated<'a>>,
    /// The first place that tests each flag.
    pub reads: FxHashMap<FlagId, Origin>,
    pub writes: FxHashMap<FlagId, Writes>,
    pub tested_items: FxHashSet<Symbol>,
    /// Items that a command gives, or that a player starts with.
    pub gained: FxHashSet<Symbol>,
    pub lost: FxHashSet<Symbol>,
    pub unlocked: FxHashSet<PlaceId>,
    pub shown: FxHashSet<Symbol>,
    pub hidden: FxHashSet<Symbol>,
    pub entered: Vec<Mention<RoomId>>,
    pub passages: Vec<Mention<NodeId>>,
    pub actor_moves: Vec<ActorMove>,
    pub emitted: Vec<Mention<Symbol>>,
    pub waits: Vec<Mention<Wait>>,
    pub has_end: bool,
}

impl<'a> Usage<'a> {
    /// Walks the whole game once.
    pub fn of(game: &'a Game) -> Usage<'a> {
        let mut usage = Usage {
            gated: game.gated(),
            ..Usage::default()
        };
        for written in game.conditions() {
            for read in written.cond.reads() {
                usage.note_read(read, written.origin);
            }
        }
        for (list, step) in game.steps() {
            for effect in step.command.effects(game) {
                usage.note_effect(game, effect, list, step.origin);
            }
        }
        for &FlagValue { flag, value } in &game.start.flags {
            let write = Write {
                value: Some(value),
                list: None,
                origin: Origin::default(),
            };
            usage.note_write(game, flag, write);
        }
        for player in &game.players {
            usage.gained.extend(&player.bag);
        }
        usage.unlocked.extend(&game.start.unlocked);
        usage
    }

    /// Whether some command shows or hides a thing.
    pub fn is_toggled(&self, thing: Symbol) -> bool {
        self.shown.contains(&thing) || self.hidden.contains(&thing)
    }

    fn note_read(&mut self, read: Read, origin: Origin) {
        match read {
            Read::Flag { flag, .. } => {
                self.reads.entry(flag).or_insert(origin);
            }
            Read::Item(item) => {
                self.tested_items.insert(item);
            }
            Read::Slot(_)
            | Read::Prop(_)
            | Read::Stat(_)
            | Read::Place(_)
            | Read::Standing(_)
            | Read::Reach(_)
            | Read::Room
            | Read::Player => {}
        }
    }

    fn note_effect(&mut self, game: &Game, effect: Effect, list: ListId, origin: Origin) {
        match effect {
            Effect::Read(read) => self.note_read(read, origin),
            Effect::Change(change) => self.note_change(game, change, list, origin),
            Effect::Call(Call::Event(event)) => {
                self.emitted.push(Mention::new(event, list, origin));
            }
            Effect::Ask(Prompt::Passage(node)) => {
                self.passages.push(Mention::new(node, list, origin));
            }
            Effect::Wait(wait) => self.waits.push(Mention::new(wait, list, origin)),
            // These are among the game's conditions and gated lists.
            Effect::Test(_) | Effect::Offer(_) => {}
            Effect::Call(Call::List(_) | Call::Animation { .. })
            | Effect::Ask(Prompt::Answer | Prompt::Sentence { .. })
            | Effect::Tell => {}
        }
    }

    fn note_change(&mut self, game: &Game, change: Change, list: ListId, origin: Origin) {
        let write = |value| Write {
            value,
            list: Some(list),
            origin,
        };
        match change {
            Change::Set { flag, value } | Change::MaySet { flag, value } => {
                self.note_write(game, flag, write(Some(value)));
            }
            Change::Add { flag, .. } => self.note_write(game, flag, write(None)),
            Change::Gain(item) | Change::Grant(item) => {
                self.gained.insert(item);
            }
            Change::Lose(item) => {
                self.lost.insert(item);
            }
            Change::Unlock(place) => {
                self.unlocked.insert(place);
            }
            Change::Show(thing) => {
                self.shown.insert(thing);
            }
            Change::Hide(thing) => {
                self.hidden.insert(thing);
            }
            Change::Enter(room) | Change::Open(room) => {
                self.entered.push(Mention::new(room, list, origin));
            }
            Change::Whereabouts { who, room } => {
                self.actor_moves.push(ActorMove { who, room, origin });
            }
            Change::End => self.has_end = true,
            Change::UseUp(_)
            | Change::HandOver(_)
            | Change::Slot { .. }
            | Change::Count(_)
            | Change::Prop { .. }
            | Change::Stat(_)
            | Change::Script(_)
            | Change::Player(_)
            | Change::Front
            | Change::Position
            | Change::Facing => {}
        }
    }

    fn note_write(&mut self, game: &Game, flag: FlagId, write: Write) {
        self.writes.entry(flag).or_default().add(write, &game.names);
    }
}

impl<T> Mention<T> {
    fn new(named: T, list: ListId, origin: Origin) -> Mention<T> {
        Mention {
            named,
            list,
            origin,
        }
    }
}
