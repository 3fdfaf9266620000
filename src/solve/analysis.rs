//! Finds what is live, by going over the game until nothing more turns up.

use rustc_hash::{FxHashMap, FxHashSet};

use super::dependents::{Dependents, Lead, Part};
use super::liveness::Liveness;
use super::loops::looping_lists;
use super::moves::each_or_none;
use crate::engine::{State, World, can_go_either_way};
use crate::game::{
    Change, Command, Cond, Effect, FlagId, Game, ListId, Listener, MenuOption, Prompt, Read, Room,
    RoomId, Route, Rule, SeenKey, Sheet, Slot, SlotKind, Stat, Step, Symbol, Thing, VerbId,
};

/// How much of a state is kept.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    /// All that the engine's rules read.
    Everything,
    /// All that can decide how the game ends.
    Usual,
    /// The same, less the stats that only change the odds of a roll. Strength is left out too if the
    /// smallest bag holds one of each item, so whoever asks must see that no bag fills.
    Lean,
}

/// `roots` are lists to treat as mattering whatever they do, and `objective` is a condition that
/// matters.
pub fn liveness<'a>(
    game: &'a Game,
    roots: &[ListId],
    objective: Option<&Cond>,
    detail: Detail,
) -> Liveness<'a> {
    let mut analysis = Analysis {
        game,
        detail,
        live: live_at_first(game, detail),
        terms: FxHashMap::default(),
        used_up: used_up_items(game),
        has_grown: true,
        leads: Vec::new(),
    };
    for &root in roots.iter().chain(&looping_lists(game)) {
        analysis.list(root);
    }
    for invariant in &game.invariants {
        analysis.cond(&invariant.cond);
    }
    if let Some(objective) = objective {
        analysis.cond(objective);
    }
    let dependents = Dependents::of(game);
    while analysis.has_grown {
        analysis.has_grown = false;
        analysis.go_over_game();
        analysis.follow_leads(&dependents);
    }
    analysis.live
}

fn live_at_first(game: &Game, detail: Detail) -> Liveness<'_> {
    let everything = detail == Detail::Everything;
    let state = &State::new(game, 0);
    let has_room = World { game, state }
        .capacity()
        .is_none_or(|least| game.items.len() < least);
    // A sheet limits the bag by strength.
    let bag_may_fill = game.sheet.is_some() && !(detail == Detail::Lean && has_room);
    // Every item takes a place in such a bag.
    let has_sheet = game.sheet.is_some();
    let mut items = FxHashSet::default();
    if everything || has_sheet {
        items.extend(game.items.keys());
    }
    let mut listeners: FxHashMap<Symbol, Vec<ListId>> = FxHashMap::default();
    for listener in game.all_listeners() {
        listeners
            .entry(listener.event)
            .or_default()
            .push(listener.list);
    }
    let slots = game.slots.iter();
    Liveness {
        game,
        lists: game.lists.filled(everything),
        flags: game.flags.filled(everything),
        slots: slots
            .map(|entry| everything && is_kept_unreduced(entry.kind))
            .collect(),
        items,
        tested_items: FxHashSet::default(),
        stats: Stat::ALL.map(|stat| everything || (bag_may_fill && stat == Stat::Strength)),
        hooked: game.rooms.filled(false),
        listeners,
    }
}

fn is_kept_unreduced(kind: SlotKind) -> bool {
    match kind {
        SlotKind::Prop
        | SlotKind::Shown
        | SlotKind::Seen
        | SlotKind::Visited
        | SlotKind::Whereabouts
        | SlotKind::ScriptStep
        | SlotKind::ScriptStatus
        | SlotKind::ScriptPaused
        | SlotKind::RoutePhase
        | SlotKind::Perk
        | SlotKind::Inside => true,
        // No condition reads these. A command's counter becomes live with the command.
        SlotKind::Fallback
        | SlotKind::Objective
        | SlotKind::Revealed
        | SlotKind::ScriptTimer
        | SlotKind::Counter => false,
    }
}

/// Whether this is a test that any character may pass, and may fail.
fn is_always_a_gamble(game: &Game, command: &Command) -> bool {
    let (
        Command::Test {
            stat, difficulty, ..
        },
        Some(sheet),
    ) = (command, &game.sheet)
    else {
        return false;
    };
    let start = i32::from(sheet.stats[*stat as usize]);
    let usual = i32::from(Sheet::DEFAULT_STATS[*stat as usize]);
    let extremes = [start.min(0), usual.max(start + i32::from(sheet.points))];
    extremes
        .into_iter()
        .all(|bonus| can_go_either_way(difficulty.saturating_sub(bonus)))
}

fn used_up_items(game: &Game) -> FxHashSet<Symbol> {
    let mut items = FxHashSet::default();
    for effect in game.all_effects() {
        if let Effect::Change(Change::UseUp(item)) = effect {
            items.insert(item);
        }
    }
    items
}

struct Analysis<'a> {
    game: &'a Game,
    detail: Detail,
    live: Liveness<'a>,
    /// Terms of sentences that matter, with their verbs. `None` is a click.
    terms: FxHashMap<Symbol, FxHashSet<Option<VerbId>>>,
    /// The items that some command marks as used.
    used_up: FxHashSet<Symbol>,
    has_grown: bool,
    /// What has become live, and has yet to be followed.
    leads: Vec<Lead>,
}

fn raise(mark: &mut bool, has_grown: &mut bool) {
    if !*mark {
        *mark = true;
        *has_grown = true;
    }
}

/// Each of these makes one thing live.
impl Analysis<'_> {
    fn list(&mut self, list: ListId) {
        if !self.live.lists[list] {
            self.live.lists[list] = true;
            self.grow(Lead::List(list));
        }
    }

    fn flag(&mut self, flag: FlagId) {
        if !self.live.flags[flag] {
            self.live.flags[flag] = true;
            self.grow(Lead::Flag(flag));
        }
    }

    fn slot(&mut self, slot: Slot) {
        if !self.live.slots[slot] {
            self.live.slots[slot] = true;
            self.grow(Lead::Slot(slot));
        }
    }

    fn grow(&mut self, lead: Lead) {
        self.has_grown = true;
        self.leads.push(lead);
    }

    fn any_slot(&mut self, slot: Option<Slot>) {
        if let Some(slot) = slot {
            self.slot(slot);
        }
    }

    fn item(&mut self, item: Symbol) {
        if self.game.items.contains_key(&item) {
            let is_new = self.live.items.insert(item);
            if is_new {
                self.grow(Lead::Item(item));
            }
        }
    }

    fn term(&mut self, term: Symbol, verb: Option<VerbId>) {
        let is_new = self.terms.entry(term).or_default().insert(verb);
        if is_new {
            self.grow(Lead::Term(term));
        }
        self.item(term);
    }

    fn cond(&mut self, cond: &Cond) {
        for read in cond.reads() {
            self.read(read);
        }
    }

    fn read(&mut self, read: Read) {
        match read {
            Read::Flag { flag, .. } => self.flag(flag),
            Read::Stat(stat) => raise(&mut self.live.stats[stat as usize], &mut self.has_grown),
            Read::Slot(slot) => self.slot(slot),
            Read::Item(item) => {
                self.live.tested_items.insert(item);
                self.item(item);
            }
            Read::Prop(prop) => {
                for room in self.game.rooms.values() {
                    self.any_slot(room.props.get(&prop).copied());
                }
            }
            Read::Standing(thing) | Read::Reach(thing) => self.positions_round(thing),
            // Every key holds these.
            Read::Place(_) | Read::Room | Read::Player => {}
        }
    }

    /// Where everyone stands, in each room that has a thing.
    fn positions_round(&mut self, thing: Symbol) {
        for (id, room) in self.game.rooms.iter() {
            if room.overrides.contains_key(&thing) {
                raise(&mut self.live.hooked[id], &mut self.has_grown);
            }
        }
    }

    fn option(&mut self, option: &MenuOption) {
        self.cond(&option.cond);
        if let Some(SeenKey::Global(slot)) = option.seen {
            self.slot(slot);
        }
    }
}

/// Each of these looks at one part of the game, in the light of what is live so far.
impl Analysis<'_> {
    fn go_over_game(&mut self) {
        let game = self.game;
        for (list, step) in game.steps() {
            self.step(list, step);
        }
        for option in game.nodes.values().flat_map(|node| &node.offers) {
            self.option(option);
        }
        for conversation in game.rooms.values().flat_map(|room| &room.topics) {
            for topic in &conversation.options {
                self.topic(conversation.who, topic);
            }
        }
        for listener in game.all_listeners() {
            self.listener(listener);
        }
        self.scripts();
        self.items();
        for rule in game.all_rules() {
            self.rule(rule);
        }
        for (id, room) in game.rooms.iter() {
            self.room(id, room);
        }
    }

    fn follow_leads(&mut self, dependents: &Dependents) {
        let mut followed_events = FxHashSet::default();
        while let Some(lead) = self.leads.pop() {
            for &part in dependents.on(lead) {
                match part {
                    Part::Step { list, step } => self.step(list, step),
                    Part::Rule(rule) => self.rule(rule),
                    Part::Topic { who, topic } => self.topic(who, topic),
                    Part::Thing(thing) => self.presence(thing),
                    Part::Listener(listener) => {
                        self.listener(listener);
                        if followed_events.insert(listener.event) {
                            self.leads.push(Lead::Event(listener.event));
                        }
                    }
                }
            }
        }
    }

    fn step(&mut self, list: ListId, step: &Step) {
        let game = self.game;
        if !self.live.matters(&step.command, game.lists[list].room) {
            return;
        }
        self.list(list);
        if self.detail == Detail::Lean && is_always_a_gamble(game, &step.command) {
            return;
        }
        for effect in step.command.effects(game) {
            self.what_decides(effect);
        }
    }

    fn what_decides(&mut self, effect: Effect) {
        match effect {
            Effect::Test(cond) => self.cond(cond),
            Effect::Read(read) => self.read(read),
            Effect::Offer(option) => self.option(option),
            Effect::Ask(Prompt::Sentence { verb, target }) => {
                self.term(target, Some(verb));
                // The step is done by giving anything at all.
                if Some(verb) == self.game.known_verbs.give {
                    for &item in self.game.items.keys() {
                        self.item(item);
                    }
                }
            }
            Effect::Ask(Prompt::Answer | Prompt::Passage(_))
            | Effect::Change(_)
            | Effect::Call(_)
            | Effect::Wait(_)
            | Effect::Tell => {}
        }
    }

    fn topic(&mut self, who: Symbol, topic: &MenuOption) {
        let is_remembered =
            matches!(topic.seen, Some(SeenKey::Global(slot)) if self.live.slots[slot]);
        if is_remembered || self.live.lists[topic.list] {
            self.list(topic.list);
            self.cond(&topic.cond);
            self.term(who, self.game.known_verbs.talk);
        }
    }

    fn listener(&mut self, listener: &Listener) {
        let is_remembered = listener.once.is_some_and(|slot| self.live.slots[slot]);
        if is_remembered || self.live.lists[listener.list] {
            self.list(listener.list);
            self.cond(&listener.cond);
            self.any_slot(listener.once);
        }
    }

    fn scripts(&mut self) {
        for script in self.game.scripts.values() {
            if self.live.lists[script.list] {
                self.cond(&script.only_while);
                self.slot(script.step);
                self.slot(script.status);
                self.slot(script.paused);
                if let Some(route) = &script.route {
                    self.route(route, script.list);
                }
            }
        }
    }

    /// Any step can hold up those after it, and starting a route suspends the walker's others.
    fn route(&mut self, route: &Route, steps: ListId) {
        let game = self.game;
        self.slot(route.phase);
        for effect in game.effects_of(steps) {
            self.what_decides(effect);
        }
        for other in game.routes_of(route.who) {
            self.list(game.scripts[other].list);
        }
    }

    /// The sentences that the engine answers with no rule: using, giving and picking up.
    fn items(&mut self) {
        let game = self.game;
        let verbs = &game.known_verbs;
        for (&id, item) in &game.items {
            if self.live.use_matters(id, item) {
                self.term(id, verbs.use_);
            }
            if self.live.items.contains(&id) && game.players.len() > 1 {
                self.term(id, verbs.give);
            }
            if game.sheet.is_some() {
                self.term(item.floor_id, verbs.take);
            }
        }
    }

    fn rule(&mut self, rule: &Rule) {
        if self.live.lists[rule.list] {
            for term in rule.terms() {
                for verb in each_or_none(&rule.verbs) {
                    self.term(term, verb);
                }
            }
        }
        if rule.terms().any(|term| self.is_in_the_way(rule, term)) {
            self.cond(&rule.cond);
        }
    }

    /// A rule that changes nothing still decides whether a later one answers, and whether a used
    /// item is locked.
    fn is_in_the_way(&self, rule: &Rule, term: Symbol) -> bool {
        let Some(verbs) = self.terms.get(&term) else {
            return false;
        };
        self.used_up.contains(&term) || each_or_none(&rule.verbs).any(|verb| verbs.contains(&verb))
    }

    fn room(&mut self, id: RoomId, room: &Room) {
        if room.things.iter().any(|thing| self.has_live_hook(thing)) {
            raise(&mut self.live.hooked[id], &mut self.has_grown);
        }
        if self.live.hooked[id] {
            for gate in &room.scene.gates {
                self.cond(&gate.cond);
            }
        }
        // A switch of player runs `init` only on a first visit.
        if self.game.players.len() > 1 && room.init.is_some_and(|init| self.live.lists[init]) {
            self.slot(room.visited);
        }
        let is_hooked = self.live.hooked[id];
        for thing in &room.things {
            if is_hooked || self.game.is_playable(thing) || self.terms.contains_key(&thing.id) {
                self.presence(thing);
            }
            if is_hooked {
                self.any_slot(thing.trigger);
                self.any_slot(room.props.get(&thing.id).copied());
            }
        }
    }

    fn has_live_hook(&self, thing: &Thing) -> bool {
        let mut hooks = thing.hooks.of_walking().chain(thing.hooks.of_cursor());
        hooks.any(|hook| self.live.lists[hook])
    }

    /// All that decides whether a thing is there.
    fn presence(&mut self, thing: &Thing) {
        self.cond(&thing.visible);
        self.slot(thing.shown);
        if let Some(actor) = thing.actor()
            && let Some(character) = self.game.characters.get(&actor.character)
        {
            self.any_slot(character.whereabouts);
        }
    }
}
