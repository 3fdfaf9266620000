//! What every pass reads, and where it reports.

use super::usage::Usage;
use crate::game::{Game, ListId};
use crate::load::{Notes, Problem};

/// One game under examination.
pub struct Checker<'a> {
    pub game: &'a Game,
    pub notes: &'a Notes,
    pub usage: &'a Usage<'a>,
    /// Whether the full screen itself uses a key.
    pub is_reserved_key: fn(char) -> bool,
    pub problems: Vec<Problem>,
}

impl Checker<'_> {
    /// Adds a finding.
    pub fn report(&mut self, problem: Problem) {
        self.problems.push(problem);
    }

    /// Adds a finding that `lint.ignore` can name by its list.
    pub fn report_on_list(&mut self, problem: Problem, list: ListId) {
        self.report(about_list(self.game, problem, list));
    }
}

/// Names a finding after a list: by `<room>/<path>`, and by the id that ends its path.
pub fn about_list(game: &Game, mut problem: Problem, list: ListId) -> Problem {
    let key = &game.lists[list].key;
    let path = key.strip_prefix("room:").unwrap_or(key);
    let path = path.trim_end_matches(".do");
    // An id may hold dots itself, so any of them may be where it starts.
    for (dot, _) in path.match_indices('.') {
        problem = problem.about(&path[dot + 1..]);
    }
    problem.about(path)
}
