//! A step in progress, and the small changes that every rule builds on.

use super::context::{Context, Interruption};
use super::event::{Event, Source};
use super::frame::Frame;
use super::fuel::Fuel;
use super::localizer::Localizer;
use super::moves::Refusal;
use super::state::State;
use super::world::World;
use crate::game::{
    CommandRef, Cue, FlagId, Game, ListId, Room, RoomId, ScriptId, Symbol, TextId, Value,
};
use crate::i18n::Phrase;

/// Most moves are over before the first look for an interruption.
const EFFORT_BETWEEN_LOOKS: u64 = 32;
/// Past this many events in one step, a front end shows the final state.
const MOST_MOMENTS: usize = 256;

/// Changes a state, for the length of one step.
pub(super) struct Machine<'a> {
    pub game: &'a Game,
    pub state: &'a mut State,
    pub context: &'a mut Context,
    /// What answered the step's action, if it had one.
    pub source: Option<Source>,
    /// A script has been started or resumed, since the clock last looked.
    pub has_roused_script: bool,
    fuel: Fuel,
    /// When to look for an interruption next.
    next_look: u64,
}

impl<'a> Machine<'a> {
    pub fn new(game: &'a Game, state: &'a mut State, context: &'a mut Context) -> Self {
        Machine {
            next_look: context.effort + EFFORT_BETWEEN_LOOKS,
            game,
            state,
            context,
            source: None,
            has_roused_script: false,
            fuel: Fuel::full(),
        }
    }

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

    /// Tells the player of something. A search has no language, and never pays for the texts.
    pub fn emit(&mut self, event: impl FnOnce(Localizer) -> Event) {
        let Some(lang) = self.context.lang else {
            return;
        };
        let event = event(self.world().localizer(lang));
        self.fuel.spend_on_text(event.text_length());
        self.context.events.push(event);
        if let Some(moments) = &mut self.context.moments
            && moments.len() < MOST_MOMENTS
        {
            moments.push(self.state.clone());
        }
    }

    pub fn notify(&mut self, phrase: Phrase) {
        self.emit(|localizer| Event::Notice {
            text: localizer.word(phrase).into(),
        });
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

    /// Tells of a sound or a pose, and gives its caption if it has one.
    pub fn cue(&mut self, cue: &Cue) {
        self.emit(|localizer| localizer.cue(cue));
        if let Some(text) = cue.caption() {
            self.emit(|localizer| Event::Caption {
                text: localizer.show(text),
            });
        }
    }

    /// Makes a list, if there is one, the next thing to run.
    pub fn push_list(&mut self, list: impl Into<Option<ListId>>, context: RoomId) {
        let Some(list) = list.into() else {
            return;
        };
        self.note_run(list);
        if let Some(cue) = &self.game.lists[list].cue {
            self.cue(cue);
        }
        let first = CommandRef { list, index: 0 };
        self.state.stack.push(Frame::List(first, context));
    }

    /// Like `push_list`, with the player's room as the context.
    pub fn push_here(&mut self, list: impl Into<Option<ListId>>) {
        self.push_list(list, self.room_id());
    }

    /// Waits for the player, which ends any walk.
    pub fn ask(&mut self, frame: Frame) {
        self.state.stack.push(frame);
        self.end_walk();
    }

    /// Drops the walk and its pending action.
    pub fn end_walk(&mut self) {
        let walk = self.state.walk.take();
        if walk.is_some_and(|walk| walk.moving) {
            self.push_stop_hook();
        }
    }

    pub fn push_stop_hook(&mut self) {
        let stop = self.world().avatar().and_then(|own| own.hooks.stop);
        self.push_here(stop);
    }

    /// Spends one unit of fuel.
    pub fn burn(&mut self) -> Result<(), Refusal> {
        if !self.fuel.spend_on_command() {
            return Err(Refusal::Runaway(self.script_on_stack()));
        }

        self.context.effort += 1;
        if self.context.effort < self.next_look {
            return Ok(());
        }
        self.next_look = self.context.effort + EFFORT_BETWEEN_LOOKS;
        if let Some(Interruption(is_due)) = &self.context.interruption
            && is_due()
        {
            return Err(Refusal::TooLong);
        }
        Ok(())
    }

    /// Charges the running command for a search of this room's floor.
    pub fn burn_for_floor(&mut self) {
        let mut frames = self.state.stack.iter().rev();
        let running = frames.find_map(|frame| match frame {
            Frame::List(command, _) => Some(*command),
            _ => None,
        });
        let cells = self.room().scene.floor.grid.cell_count();
        self.fuel.spend_on_floor(running, cells);
    }

    fn script_on_stack(&self) -> Option<ScriptId> {
        self.state.stack.iter().find_map(|frame| match frame {
            Frame::Script(script) => Some(*script),
            _ => None,
        })
    }

    /// Gives a long tick the fuel for each of its stops.
    pub fn refuel(&mut self) {
        self.fuel = Fuel::full();
    }

    pub fn set_flag(&mut self, flag: FlagId, value: Value) {
        self.state.flags[flag] = value;
        self.check_objectives();
    }
}
