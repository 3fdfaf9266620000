//! Which parts of a state can matter to how the game ends, and which lists can change them.
//!
//! A list matters if it moves the player, asks them something, ends the game or changes something
//! live. Whatever decides that such a list runs is live in turn. The search leaves out the rest.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::game::{
    Call, Change, Command, Effect, FlagId, Game, Item, ListId, Room, RoomId, ScriptId, Slot, Stat,
    Symbol, Table, Wait,
};

/// What is live in one game.
pub struct Liveness<'a> {
    pub game: &'a Game,
    pub lists: Table<ListId, bool>,
    pub flags: Table<FlagId, bool>,
    pub slots: Table<Slot, bool>,
    pub items: FxHashSet<Symbol>,
    /// The items that a condition reads, besides being terms.
    pub tested_items: FxHashSet<Symbol>,
    /// By `Stat`.
    pub stats: [bool; Stat::ALL.len()],
    /// Rooms where walking or pointing can change something live.
    pub hooked: Table<RoomId, bool>,
    /// The lists that listen for each event, live or not.
    pub listeners: FxHashMap<Symbol, Vec<ListId>>,
}

impl Liveness<'_> {
    /// How much is live. If one analysis includes another and has its measure, they search the
    /// same states.
    pub fn measure(&self) -> usize {
        let marks = self.flags.values().chain(self.slots.values());
        let marks = marks.chain(self.hooked.values()).chain(&self.stats);
        marks.filter(|&&is_live| is_live).count() + self.items.len()
    }

    /// Whether it matters, in some room, where anyone stands.
    pub fn has_hooks(&self) -> bool {
        self.hooked.values().any(|&is_hooked| is_hooked)
    }

    /// Whether a script can change something live.
    pub fn script_matters(&self, script: ScriptId) -> bool {
        self.lists[self.game.scripts[script].list]
    }

    /// Whether using an item by itself can change something live.
    pub fn use_matters(&self, id: Symbol, item: &Item) -> bool {
        let runs_live_list = item.on_use.is_some_and(|list| self.lists[list]);
        item.close_up.is_some() || (item.usable && (runs_live_list || self.items.contains(&id)))
    }

    /// Whether a command matters when it runs in `context`, which is absent for any room.
    pub fn matters(&self, command: &Command, context: Option<RoomId>) -> bool {
        let mut effects = command.effects(self.game).into_iter();
        effects.any(|effect| self.effect_matters(effect, context))
    }

    fn effect_matters(&self, effect: Effect, context: Option<RoomId>) -> bool {
        match effect {
            Effect::Change(change) => self.change_matters(change, context),
            Effect::Call(call) => self.call_matters(call, context),
            // Both leave the command's list in the state.
            Effect::Ask(_) | Effect::Wait(Wait::Condition) => true,
            Effect::Wait(Wait::Time | Wait::Event(_))
            | Effect::Test(_)
            | Effect::Read(_)
            | Effect::Offer(_)
            | Effect::Tell => false,
        }
    }

    fn change_matters(&self, change: Change, context: Option<RoomId>) -> bool {
        match change {
            Change::Set { flag, .. } | Change::MaySet { flag, .. } | Change::Add { flag, .. } => {
                self.flags[flag]
            }
            Change::Gain(item)
            | Change::Grant(item)
            | Change::Lose(item)
            | Change::UseUp(item)
            | Change::HandOver(item) => self.items.contains(&item),
            Change::Slot { slot, .. } => self.slots[slot],
            Change::Count(counter) => self.slots[counter.slot],
            Change::Prop { prop, .. } => rooms_of(self.game, context)
                .any(|room| self.is_live(room.props.get(&prop).copied())),
            Change::Show(thing) | Change::Hide(thing) => rooms_of(self.game, context)
                .any(|room| self.is_live(room.overrides.get(&thing).copied())),
            Change::Whereabouts { who, room } => self.whereabouts_matter(who, room),
            Change::Stat(stat) => self.stats[stat as usize],
            Change::Script(script) => self.script_matters(script),
            Change::Position => self.has_hooks(),
            Change::Facing => false,
            Change::Unlock(_)
            | Change::Enter(_)
            | Change::Open(_)
            | Change::Player(_)
            | Change::Front
            | Change::End => true,
        }
    }

    fn call_matters(&self, call: Call, context: Option<RoomId>) -> bool {
        match call {
            Call::List(list) => self.lists[list],
            Call::Animation { prop, .. } => rooms_of(self.game, context)
                .filter_map(|room| room.thing(prop))
                .flat_map(|prop| &prop.animations)
                .any(|animation| self.lists[animation.list]),
            Call::Event(event) => self.event_matters(event),
        }
    }

    fn event_matters(&self, event: Symbol) -> bool {
        let mut listeners = self.listeners.get(&event).into_iter().flatten();
        if listeners.any(|&list| self.lists[list]) {
            return true;
        }
        let Some(waiters) = self.game.event_waiters.get(&event) else {
            return false;
        };
        waiters.iter().any(|&script| self.script_matters(script))
    }

    fn whereabouts_matter(&self, who: Symbol, room: RoomId) -> bool {
        let character = self.game.characters.get(&who);
        let actor = self.game.rooms[room].actor_of(who);
        self.is_live(character.and_then(|character| character.whereabouts))
            || self.is_live(actor.map(|thing| thing.shown))
    }

    fn is_live(&self, slot: Option<Slot>) -> bool {
        slot.is_some_and(|slot| self.slots[slot])
    }
}

/// The rooms that a list may run in. An absent `context` is any room.
pub fn rooms_of(game: &Game, context: Option<RoomId>) -> std::slice::Iter<'_, Room> {
    match context {
        Some(room) => std::slice::from_ref(&game.rooms[room]).iter(),
        None => game.rooms.values(),
    }
}

/// The overrides of the things that no command shows or hides, which is most of them.
pub fn constant_slots(game: &Game) -> FxHashSet<Slot> {
    let mut toggled = FxHashSet::default();
    for effect in game.all_effects() {
        if let Effect::Change(Change::Show(thing) | Change::Hide(thing)) = effect {
            toggled.insert(thing);
        }
    }
    let overrides = game.rooms.values().flat_map(|room| &room.overrides);
    overrides
        .filter(|(thing, _)| !toggled.contains(thing))
        .map(|(_, &slot)| slot)
        .collect()
}
