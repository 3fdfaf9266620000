//! What each command does.

use super::event::{Event, Loss};
use super::frame::Frame;
use super::item::Entry;
use super::machine::Machine;
use super::staging::Gait;
use crate::game::{
    Command, CommandRef, FlagId, HIDDEN, ListId, NodeId, RoomId, SHOWN, Sequence, Slot, Symbol,
    Value,
};
use crate::i18n::Phrase;

impl Machine<'_> {
    /// Runs one command. `context` is the room that its bare ids belong to.
    pub(super) fn execute(&mut self, at: CommandRef, context: RoomId) {
        let game = self.game;
        let Some(command) = game.command(at) else {
            return;
        };
        let room = &game.rooms[context];
        let question = Frame::Ask(at, context);
        if let Some(commands_run) = &mut self.context.commands_run {
            commands_run.push(at);
        }
        match *command {
            // Texts.
            Command::Say { who, text, shout } => {
                self.emit(|localizer| localizer.speech(who, localizer.show(text), shout));
            }
            Command::Toast(text) => self.emit(|localizer| Event::Toast {
                text: localizer.show(text),
            }),
            Command::Cue(ref cue) => self.cue(cue),
            Command::Narrate(text) => self.emit(|localizer| Event::Narration {
                text: localizer.show(text),
            }),
            Command::SealedText => self.notify(Phrase::Sealed),
            Command::Hint => self.hint(context),

            // The bag.
            Command::Gain(item) => self.gain(item),
            Command::Give(grant) => {
                let item = game.grants[grant].item;
                self.receive(Entry {
                    item,
                    grant: Some(grant),
                });
            }
            Command::Lose(item) => {
                while self.world().has(item) {
                    self.remove(item, Loss::Removed);
                }
            }
            Command::Consume(item) => {
                self.remove(item, Loss::Removed);
            }
            Command::MarkUsed(ref items) => {
                for &item in items {
                    self.mark_used(item);
                }
            }
            Command::Transfer { item, to } => {
                self.transfer(item, to);
            }

            // Flags, props and stats.
            Command::Set(flag, value) => self.set_flag(flag, value),
            Command::Add(flag, by) => self.add_to_flag(flag, by),
            Command::Store(slot, value) => self.state.slots[slot] = value,
            Command::SetProp(prop, state) => {
                if let Some(&slot) = room.props.get(&prop) {
                    self.state.slots[slot] = state.as_slot_value();
                }
            }
            Command::Show(thing, shown) => {
                if let Some(&slot) = room.overrides.get(&thing) {
                    self.state.slots[slot] = if shown { SHOWN } else { HIDDEN };
                }
            }
            Command::Unlock(place) => self.unlock(place),
            Command::Adjust(stat, by) => self.adjust(stat, by),

            // Rooms and characters.
            Command::Goto(to, at) => self.go_to(to, at),
            Command::Scene(scene) => self.open_scene(scene),
            Command::MoveActor { who, room, at } => self.move_actor(who, room, at),
            Command::SwitchPlayer(who) => {
                if let Some(player) = game.player_index(who) {
                    self.switch(player);
                }
            }
            Command::Walk { who, to } => self.move_character(who, to, Gait::OnFoot),
            Command::Put { who, at } => self.move_character(who, at, Gait::AtOnce),
            Command::Face { who, toward } => self.face(who, toward),
            Command::Front(who) => self.bring_to_front(who, context),

            // Other lists.
            Command::If(ref cond, then, otherwise) => {
                let holds = self.world().holds_in(cond, context);
                self.push_list(if holds { Some(then) } else { otherwise }, context);
            }
            Command::Test {
                stat,
                difficulty,
                pass,
                fail,
            } => {
                let passed = self.test(stat, difficulty);
                self.push_list(if passed { Some(pass) } else { fail }, context);
            }
            Command::Once(counter, list) => {
                if self.state.slots[counter] == 0 {
                    self.state.slots[counter] = 1;
                    self.push_list(list, context);
                }
            }
            Command::Sequence(order, counter, ref branches) => {
                let branch = self.next_branch(order, counter, branches);
                self.push_list(branch, context);
            }
            Command::Run(list) => self.push_list(list, context),
            Command::Play(prop, animation) => self.play_animation(prop, animation, context),
            Command::Emit(event) => self.send_event(event, context),

            // Questions to the player.
            Command::Choice(ref options, _) => {
                if self.world().has_open_option(options, context) {
                    self.ask(question);
                }
            }
            Command::Map => self.ask(question),
            Command::Guide { say, .. } => {
                self.hero_says(say);
                self.ask(question);
            }
            Command::Phone(ref callers, _) => {
                self.emit(|localizer| Event::Phone {
                    text: localizer.ringing(callers),
                });
                self.ask(question);
            }
            Command::Minigame(ref minigame) => {
                self.introduce(minigame);
                self.ask(question);
            }
            Command::Talk(who) => self.ask(Frame::Talk(who, context)),
            Command::Node(node) => self.turn_to(node, context),

            // Time.
            Command::Wait(ms) => self.pause(ms),
            Command::Linger(ms) => self.linger(ms),
            Command::WaitUntil(ref cond) => {
                if !self.world().holds_in(cond, context) {
                    self.sleep(Some(question));
                }
            }
            Command::StartScript(script) => self.start_script(script),
            Command::StopScript(script) => self.stop_script(script),
            Command::SuspendScript(script) => self.suspend_script(script),
            Command::ResumeScript(script) => self.resume_script(script),
            Command::End(finale) => self.end(finale),
            Command::WaitEvent(_) | Command::Leg(_) | Command::Nothing => {}
        }
    }

    fn add_to_flag(&mut self, flag: FlagId, by: f64) {
        let old = match self.state.flags[flag] {
            Value::Number(number) => number,
            _ => 0.0,
        };
        // JSON has no infinity, so a save could not hold one.
        let sum = (old + by).clamp(f64::MIN, f64::MAX);
        self.set_flag(flag, Value::Number(sum));
    }

    /// The counter holds how often the command has run, or for a random one, the last branch
    /// plus one.
    fn next_branch(
        &mut self,
        order: Sequence,
        counter: Slot,
        branches: &[ListId],
    ) -> Option<ListId> {
        let count = self.state.slots[counter] as usize;
        let length = branches.len();
        let index = match order {
            Sequence::Nth => count.min(length.saturating_sub(1)),
            Sequence::Cycle => count % length.max(1),
            Sequence::Random => {
                let previous = count.checked_sub(1);
                self.context
                    .luck
                    .draw_branch(&mut self.state.rng, length, previous)
            }
        };
        let counted = if order == Sequence::Random {
            index
        } else {
            count
        };
        self.state.slots[counter] = (counted + 1) as u32;
        branches.get(index).copied()
    }

    fn play_animation(&mut self, prop: Symbol, id: Symbol, context: RoomId) {
        if let Some(prop) = self.game.rooms[context].thing(prop)
            && let Some(animation) = prop.animations.iter().find(|animation| animation.id == id)
        {
            self.push_list(animation.list, context);
        }
    }

    fn turn_to(&mut self, id: NodeId, context: RoomId) {
        let node = &self.game.nodes[id];
        self.state.node = Some(id);
        self.emit(|localizer| localizer.passage(node));
        let frame = Frame::Passage(id, context);
        if self.world().passage_waits(id, context) {
            self.ask(frame);
        } else {
            self.state.stack.push(frame);
        }
    }
}
