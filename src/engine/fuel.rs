//! What one step may spend. It turns an author's endless loop into a report, not a hang.

use rustc_hash::FxHashSet;

use crate::game::CommandRef;

/// A command costs one unit, and the rest is priced to take about as long.
const FULL: u32 = 100_000;
const BYTES_A_UNIT: usize = 64;
/// A search of a floor costs this, and more for its size.
const LEAST_SEARCH: usize = 24;
const CELLS_A_UNIT: usize = 16;
/// No one piece of work is a loop, however large.
const LARGEST_CHARGE: u32 = FULL / 4;

/// What is left for one step.
pub struct Fuel {
    left: u32,
    /// The commands that have searched a floor. `None` stands for the engine itself.
    searchers: FxHashSet<Option<CommandRef>>,
}

impl Fuel {
    pub fn full() -> Fuel {
        Fuel {
            left: FULL,
            searchers: FxHashSet::default(),
        }
    }

    /// Pays for a command. False if nothing was left.
    pub fn spend_on_command(&mut self) -> bool {
        let can_pay = self.left > 0;
        self.spend(1);
        can_pay
    }

    /// Pays for a text that is told.
    pub fn spend_on_text(&mut self, bytes: usize) {
        self.spend(bytes / BYTES_A_UNIT);
    }

    /// Pays for a search of a floor. A command's first is free, so that a long cutscene is no loop.
    pub fn spend_on_floor(&mut self, searcher: Option<CommandRef>, cells: usize) {
        if !self.searchers.insert(searcher) {
            self.spend(LEAST_SEARCH + cells / CELLS_A_UNIT);
        }
    }

    fn spend(&mut self, units: usize) {
        let units = units.min(LARGEST_CHARGE as usize) as u32;
        self.left = self.left.saturating_sub(units);
    }
}
