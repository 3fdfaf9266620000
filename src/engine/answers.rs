//! The player's answers to a menu or a phone.

use super::event::Event;
use super::frame::Frame;
use super::machine::Machine;
use super::moves::Refusal;
use super::prompts::Pick;
use crate::game::{Command, MenuOption, RoomId, SeenKey, Symbol, TextId, Thing};

impl Machine<'_> {
    pub(super) fn choose(&mut self, index: usize) -> Result<(), Refusal> {
        let picks = self.world().picks();
        if picks.is_empty() {
            return Err(self.world().untimely());
        }
        let pick = *picks.get(index).ok_or(Refusal::NoSuchOption)?;
        let menu = *self.state.stack.last().ok_or(Refusal::NotNow)?;
        match (pick, menu) {
            (
                Pick::Option(&MenuOption {
                    text, seen, list, ..
                }),
                Frame::Talk(_, context),
            ) => {
                self.hero_says(text);
                if let Some(SeenKey::Global(slot)) = seen {
                    self.state.stack.push(Frame::Mark(slot));
                }
                self.push_list(list, context);
            }
            (
                Pick::Option(&MenuOption {
                    text, seen, list, ..
                }),
                Frame::Ask(_, context),
            ) => {
                let is_spoken = self.world().choice_screen().is_none();
                self.close_menu();
                self.remember(seen, context);
                if is_spoken {
                    self.hero_says(text);
                }
                self.push_list(list, context);
            }
            (Pick::Option(&MenuOption { seen, list, .. }), Frame::Passage(_, context)) => {
                self.close_menu();
                self.remember(seen, context);
                self.push_list(list, context);
            }
            (Pick::Hug(text), Frame::Talk(who, context)) => {
                self.hug(text, who, context);
            }
            (Pick::Bye, _) => {
                self.close_menu();
                if let Some(line) = self.game.talk.bye_line {
                    self.hero_says(line);
                }
            }
            (Pick::Place(place), _) => {
                self.close_menu();
                self.travel(place);
            }
            (Pick::Drop(index), Frame::Overflow(entry)) => {
                self.close_menu();
                self.put_down_from_bag(index);
                self.receive(entry);
            }
            (Pick::Leave(entry), _) => {
                self.close_menu();
                self.put_down(entry);
            }
            _ => self.close_menu(),
        }
        Ok(())
    }

    fn close_menu(&mut self) {
        self.state.stack.pop();
    }

    fn remember(&mut self, seen: Option<SeenKey>, context: RoomId) {
        match seen {
            Some(SeenKey::Global(slot)) => self.state.slots[slot] = 1,
            Some(SeenKey::PerRoom(text)) => {
                self.state.picked.insert((context, text));
            }
            None => {}
        }
    }

    fn hug(&mut self, line: TextId, who: Symbol, context: RoomId) {
        self.hero_says(line);
        let actor = self.game.rooms[context].thing(who).and_then(Thing::actor);
        let who = actor.map_or(who, |actor| actor.character);
        let character = self.game.characters.get(&who);
        match character.and_then(|character| character.hug) {
            Some(reply) => self.say(who, |localizer| localizer.show(reply)),
            None => self.say(who, |_| Event::WORDLESS_HUG.into()),
        }
    }

    pub(super) fn pick_up_phone(&mut self) -> Result<(), Refusal> {
        let Some(&Frame::Ask(at, context)) = self.state.stack.last() else {
            return Err(Refusal::NotNow);
        };
        let Some(&Command::Phone(_, call)) = self.game.command(at) else {
            return Err(Refusal::NotNow);
        };
        self.state.stack.pop();
        self.push_list(call, context);
        Ok(())
    }
}
