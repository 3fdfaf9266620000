//! Rules, choices and hints that are empty, or hidden behind an earlier one.

use crate::check::Checker;
use crate::check::usage::implies;
use crate::game::{Command, Cond, Room, Rule, Rules, Symbol};
use crate::load::Problem;

pub fn check(checker: &Checker) {
    let Checker {
        game, usage, notes, ..
    } = checker;
    for gated in usage
        .gated
        .iter()
        .filter(|gated| gated.what != "option" && game.lists[gated.list].steps.is_empty())
    {
        checker.report(game.about_list(
            Problem::warning(
                "empty-do",
                gated.origin,
                format!("this {} does nothing", gated.what),
                "add a command to `do`",
            ),
            gated.list,
        ));
    }
    for (_, step) in game.steps() {
        match &step.command {
            Command::Choice(offers) if offers.is_empty() => checker.report(Problem::error(
                "empty-choice",
                step.origin,
                "this choice has no option",
                "add one",
            )),
            Command::Choice(offers) if offers.len() == 1 => checker.report(Problem::info(
                "choice-single",
                step.origin,
                "this choice has one option",
                "add another",
            )),
            Command::SealedText if !notes.game.has("ending") => {
                checker.report(Problem::error(
                    "ending-undefined",
                    step.origin,
                    "the game has no `ending` to reveal",
                    "write `{\"end\": true}`",
                ));
            }
            _ => {}
        }
    }
    let fallbacks = &notes.game["rules"]["fallbacks"];
    for verb in game
        .verbs
        .values()
        .map(|verb| game.name(verb.id))
        .filter(|&verb| fallbacks.present().is_some() && fallbacks[verb].list().is_empty())
    {
        checker.report(
            Problem::warning(
                "no-fallback",
                fallbacks.origin,
                format!("verb `{verb}` has no fallback line"),
                "write three to six",
            )
            .about(verb),
        );
    }
    shadowed(checker, &game.rules);
    for room in game.rooms.values() {
        shadowed(checker, &room.rules);
        hints(checker, room);
        exits_and_effects(checker, room);
    }
}

fn shadowed(checker: &Checker, rules: &Rules) {
    for rule in rules.all.iter().filter(|rule| !rule.from_exit) {
        let covers = |earlier: &&Rule| {
            let within = |own: &[Symbol], theirs: &[Symbol]| {
                own.is_empty() == theirs.is_empty() && own.iter().all(|term| theirs.contains(term))
            };
            let has_verbs = rule.verbs.is_empty() == earlier.verbs.is_empty()
                && rule.verbs.iter().all(|verb| earlier.verbs.contains(verb));
            has_verbs
                && within(&rule.a, &earlier.a)
                && within(&rule.b, &earlier.b)
                && implies(&rule.cond, &earlier.cond)
        };
        let mut earlier = rule
            .a
            .first()
            .into_iter()
            .flat_map(|&a| rules.naming(a))
            .take_while(|other| !std::ptr::eq(*other, rule));
        if earlier.any(|other| covers(&other)) {
            let problem = Problem::warning(
                "rule-shadowed",
                rule.origin,
                "an earlier rule always answers before this one",
                "put the special case first",
            );
            checker.report(checker.game.about_list(problem, rule.list));
        }
    }
}

fn hints(checker: &Checker, room: &Room) {
    let name = checker.game.name(room.id);
    if room.hints.is_empty() && room.rules.all.iter().any(|rule| !rule.from_exit) {
        checker.report(
            Problem::warning(
                "no-hints",
                room.origin,
                format!("room `{name}` has rules but no hints"),
                "add `hints`",
            )
            .about(name),
        );
    }
    for (index, hint) in room.hints.iter().enumerate() {
        if room.hints[..index]
            .iter()
            .any(|earlier| implies(&earlier.until, &hint.until))
        {
            let message = "an earlier hint lasts at least as long, so this one is never given";
            checker.report(
                Problem::warning(
                    "hint-never-fires",
                    hint.origin,
                    message,
                    "reorder the hints, or change `until`",
                )
                .about(name),
            );
        }
    }
}

fn exits_and_effects(checker: &Checker, room: &Room) {
    let game = checker.game;
    for rule in &room.rules.all {
        let is_only = || rule.a.iter().flat_map(|&a| room.rules.naming(a)).count() == 1;
        let is_silent = |command: &Command| {
            command.is_decoration()
                || matches!(
                    command,
                    Command::Run(_) | Command::Wait(_) | Command::Linger(_)
                )
        };
        if rule.from_exit && rule.cond != Cond::Always && is_only() {
            checker.report(Problem::info(
                "exit-locked-silent",
                rule.origin,
                "this exit can be shut, and does not say why",
                "add `locked`",
            ));
        } else if !game.lists[rule.list].steps.is_empty()
            && game.commands_in(rule.list).all(is_silent)
        {
            let problem = Problem::info(
                "rule-no-effect",
                rule.origin,
                "this rule only shows or sounds, so a text player gets nothing",
                "add a line or a caption",
            );
            checker.report(game.about_list(problem, rule.list));
        }
        let is_never_there = |term: &&Symbol| {
            room.thing(**term).is_some_and(|thing| !thing.is_target)
                && !game.items.contains_key(term)
        };
        if let Some(&term) = rule.a.iter().chain(&rule.b).find(is_never_there) {
            let problem = Problem::info(
                "action-dead",
                rule.origin,
                format!(
                    "`{}` is not a target, so nobody can do this",
                    game.name(term)
                ),
                "give it a `name`",
            );
            checker.report(game.about_list(problem, rule.list));
        }
    }
}
