//! Objectives: when each becomes known, and when it is done.

use std::cmp::Reverse;

use super::event::Event;
use super::machine::Machine;
use super::world::World;
use crate::game::Objective;

impl<'a> World<'a> {
    /// Whether an objective has been completed.
    pub fn is_done(self, objective: &Objective) -> bool {
        self.state.slots[objective.complete] != 0
    }

    /// Whether the player has been told of an objective.
    pub fn is_known(self, objective: &Objective) -> bool {
        let is_revealed = objective
            .revealed
            .is_none_or(|slot| self.state.slots[slot] != 0);
        is_revealed || self.is_done(objective)
    }

    fn is_due_to_be_known(self, objective: &Objective) -> bool {
        let parent = objective.parent.map(|index| &self.game.objectives[index]);
        !self.is_known(objective)
            && parent.is_none_or(|parent| self.is_known(parent))
            && self.holds(&objective.known)
    }
}

impl Machine<'_> {
    /// Announces the objectives that have just come true, and then those that have become known.
    pub(super) fn check_objectives(&mut self) {
        // Objectives change nothing in the story, so a search can skip them.
        if !self.has_audience() {
            return;
        }
        self.complete_objectives();
        let game = self.game;
        let revealed = self.reveal_objectives();
        for &index in &revealed {
            let objective = &game.objectives[index];
            // One line stands for an objective and the steps that come with it.
            let comes_with_parent = objective.parent.is_some_and(|up| revealed.contains(&up));
            if !comes_with_parent && !self.state.done {
                self.emit(|localizer| Event::Revealed {
                    id: localizer.id(objective.id),
                    title: localizer.show(objective.title),
                });
            }
        }
    }

    /// What already holds as play begins or resumes is not announced.
    pub(super) fn accept_objectives(&mut self) {
        for objective in &self.game.objectives {
            if self.world().holds(&objective.done) {
                self.state.slots[objective.complete] = 1;
            }
        }
        self.reveal_objectives();
    }

    /// The deepest first.
    fn complete_objectives(&mut self) {
        let mut completed: Vec<&Objective> = Vec::new();
        for objective in &self.game.objectives {
            if !self.world().is_done(objective) && self.world().holds(&objective.done) {
                completed.push(objective);
            }
        }
        completed.sort_by_key(|objective| Reverse(objective.depth));
        for objective in completed {
            self.state.slots[objective.complete] = 1;
            self.emit(|localizer| Event::Objective {
                id: localizer.id(objective.id),
                title: localizer.show(objective.title),
            });
        }
    }

    /// Marks those that have become known, and gives their indexes.
    fn reveal_objectives(&mut self) -> Vec<usize> {
        let mut revealed = Vec::new();
        // A step may be written before its parent, so it can take several passes.
        loop {
            let count = revealed.len();
            for (index, objective) in self.game.objectives.iter().enumerate() {
                if let Some(slot) = objective.revealed
                    && self.world().is_due_to_be_known(objective)
                {
                    self.state.slots[slot] = 1;
                    revealed.push(index);
                }
            }
            if revealed.len() == count {
                return revealed;
            }
        }
    }
}
