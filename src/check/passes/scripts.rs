//! World scripts and events.

use rustc_hash::FxHashSet;

use crate::check::Checker;
use crate::game::{Command, ListId, Origin, Symbol};
use crate::load::Problem;

pub fn check(checker: &Checker) {
    let game = checker.game;
    for script in game.scripts.values() {
        let name = game.name(script.id);
        let takes_time = |command: &Command| {
            matches!(
                command,
                Command::Wait(_)
                    | Command::WaitEvent(_)
                    | Command::WaitUntil(_)
                    | Command::Linger(_)
                    | Command::Walk { .. }
                    | Command::Play(..)
            )
        };
        if game.lists[script.list].steps.is_empty() {
            checker.report(
                Problem::error(
                    "script-empty",
                    script.origin,
                    format!("script `{name}` is empty"),
                    "add a command, or remove it",
                )
                .about(name),
            );
        } else if script.loops && !game.commands_in(script.list).any(takes_time) {
            checker.report(
                Problem::error(
                    "script-spins",
                    script.origin,
                    format!("script `{name}` loops with no wait"),
                    "add `{\"wait\": 1000}`",
                )
                .about(name),
            );
        }
    }
    let top_levels: FxHashSet<ListId> = game.scripts.values().map(|script| script.list).collect();
    let (mut emitted, mut heard) = (
        Vec::new(),
        game.all_listeners()
            .map(|listener| (listener.event, listener.origin))
            .collect::<Vec<_>>(),
    );
    for (list, step) in game.steps() {
        match step.command {
            Command::Emit(event) => emitted.push((event, step.origin)),
            Command::WaitEvent(event) => heard.push((event, step.origin)),
            _ => {}
        }
        if matches!(step.command, Command::WaitEvent(_) | Command::WaitUntil(_))
            && !top_levels.contains(&list)
        {
            checker.report(Problem::warning(
                "wait-misplaced",
                step.origin,
                "this wait is not at the top level of a script",
                "move it there",
            ));
        }
    }
    let names = |events: &[(Symbol, Origin)]| {
        events
            .iter()
            .map(|event| event.0)
            .collect::<FxHashSet<Symbol>>()
    };
    let (all_heard, mut all_emitted) = (names(&heard), names(&emitted));
    all_emitted.extend(game.signals.iter().map(|signal| signal.id));
    for (event, origin) in emitted
        .into_iter()
        .filter(|event| !all_heard.contains(&event.0))
    {
        let name = game.name(event);
        checker.report(
            Problem::warning(
                "event-never-heard",
                origin,
                format!("nothing listens for `{name}`"),
                "add a listener, or correct the name",
            )
            .about(name),
        );
    }
    for (event, origin) in heard
        .into_iter()
        .filter(|event| !all_emitted.contains(&event.0))
    {
        let name = game.name(event);
        checker.report(
            Problem::warning(
                "event-never-emitted",
                origin,
                format!("nothing emits `{name}`"),
                "emit it, or correct the name",
            )
            .about(name),
        );
    }
}
