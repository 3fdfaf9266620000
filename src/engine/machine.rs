//! Runs frames until the player is needed.

use super::{Event, Frame, Localizer, Luck, Move, Refusal, Source, State, World};
use crate::game::{
    CommandRef, Game, LangId, ListId, Objective, Room, RoomId, Symbol, Table, TextId,
};

/// Commands that one step may run. It turns an author's endless loop into a report, not a hang.
const FUEL: u32 = 100_000;

/// What a step needs from its caller, and what it leaves for them.
#[derive(Debug, Default)]
pub struct Context {
    /// With no language, no text is formatted and no event is made.
    pub lang: Option<LangId>,
    pub events: Vec<Event>,
    /// If present, gets the state at the time of each event, for a front end that plays them back.
    pub moments: Option<Vec<State>>,
    pub luck: Luck,
    /// If present, walks are simulated only in the rooms marked here.
    pub walks_in: Option<Table<RoomId, bool>>,
    /// If present, each list that starts is marked here.
    pub lists_run: Option<Table<ListId, bool>>,
    /// If present, gets each item that a command gives, takes or marks, and each player that one switches to.
    pub touched: Option<Vec<Symbol>>,
}

/// Plays one move up to the next prompt.
///
/// A refusal changes nothing, except `Refusal::Runaway`: the caller then goes back to its copy of the state.
pub fn step(
    game: &Game,
    state: &mut State,
    chosen: &Move,
    context: &mut Context,
) -> Result<Option<Source>, Refusal> {
    let mut machine = Machine {
        game,
        state,
        context,
        fuel: FUEL,
        source: None,
    };
    machine.play(chosen)?;
    machine.run()?;
    machine.step_clear_of_obstacles()?;
    machine.check_objectives();
    Ok(machine.source)
}

pub(super) struct Machine<'a> {
    pub game: &'a Game,
    pub state: &'a mut State,
    pub context: &'a mut Context,
    pub source: Option<Source>,
    fuel: u32,
}

impl<'a> Machine<'a> {
    pub fn world(&self) -> World<'_> {
        World {
            game: self.game,
            state: self.state,
        }
    }

    pub fn room_id(&self) -> RoomId {
        self.state.player().room
    }

    pub fn room(&self) -> &'a Room {
        &self.game.rooms[self.room_id()]
    }

    pub fn emit(&mut self, event: impl FnOnce(Localizer) -> Event) {
        /// Past this many events in one step, a front end shows the final state.
        const MOST_MOMENTS: usize = 256;
        let Some(lang) = self.context.lang else {
            return;
        };
        let event = event(self.world().localizer(lang));
        self.context.events.push(event);
        if let Some(moments) = self
            .context
            .moments
            .as_mut()
            .filter(|moments| moments.len() < MOST_MOMENTS)
        {
            moments.push(self.state.clone());
        }
    }

    pub fn say(&mut self, who: Symbol, text: impl FnOnce(Localizer) -> String) {
        self.emit(|localizer| localizer.speech(who, text(localizer), false));
    }

    pub fn hero_says(&mut self, text: TextId) {
        self.say(self.game.hero, |localizer| localizer.show(text));
    }

    pub fn note_run(&mut self, list: ListId) {
        if let Some(lists_run) = &mut self.context.lists_run {
            lists_run[list] = true;
        }
    }

    pub fn push_list(&mut self, list: impl Into<Option<ListId>>, context: RoomId) {
        if let Some(list) = list.into() {
            self.note_run(list);
            self.state
                .stack
                .push(Frame::List(CommandRef { list, index: 0 }, context));
        }
    }

    /// Waits for the player, which ends any walk.
    pub fn ask(&mut self, frame: Frame) {
        self.state.stack.push(frame);
        self.end_walk();
    }

    pub fn burn(&mut self) -> Result<(), Refusal> {
        let running = |frame: &Frame| {
            if let Frame::Script(script) = frame {
                Some(*script)
            } else {
                None
            }
        };
        self.fuel = self
            .fuel
            .checked_sub(1)
            .ok_or_else(|| Refusal::Runaway(self.state.stack.iter().find_map(running)))?;
        Ok(())
    }

    /// Gives a long tick the fuel for each of its moments.
    pub fn refuel(&mut self) {
        self.fuel = FUEL;
    }

    pub fn run(&mut self) -> Result<(), Refusal> {
        loop {
            let Some(&frame) = self.state.stack.last() else {
                if self.wake_sleeper() {
                    continue;
                }
                return Ok(());
            };
            let waits = match frame {
                Frame::Passage(node, context) => self.world().passage_waits(node, context),
                Frame::Ask(..) | Frame::Talk(..) | Frame::Overflow(_) | Frame::Create => true,
                _ => false,
            };
            if waits {
                return Ok(());
            }
            self.burn()?;
            self.state.stack.pop();
            self.advance(frame);
        }
    }

    fn advance(&mut self, frame: Frame) {
        match frame {
            Frame::List(at, context) => {
                // A finished list leaves the stack before its last command runs, so passages can chain for ever.
                let next = CommandRef {
                    index: at.index + 1,
                    ..at
                };
                if self.game.command(next).is_some() {
                    self.state.stack.push(Frame::List(next, context));
                }
                self.execute(at, context);
            }
            Frame::Mark(slot) => {
                self.state.slots[slot] = 1;
                self.check_objectives();
            }
            Frame::Emit(event, tried, context) => self.call_next_listener(event, tried, context),
            Frame::Arrive(room, at) => self.arrive(room, at),
            Frame::Visit(room) => self.count_visit(room),
            Frame::Passage(..) if !self.game.is_gamebook => self.state.node = None,
            Frame::Welcome(room) if room.is_none_or(|room| room == self.room_id()) => {
                self.push_list(self.room().on_enter, self.room_id());
            }
            _ => {}
        }
    }

    pub fn check_objectives(&mut self) {
        // Objectives change nothing in the story, so a search without texts can skip them.
        if self.context.lang.is_none() {
            return;
        }
        let is_new = |objective: &&Objective| {
            self.state.slots[objective.complete] == 0 && self.world().holds(&objective.done)
        };
        let mut completed: Vec<&Objective> = self.game.objectives.iter().filter(is_new).collect();
        completed.sort_by_key(|objective| std::cmp::Reverse(objective.depth));
        for objective in completed {
            self.state.slots[objective.complete] = 1;
            self.emit(|localizer| Event::Objective {
                id: localizer.id(objective.id),
                title: localizer.show(objective.title),
            });
        }
    }
}
