//! The bag: what it holds, what goes in and what comes out.
//!
//! Invariant: every entry that leaves the active player's bag is told by an `Event::Lost`.

use super::event::{Event, Loss};
use super::frame::Frame;
use super::item::Entry;
use super::machine::Machine;
use super::moves::Refusal;
use super::prompts::Waiting;
use super::state::{Intent, Player};
use super::world::World;
use crate::game::{ItemType, Stat, Symbol};
use crate::i18n::Message;

/// A bag holds this many items, plus the hero's Strength.
const BASE_CAPACITY: i16 = 5;

impl<'a> World<'a> {
    /// The player whose bag `player` uses.
    fn keeper(self, player: usize) -> usize {
        if self.game.shared_bag { 0 } else { player }
    }

    /// What the character being played carries.
    pub fn bag(self) -> &'a [Entry] {
        &self.state.players[self.keeper(self.state.active)].bag
    }

    /// Whether an item is in the bag.
    pub fn has(self, item: Symbol) -> bool {
        self.bag().iter().any(|entry| entry.item == item)
    }

    /// The first entry of the bag that is this item.
    pub(super) fn held(self, item: Symbol) -> Option<Entry> {
        self.bag().iter().find(|entry| entry.item == item).copied()
    }

    /// The items that have been marked as used.
    pub fn used_items(self) -> &'a [Symbol] {
        &self.state.players[self.keeper(self.state.active)].used
    }

    /// Whether an item is one of those.
    pub fn is_used(self, item: Symbol) -> bool {
        self.used_items().contains(&item)
    }

    /// How many items a bag holds. Absent in a game without a sheet, which has no limit.
    pub fn capacity(self) -> Option<usize> {
        let strength = self.state.stats[Stat::Strength as usize];
        let capacity = strength.saturating_add(BASE_CAPACITY).max(0) as usize;
        self.game.sheet.is_some().then_some(capacity)
    }

    fn is_full(self, player: usize) -> bool {
        let bag = &self.state.players[self.keeper(player)].bag;
        self.capacity()
            .is_some_and(|capacity| bag.len() >= capacity)
    }

    /// The type that the entry was given with, or else the catalog's.
    pub fn item_type(self, entry: Entry) -> ItemType {
        if let Some(grant) = entry.grant
            && let Some(given) = self.game.grants[grant].item_type
        {
            return given;
        }
        let item = self.game.items.get(&entry.item);
        item.map(|item| item.item_type).unwrap_or_default()
    }

    /// Whether the player may put this entry down.
    pub fn can_drop(self, entry: Entry) -> bool {
        self.game.sheet.is_some() && self.item_type(entry) != ItemType::Permanent
    }

    /// Whether an item is held, and does something by itself.
    pub fn can_use(self, id: Symbol) -> bool {
        self.does_something(id) && self.has(id)
    }

    /// Whether an item would do something by itself.
    pub fn does_something(self, id: Symbol) -> bool {
        let item = self.game.items.get(&id);
        item.is_some_and(|item| item.usable || item.close_up.is_some())
    }

    /// Whether items can be used and dropped now.
    pub fn bag_is_open(self) -> bool {
        match self.waiting() {
            Waiting::Passage => true,
            Waiting::End => self.game.is_gamebook,
            _ => self.is_idle(),
        }
    }

    /// Whether the player can get at this item now.
    pub(super) fn check_reach(self, item: Symbol) -> Result<(), Refusal> {
        if !self.bag_is_open() {
            return Err(self.untimely());
        }
        if !self.has(item) {
            return Err(Refusal::NotHeld(item));
        }
        Ok(())
    }
}

impl Machine<'_> {
    /// The player whose bag is in use.
    pub(super) fn keeper(&mut self) -> &mut Player {
        let keeper = self.world().keeper(self.state.active);
        &mut self.state.players[keeper]
    }

    pub(super) fn gain(&mut self, item: Symbol) {
        self.keeper().used.retain(|used| *used != item);
        if self.world().has(item) {
            return;
        }
        // Gaining what was dropped brings back that one, rather than making a second.
        let dropped = &mut self.state.dropped;
        let entry = match dropped.iter().position(|lying| lying.entry.item == item) {
            Some(index) => dropped.remove(index).entry,
            None => Entry::of(item),
        };
        self.receive(entry);
    }

    /// Puts an entry in the bag, or asks the player to make room for it.
    pub(super) fn receive(&mut self, entry: Entry) {
        if self.world().is_full(self.state.active) {
            self.ask(Frame::Overflow(entry));
            return;
        }
        self.keeper().bag.push(entry);
        self.emit(|localizer| Event::Gained {
            item: localizer.id(entry.item),
            name: localizer.entry(entry),
        });
        self.check_objectives();
    }

    pub(super) fn emit_loss(&mut self, entry: Entry, how: Loss) {
        self.emit(|localizer| Event::Lost {
            item: localizer.id(entry.item),
            name: localizer.entry(entry),
            how,
        });
        self.check_objectives();
    }

    /// Takes the first entry of an item out of the bag.
    pub(super) fn remove(&mut self, item: Symbol, how: Loss) -> Option<Entry> {
        let bag = &mut self.keeper().bag;
        let index = bag.iter().position(|entry| entry.item == item)?;
        let entry = bag.remove(index);
        self.emit_loss(entry, how);
        Some(entry)
    }

    pub(super) fn mark_used(&mut self, item: Symbol) {
        if !self.world().is_used(item) {
            self.keeper().used.push(item);
        }
    }

    /// Moves an item to another player's bag. False if it stays where it is.
    pub(super) fn transfer(&mut self, item: Symbol, to: Symbol) -> bool {
        let Some(receiver) = self.game.player_index(to) else {
            return false;
        };
        if receiver == self.state.active || self.game.shared_bag || !self.world().has(item) {
            return false;
        }
        if self.world().is_full(receiver) {
            self.emit(|localizer| {
                let name = &localizer.character(to);
                let text = localizer
                    .language
                    .messages
                    .format(Message::TheirBagIsFull { name });
                Event::Notice { text }
            });
            return false;
        }
        let was_used = self.world().is_used(item);
        self.keeper().used.retain(|used| *used != item);
        let Some(entry) = self.remove(item, Loss::Given) else {
            return false;
        };
        let receiver = &mut self.state.players[receiver];
        receiver.used.retain(|used| *used != item);
        if was_used {
            receiver.used.push(item);
        }
        // Only a bag with a sheet counts its items; any other holds one of a kind.
        let is_counted = self.game.sheet.is_some() || entry.grant.is_some();
        if is_counted || !receiver.bag.contains(&entry) {
            receiver.bag.push(entry);
        }
        true
    }

    /// Does what an item does by itself.
    pub(super) fn apply_item(&mut self, id: Symbol) {
        let Some(item) = self.game.items.get(&id) else {
            return;
        };
        if item.usable {
            if let Some(entry) = self.world().held(id)
                && self.world().item_type(entry) == ItemType::Consumable
            {
                self.remove(id, Loss::Used);
            }
            self.push_here(item.on_use);
        }
        if let Some(scene) = item.close_up {
            self.open_scene(scene);
        }
    }

    pub(super) fn use_from_bag(&mut self, item: Symbol) -> Result<(), Refusal> {
        self.world().check_reach(item)?;
        if self.world().uses_by_verb() {
            let intent = Intent {
                verb: self.game.known_verbs.use_,
                a: item,
                b: None,
            };
            return self.act(intent, None, false);
        }
        if !self.world().can_use(item) {
            return Err(Refusal::NotUsable(item));
        }
        self.apply_item(item);
        Ok(())
    }
}
