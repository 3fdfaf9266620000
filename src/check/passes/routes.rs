//! Routes that never start, that stick for ever, or that something else gets in the way of.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::check::checker::Checker;
use crate::check::conditions::lack;
use crate::check::usage::ActorMove;
use crate::game::{Command, Game, Motion, Origin, RoomId, Route, Script, ScriptId, Symbol};
use crate::load::Problem;

/// What the rest of a game does to routes and to their walkers.
#[derive(Default)]
struct Meddling {
    first_starts: FxHashMap<ScriptId, Origin>,
    /// The commands that send a character to a room.
    sendings: FxHashMap<Sending, Vec<Origin>>,
    /// For each character, the plain scripts that move them.
    movers: FxHashMap<Symbol, Vec<Mover>>,
    halts: FxHashSet<Halt>,
}

#[derive(PartialEq, Eq, Hash)]
struct Sending {
    who: Symbol,
    room: RoomId,
}

/// A script, and the first of its steps that moves a character.
struct Mover {
    script: ScriptId,
    origin: Origin,
}

/// One script stops or suspends another.
#[derive(PartialEq, Eq, Hash)]
struct Halt {
    by: ScriptId,
    halted: ScriptId,
}

impl Meddling {
    fn of(checker: &Checker) -> Meddling {
        let game = checker.game;
        let mut meddling = Meddling::default();
        for (_, step) in game.steps() {
            if let Command::StartScript(id) = step.command {
                meddling.first_starts.entry(id).or_insert(step.origin);
            }
        }
        for &ActorMove { who, room, origin } in &checker.usage.actor_moves {
            let sendings = meddling.sendings.entry(Sending { who, room }).or_default();
            sendings.push(origin);
        }
        for (id, script) in game.scripts.iter() {
            if script.route.is_none() {
                meddling.note_script(game, id);
            }
        }
        meddling
    }

    fn note_script(&mut self, game: &Game, script: ScriptId) {
        let lists = game.nested(game.scripts[script].list);
        for step in lists.into_iter().flat_map(|list| &game.lists[list].steps) {
            match step.command {
                Command::SuspendScript(halted) | Command::StopScript(halted) => {
                    self.halts.insert(Halt { by: script, halted });
                }
                Command::MoveActor { who, .. }
                | Command::Walk { who, .. }
                | Command::Put { who, .. } => {
                    let movers = self.movers.entry(who).or_default();
                    if movers.last().is_none_or(|last| last.script != script) {
                        let origin = step.origin;
                        movers.push(Mover { script, origin });
                    }
                }
                _ => {}
            }
        }
    }
}

pub fn check(checker: &mut Checker) {
    let game = checker.game;
    let meddling = Meddling::of(checker);
    for (id, script) in game.scripts.iter() {
        let Some(route) = &script.route else {
            continue;
        };
        let mut problems = Vec::from_iter(start_problem(game, &meddling, id, route));
        problems.extend(closed_doors(checker, script));
        problems.extend(rival_scripts(game, &meddling, id, route));
        for problem in problems {
            checker.report(problem.about(checker.game.name(script.id)));
        }
    }
}

fn start_problem(game: &Game, meddling: &Meddling, id: ScriptId, route: &Route) -> Option<Problem> {
    let script = &game.scripts[id];
    let name = game.name(script.id);
    let start = meddling.first_starts.get(&id).copied();
    if route.is_manual && start.is_none() {
        let message = format!("route `{name}` is `manual`, and nothing starts it");
        let fix = format!("add `{{\"startScript\": \"{name}\"}}` somewhere");
        return Some(Problem::warning(
            "route-never-starts",
            script.origin,
            message,
            fix,
        ));
    }
    let slot = game.whereabouts_slot(route.who)?;
    if game.slots.initial(slot) == route.from.as_slot_value() {
        return None;
    }
    let who = game.name(route.who);
    let from = game.name(game.rooms[route.from].id);
    let fix = format!("start `{who}` in `{from}`, or move them there");
    if !route.is_manual {
        let message = format!("route `{name}` waits for `{who}`, who does not start in `{from}`");
        return Some(Problem::warning(
            "route-starts-elsewhere",
            script.origin,
            message,
            fix,
        ));
    }
    let own_steps = game.lists[script.list].steps.iter();
    let own: FxHashSet<Origin> = own_steps.map(|step| step.origin).collect();
    let to_start = Sending {
        who: route.who,
        room: route.from,
    };
    let mut sendings = meddling.sendings.get(&to_start).into_iter().flatten();
    if sendings.any(|origin| !own.contains(origin)) {
        return None;
    }
    let message = format!("route `{name}` will stay suspended: `{who}` is never in `{from}`");
    Some(Problem::warning(
        "route-resume-misplaced",
        start?,
        message,
        fix,
    ))
}

fn closed_doors(checker: &Checker, script: &Script) -> Vec<Problem> {
    let mut problems = Vec::new();
    for step in &checker.game.lists[script.list].steps {
        if let Command::Leg(leg) = &step.command
            && let Motion::Exit(departure) = &leg.motion
            && let Some(lack) = lack(checker, &departure.is_open)
        {
            let message = format!("the walker waits here for {lack}, which nothing provides");
            let fix = "provide it somewhere, or take another exit";
            problems.push(Problem::warning(
                "route-blocked-forever",
                step.origin,
                message,
                fix,
            ));
        }
    }
    problems
}

/// The other scripts that move a route's walker, and do not first take the route off them.
fn rival_scripts(game: &Game, meddling: &Meddling, id: ScriptId, route: &Route) -> Vec<Problem> {
    let mut problems = Vec::new();
    for mover in meddling.movers.get(&route.who).into_iter().flatten() {
        let halt = Halt {
            by: mover.script,
            halted: id,
        };
        if !meddling.halts.contains(&halt) {
            let name = game.name(game.scripts[id].id);
            let message = format!("route `{name}` moves `{}` too", game.name(route.who));
            let fix = format!("put `{{\"suspendScript\": \"{name}\"}}` before this");
            problems.push(Problem::warning(
                "route-script-conflict",
                mover.origin,
                message,
                fix,
            ));
        }
    }
    problems
}
