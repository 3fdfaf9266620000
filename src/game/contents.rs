//! Walks over everything of one kind in a game, wherever it is written.

use super::command::{MenuOption, Step};
use super::condition::Cond;
use super::effects::{Call, Effect};
use super::ids::{ListId, Origin, ScriptId, Symbol};
use super::model::Game;
use super::rules::{Listener, Rule};

/// A list, with the condition that opens it.
#[derive(Clone, Copy)]
pub struct Gated<'a> {
    pub kind: GateKind,
    pub cond: &'a Cond,
    pub list: ListId,
    pub origin: Origin,
}

/// What the author wrote to put a condition before a list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GateKind {
    Rule,
    Exit,
    Listener,
    Topic,
    Option,
}

impl GateKind {
    /// What the manual calls it.
    pub fn noun(self) -> &'static str {
        match self {
            GateKind::Rule => "rule",
            GateKind::Exit => "exit",
            GateKind::Listener => "listener",
            GateKind::Topic => "topic",
            GateKind::Option => "option",
        }
    }
}

impl<'a> Gated<'a> {
    fn of_rule(rule: &'a Rule) -> Gated<'a> {
        let kind = if rule.from_exit {
            GateKind::Exit
        } else {
            GateKind::Rule
        };
        Gated {
            kind,
            cond: &rule.cond,
            list: rule.list,
            origin: rule.origin,
        }
    }

    fn of_listener(listener: &'a Listener) -> Gated<'a> {
        Gated {
            kind: GateKind::Listener,
            cond: &listener.cond,
            list: listener.list,
            origin: listener.origin,
        }
    }

    fn of_option(option: &'a MenuOption, kind: GateKind) -> Gated<'a> {
        Gated {
            kind,
            cond: &option.cond,
            list: option.list,
            origin: option.origin,
        }
    }
}

/// A condition, and where the thing that it belongs to is written.
#[derive(Clone, Copy)]
pub struct WrittenCond<'a> {
    pub cond: &'a Cond,
    pub origin: Origin,
}

impl<'a> WrittenCond<'a> {
    fn new(cond: &'a Cond, origin: Origin) -> WrittenCond<'a> {
        WrittenCond { cond, origin }
    }
}

impl Game {
    /// Every step, with the id of its list.
    pub(crate) fn steps(&self) -> impl Iterator<Item = (ListId, &Step)> {
        self.lists
            .iter()
            .flat_map(|(id, list)| list.steps.iter().map(move |step| (id, step)))
    }

    /// The effects of every step.
    pub(crate) fn all_effects(&self) -> impl Iterator<Item = Effect<'_>> {
        self.steps()
            .flat_map(|(_, step)| step.command.effects(self))
    }

    /// The rooms' rules, then the game's.
    pub(crate) fn all_rules(&self) -> impl Iterator<Item = &Rule> {
        let of_rooms = self.rooms.values().flat_map(|room| &room.rules.all);
        of_rooms.chain(&self.rules.all)
    }

    /// The rooms' listeners, then the game's.
    pub(crate) fn all_listeners(&self) -> impl Iterator<Item = &Listener> {
        let of_rooms = self.rooms.values().flat_map(|room| &room.listeners);
        of_rooms.chain(&self.listeners)
    }

    /// The routes that a character walks.
    pub(crate) fn routes_of(&self, who: Symbol) -> impl Iterator<Item = ScriptId> {
        self.world_scripts.iter().copied().filter(move |&id| {
            let route = self.scripts[id].route.as_ref();
            route.is_some_and(|route| route.who == who)
        })
    }

    /// A list and every list that it runs, each once: a custom command may run itself.
    pub(crate) fn nested(&self, root: ListId) -> Vec<ListId> {
        pathfinding::prelude::dfs_reach(root, |&list| self.lists_inside(list)).collect()
    }

    fn lists_inside(&self, list: ListId) -> Vec<ListId> {
        let mut inside = Vec::new();
        for effect in self.effects_of(list) {
            if let Effect::Call(Call::List(called)) = effect {
                inside.push(called);
            }
        }
        inside
    }

    /// The effects of a list's own steps.
    pub(crate) fn effects_of(&self, list: ListId) -> impl Iterator<Item = Effect<'_>> {
        let steps = self.lists[list].steps.iter();
        steps.flat_map(|step| step.command.effects(self))
    }

    /// The effects of a list, and of every list that it runs.
    pub(crate) fn effects_in(&self, root: ListId) -> impl Iterator<Item = Effect<'_>> {
        let lists = self.nested(root).into_iter();
        lists.flat_map(|list| self.effects_of(list))
    }

    /// Every rule, exit, listener, topic and option.
    pub(crate) fn gated(&self) -> Vec<Gated<'_>> {
        let mut gated: Vec<Gated> = self.all_rules().map(Gated::of_rule).collect();
        gated.extend(self.all_listeners().map(Gated::of_listener));
        for conversation in self.rooms.values().flat_map(|room| &room.topics) {
            for topic in &conversation.options {
                gated.push(Gated::of_option(topic, GateKind::Topic));
            }
        }
        for option in self.nodes.values().flat_map(|node| &node.offers) {
            gated.push(Gated::of_option(option, GateKind::Option));
        }
        for effect in self.all_effects() {
            if let Effect::Offer(option) = effect {
                gated.push(Gated::of_option(option, GateKind::Option));
            }
        }
        gated
    }

    /// Every condition, whether it decides what happens or only what is shown.
    pub(crate) fn conditions(&self) -> Vec<WrittenCond<'_>> {
        let mut all = Vec::new();
        for (_, step) in self.steps() {
            for effect in step.command.effects(self) {
                if let Effect::Test(cond) = effect {
                    all.push(WrittenCond::new(cond, step.origin));
                }
            }
        }
        for gated in self.gated() {
            all.push(WrittenCond::new(gated.cond, gated.origin));
        }
        self.add_conditions_of_rooms(&mut all);
        self.add_conditions_of_story(&mut all);
        all
    }

    fn add_conditions_of_rooms<'a>(&'a self, all: &mut Vec<WrittenCond<'a>>) {
        for room in self.rooms.values() {
            for thing in &room.things {
                all.push(WrittenCond::new(&thing.visible, thing.origin));
            }
            for hint in &room.hints {
                all.push(WrittenCond::new(&hint.until, hint.origin));
            }
            for gate in &room.scene.gates {
                all.push(WrittenCond::new(&gate.cond, room.origin));
            }
        }
    }

    fn add_conditions_of_story<'a>(&'a self, all: &mut Vec<WrittenCond<'a>>) {
        for script in self.scripts.values() {
            all.push(WrittenCond::new(&script.only_while, script.origin));
        }
        for objective in &self.objectives {
            all.push(WrittenCond::new(&objective.done, objective.origin));
            all.push(WrittenCond::new(&objective.known, objective.origin));
        }
        for invariant in &self.invariants {
            all.push(WrittenCond::new(&invariant.cond, invariant.origin));
        }
        for place in self.places.values() {
            if let Some(news) = &place.news {
                all.push(WrittenCond::new(news, self.rooms[place.room].origin));
            }
        }
        for character in self.characters.values() {
            for variant in &character.variants {
                all.push(WrittenCond::new(&variant.cond, Origin::default()));
            }
        }
    }
}
