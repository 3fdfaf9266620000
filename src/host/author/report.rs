//! Words the solver's report as input for line mode. Remarks are `#` comments.

use super::explaining;
use super::outset::Outset;

use super::walkthrough::Walkthrough;
use crate::check;
use crate::engine::Move;
use crate::game::Origin;
use crate::host::failure::Status;
use crate::load::Loaded;
use crate::solve::{Cutoff, Fault, Path, Reduction, Report, Unseen};

/// A report, with all that it takes to word it.
pub struct ReportPrinter<'a> {
    pub outset: &'a Outset<'a>,
    /// The files that the game came from.
    pub loaded: &'a Loaded,
    /// It is aimed at, in place of the ending.
    pub has_objective: bool,
    pub report: &'a Report,
    /// Whether the question was if the game can be lost, and not only if it can be won.
    pub is_proof: bool,
}

/// What a report comes to.
#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    /// A win was all that was asked for.
    Won,
    Proved,
    Unwinnable,
    Faulty,
    Undecided(Cutoff),
}

impl ReportPrinter<'_> {
    /// The whole report.
    pub fn text(&self) -> String {
        let verdict = self.verdict();
        let mut lines = Vec::new();
        match &self.report.win {
            Some(win) if !self.has_faults() => self.add_win(win, &mut lines),
            _ => {
                for fault in &self.report.faults {
                    self.add_fault(fault, &mut lines);
                }
            }
        }
        for finding in check::unreached(self.outset.game, self.loaded, &self.report.unseen) {
            lines.push(comment(&finding.one_line()));
        }
        if verdict != Verdict::Won {
            self.add_caveats(&mut lines);
        }
        if let Some(blockage) = &self.report.blockage {
            lines.extend(
                explaining::blockage(blockage, &self.loaded.sources)
                    .iter()
                    .map(|line| comment(line)),
            );
        }
        if let (Verdict::Undecided(_), Some(extent)) = (verdict, &self.report.extent) {
            lines.extend(explaining::extent(extent).iter().map(|line| comment(line)));
        }
        if let Some(conclusion) = self.conclusion(verdict) {
            lines.push(comment(&conclusion));
        }
        lines.join("\n") + "\n"
    }

    /// The exit status that goes with it.
    pub fn status(&self) -> Status {
        match self.verdict() {
            Verdict::Won | Verdict::Proved => Status::Fine,
            Verdict::Unwinnable | Verdict::Faulty => Status::Fault,
            Verdict::Undecided(_) => Status::Undecided,
        }
    }

    fn has_faults(&self) -> bool {
        self.is_proof && !self.report.faults.is_empty()
    }

    fn verdict(&self) -> Verdict {
        let has_win = self.report.win.is_some();
        match self.report.cutoff {
            _ if has_win && !self.is_proof => Verdict::Won,
            None if !has_win => Verdict::Unwinnable,
            _ if self.has_faults() => Verdict::Faulty,
            Some(cutoff) => Verdict::Undecided(cutoff),
            None => Verdict::Proved,
        }
    }

    fn add_win(&self, win: &Path, lines: &mut Vec<String>) {
        let mut inputs = 0;
        let mut answers = 0;
        for chosen in &win.moves {
            match chosen {
                Move::Start | Move::Resume => {}
                Move::Continue | Move::Minigame(_) => answers += 1,
                _ => inputs += 1,
            }
        }
        let kind = if self.report.has_long_paths {
            "A win, though maybe not a shortest"
        } else {
            "A shortest win"
        };
        let mut length = counted(inputs, "input");
        if answers > 0 {
            length += &format!(", and {answers} more to finish a minigame or pick up a phone");
        }
        lines.push(comment(&format!("{kind}: {length}.")));
        lines.extend(Walkthrough::of(win, self.outset).lines);
    }

    fn add_fault(&self, fault: &Fault, lines: &mut Vec<String>) {
        let walkthrough = Walkthrough::of(fault.path(), self.outset);
        let last = &walkthrough.last_move;
        let cause = match fault {
            Fault::DeadEnd(_) => format!("Dead end: after {last} the game cannot be won"),
            Fault::Broken { invariant, .. } => {
                let place = self.place(*invariant);
                format!("Broken invariant at {place}: it holds after {last}")
            }
            Fault::Runaway(_) => format!("Endless loop: the commands of {last} never finish"),
        };
        let way = if self.report.has_long_paths {
            "A way"
        } else {
            "The shortest way"
        };
        lines.push(comment(&format!("{cause}. {way} there:")));
        lines.extend(walkthrough.lines);
        lines.push(String::new());
    }

    /// As `file:line:column`.
    fn place(&self, origin: Origin) -> String {
        self.loaded.sources.place_of(origin).unwrap_or_default()
    }

    /// What the search did not cover.
    fn add_caveats(&self, lines: &mut Vec<String>) {
        let report = self.report;
        for content in &report.unjudged {
            if let Unseen::List { kind, origin, .. } = content {
                let (noun, place) = (kind.noun(), self.place(*origin));
                lines.push(comment(&format!(
                    "Not seen, and not shown to be unreachable: the {noun} at {place}."
                )));
            }
        }
        match report.reduction {
            Some(Reduction::Folded) => lines.push(comment(
                "States that differ only by walks, switches and gifts that can be taken back \
                count as one.",
            )),
            Some(Reduction::Merged) => lines.push(comment(
                "States that differ only by where items were dropped, or by walks that cross no \
                trigger, count as one.",
            )),
            Some(Reduction::Harmless) | None => {}
        }
        if report.has_walks {
            lines.push(comment(
                "Walk hooks matter here: the search covers walks to targets, not to every cell.",
            ));
        }
        if report.has_limited_drops {
            lines.push(comment(
                "The search covers every full bag, but items put down by choice only one at a \
                time.",
            ));
        }
        if let Some(cutoff) = report.cutoff
            && self.has_faults()
        {
            let limit = limit_name(cutoff);
            lines.push(comment(&format!(
                "There may be more: the search stopped at {limit}."
            )));
        }
    }

    fn conclusion(&self, verdict: Verdict) -> Option<String> {
        let states = counted(self.report.states, "state");
        Some(match verdict {
            Verdict::Won => return None,
Verdict::Proved if self.report.reduction == Some(Reduction::Harmless) => "Proved: the game can be won from every state, since no move can undo what another needs.".into(),
            Verdict::Proved => format!("Proved: the game can be won from each of its {states}."),
            Verdict::Unwinnable if self.has_objective => {
                "Unwinnable: no play does the objective.".into()
            }
            Verdict::Unwinnable if self.report.has_long_paths => {
                "Unwinnable: no play reaches an ending.".into()
            }
            Verdict::Unwinnable => format!("Unwinnable: there is no ending among its {states}."),
            Verdict::Faulty => {
                let faults = counted(self.report.faults.len(), "fault");
                let lost = self.report.lost_states;
                format!("{faults} found; {lost} of {states} cannot be won.")
            }
            Verdict::Undecided(cutoff) => {
                let limit = limit_name(cutoff);
                format!("Undecided: the search stopped at {limit}, after {states}.")
            }
        })
    }
}

fn limit_name(cutoff: Cutoff) -> &'static str {
    match cutoff {
        Cutoff::States => "--max-states",
        Cutoff::Time => "--max-seconds",
        Cutoff::Memory => "--max-memory",
        Cutoff::Width => "the most builds, or outcomes of one move, that can be listed",
    }
}

fn comment(remark: &str) -> String {
    format!("# {remark}")
}

fn counted(count: usize, noun: &str) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{plural}")
}
