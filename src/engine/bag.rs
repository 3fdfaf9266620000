//! The bag: what goes in, what comes out, and what happens when it is full.
//!
//! Invariant: every entry that leaves the active player's bag is told by an `Event::Lost`.

use super::machine::Machine;
use super::{Dropped, Entry, Event, Frame, Intent, Loss, Player, Refusal, Waiting, World};
use crate::game::{ItemType, Stat, Symbol};
use crate::i18n::Message;

/// A bag holds this many items, plus the hero's Strength.
const BASE_CAPACITY: i16 = 5;

impl<'a> World<'a> {
    /// The player whose bag `player` uses.
    fn keeper(self, player: usize) -> usize {
        if self.game.shared_bag { 0 } else { player }
    }

    pub fn bag(self) -> &'a [Entry] {
        &self.state.players[self.keeper(self.state.active)].bag
    }

    pub fn has(self, item: Symbol) -> bool {
        self.bag().iter().any(|entry| entry.item == item)
    }

    pub fn is_used(self, item: Symbol) -> bool {
        self.state.players[self.keeper(self.state.active)]
            .used
            .contains(&item)
    }

    /// Absent in a game without a sheet, which has no limit.
    pub fn capacity(self) -> Option<usize> {
        let strength = self.state.stats[Stat::Strength as usize];
        self.game
            .sheet
            .as_ref()
            .map(|_| strength.saturating_add(BASE_CAPACITY).max(0) as usize)
    }

    fn is_full(self, player: usize) -> bool {
        self.capacity()
            .is_some_and(|capacity| self.state.players[self.keeper(player)].bag.len() >= capacity)
    }

    pub fn item_type(self, entry: Entry) -> ItemType {
        let given = entry
            .grant
            .and_then(|grant| self.game.grants[grant].item_type);
        given
            .or(self.game.items.get(&entry.item).map(|item| item.item_type))
            .unwrap_or_default()
    }

    pub fn can_drop(self, entry: Entry) -> bool {
        self.game.sheet.is_some() && self.item_type(entry) != ItemType::Permanent
    }

    /// Whether a held item does something by itself.
    pub fn can_use(self, item: Symbol) -> bool {
        self.has(item)
            && self
                .game
                .items
                .get(&item)
                .is_some_and(|item| item.usable || item.close_up.is_some())
    }

    /// Whether items can be used and dropped now.
    pub fn bag_is_open(self) -> bool {
        let at_ending = self.game.is_gamebook && matches!(self.waiting(), Waiting::End);
        at_ending || self.is_idle() || matches!(self.waiting(), Waiting::Passage)
    }
}

impl Machine<'_> {
    fn keeper(&mut self) -> &mut Player {
        let keeper = self.world().keeper(self.state.active);
        &mut self.state.players[keeper]
    }

    pub(super) fn gain(&mut self, item: Symbol) {
        self.keeper().used.retain(|used| *used != item);
        if !self.world().has(item) {
            // Gaining what was dropped brings back that one, rather than making a second.
            let lying = self
                .state
                .dropped
                .iter()
                .position(|dropped| dropped.entry.item == item);
            let entry = lying.map_or(Entry::of(item), |index| {
                self.state.dropped.remove(index).entry
            });
            self.receive(entry);
        }
    }

    pub(super) fn receive(&mut self, entry: Entry) {
        if self.world().is_full(self.state.active) {
            return self.ask(Frame::Overflow(entry));
        }
        self.keeper().bag.push(entry);
        self.emit(|localizer| Event::Gained {
            item: localizer.id(entry.item),
            name: localizer.entry(entry),
        });
        self.check_objectives();
    }

    fn tell_loss(&mut self, entry: Entry, how: Loss) {
        self.emit(|localizer| Event::Lost {
            item: localizer.id(entry.item),
            name: localizer.entry(entry),
            how,
        });
        self.check_objectives();
    }

    pub(super) fn remove(&mut self, item: Symbol, how: Loss) -> Option<Entry> {
        let index = self
            .world()
            .bag()
            .iter()
            .position(|entry| entry.item == item)?;
        let entry = self.keeper().bag.remove(index);
        self.tell_loss(entry, how);
        Some(entry)
    }

    pub(super) fn mark_used(&mut self, item: Symbol) {
        if !self.world().is_used(item) {
            self.keeper().used.push(item);
        }
    }

    pub(super) fn transfer(&mut self, item: Symbol, to: Symbol) -> bool {
        let receiver = self
            .game
            .player_index(to)
            .filter(|&player| player != self.state.active && !self.game.shared_bag);
        let Some(receiver) = receiver.filter(|_| self.world().has(item)) else {
            return false;
        };
        if self.world().is_full(receiver) {
            self.emit(|localizer| Event::Notice {
                text: localizer.language.messages.format(Message::TheirBagIsFull {
                    name: &localizer.character(to),
                }),
            });
            return false;
        }
        let was_used = self.world().is_used(item);
        self.keeper().used.retain(|used| *used != item);
        let entry = self.remove(item, Loss::Given);
        let receiver = &mut self.state.players[receiver];
        receiver.used.retain(|used| *used != item);
        receiver.used.extend(was_used.then_some(item));
        // Only a bag with a sheet counts its items; any other holds one of a kind.
        let holds_the_same = |entry: &Entry| {
            self.game.sheet.is_none() && entry.grant.is_none() && receiver.bag.contains(entry)
        };
        let entry = entry.filter(|entry| !holds_the_same(entry));
        receiver.bag.extend(entry);
        true
    }

    pub(super) fn put_down_entry(&mut self, index: usize) {
        let entry = self.keeper().bag.remove(index);
        self.put_down(entry);
    }

    pub(super) fn put_down(&mut self, entry: Entry) {
        if self.game.is_gamebook {
            return self.tell_loss(entry, Loss::Discarded);
        }
        self.lay(entry, self.state.active);
        self.tell_loss(entry, Loss::Dropped);
    }

    fn lay(&mut self, entry: Entry, player: usize) {
        // Not in a close-up, which the dropped item might be the only way back into.
        let room = self.state.players[player]
            .returns
            .first()
            .copied()
            .unwrap_or(self.state.players[player].room);
        let is_free = |number: &u16| {
            !self
                .state
                .dropped
                .iter()
                .any(|other| other.room == room && other.number == *number)
        };
        let number = (0..u16::MAX).find(is_free).unwrap_or_default();
        let pose = self.state.poses.get(&(room, self.game.players[player].id));
        let at = pose.map_or(self.game.rooms[room].scene.default_entry, |pose| pose.at);
        self.state.dropped.push(Dropped {
            room,
            entry,
            at,
            number,
        });
    }

    /// Puts down what a starting bag, or one from an older save, cannot hold.
    pub(super) fn spill_surplus(&mut self) {
        let Some(capacity) = self.world().capacity() else {
            return;
        };
        for player in 0..self.state.players.len() {
            while self.state.players[player].bag.len() > capacity {
                let bag = &self.state.players[player].bag;
                let index = bag
                    .iter()
                    .rposition(|&entry| self.world().can_drop(entry))
                    .unwrap_or(bag.len() - 1);
                let entry = self.state.players[player].bag.remove(index);
                if player == self.state.active {
                    self.put_down(entry)
                } else {
                    self.lay(entry, player)
                }
            }
        }
    }

    /// Takes back a dropped item, if `id` names one.
    pub(super) fn pick_up(&mut self, id: Symbol) -> bool {
        let Some(lying) = self.world().lying(id).copied() else {
            return false;
        };
        self.state.dropped.retain(|dropped| *dropped != lying);
        self.receive(lying.entry);
        true
    }

    pub(super) fn apply_item(&mut self, id: Symbol) {
        let Some(item) = self.game.items.get(&id) else {
            return;
        };
        if item.usable {
            let entry = self
                .world()
                .bag()
                .iter()
                .find(|entry| entry.item == id)
                .copied();
            if entry.is_some_and(|entry| self.world().item_type(entry) == ItemType::Consumable) {
                self.remove(id, Loss::Used);
            }
            self.push_list(item.on_use, self.room_id());
        }
        if let Some(scene) = item.close_up {
            self.open_scene(scene);
        }
    }

    fn check_reach(&self, item: Symbol) -> Result<(), Refusal> {
        match self.world() {
            world if !world.bag_is_open() => Err(if world.state.done {
                Refusal::GameOver
            } else {
                Refusal::NotNow
            }),
            world if !world.has(item) => Err(Refusal::NotHeld(item)),
            _ => Ok(()),
        }
    }

    pub(super) fn use_from_bag(&mut self, item: Symbol) -> Result<(), Refusal> {
        self.check_reach(item)?;
        let verb = self.game.known_verbs.use_;
        if verb.is_some() && self.world().is_idle() {
            return self.act(
                Intent {
                    verb,
                    a: item,
                    b: None,
                },
                None,
                false,
            );
        }
        if !self.world().can_use(item) {
            return Err(Refusal::NotUsable(item));
        }
        self.apply_item(item);
        Ok(())
    }

    pub(super) fn drop_from_bag(&mut self, item: Symbol) -> Result<(), Refusal> {
        self.check_reach(item)?;
        let world = self.world();
        let index = world
            .bag()
            .iter()
            .position(|&entry| entry.item == item && world.can_drop(entry));
        let index = index.ok_or(Refusal::NotDroppable(item))?;
        if !self.guide_declines(None) {
            self.put_down_entry(index);
        }
        Ok(())
    }
}
