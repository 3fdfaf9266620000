//! `advterm solve`: runs the solver within the limits given, and shows its progress.

use std::io::{IsTerminal, Write};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::output::print;
use super::outset::Outset;
use super::report::ReportPrinter;
use crate::game::{Cond, Game};
use crate::host::cli::SolveOptions;
use crate::host::failure::{Failure, Status};
use crate::host::games::files_at;
use crate::load::{self, Files, Purpose};
use crate::solve::{Limits, Quest, Solver};

const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);
/// Far enough off never to come, and near enough to add to an `Instant`.
const MOST_SECONDS: f64 = 1e9;
/// States have 32-bit numbers, and a search may run past its limit by a batch.
const MOST_STATES: usize = u32::MAX as usize / 2;
const MEBIBYTE: usize = 1 << 20;

/// What came of running the solver.
pub struct Solved {
    /// For standard output.
    pub text: String,
    pub status: Status,
    /// How many states all the searches found.
    pub searched: usize,
}

/// Prints the solver's findings, and on standard error what they cost.
pub fn run(options: &SolveOptions) -> Result<Status, Failure> {
    let mut meter = Meter::start();
    let files = files_at(&options.game)?;
    let solved = solve(&files, options, &mut |states| meter.show(states))?;
    meter.finish(solved.searched);
    print(solved.text)?;
    Ok(solved.status)
}

/// Solves the game in `files`. `progress` is told the number of states now and then.
pub fn solve(
    files: &Files,
    options: &SolveOptions,
    progress: &mut dyn FnMut(usize),
) -> Result<Solved, Failure> {
    let mut loaded = load::load(files, Purpose::Authoring)?;
    let game = Arc::new(std::mem::take(&mut loaded.game));
    let outset = Outset::of(&game, options)?;
    let play = outset.play(0).map_err(Failure::fault)?;
    let quest = Quest {
        start: play.is_started().then(|| play.world().state),
        objective: objective(&game, options.objective.as_deref())?,
    };
    let mut solver = Solver {
        game: &game,
        quest,
        limits: limits(options)?,
        unreduced: options.unreduced,
        progress,
        searched: 0,
    };
    let report = if options.prove {
        solver.prove()
    } else if options.shortest {
        solver.shortest()
    } else {
        solver.solve()
    };
    let printer = ReportPrinter {
        outset: &outset,
        loaded: &loaded,
        has_objective: quest.objective.is_some(),
        report: &report,
        is_proof: options.prove,
    };
    Ok(Solved {
        text: printer.text(),
        status: printer.status(),
        searched: solver.searched,
    })
}

/// What makes the objective with this id done.
fn objective<'g>(game: &'g Game, id: Option<&str>) -> Result<Option<&'g Cond>, Failure> {
    let Some(id) = id else {
        return Ok(None);
    };
    let ids: Vec<&str> = game
        .objectives
        .iter()
        .map(|objective| game.name(objective.id))
        .collect();
    let Some(index) = ids.iter().position(|&known| known == id) else {
        let known = if ids.is_empty() {
            "none".into()
        } else {
            ids.join(", ")
        };
        return Err(Failure::usage(format!(
            "the game has no objective `{}`. It has: {known}",
            load::printable(id)
        )));
    };
    Ok(Some(&game.objectives[index].done))
}

fn limits(options: &SolveOptions) -> Result<Limits, Failure> {
    let Ok(time) = Duration::try_from_secs_f64(options.max_seconds.min(MOST_SECONDS)) else {
        return Err(Failure::usage("--max-seconds must be 0 or more"));
    };
    Ok(Limits {
        states: options.max_states.min(MOST_STATES),
        deadline: Instant::now() + time,
        bytes: options.max_memory.saturating_mul(MEBIBYTE),
        effort: u64::MAX,
    })
}

/// The count of states on standard error. Only a terminal sees it run.
struct Meter {
    started: Instant,
    last_shown: Instant,
    is_watched: bool,
}

impl Meter {
    fn start() -> Meter {
        let now = Instant::now();
        Meter {
            started: now,
            last_shown: now,
            is_watched: std::io::stderr().is_terminal(),
        }
    }

    fn show(&mut self, states: usize) {
        if self.is_watched && self.last_shown.elapsed() > PROGRESS_INTERVAL {
            self.last_shown = Instant::now();
            let seconds = self.started.elapsed().as_secs();
            self.overwrite(&format!("{states} states, {seconds} s "));
        }
    }

    fn finish(self, states: usize) {
        let seconds = self.started.elapsed().as_secs_f64();
        self.overwrite(&format!("{states} states in {seconds:.2} s\n"));
    }

    fn overwrite(&self, line: &str) {
        let rewind = if self.is_watched { "\r" } else { "" };
        // A search is not worth stopping because nobody reads its progress.
        write!(std::io::stderr(), "{rewind}{line}").ok();
    }
}
