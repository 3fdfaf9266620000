//! The planner's search, through the real engine.

use rand_pcg::Pcg32;

use super::agenda::{Agenda, Turn};
use super::estimate::{Estimate, Estimator, Focus, Outlook};
use super::novelty::Novelty;
use crate::engine::{Move, State};
use crate::game::{ListId, Table};
use crate::solve::extent::{Extent, Headway, costs};
use crate::solve::graph::{Graph, StateId};
use crate::solve::limits::{Cutoff, Limits};
use crate::solve::moves::has_too_many_builds;
use crate::solve::needs::Web;
use crate::solve::space::Space;
use crate::solve::stepper::{Played, Stepper};

/// With real dice, a state is tried with no more than this many runs of luck to come.
const MOST_RETRIES: u8 = 24;
/// What a state takes in the agenda's queues, at most.
const QUEUED_BYTES: usize = 96;

/// How luck goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Dice {
    /// As the first state's generator has it, so a win that is found can be played as it is.
    Real,
    /// Every way, so finding no win shows that there is none.
    Any,
}

/// What is kept of a state, beside its key.
struct Record {
    /// Absent once all its moves have been tried, or if the goal is out of its reach.
    outlook: Option<Outlook>,
    moves_tried: u32,
    rng: Pcg32,
}

/// The states that have been found. It is apart from the stepper, which lends them to it.
struct Found<'a> {
    space: &'a Space<'a>,
    dice: Dice,
    graph: Graph,
    records: Vec<Record>,
    estimator: Estimator<'a>,
    novelty: Novelty,
    agenda: Agenda,
    win: Option<StateId>,
    first: Option<Estimate>,
    best: Option<Outlook>,
    has_used_luck: bool,
    key: Vec<u8>,
}

/// One search for a win.
pub struct Planner<'a> {
    found: Found<'a>,
    stepper: Stepper<'a>,
    limits: Limits,
    has_slow_move: bool,
    /// Why it stopped, or why it may have missed a win.
    pub cutoff: Option<Cutoff>,
}

impl<'a> Planner<'a> {
    pub fn new(space: &'a Space<'a>, web: &'a Web<'a>, dice: Dice, limits: Limits) -> Planner<'a> {
        let mut stepper = space.stepper();
        stepper.stop_at(limits.deadline);
        stepper.uses_real_dice = dice == Dice::Real;
        let found = Found {
            space,
            dice,
            graph: Graph::default(),
            records: Vec::new(),
            estimator: Estimator::new(web),
            novelty: Novelty::default(),
            agenda: Agenda::default(),
            win: None,
            first: None,
            best: None,
            has_used_luck: false,
            key: Vec::new(),
        };
        let cutoff = has_too_many_builds(space.game).then_some(Cutoff::Width);
        Planner {
            found,
            stepper,
            limits,
            has_slow_move: false,
            cutoff,
        }
    }

    /// Searches from `start` until it has a win, runs out of states, or passes a limit. Gives the
    /// waypoints of the win. `progress` is told the number of states now and then.
    pub fn run(&mut self, start: &State, progress: &mut dyn FnMut(usize)) -> Option<Vec<Waypoint>> {
        let space = self.found.space;
        self.try_move(start, None, &space.quest.first_move());
        let mut state = space.new_state();
        let mut moves = Vec::new();
        while self.found.win.is_none() && !self.has_passed_limit() {
            let records = &self.found.records;
            let turn = self
                .found
                .agenda
                .next(|id| records[id as usize].outlook.is_some())?;
            self.take_turn(turn, &mut state, &mut moves);
            progress(self.states());
        }
        Some(self.found.waypoints(self.found.win?))
    }

    fn has_passed_limit(&mut self) -> bool {
        let found = &self.found;
        let own = found.records.capacity() * (size_of::<Record>() + QUEUED_BYTES);
        let bytes = found.graph.bytes() + found.novelty.bytes() + own;
        let passed = self.limits.passed(found.graph.len(), bytes);
        self.cutoff = passed.or(self.cutoff);
        passed.is_some()
    }

    /// Tries a state's moves, until one comes nearer.
    fn take_turn(&mut self, turn: Turn, state: &mut State, moves: &mut Vec<Move>) {
        let id = turn.state;
        let Some(mut outlook) = self.found.records[id as usize].outlook else {
            return;
        };
        let space = self.found.space;
        self.found.unpack(id, state);
        if turn.is_fresh {
            let focus = Focus::Numbered(self.states());
            outlook = self
                .found
                .estimator
                .outlook(state, focus)
                .unwrap_or(outlook);
            self.found.records[id as usize].outlook = Some(outlook);
        }
        space
            .generator(&space.live.lists)
            .list(space.world(state), moves);
        while let Some(chosen) = moves.get(self.found.records[id as usize].moves_tried as usize) {
            self.found.records[id as usize].moves_tried += 1;
            let known = self.found.records.len();
            self.try_move(state, Some(id), chosen);
            let mut new = self.found.records[known..]
                .iter()
                .filter_map(|record| record.outlook);
            let is_nearer = new.any(|next| next.estimate < outlook.estimate);
            if is_nearer || self.found.win.is_some() || self.has_passed_limit() {
                self.found.agenda.put_back(id, outlook.estimate);
                return;
            }
        }
        self.found.records[id as usize].outlook = None;
    }

    fn try_move(&mut self, state: &State, id: Option<StateId>, chosen: &Move) {
        let found = &mut self.found;
        let played = self.stepper.each_key(state, chosen, |outcome, key| {
            found.has_used_luck |= outcome.rng != state.rng;
            found.add(outcome, key, id);
        });
        match played {
            Played::Partly => self.cutoff = Some(Cutoff::Width),
            Played::TooLong => {
                self.cutoff = Some(Cutoff::Time);
                self.has_slow_move = true;
            }
            Played::Fully | Played::Astray | Played::Refused | Played::Endlessly => {}
        }
    }

    /// How many states it has found.
    pub fn states(&self) -> usize {
        self.found.graph.len()
    }

    /// Whether other dice might have led elsewhere.
    pub fn has_used_luck(&self) -> bool {
        self.found.has_used_luck
    }

    /// How near it came, and what varies most among its states.
    pub fn extent(&self) -> Extent {
        let found = &self.found;
        let headway = found.first.zip(found.best).map(|(first, best)| Headway {
            made: first.milestones.saturating_sub(best.estimate.milestones),
            needed: first.milestones,
            next: found.estimator.web().name_of(best.focus),
        });
        Extent {
            depth: None,
            headway,
            costs: costs(found.space, &found.graph),
            has_slow_move: self.has_slow_move,
        }
    }

    /// The lists that its moves started.
    pub fn into_lists_run(self) -> Table<ListId, bool> {
        self.stepper.into_lists_run()
    }
}

/// A state on the way to a win.
pub struct Waypoint {
    pub key: Vec<u8>,
    pub rng: Pcg32,
}

impl Found<'_> {
    /// A key here ends with a byte that tells apart the runs of luck with which it was reached.
    fn add(&mut self, state: &State, key: &[u8], parent: Option<StateId>) {
        self.key.clear();
        self.key.extend_from_slice(key);
        self.key.push(0);
        while let Some(known) = self.graph.find(&self.key) {
            let is_same = self.dice == Dice::Any || self.records[known as usize].rng == state.rng;
            if is_same || self.key[key.len()] == MOST_RETRIES {
                return;
            }
            self.key[key.len()] += 1;
        }
        let id = self.graph.find_or_add(&self.key, parent);
        let mut outlook = None;
        if state.done {
            self.win = Some(id);
        } else {
            let inherited = parent.and_then(|parent| self.records[parent as usize].outlook);
            let focus = inherited.map_or(Focus::Nearest, |outlook| Focus::Keep(outlook.focus));
            outlook = self.estimator.outlook(state, focus);
        }
        if let Some(Outlook { estimate, .. }) = outlook {
            self.first.get_or_insert(estimate);
            if self.best.is_none_or(|best| estimate < best.estimate) {
                self.best = outlook;
            }
            let is_novel = self.novelty.note(state, estimate, &self.space.live);
            self.agenda.add(id, estimate, is_novel);
        }
        self.records.push(Record {
            outlook,
            moves_tried: 0,
            rng: state.rng.clone(),
        });
    }

    fn unpack(&self, id: StateId, state: &mut State) {
        self.space.packer.unpack(self.graph.key(id), state);
        state.rng = self.records[id as usize].rng.clone();
    }

    fn waypoints(&self, win: StateId) -> Vec<Waypoint> {
        let waypoint = |id: StateId| {
            let key = self.graph.key(id);
            Waypoint {
                key: key[..key.len() - 1].to_vec(),
                rng: self.records[id as usize].rng.clone(),
            }
        };
        self.graph.lineage(win).into_iter().map(waypoint).collect()
    }
}
