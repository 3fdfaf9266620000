//! What a player can ask for, and when it is refused.

use std::sync::Arc;

use super::machine::Machine;
use super::{Build, Frame, Intent, Waiting};
use crate::game::{PlaceId, ScriptId, Symbol};
use crate::geometry::Point;

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    /// The first move of a fresh state.
    Start,
    /// Settles a state that came from a save or a checkpoint. No hook runs.
    Resume,
    /// A paced walk advances with `Tick`; any other is done at once.
    Act {
        intent: Intent,
        paced: bool,
    },
    /// A tap with no verb, perhaps at a known point.
    Click {
        target: Symbol,
        at: Option<Point>,
        paced: bool,
    },
    Walk {
        to: Goal,
        paced: bool,
    },
    /// One push of an arrow key.
    Nudge {
        cols: i8,
        rows: i8,
    },
    Focus(Option<Symbol>),
    Press(Option<Symbol>),
    Release(Option<Symbol>),
    Choose(usize),
    Continue,
    Minigame {
        won: bool,
    },
    Create(Box<Build>),
    Travel(PlaceId),
    Switch(usize),
    Back,
    Menu,
    Use(Symbol),
    Drop(Symbol),
    Hint,
    Tick(u32),
    /// Lets time pass until a script does something.
    Wait,
    Signal(Symbol, Arc<str>),
    /// Runs one world script up to its next wait, whatever the clock says. A wait inside a block counts if `nested_too`.
    Script {
        id: ScriptId,
        nested_too: bool,
    },
    /// Turns off a script that ran away.
    StopScript(ScriptId),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Point(Point),
    Thing(Symbol),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    /// Something else is being asked.
    NotNow,
    GameOver,
    NotHere(Symbol),
    NotHeld(Symbol),
    OneTermOnly,
    GiveWhat,
    Spent(Symbol),
    NotUsable(Symbol),
    NotDroppable(Symbol),
    NoSuchOption,
    NoSkipping,
    PlaceLocked,
    NothingToClose,
    NoMenuScene,
    BadBuild,
    /// The fuel ran out, perhaps in a world script.
    Runaway(Option<ScriptId>),
}

impl Machine<'_> {
    pub(super) fn play(&mut self, chosen: &Move) -> Result<(), Refusal> {
        match *chosen {
            Move::Start => self.start(),
            Move::Resume => self.resume(),
            Move::Tick(ms) => self.tick(ms)?,
            Move::Wait => self.wait_for_scripts()?,
            Move::StopScript(script) => self.stop_script(script),
            Move::Use(item) => self.use_from_bag(item)?,
            Move::Drop(item) => self.drop_from_bag(item)?,
            Move::Choose(index) => self.choose(index)?,
            Move::Back if matches!(self.world().waiting(), Waiting::Talk(_) | Waiting::Map) => {
                self.choose(self.world().picks().len() - 1)?
            }
            _ if self.state.done => return Err(Refusal::GameOver),
            Move::Script { id, nested_too } => self.run_to_next_wait(id, nested_too)?,
            Move::Signal(id, ref delivery) => self.signal(id, delivery),
            Move::Continue => self.pick_up_phone()?,
            Move::Minigame { won } => self.finish_minigame(won)?,
            Move::Create(ref build) => self.create(build)?,
            _ if !self.world().is_idle() => return Err(Refusal::NotNow),
            Move::Act { intent, paced } => self.act(intent, None, paced)?,
            Move::Click { target, at, paced } => self.click(target, at, paced)?,
            Move::Walk { to, paced } => self.walk_to(to, paced)?,
            Move::Nudge { cols, rows } => self.nudge(cols.into(), rows.into())?,
            Move::Focus(over) => self.point_at(over, None)?,
            Move::Press(over) => self.point_at(over, Some(true))?,
            Move::Release(over) => self.point_at(over, Some(false))?,
            Move::Travel(place) if !self.state.unlocked.contains(&place) => {
                return Err(Refusal::PlaceLocked);
            }
            Move::Travel(place) => self.travel(place),
            Move::Switch(player) => self.switch(player),
            Move::Back if self.state.player().returns.is_empty() => {
                return Err(Refusal::NothingToClose);
            }
            Move::Back => self.close_scene(),
            Move::Menu => self.open_scene(self.game.menu_scene.ok_or(Refusal::NoMenuScene)?),
            Move::Hint => self.hint(self.room_id()),
        }
        Ok(())
    }

    fn start(&mut self) {
        let room = self.room_id();
        self.accept_objectives();
        self.state.stack.push(Frame::Welcome(None));
        self.push_list(self.game.start.intro, room);
        self.state.stack.push(Frame::Arrive(room, None));
        if self
            .game
            .sheet
            .as_ref()
            .is_some_and(|sheet| sheet.points > 0 || sheet.perks_to_pick() > 0)
        {
            self.state.stack.push(Frame::Create);
        } else {
            self.spill_surplus();
        }
    }

    fn resume(&mut self) {
        self.accept_objectives();
        if !self.state.stack.contains(&Frame::Create) {
            self.spill_surplus();
        }
        if self.state.stack.is_empty() {
            let visited = &mut self.state.slots
                [self.game.rooms[self.state.players[self.state.active].room].visited];
            *visited = (*visited).max(1);
        }
        self.stand_on_floor();
    }

    /// Objectives that already hold are not announced.
    fn accept_objectives(&mut self) {
        for objective in &self.game.objectives {
            if self.world().holds(&objective.done) {
                self.state.slots[objective.complete] = 1;
            }
        }
    }
}
