//! What comes of each command, once its list has got that far.

use super::truths::{Subject, Write};
use super::weaver::Weaver;
use super::web::{Act, Deed, Fact, Need};
use crate::game::{
    Call, Change, Command, CommandRef, Cond, Effect, HIDDEN, ListId, Prompt, RoomId, SHOWN, Script,
    ScriptId, Step, Symbol,
};

impl<'a> Weaver<'a> {
    /// Notes one way for a list to start.
    pub(super) fn starts(&mut self, cause: Need, list: impl Into<Option<ListId>>) {
        if let Some(list) = list.into() {
            self.brings(cause, Fact::Step(CommandRef { list, index: 0 }));
        }
    }

    pub(super) fn add_steps(&mut self) {
        let game = self.game;
        let mut scripts = game.lists.filled(None);
        for (id, script) in game.scripts.iter() {
            scripts[script.list] = Some(id);
        }
        for (list, &script) in scripts.iter() {
            self.add_list(list, script);
        }
    }

    fn add_list(&mut self, list: ListId, script: Option<ScriptId>) {
        let game = self.game;
        let room = game.lists[list].room;
        for (index, step) in (0..).zip(&game.lists[list].steps) {
            let at = CommandRef { list, index };
            let mut running = self.fact(Fact::Step(at));
            if let Some(id) = script {
                let taken = self.script_step(id, step, running);
                self.brings(taken, Fact::Underway(at));
                running = self.fact(Fact::Underway(at));
            }
            self.add_command(step, running, room);
            let done = self.after_any_wait(&step.command, running, script.is_some(), room);
            let index = index + 1;
            self.brings(done, Fact::Step(CommandRef { list, index }));
        }
        if let Some(id) = script
            && game.scripts[id].loops
        {
            let index = game.lists[list].steps.len() as u32;
            let round = self.fact(Fact::Step(CommandRef { list, index }));
            self.starts(round, list);
        }
    }

    /// A script takes a step only in its room, and while its condition holds.
    fn script_step(&mut self, id: ScriptId, step: &Step, due: Need) -> Need {
        let Script {
            room,
            only_while,
            route,
            ..
        } = &self.game.scripts[id];
        // An event moves a script on from anywhere.
        if matches!(step.command, Command::WaitEvent(_)) {
            return due;
        }
        let mut parts = vec![due];
        parts.extend(room.map(|room| self.fact(Fact::Room(room))));
        if route.is_none() {
            parts.push(self.cond(only_while, *room));
        }
        let deed = Deed {
            act: Act::Script(id),
            list: None,
            room: *room,
            origin: step.origin,
        };
        self.deed(deed, parts)
    }

    fn after_any_wait(
        &mut self,
        command: &Command,
        running: Need,
        is_script: bool,
        room: Option<RoomId>,
    ) -> Need {
        let awaited = match command {
            Command::WaitUntil(cond) => self.cond(cond, room),
            Command::WaitEvent(event) if is_script => self.fact(Fact::Event(*event)),
            _ => return running,
        };
        self.all(vec![running, awaited])
    }

    fn add_command(&mut self, step: &'a Step, running: Need, room: Option<RoomId>) {
        match &step.command {
            Command::If(cond, then, otherwise) => {
                for (list, holds) in [(Some(*then), true), (*otherwise, false)] {
                    let parts = vec![running, self.outcome(cond, holds, room)];
                    self.deed(
                        Deed {
                            act: Act::Branch,
                            list,
                            room,
                            origin: step.origin,
                        },
                        parts,
                    );
                }
            }
            Command::Once(slot, list) => {
                let parts = vec![running, self.truth(Cond::Marked(*slot), false)];
                let first_time = self.all(parts);
                self.starts(first_time, *list);
                self.writes(running, Subject::Slot(*slot), Write::Slot(1));
            }
            Command::Choice(options, _) => {
                for option in options {
                    self.add_option(option, running, None, room);
                }
            }
            Command::Talk(who) => {
                for id in self.rooms_of(*who, None) {
                    if self.game.rooms[id].topics_of(*who).is_some() {
                        self.brings(running, Fact::Talk(id, *who));
                    }
                }
            }
            // A book's only `end` stands for the end of its passages.
            Command::End(_) if self.game.is_gamebook => {}
            other => {
                for effect in other.effects(self.game) {
                    self.add_effect(effect, running, room);
                }
            }
        }
    }

    fn add_effect(&mut self, effect: Effect, running: Need, room: Option<RoomId>) {
        match effect {
            Effect::Change(change) => self.add_change(change, running, room),
            Effect::Call(Call::List(list)) => self.starts(running, list),
            Effect::Call(Call::Event(event)) => self.brings(running, Fact::Event(event)),
            Effect::Call(Call::Animation { prop, name }) => {
                for id in self.rooms_of(prop, room) {
                    let animations = self.game.rooms[id]
                        .thing(prop)
                        .into_iter()
                        .flat_map(|prop| &prop.animations);
                    for animation in animations.filter(|animation| animation.id == name) {
                        self.starts(running, animation.list);
                    }
                }
            }
            Effect::Ask(Prompt::Passage(node)) => self.brings(running, Fact::Passage(node)),
            Effect::Ask(Prompt::Answer | Prompt::Sentence { .. })
            | Effect::Test(_)
            | Effect::Read(_)
            | Effect::Offer(_)
            | Effect::Wait(_)
            | Effect::Tell => {}
        }
    }

    fn add_change(&mut self, change: Change, cause: Need, room: Option<RoomId>) {
        let mut write = |subject, write| self.writes(cause, subject, write);
        match change {
            Change::Set { flag, value } | Change::MaySet { flag, value } => {
                write(Subject::Flag(flag), Write::Flag(value))
            }
            Change::Add { flag, amount } => write(Subject::Flag(flag), Write::Add(amount)),
            Change::Gain(item) | Change::Grant(item) => write(Subject::Item(item), Write::Put),
            Change::Lose(item) | Change::HandOver(item) => write(Subject::Item(item), Write::Take),
            Change::Slot { slot, value } => write(Subject::Slot(slot), Write::Slot(value)),
            Change::Count(counter) => write(Subject::Slot(counter.slot), Write::Slot(1)),
            Change::Stat(stat) => write(Subject::of_stat(stat), Write::Anything),
            Change::Unlock(place) => write(Subject::Place(place), Write::Put),
            Change::Prop { prop, state } => {
                for id in self.rooms_of(prop, room) {
                    if let Some(&slot) = self.game.rooms[id].props.get(&prop) {
                        self.writes(
                            cause,
                            Subject::Slot(slot),
                            Write::Slot(state.as_slot_value()),
                        );
                    }
                }
            }
            Change::Show(thing) => self.add_showing(thing, SHOWN, cause, room),
            Change::Hide(thing) => self.add_showing(thing, HIDDEN, cause, room),
            Change::Whereabouts { who, room } => self.add_whereabouts(who, room, cause),
            Change::Enter(room) | Change::Open(room) => self.brings(cause, Fact::Arrival(room)),
            Change::Script(id) => self.starts(cause, self.game.scripts[id].list),
            Change::End => self.brings(cause, Fact::End),
            Change::UseUp(_)
            | Change::Player(_)
            | Change::Front
            | Change::Position
            | Change::Facing => {}
        }
    }

    fn add_showing(&mut self, thing: Symbol, value: u32, cause: Need, room: Option<RoomId>) {
        for id in self.rooms_of(thing, room) {
            if let Some(&slot) = self.game.rooms[id].overrides.get(&thing) {
                self.writes(cause, Subject::Slot(slot), Write::Slot(value));
            }
        }
    }

    fn add_whereabouts(&mut self, who: Symbol, to: RoomId, cause: Need) {
        if let Some(slot) = self.game.whereabouts_slot(who) {
            self.writes(cause, Subject::Slot(slot), Write::Slot(to.as_slot_value()));
        }
        if let Some(thing) = self.game.rooms[to].actor_of(who) {
            self.writes(cause, Subject::Slot(thing.shown), Write::Slot(0));
        }
    }
}
