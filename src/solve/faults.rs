//! Reads a finished search: its win, and its faults with the way to each.

use std::time::Instant;

use super::extent::{Extent, costs};
use super::folding::Unfolder;
use super::graph::StateId;
use super::replay;
use super::report::{Fault, Path, Reduction, Report};
use super::search::Search;
use super::sightings::Witness;
use crate::engine::{Move, World};

const MOST_DEAD_ENDS: usize = 10;
/// Many edges may be the same losing move, and each takes a replay to name.
const MOST_LOSING_EDGES: usize = 20_000;

/// What any plain search can tell: its win, its size, and an endless loop if it met one.
pub fn summary(search: &Search) -> Report {
    let mut report = Report {
        win: search.win.map(|win| path_to(search, win)),
        cutoff: search.cutoff,
        states: search.graph.len(),
        has_walks: search.space.live.has_hooks(),
        has_limited_drops: search.space.scope.most_dropped.is_some(),
        extent: search.cutoff.map(|_| extent_of(search)),
        ..Report::default()
    };
    if let Some(witness) = &search.seen.runaway {
        report.faults.push(Fault::Runaway(path_of(search, witness)));
    }
    report
}

fn extent_of(search: &Search) -> Extent {
    let last_expanded = search.next.checked_sub(1);
    Extent {
        depth: last_expanded.map(|state| search.graph.lineage(state).len() - 1),
        headway: None,
        costs: costs(&search.space, &search.graph),
        has_slow_move: search.seen.has_slow_move,
    }
}

fn path_to(search: &Search, state: StateId) -> Path {
    replay::path(
        &search.space,
        &search.graph.trail(state),
        search.limits.deadline,
    )
}

fn path_of(search: &Search, witness: &Witness) -> Path {
    let trail = match witness.state {
        Some(state) => search.graph.trail(state),
        None => Vec::new(),
    };
    let mut path = replay::path(&search.space, &trail, search.limits.deadline);
    if let Some(last) = &witness.then {
        path.moves.push(last.clone());
    }
    path
}

/// Adds a fault for each invariant that came true.
pub fn add_broken_invariants(search: &Search, report: &mut Report) {
    for (witness, invariant) in search.seen.broken.iter().zip(&search.space.game.invariants) {
        if let Some(witness) = witness {
            report.faults.push(Fault::Broken {
                invariant: invariant.origin,
                path: path_of(search, witness),
            });
        }
    }
}

/// Adds one dead end for each losing move, by the shortest way to it.
pub fn add_dead_ends(search: &Search, report: &mut Report) {
    let Some(win) = search.win else {
        return;
    };
    let graph = &search.graph;
    let can_win = graph.leads_to(&[win]);
    report.lost_states = can_win.iter().filter(|&&can| !can).count();
    let mut starts = graph.states().take_while(|&state| graph.is_start(state));
    if let Some(lost) = starts.find(|&state| !can_win[state as usize]) {
        report.faults.push(Fault::DeadEnd(path_to(search, lost)));
    }
    add_losing_moves(search, &can_win, report);
}

struct Edge {
    from: StateId,
    to: StateId,
}

fn losing_edges<'a>(search: &'a Search, can_win: &'a [bool]) -> impl Iterator<Item = Edge> {
    let graph = &search.graph;
    let winning = graph.states().filter(|&from| can_win[from as usize]);
    winning.flat_map(move |from| {
        let successors = graph.successors(from).iter();
        let lost = successors.filter(|&&to| !can_win[to as usize]);
        lost.map(move |&to| Edge { from, to })
    })
}

fn add_losing_moves(search: &Search, can_win: &[bool], report: &mut Report) {
    let Search { space, graph, .. } = search;
    let mut known = Vec::new();
    let mut state = space.new_state();
    for Edge { from, to } in losing_edges(search, can_win).take(MOST_LOSING_EDGES) {
        // One is named whatever the time, or the game would seem to have no fault.
        if !known.is_empty() && Instant::now() > search.limits.deadline {
            break;
        }
        space.packer.unpack(graph.key(from), &mut state);
        let Some(link) = replay::link(space, &state, graph.key(to)) else {
            continue;
        };
        let identity = identity_of(&link.chosen, space.world(&state));
        if known.contains(&identity) {
            continue;
        }
        known.push(identity);
        let mut trail = graph.trail(from);
        trail.push(graph.key(to));
        let path = replay::path(space, &trail, search.limits.deadline);
        report.faults.push(Fault::DeadEnd(path));
        if known.len() == MOST_DEAD_ENDS {
            break;
        }
    }
}

/// The same for two moves that an author would call one mistake.
fn identity_of(chosen: &Move, world: World) -> String {
    match chosen {
        // An option is known by what it is, since its number depends on which others are open.
        Move::Choose(index) => format!("{:?}", world.picks().get(*index)),
        Move::Create(_) | Move::Drop(_) => format!("{chosen:?}"),
        _ => format!("{chosen:?} in {:?}", world.room_id()),
    }
}

/// What a complete folded search can tell. Absent unless the game is proved, or surely has a dead
/// end, and the ways there can be played.
pub fn folded_summary(search: &Search) -> Option<Report> {
    let Search { space, graph, .. } = search;
    let win = search.win?;
    let unfolder = Unfolder {
        deadline: search.limits.deadline,
        space,
        folding: search.folding.as_ref()?,
        graph,
        win,
    };
    let mut report = Report {
        win: Some(unfolder.path_to(|state| state == win)?),
        states: graph.len(),
        reduction: Some(Reduction::Folded),
        has_long_paths: true,
        ..Report::default()
    };
    if graph.leads_to(&[win]).contains(&false) {
        let mut hopes = search.doubtful.clone();
        hopes.push(win);
        let may_win = graph.leads_to(&hopes);
        report.lost_states = may_win.iter().filter(|&&may| !may).count();
        let path = unfolder.path_to(|state| !may_win[state as usize])?;
        report.faults.push(Fault::DeadEnd(path));
    }
    Some(report)
}
