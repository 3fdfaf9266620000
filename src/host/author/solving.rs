//! `advterm solve`: the solver's findings, as lines that line mode can play. Remarks are `#` comments.

use std::io::{IsTerminal, Write};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::print;
use crate::engine::Move;
use crate::game::{Game, Origin};
use crate::host::cli::SolveOptions;
use crate::host::failure::{Failure, Status};
use crate::load::{self, Files, Loaded, Problem, Purpose};
use crate::play::{Input, Play, PlayError, Prompt};
use crate::solve::{Cutoff, Fault, Limits, Path, Report, Solver};
use crate::ui::plain::{lines_for, preamble};

pub fn run(options: &SolveOptions) -> Result<Status, Failure> {
    let (started, is_watched) = (Instant::now(), std::io::stderr().is_terminal());
    let mut shown = started;
    let mut progress = |states: usize| {
        if is_watched && shown.elapsed() > Duration::from_millis(200) {
            shown = Instant::now();
            let _ = write!(
                std::io::stderr(),
                "\r{states} states, {} s ",
                started.elapsed().as_secs()
            );
        }
    };
    let (text, status, states) = solve(&Files::at(&options.game)?, options, &mut progress)?;
    let seconds = started.elapsed().as_secs_f64();
    let _ = writeln!(
        std::io::stderr(),
        "{}{states} states in {seconds:.2} s",
        if is_watched { "\r" } else { "" }
    );
    print(text);
    Ok(status)
}

/// What to print, the exit status, and the number of states.
pub(crate) fn solve(
    files: &Files,
    options: &SolveOptions,
    progress: &mut dyn FnMut(usize),
) -> Result<(String, Status, usize), Failure> {
    let mut loaded = load::load(files, Purpose::Authoring)?;
    let game = Arc::new(std::mem::take(&mut loaded.game));
    let printer = ReportPrinter {
        game: &game,
        loaded: &loaded,
        lang: options.lang.as_deref(),
    };
    printer.new_play(0).map_err(Failure::usage)?;
    let time = Duration::try_from_secs_f64(options.max_seconds.min(1e9))
        .map_err(|_| Failure::usage("--max-seconds must be 0 or more"))?;
    let limits = Limits {
        states: options.max_states.min(u32::MAX as usize / 2),
        deadline: Instant::now() + time,
        bytes: options.max_memory.saturating_mul(1 << 20),
    };
    let mut solver = Solver {
        game: &game,
        limits,
        unreduced: options.unreduced,
        progress,
        searched: 0,
    };
    let report = if options.prove {
        solver.prove()
    } else {
        solver.solve()
    };
    let (lines, status) = printer.report(&report, options.prove);
    Ok((lines.join("\n") + "\n", status, solver.searched))
}

struct ReportPrinter<'a> {
    game: &'a Arc<Game>,
    loaded: &'a Loaded,
    lang: Option<&'a str>,
}

impl ReportPrinter<'_> {
    fn new_play(&self, seed: u64) -> Result<Play, PlayError> {
        let mut play = Play::new(self.game.clone(), seed);
        self.lang
            .iter()
            .try_for_each(|code| play.set_language(code))?;
        Ok(play)
    }

    /// The lines to type, and the last of them as a reader would know it.
    fn lines(&self, path: &Path) -> (Vec<String>, String) {
        let (mut lines, mut last) = (Vec::new(), String::from("the start"));
        let Ok(mut play) = self.new_play(path.seed.unwrap_or(0)) else {
            return (lines, last);
        };
        match path.seed {
            Some(seed) if path.needs_luck => lines.push(format!(
                "# Dice or chance matter here: it plays this way with seed {seed}."
            )),
            Some(_) => {}
            None => lines.push(
                "# This needs more luck than any seed that was tried, so it stops short.".into(),
            ),
        }
        lines.extend(preamble(&play, path.seed.filter(|_| path.needs_luck)));
        for chosen in &path.moves {
            let input = Input::for_move(self.game, chosen);
            lines.extend(input.iter().flat_map(|input| lines_for(input, &play)));
            last = match (chosen, play.prompt(), lines.last()) {
                (Move::Choose(index), Prompt::Choice { options, .. }, _)
                    if *index < options.len() =>
                {
                    format!("choosing “{}”", options[*index].text.replace('\n', " "))
                }
                (Move::Start, ..) | (.., None) => last,
                (.., Some(line)) => format!("`{line}`"),
            };
            let _ = play.apply(input.unwrap_or(Input::Start));
        }
        (lines, last)
    }

    fn place(&self, origin: Origin) -> String {
        let found = self
            .loaded
            .sources
            .locate(vec![Problem::info("", origin, "", "")]);
        found
            .first()
            .map(|place| format!("{}:{}:{}", place.file, place.line, place.column))
            .unwrap_or_default()
    }

    fn fault(&self, fault: &Fault, is_shortest: bool) -> Vec<String> {
        let path = fault.path();
        let (lines, last) = self.lines(path);
        let cause = match fault {
            Fault::DeadEnd(_) => format!("Dead end: after {last} the game cannot be won"),
            Fault::Broken {
                invariant: origin, ..
            } => format!(
                "Broken invariant at {}: it holds after {last}",
                self.place(*origin)
            ),
            Fault::Runaway(_) => format!("Endless loop: the commands of {last} never finish"),
        };
        let title = format!(
            "# {cause}. {} way there:",
            if is_shortest { "The shortest" } else { "A" }
        );
        [title]
            .into_iter()
            .chain(lines)
            .chain([String::new()])
            .collect()
    }

    fn report(&self, report: &Report, is_proof: bool) -> (Vec<String>, Status) {
        let mut lines = Vec::new();
        let count = |path: &Path, kind: fn(&&Move) -> bool| path.moves.iter().filter(kind).count();
        let has_faults = is_proof && !report.faults.is_empty();
        match &report.win {
            Some(win) if !has_faults => {
                let answers = count(win, |chosen| {
                    matches!(chosen, Move::Continue | Move::Minigame { .. })
                });
                let besides = if answers > 0 {
                    format!(", and {answers} more to finish a minigame or pick up a phone")
                } else {
                    String::new()
                };
                lines.push(format!(
                    "# {}: {}{besides}.",
                    if report.has_long_paths {
                        "A win, though maybe not a shortest"
                    } else {
                        "A shortest win"
                    },
                    counted(
                        count(win, |chosen| **chosen != Move::Start) - answers,
                        "input"
                    )
                ));
                lines.extend(self.lines(win).0);
            }
            _ => lines.extend(
                report
                    .faults
                    .iter()
                    .flat_map(|fault| self.fault(fault, !report.has_long_paths)),
            ),
        }
        lines.extend(
            crate::check::unreached(self.game, self.loaded, &report.unseen)
                .iter()
                .map(|finding| format!("# {}", finding.one_line())),
        );
        let notes = [
            (
                report.unjudged > 0,
                format!("Not seen, and not shown to be unreachable: {} of content.", counted(report.unjudged, "piece")),
            ),
            (
                report.is_folded,
                "States that differ only by walks, switches and gifts that can be taken back count as one.".into(),
            ),
            (report.has_walks, "Walk hooks matter here: the search covers walks to targets, not to every cell.".into()),
            (
                report.has_limited_drops,
                "The search covers every full bag, but items put down by choice only one at a time.".into(),
            ),
        ];
        lines.extend(
            notes
                .into_iter()
                .filter(|note| note.0 && (is_proof || report.win.is_none()))
                .map(|note| format!("# {}", note.1)),
        );
        let limit = report.cutoff.map(|cutoff| match cutoff {
            Cutoff::States => "--max-states",
            Cutoff::Time => "--max-seconds",
            Cutoff::Memory => "--max-memory",
            Cutoff::Width => "the most builds, or outcomes of one move, that can be listed",
        });
        let states = counted(report.states, "state");
        let (verdict, status) = match (&report.win, limit) {
            (Some(_), _) if !is_proof => return (lines, Status::Fine),
            (None, None) => (
                format!("Unwinnable: there is no ending among its {states}."),
                Status::Fault,
            ),
            _ if has_faults => (
                format!(
                    "{} found; {} of {states} cannot be won.",
                    counted(report.faults.len(), "fault"),
                    report.lost_states
                ),
                Status::Fault,
            ),
            (_, Some(limit)) => (
                format!("Undecided: the search stopped at {limit}, after {states}."),
                Status::Undecided,
            ),
            _ => (
                format!("Proved: the game can be won from each of its {states}."),
                Status::Fine,
            ),
        };
        if let (Some(limit), true) = (limit, has_faults) {
            lines.push(format!(
                "# There may be more: the search stopped at {limit}."
            ));
        }
        lines.push(format!("# {verdict}"));
        (lines, status)
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
