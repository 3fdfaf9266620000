//! What is already so in a state, or is about to happen, besides the conditions that hold.

use super::web::{Fact, Need, Web};
use crate::engine::{Frame, State};
use crate::game::{Command, CommandRef, Cond, ListId, RoomId};

/// So high that the player walks to a room, if they can, rather than count on someone who is there.
const OTHERS_ROOM: u32 = 200;

/// A need that is met for a known cost, with no help from others.
pub struct Foothold {
    pub need: Need,
    pub cost: u32,
}

/// An item that is to be had by going to a room.
pub struct Errand {
    pub room: Need,
    pub item: Need,
}

/// Keeps its buffers from one state to the next.
#[derive(Default)]
pub struct Footholds {
    pub all: Vec<Foothold>,
    pub errands: Vec<Errand>,
}

impl Footholds {
    /// Finds those of a state.
    pub fn find(&mut self, web: &Web, state: &State) {
        self.all.clear();
        self.errands.clear();
        self.add_players(web, state);
        self.add_scripts(web, state);
        self.add_frames(web, &state.stack);
        for sleeper in state.sleepers.iter() {
            self.add_frames(web, sleeper);
        }
    }

    /// Adds what the first move of a new game does.
    pub fn add_opening(&mut self, web: &Web, state: &State) {
        self.add(web, Fact::Creation, 0);
        self.add(web, Fact::Arrival(state.player().room), 0);
        if let Some(intro) = web.game.start.intro {
            self.add(web, first_step(intro), 0);
        }
    }

    pub fn add(&mut self, web: &Web, fact: Fact, cost: u32) {
        if let Some(need) = web.need_of(fact) {
            self.all.push(Foothold { need, cost });
        }
    }

    fn add_players(&mut self, web: &Web, state: &State) {
        for (index, player) in state.players.iter().enumerate() {
            let is_active = index == state.active;
            let cost = if is_active { 0 } else { OTHERS_ROOM };
            self.add(web, Fact::Room(player.room), cost);
            for (depth, &room) in (1..).zip(player.returns.iter().rev()) {
                self.add(web, Fact::Room(room), cost + depth);
            }
            if !is_active {
                for entry in &player.bag {
                    self.add_errand(web, player.room, web.held.get(&entry.item));
                }
            }
        }
        for lying in &state.dropped {
            self.add_errand(web, lying.room, web.held.get(&lying.entry.item));
        }
    }

    fn add_errand(&mut self, web: &Web, room: RoomId, item: Option<&Need>) {
        if let Some(room) = web.need_of(Fact::Room(room))
            && let Some(&item) = item
        {
            self.errands.push(Errand { room, item });
        }
    }

    fn add_scripts(&mut self, web: &Web, state: &State) {
        for script in web.game.scripts.values() {
            if state.slots[script.status] != 0 {
                continue;
            }
            let index = state.slots[script.step];
            self.add(
                web,
                Fact::Step(CommandRef {
                    list: script.list,
                    index,
                }),
                0,
            );
            // One whose condition fails goes back to its start.
            if script.only_while != Cond::Always {
                self.add(web, first_step(script.list), 1);
            }
        }
    }

    fn add_frames(&mut self, web: &Web, frames: &[Frame]) {
        for (depth, &frame) in frames.iter().enumerate() {
            match frame {
                Frame::List(at, _) if follows_question(at, frames.get(depth + 1)) => {}
                Frame::Ask(at, _) if web.need_of(Fact::Underway(at)).is_some() => {
                    self.add(web, Fact::Underway(at), 0)
                }
                Frame::List(at, _) | Frame::Ask(at, _) => self.add(web, Fact::Step(at), 0),
                Frame::Talk(who, room) => self.add(web, Fact::Talk(room, who), 0),
                Frame::Passage(node, _) => self.add(web, Fact::Passage(node), 0),
                Frame::Emit(event, ..) => self.add(web, Fact::Event(event), 0),
                Frame::Arrive(room, _) | Frame::Visit(room) | Frame::Welcome(Some(room)) => {
                    self.add(web, Fact::Arrival(room), 0);
                }
                Frame::Welcome(None) => self.add(web, Fact::Welcome, 0),
                Frame::Mark(slot) => self.add(web, Fact::Marking(slot), 0),
                Frame::Create => self.add(web, Fact::Creation, 0),
                Frame::Overflow(entry) => {
                    let held = web.held.get(&entry.item);
                    self.all
                        .extend(held.map(|&need| Foothold { need, cost: 0 }));
                    if web.game.is_gamebook && !has_pages_left(web, frames) {
                        self.add(web, Fact::End, 1);
                    }
                }
                Frame::Script(_) => {}
            }
        }
    }
}

fn first_step(list: ListId) -> Fact {
    Fact::Step(CommandRef { list, index: 0 })
}

/// The rest of a list is reached through the command that it waits at.
fn follows_question(rest: CommandRef, above: Option<&Frame>) -> bool {
    matches!(above, Some(Frame::Ask(at, _)) if at.list == rest.list && at.index + 1 == rest.index)
}

/// Whether a passage is open, or a choice has yet to turn to one.
fn has_pages_left(web: &Web, frames: &[Frame]) -> bool {
    frames.iter().any(|frame| match frame {
        Frame::Passage(..) => true,
        Frame::List(at, _) => matches!(web.game.command(*at), Some(Command::Node(_))),
        _ => false,
    })
}
