//! What each command does.

use super::machine::Machine;
use super::{Entry, Event, Frame, Loss};
use crate::game::{
    Command, CommandRef, FlagId, HIDDEN, NodeId, RoomId, SHOWN, Sequence, Slot, Value,
};
use crate::i18n::Phrase;

impl Machine<'_> {
    pub(super) fn execute(&mut self, at: CommandRef, context: RoomId) {
        let game = self.game;
        let Some(command) = game.command(at) else {
            return;
        };
        let room = &game.rooms[context];
        self.note_touched(command);
        match *command {
            Command::Say { who, text, shout } => {
                self.emit(|localizer| localizer.speech(who, localizer.show(text), shout))
            }
            Command::Toast(text) => self.emit(|localizer| Event::Toast {
                text: localizer.show(text),
            }),
            Command::Cue(ref cue) => {
                if let Some(text) = cue.caption() {
                    self.emit(|localizer| Event::Caption {
                        text: localizer.show(text),
                    });
                }
            }
            Command::Narrate(text) => self.emit(|localizer| Event::Narration {
                text: localizer.show(text),
            }),
            Command::SealedText => self.emit(|localizer| Event::Notice {
                text: localizer.word(Phrase::Sealed).into(),
            }),
            Command::Gain(item) => self.gain(item),
            Command::Give(grant) => self.receive(Entry {
                item: game.grants[grant].item,
                grant: Some(grant),
            }),
            Command::Lose(item) => while self.remove(item, Loss::Removed).is_some() {},
            Command::Consume(item) => drop(self.remove(item, Loss::Removed)),
            Command::MarkUsed(ref items) => items.iter().for_each(|&item| self.mark_used(item)),
            Command::Transfer { item, to } => drop(self.transfer(item, to)),
            Command::Set(flag, value) => self.set(flag, value),
            Command::Add(flag, by) => {
                let sum = by
                    + if let Value::Number(n) = self.state.flags[flag] {
                        n
                    } else {
                        0.0
                    };
                self.set(flag, Value::Number(sum.clamp(f64::MIN, f64::MAX)));
            }
            Command::Store(slot, value) => self.state.slots[slot] = value,
            Command::SetProp(prop, state) => {
                self.store(room.props.get(&prop), state.as_slot_value())
            }
            Command::Show(thing, shown) => self.store(
                room.overrides.get(&thing),
                if shown { SHOWN } else { HIDDEN },
            ),
            Command::Unlock(place) => self.unlock(place),
            Command::Goto(to, at) => self.go_to(to, at),
            Command::Scene(scene) => self.open_scene(scene),
            Command::MoveActor { who, room, at } => self.move_actor(who, room, at),
            Command::SwitchPlayer(who) => game
                .player_index(who)
                .into_iter()
                .for_each(|player| self.switch(player)),
            Command::If(ref cond, then, otherwise) => {
                self.push_list(
                    if self.world().holds_in(cond, context) {
                        Some(then)
                    } else {
                        otherwise
                    },
                    context,
                );
            }
            Command::Once(counter, list) => {
                if self.state.slots[counter] == 0 {
                    self.state.slots[counter] = 1;
                    self.push_list(list, context);
                }
            }
            Command::Sequence(order, counter, ref branches) => {
                let index = self.next_branch(order, counter, branches.len());
                self.push_list(branches.get(index).copied(), context);
            }
            Command::Run(list) => self.push_list(list, context),
            Command::Choice(ref offers) => {
                if self.world().open_offers(offers, context).next().is_some() {
                    self.ask(Frame::Ask(at, context));
                }
            }
            Command::Map => self.ask(Frame::Ask(at, context)),
            Command::Guide { say, .. } => {
                self.hero_says(say);
                self.ask(Frame::Ask(at, context));
            }
            Command::Phone(ref callers, _) => {
                self.emit(|localizer| Event::Phone {
                    text: localizer.ringing(callers),
                });
                self.ask(Frame::Ask(at, context));
            }
            Command::Minigame(ref minigame) => {
                minigame.intro.iter().for_each(|&text| {
                    self.emit(|localizer| Event::Minigame {
                        text: localizer.show(text),
                    })
                });
                self.ask(Frame::Ask(at, context));
            }
            Command::Talk(who) => self.ask(Frame::Talk(who, context)),
            Command::Hint => self.hint(context),
            Command::Play(prop, name) => {
                let found = room.thing(prop).and_then(|prop| {
                    prop.animations
                        .iter()
                        .find(|animation| animation.id == name)
                });
                self.push_list(found.map(|animation| animation.list), context);
            }
            Command::Emit(event) => self.send_event(event, context),
            Command::Wait(ms) => self.pause(ms),
            Command::Linger(ms) => self.linger(ms),
            Command::WaitUntil(ref cond) => {
                if !self.world().holds_in(cond, context) {
                    self.sleep(Some(Frame::Ask(at, context)));
                }
            }
            Command::StartScript(script) => self.reset_script(script),
            Command::StopScript(script) => self.stop_script(script),
            Command::Walk { who, to } => self.stroll(who, to, true),
            Command::Put { who, at } => self.stroll(who, at, false),
            Command::Face { who, toward } => self.face(who, toward),
            Command::Front(who) => self.bring_to_front(who, context),
            Command::Adjust(stat, by) => self.adjust(stat, by),
            Command::Test {
                stat,
                difficulty,
                pass,
                fail,
            } => {
                let list = if self.test(stat, difficulty) {
                    Some(pass)
                } else {
                    fail
                };
                self.push_list(list, context);
            }
            Command::Node(node) => self.turn_to(node, context),
            Command::End => self.end(),
            Command::WaitEvent(_) | Command::Nothing => {}
        }
    }

    fn note_touched(&mut self, command: &Command) {
        let Some(touched) = &mut self.context.touched else {
            return;
        };
        match *command {
            Command::Gain(id) | Command::Lose(id) | Command::Consume(id) => touched.push(id),
            Command::Transfer { item: id, .. } | Command::SwitchPlayer(id) => touched.push(id),
            Command::Give(grant) => touched.push(self.game.grants[grant].item),
            Command::MarkUsed(ref items) => touched.extend(items),
            _ => {}
        }
    }

    pub(super) fn set(&mut self, flag: FlagId, value: Value) {
        self.state.flags[flag] = value;
        self.check_objectives();
    }

    fn store(&mut self, slot: Option<&Slot>, value: u32) {
        if let Some(&slot) = slot {
            self.state.slots[slot] = value;
        }
    }

    fn next_branch(&mut self, order: Sequence, counter: Slot, length: usize) -> usize {
        let count = self.state.slots[counter] as usize;
        let (index, stored) = match order {
            Sequence::Nth => (count.min(length.saturating_sub(1)), count + 1),
            Sequence::Cycle => (count % length.max(1), count + 1),
            Sequence::Random => {
                let index = self.draw_branch(length, count.checked_sub(1));
                (index, index + 1)
            }
        };
        self.state.slots[counter] = stored as u32;
        index
    }

    fn turn_to(&mut self, id: NodeId, context: RoomId) {
        let node = &self.game.nodes[id];
        self.state.node = Some(id);
        self.emit(|localizer| localizer.passage(node));
        match self.world().passage_waits(id, context) {
            true => self.ask(Frame::Passage(id, context)),
            false => self.state.stack.push(Frame::Passage(id, context)),
        }
    }

    fn end(&mut self) {
        self.state.done = true;
        self.state.walk = None;
        self.state.stack.clear();
        self.state.sleepers.clear();
        self.check_objectives();
        self.emit(|_| Event::End);
    }
}
