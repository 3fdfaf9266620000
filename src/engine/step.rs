//! The step function: whether a move may be played now, and which rule takes it.

use super::context::Context;
use super::event::Source;
use super::frame::Frame;
use super::machine::Machine;
use super::moves::{Cheat, Move, Refusal};
use super::prompts::Waiting;
use super::state::State;
use super::world::World;
use crate::game::{Game, Sheet};

/// Plays one move up to the next prompt.
///
/// A refusal changes nothing, except `Refusal::Runaway` and `Refusal::TooLong`: the caller then goes
/// back to its copy of the state.
pub fn step(
    game: &Game,
    state: &mut State,
    chosen: &Move,
    context: &mut Context,
) -> Result<Option<Source>, Refusal> {
    let mut machine = Machine::new(game, state, context);
    machine.world().admits(chosen)?;
    let is_turn = machine.world().counts_as_turn(chosen);
    machine.play(chosen)?;
    if is_turn {
        machine.count_turn();
    }
    machine.run()?;
    machine.step_clear_of_obstacles()?;
    // A tutorial step hands control back with its list still paused.
    if machine.state.journal.attempt.is_some() && machine.world().is_idle() {
        machine.end_attempt();
    }
    machine.check_objectives();
    Ok(machine.source)
}

impl World<'_> {
    /// Whether a menu is open whose last option leaves it.
    fn is_in_closable_menu(self) -> bool {
        matches!(self.waiting(), Waiting::Talk(_) | Waiting::Map)
    }

    /// An action is not among these: it is counted on arrival, since another may replace it.
    fn counts_as_turn(self, chosen: &Move) -> bool {
        match chosen {
            Move::Choose(_) | Move::Travel(_) => true,
            Move::Back => self.is_in_closable_menu(),
            Move::Drop(_) => !self.state.done,
            Move::Use(_) => !self.state.done && !self.uses_by_verb(),
            _ => false,
        }
    }

    /// Whether this is a time for this kind of move.
    fn admits(self, chosen: &Move) -> Result<(), Refusal> {
        let needs_idle = match chosen {
            // These are always in time, or see to it themselves.
            Move::Start
            | Move::Resume
            | Move::Tick(_)
            | Move::Wait
            | Move::StopScript(_)
            | Move::Use(_)
            | Move::Drop(_)
            | Move::Choose(_) => return Ok(()),
            Move::Back if self.is_in_closable_menu() => return Ok(()),
            Move::Continue if self.is_at_chapter_end() => return Ok(()),
            Move::Cheat(Cheat::Set(..) | Cheat::Gain(_))
            | Move::Script { .. }
            | Move::Signal(..)
            | Move::Continue
            | Move::Minigame(_)
            | Move::Create(_) => false,
            Move::Act { .. }
            | Move::Click { .. }
            | Move::Walk { .. }
            | Move::Nudge { .. }
            | Move::Focus(_)
            | Move::Press(_)
            | Move::Release(_)
            | Move::Travel(_)
            | Move::Switch(_)
            | Move::Back
            | Move::Menu
            | Move::Cheat(Cheat::Enter(_))
            | Move::Hint => true,
        };
        if self.state.done {
            return Err(Refusal::GameOver);
        }
        if needs_idle && !self.is_idle() {
            return Err(Refusal::NotNow);
        }
        Ok(())
    }
}

impl Machine<'_> {
    fn play(&mut self, chosen: &Move) -> Result<(), Refusal> {
        match *chosen {
            Move::Start => self.start(),
            Move::Resume => self.resume(),
            Move::Act { intent, paced } => self.act(intent, None, paced)?,
            Move::Click { target, at, paced } => self.click(target, at, paced)?,
            Move::Walk { to, paced } => self.walk_to(to, paced)?,
            Move::Nudge { cols, rows } => self.nudge(cols.into(), rows.into())?,
            Move::Focus(over) => self.point_at(over, self.state.pointer.pressed)?,
            Move::Press(over) => self.point_at(over, true)?,
            Move::Release(over) => self.point_at(over, false)?,
            Move::Choose(index) => self.choose(index)?,
            Move::Continue if self.state.done => self.go_on_after_chapter(),
            Move::Continue => self.pick_up_phone()?,
            Move::Minigame(answer) => self.finish_minigame(answer)?,
            Move::Create(ref build) => self.create(build)?,
            Move::Travel(place) => {
                if !self.state.unlocked.contains(&place) {
                    return Err(Refusal::PlaceLocked);
                }
                self.travel(place);
            }
            Move::Switch(player) => self.switch(player),
            Move::Back => self.back()?,
            Move::Menu => {
                let menu = self.game.menu_scene.ok_or(Refusal::NoMenuScene)?;
                self.open_scene(menu);
            }
            Move::Use(item) => self.use_from_bag(item)?,
            Move::Drop(item) => self.drop_from_bag(item)?,
            Move::Hint => self.hint(self.room_id()),
            Move::Tick(ms) => self.tick(ms)?,
            Move::Wait => self.wait_for_scripts()?,
            Move::Signal(id, ref delivery) => self.signal(id, delivery),
            Move::Script { id, nested_too } => self.run_to_next_wait(id, nested_too)?,
            Move::StopScript(script) => self.stop_script(script),
            Move::Cheat(Cheat::Set(flag, value)) => self.set_flag(flag, value),
            Move::Cheat(Cheat::Gain(item)) => self.gain(item),
            Move::Cheat(Cheat::Enter(room)) => self.go_to(room, None),
        }
        Ok(())
    }

    fn back(&mut self) -> Result<(), Refusal> {
        if self.world().is_in_closable_menu() {
            let last = self.world().picks().len() - 1;
            return self.choose(last);
        }
        if self.state.player().returns.is_empty() {
            return Err(Refusal::NothingToClose);
        }
        self.close_scene();
        Ok(())
    }

    /// Frames run last to first: the making of a character, the arrival, the intro, `onEnter`.
    fn start(&mut self) {
        self.accept_objectives();
        self.state.stack.push(Frame::Welcome(None));
        self.push_here(self.game.start.intro);
        self.state.stack.push(Frame::Arrive(self.room_id(), None));
        if self.game.sheet.as_ref().is_some_and(leaves_a_choice) {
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
        let visited = self.room().visited;
        if self.state.stack.is_empty() && self.state.slots[visited] == 0 {
            self.state.slots[visited] = 1;
        }
        self.stand_on_floor();
    }
}

fn leaves_a_choice(sheet: &Sheet) -> bool {
    sheet.points > 0 || sheet.perks_to_pick() > 0
}
