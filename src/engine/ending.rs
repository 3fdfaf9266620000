//! The end of a game, and going on after the end of a chapter.

use super::event::Event;
use super::machine::Machine;
use super::sleepers::Sleepers;
use super::world::World;
use crate::game::Finale;

impl World<'_> {
    /// Whether the game is at an end that play can go on from.
    pub fn is_at_chapter_end(self) -> bool {
        let mark = self.game.chapter_mark();
        self.state.done && mark.is_some_and(|mark| self.state.slots[mark] != 0)
    }
}

impl Machine<'_> {
    pub(super) fn end(&mut self, finale: Finale) {
        self.state.done = true;
        self.state.walk = None;
        self.state.stack.clear();
        match finale.chapter_mark {
            Some(mark) => self.state.slots[mark] = 1,
            None => self.state.sleepers = Sleepers::default(),
        }
        self.check_objectives();
        if finale.rolls_credits {
            for credit in &self.game.credits {
                self.emit(|localizer| Event::Narration {
                    text: localizer.credit(credit),
                });
            }
        }
        self.emit(|_| Event::End);
    }

    pub(super) fn go_on_after_chapter(&mut self) {
        if let Some(mark) = self.game.chapter_mark() {
            self.state.slots[mark] = 0;
        }
        self.state.done = false;
    }
}
