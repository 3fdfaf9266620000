//! World scripts, their waits, and events.

use rustc_hash::FxHashSet;

use crate::check::checker::Checker;
use crate::game::{Effect, Game, ListId, Origin, Script, Symbol, Wait};
use crate::load::Problem;

pub fn check(checker: &mut Checker) {
    for script in checker.game.scripts.values() {
        check_script(checker, script);
    }
    misplaced_waits(checker);
    let hearers = hearers(checker);
    never_heard(checker, &hearers);
    never_emitted(checker, &hearers);
}

fn check_script(checker: &mut Checker, script: &Script) {
    let game = checker.game;
    let name = game.name(script.id);
    if game.lists[script.list].steps.is_empty() {
        let message = format!("script `{name}` is empty");
        let fix = "add a command, or remove it";
        checker.report(Problem::error("script-empty", script.origin, message, fix).about(name));
    } else if script.loops && !takes_time(game, script.list) {
        let message = format!("script `{name}` loops with no wait");
        let fix = "add `{\"wait\": 1000}`";
        checker.report(Problem::error("script-spins", script.origin, message, fix).about(name));
    }
}

fn takes_time(game: &Game, list: ListId) -> bool {
    let mut effects = game.effects_in(list);
    effects.any(|effect| matches!(effect, Effect::Wait(_)))
}

fn misplaced_waits(checker: &mut Checker) {
    let scripts = checker.game.scripts.values();
    let top_levels: FxHashSet<ListId> = scripts.map(|script| script.list).collect();
    for wait in &checker.usage.waits {
        if wait.named != Wait::Time && !top_levels.contains(&wait.list) {
            let message = "this wait is not at the top level of a script";
            let fix = "move it there";
            let problem = Problem::warning("wait-misplaced", wait.origin, message, fix);
            checker.report(problem);
        }
    }
}

/// A listener, or a `waitEvent`.
struct Hearer {
    event: Symbol,
    origin: Origin,
}

fn hearers(checker: &Checker) -> Vec<Hearer> {
    let mut hearers = Vec::new();
    for listener in checker.game.all_listeners() {
        hearers.push(Hearer {
            event: listener.event,
            origin: listener.origin,
        });
    }
    for wait in &checker.usage.waits {
        if let Wait::Event(event) = wait.named {
            let origin = wait.origin;
            hearers.push(Hearer { event, origin });
        }
    }
    hearers
}

fn never_heard(checker: &mut Checker, hearers: &[Hearer]) {
    let heard: FxHashSet<Symbol> = hearers.iter().map(|hearer| hearer.event).collect();
    for emit in &checker.usage.emitted {
        if !heard.contains(&emit.named) {
            let name = checker.game.name(emit.named);
            let message = format!("nothing listens for `{name}`");
            let fix = "add a listener, or correct the name";
            let problem = Problem::warning("event-never-heard", emit.origin, message, fix);
            checker.report(problem.about(name));
        }
    }
}

fn never_emitted(checker: &mut Checker, hearers: &[Hearer]) {
    let Checker { game, usage, .. } = *checker;
    let mut emitted: FxHashSet<Symbol> = usage.emitted.iter().map(|emit| emit.named).collect();
    emitted.extend(game.signals.iter().map(|signal| signal.id));
    for hearer in hearers {
        if !emitted.contains(&hearer.event) {
            let name = game.name(hearer.event);
            let message = format!("nothing emits `{name}`");
            let fix = "emit it, or correct the name";
            let problem = Problem::warning("event-never-emitted", hearer.origin, message, fix);
            checker.report(problem.about(name));
        }
    }
}
