//! Which parts of a state can matter to how the game ends, and which lists can change them.
//!
//! A list matters if it moves the player, asks them something, ends the game or changes something live. Whatever decides
//! that such a list runs is live in turn. The rest is left out of the search.

use pathfinding::prelude::topological_sort_into_groups;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::game::{
    Command, Cond, FlagId, Game, Item, ListId, MenuOption, Room, RoomId, ScriptId, SeenKey, Slot,
    SlotKind, Stat, Symbol, Table, VerbId,
};

pub struct Liveness<'a> {
    game: &'a Game,
    pub lists: Table<ListId, bool>,
    pub flags: Table<FlagId, bool>,
    pub slots: Table<Slot, bool>,
    pub items: FxHashSet<Symbol>,
    /// Those that a condition reads, besides being terms.
    pub tested_items: FxHashSet<Symbol>,
    pub stats: [bool; 5],
    /// Rooms where walking or pointing can change something live.
    pub hooked: Table<RoomId, bool>,
    /// Terms of sentences that matter, with their verbs. `None` is a click.
    terms: FxHashMap<Symbol, FxHashSet<Option<VerbId>>>,
    /// Counts what has been found, to tell when nothing more is.
    found: usize,
}

fn raise(mark: &mut bool, found: &mut usize) {
    *found += usize::from(!std::mem::replace(mark, true));
}

/// The lists that can lead into a circle of events or animations. They may never finish, even if they change nothing.
fn looping_lists(game: &Game) -> Vec<ListId> {
    let mut callers: Table<ListId, Vec<ListId>> = game.lists.values().map(|_| Vec::new()).collect();
    for (list, step) in game.steps() {
        let called = match step.command {
            Command::Emit(event) => game
                .all_listeners()
                .filter(|listener| listener.event == event && listener.once.is_none())
                .map(|listener| listener.list)
                .collect(),
            Command::Play(prop, name) => {
                let animations = game
                    .rooms
                    .values()
                    .filter_map(|room| room.thing(prop))
                    .flat_map(|prop| &prop.animations);
                animations
                    .filter(|animation| animation.id == name)
                    .map(|animation| animation.list)
                    .collect()
            }
            ref other => other.lists(),
        };
        called
            .into_iter()
            .for_each(|called| callers[called].push(list));
    }
    let lists: Vec<ListId> = game.lists.iter().map(|(list, _)| list).collect();
    topological_sort_into_groups(&lists, |&list| callers[list].clone())
        .err()
        .map_or(Vec::new(), |(_, unsorted)| unsorted)
}

impl<'a> Liveness<'a> {
    /// `roots` are lists to treat as mattering whatever they do. With `everything`, nothing is left out.
    pub fn of(game: &'a Game, roots: &[ListId], everything: bool) -> Liveness<'a> {
        let is_read = |kind| {
            !matches!(
                kind,
                SlotKind::Fallback
                    | SlotKind::Objective
                    | SlotKind::ScriptTimer
                    | SlotKind::Counter
            )
        };
        let mut live = Liveness {
            game,
            lists: game.lists.values().map(|_| everything).collect(),
            flags: game.flags.values().map(|_| everything).collect(),
            slots: game
                .slots
                .iter()
                .map(|(_, kind, _)| everything && is_read(kind))
                .collect(),
            // Where the bag has a limit, every item takes a place in it.
            items: game
                .items
                .keys()
                .copied()
                .filter(|_| everything || game.sheet.is_some())
                .collect(),
            tested_items: FxHashSet::default(),
            stats: Stat::ALL
                .map(|stat| everything || (stat == Stat::Strength && game.sheet.is_some())),
            hooked: game.rooms.values().map(|_| false).collect(),
            terms: FxHashMap::default(),
            found: 0,
        };
        roots
            .iter()
            .chain(&looping_lists(game))
            .for_each(|&root| live.lists[root] = true);
        game.invariants
            .iter()
            .for_each(|invariant| live.read(&invariant.cond));
        loop {
            let before = live.found;
            live.commands();
            live.offers_and_listeners();
            live.sentences();
            game.rooms.iter().for_each(|(id, room)| live.room(id, room));
            if live.found == before {
                return live;
            }
        }
    }

    /// How much is live. Two analyses with the same measure, one including the other, search the same states.
    pub fn measure(&self) -> usize {
        self.flags
            .values()
            .chain(self.slots.values())
            .chain(self.hooked.values())
            .chain(&self.stats)
            .filter(|&&is_live| is_live)
            .count()
            + self.items.len()
    }

    pub fn has_hooks(&self) -> bool {
        self.hooked.values().any(|&is_hooked| is_hooked)
    }

    fn slot(&mut self, slot: Slot) {
        raise(&mut self.slots[slot], &mut self.found);
    }

    fn item(&mut self, item: Symbol) {
        self.found += usize::from(self.game.items.contains_key(&item) && self.items.insert(item));
    }

    fn term(&mut self, term: Symbol, verb: Option<VerbId>) {
        self.found += usize::from(self.terms.entry(term).or_default().insert(verb));
        self.item(term);
    }

    fn list(&mut self, list: ListId) {
        raise(&mut self.lists[list], &mut self.found);
    }

    fn read(&mut self, cond: &Cond) {
        let game = self.game;
        cond.each_test(true, &mut |test, _| match *test {
            Cond::Has(item) => {
                self.tested_items.insert(item);
                self.item(item)
            }
            Cond::Marked(slot) | Cond::Is(slot, _) => self.slot(slot),
            Cond::Prop(prop, _) => game
                .rooms
                .values()
                .filter_map(|room| room.props.get(&prop))
                .for_each(|&slot| self.slot(slot)),
            Cond::StatAtLeast(stat, _) => raise(&mut self.stats[stat as usize], &mut self.found),
            _ => test
                .flag()
                .into_iter()
                .for_each(|flag| raise(&mut self.flags[flag], &mut self.found)),
        });
    }

    fn commands(&mut self) {
        for (list, step) in self.game.steps() {
            if !self.matters(&step.command, self.game.lists[list].room) {
                continue;
            }
            self.list(list);
            match step.command {
                Command::If(ref cond, ..) | Command::WaitUntil(ref cond) => self.read(cond),
                Command::Once(counter, _) | Command::Sequence(_, counter, _) => self.slot(counter),
                Command::Test { stat, .. } => {
                    raise(&mut self.stats[stat as usize], &mut self.found)
                }
                Command::Choice(ref offers) => offers.iter().for_each(|offer| self.offer(offer)),
                Command::Guide { verb, target, .. } => {
                    self.term(target, Some(verb));
                    // The step is done by giving anything at all.
                    let game = self.game;
                    game.items
                        .keys()
                        .filter(|_| Some(verb) == game.known_verbs.give)
                        .for_each(|&item| self.item(item));
                }
                _ => {}
            }
        }
    }

    pub fn matters(&self, command: &Command, room: Option<RoomId>) -> bool {
        let game = self.game;
        let rooms = || {
            game.rooms
                .iter()
                .filter(move |(id, _)| room.is_none_or(|room| room == *id))
                .map(|(_, room)| room)
        };
        let script_matters = |id: &ScriptId| self.lists[game.scripts[*id].list];
        let by_itself = match command {
            Command::Gain(item)
            | Command::Lose(item)
            | Command::Consume(item)
            | Command::Transfer { item, .. } => self.items.contains(item),
            Command::Give(grant) => self.items.contains(&game.grants[*grant].item),
            Command::MarkUsed(items) => items.iter().any(|item| self.items.contains(item)),
            Command::Set(flag, _) | Command::Add(flag, _) => self.flags[*flag],
            Command::Store(slot, _) | Command::Once(slot, _) | Command::Sequence(_, slot, _) => {
                self.slots[*slot]
            }
            Command::SetProp(prop, _) => rooms()
                .filter_map(|room| room.props.get(prop))
                .any(|&slot| self.slots[slot]),
            Command::Show(thing, _) => rooms()
                .filter_map(|room| room.overrides.get(thing))
                .any(|&slot| self.slots[slot]),
            Command::MoveActor { who, room, .. } => {
                let whereabouts = game
                    .characters
                    .get(who)
                    .and_then(|character| character.whereabouts);
                whereabouts
                    .into_iter()
                    .chain(game.rooms[*room].actor_of(*who).map(|thing| thing.shown))
                    .any(|slot| self.slots[slot])
            }
            Command::Play(prop, _) => rooms()
                .filter_map(|room| room.thing(*prop))
                .flat_map(|prop| &prop.animations)
                .any(|animation| self.lists[animation.list]),
            Command::Emit(event) => {
                game.all_listeners()
                    .any(|listener| listener.event == *event && self.lists[listener.list])
                    || game
                        .event_waiters
                        .get(event)
                        .into_iter()
                        .flatten()
                        .any(script_matters)
            }
            Command::StartScript(id) | Command::StopScript(id) => script_matters(id),
            Command::Adjust(stat, _) => self.stats[*stat as usize],
            Command::Walk { .. } | Command::Put { .. } => self.has_hooks(),
            Command::Unlock(_)
            | Command::Goto(..)
            | Command::Scene(_)
            | Command::Map
            | Command::SwitchPlayer(_)
            | Command::Front(_)
            | Command::End => true,
            Command::Choice(_)
            | Command::Talk(_)
            | Command::Guide { .. }
            | Command::Phone(..)
            | Command::Minigame(_)
            | Command::Node(_)
            | Command::WaitUntil(_) => true,
            _ => false,
        };
        by_itself || command.lists().into_iter().any(|list| self.lists[list])
    }

    fn offer(&mut self, offer: &MenuOption) {
        self.read(&offer.cond);
        if let Some(SeenKey::Global(slot)) = offer.seen {
            self.slot(slot);
        }
    }

    fn offers_and_listeners(&mut self) {
        let game = self.game;
        game.nodes
            .values()
            .flat_map(|node| &node.offers)
            .for_each(|offer| self.offer(offer));
        for (who, topic) in game
            .rooms
            .values()
            .flat_map(|room| &room.topics)
            .flat_map(|talk| talk.options.iter().map(move |topic| (&talk.who, topic)))
        {
            if self.lists[topic.list]
                || matches!(topic.seen, Some(SeenKey::Global(slot)) if self.slots[slot])
            {
                self.list(topic.list);
                self.read(&topic.cond);
                self.term(*who, game.known_verbs.talk);
            }
        }
        for listener in game.all_listeners() {
            if self.lists[listener.list] || listener.once.is_some_and(|slot| self.slots[slot]) {
                self.list(listener.list);
                self.read(&listener.cond);
                listener.once.into_iter().for_each(|slot| self.slot(slot));
            }
        }
        for script in game.scripts.values() {
            if self.lists[script.list] {
                self.read(&script.only_while);
                [script.step, script.status]
                    .into_iter()
                    .for_each(|slot| self.slot(slot));
            }
        }
    }

    /// Whether using an item by itself can change something live.
    pub fn use_matters(&self, id: Symbol, item: &Item) -> bool {
        item.close_up.is_some()
            || (item.usable
                && (self.items.contains(&id) || item.on_use.is_some_and(|list| self.lists[list])))
    }

    fn sentences(&mut self) {
        let (game, verbs) = (self.game, &self.game.known_verbs);
        for (&id, item) in &game.items {
            if self.use_matters(id, item) {
                self.term(id, verbs.use_);
            }
            if self.items.contains(&id) && game.players.len() > 1 {
                self.term(id, verbs.give);
            }
            if game.sheet.is_some() {
                self.term(item.floor_id, verbs.take);
            }
        }
        let can_be_used_up: FxHashSet<Symbol> = game
            .steps()
            .filter_map(|(_, step)| {
                if let Command::MarkUsed(items) = &step.command {
                    Some(items)
                } else {
                    None
                }
            })
            .flatten()
            .copied()
            .collect();
        for rule in game.all_rules() {
            let own_verbs = || {
                rule.verbs
                    .iter()
                    .copied()
                    .map(Some)
                    .chain(rule.verbs.is_empty().then_some(None))
            };
            let terms = || rule.a.iter().chain(&rule.b);
            if self.lists[rule.list] {
                terms().for_each(|&term| own_verbs().for_each(|verb| self.term(term, verb)));
            }
            // A rule that changes nothing still decides whether a later one answers, and whether a used item is locked.
            let is_in_the_way = |term: &Symbol| {
                self.terms.get(term).is_some_and(|live| {
                    can_be_used_up.contains(term) || own_verbs().any(|verb| live.contains(&verb))
                })
            };
            if terms().any(is_in_the_way) {
                self.read(&rule.cond);
            }
        }
    }

    fn room(&mut self, id: RoomId, room: &Room) {
        let game = self.game;
        if room
            .things
            .iter()
            .flat_map(|thing| thing.hooks.of_walking().chain(thing.hooks.of_cursor()))
            .any(|hook| self.lists[hook])
        {
            raise(&mut self.hooked[id], &mut self.found);
            room.scene
                .gates
                .iter()
                .for_each(|gate| self.read(&gate.cond));
        }
        // A switch of player runs `init` only on a first visit.
        if game.players.len() > 1 && room.init.is_some_and(|init| self.lists[init]) {
            self.slot(room.visited);
        }
        for thing in &room.things {
            let is_playable = thing.actor().is_some_and(|actor| {
                actor.controllable || game.player_index(actor.character).is_some()
            });
            if self.hooked[id] || is_playable || self.terms.contains_key(&thing.id) {
                self.read(&thing.visible);
                let whereabouts = thing
                    .actor()
                    .and_then(|actor| game.characters.get(&actor.character)?.whereabouts);
                let in_scene = [thing.trigger, room.props.get(&thing.id).copied()]
                    .map(|slot| slot.filter(|_| self.hooked[id]));
                [Some(thing.shown), whereabouts]
                    .into_iter()
                    .chain(in_scene)
                    .flatten()
                    .for_each(|slot| self.slot(slot));
            }
        }
    }
}
