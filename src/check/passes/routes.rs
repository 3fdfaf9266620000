//! Routes that never start, that stick for ever, or that something else gets in the way of.

use crate::check::checker::Checker;
use crate::check::conditions::lack;
use crate::game::{Command, Game, Motion, Origin, Route, Script, ScriptId, Symbol};
use crate::load::Problem;

pub fn check(checker: &mut Checker) {
    for (id, script) in checker.game.scripts.iter() {
        let Some(route) = &script.route else {
            continue;
        };
        let mut problems = Vec::from_iter(start_problem(checker, id, route));
        problems.extend(closed_doors(checker, script));
        problems.extend(rival_scripts(checker.game, script, route));
        for problem in problems {
            checker.report(problem.about(checker.game.name(script.id)));
        }
    }
}

fn start_problem(checker: &Checker, id: ScriptId, route: &Route) -> Option<Problem> {
    let game = checker.game;
    let script = &game.scripts[id];
    let name = game.name(script.id);
    let start = first_start(game, id);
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
    let own_steps = &game.lists[script.list].steps;
    let mut moves = checker.usage.actor_moves.iter();
    let is_brought_there = moves.any(|moved| {
        let is_own = own_steps.iter().any(|step| step.origin == moved.origin);
        moved.who == route.who && moved.room == route.from && !is_own
    });
    if is_brought_there {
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

fn first_start(game: &Game, id: ScriptId) -> Option<Origin> {
    let mut steps = game.steps().map(|(_, step)| step);
    let start = steps.find(|step| matches!(step.command, Command::StartScript(one) if one == id));
    start.map(|step| step.origin)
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
fn rival_scripts(game: &Game, script: &Script, route: &Route) -> Vec<Problem> {
    let mut problems = Vec::new();
    for other in game.scripts.values().filter(|other| other.route.is_none()) {
        let lists = game.nested(other.list);
        let mut steps = lists.iter().flat_map(|&list| &game.lists[list].steps);
        let halts_route = steps.clone().any(|step| halts(game, &step.command, script));
        if !halts_route && let Some(step) = steps.find(|step| moves(&step.command, route.who)) {
            let name = game.name(script.id);
            let message = format!("route `{name}` moves `{}` too", game.name(route.who));
            let fix = format!("put `{{\"suspendScript\": \"{name}\"}}` before this");
            problems.push(Problem::warning(
                "route-script-conflict",
                step.origin,
                message,
                fix,
            ));
        }
    }
    problems
}

fn halts(game: &Game, command: &Command, script: &Script) -> bool {
    match *command {
        Command::SuspendScript(id) | Command::StopScript(id) => game.scripts[id].id == script.id,
        _ => false,
    }
}

fn moves(command: &Command, character: Symbol) -> bool {
    match *command {
        Command::MoveActor { who, .. } | Command::Walk { who, .. } | Command::Put { who, .. } => {
            who == character
        }
        _ => false,
    }
}
