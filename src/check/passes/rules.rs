//! Rules and choices that are empty, pointless, or hidden behind an earlier one.

use crate::check::checker::Checker;
use crate::check::conditions::implies;
use crate::check::implications::Implications;
use crate::game::{
    Call, Command, Cond, Effect, Game, GateKind, Room, Rule, Rules, Step, Symbol, Wait,
};
use crate::load::Problem;

pub fn check(checker: &mut Checker) {
    let game = checker.game;
    empty_lists(checker);
    for (_, step) in game.steps() {
        short_choice(checker, step);
        undefined_ending(checker, step);
    }
    fallbacks(checker);
    shadowed(checker, &game.rules);
    for room in game.rooms.values() {
        shadowed(checker, &room.rules);
        for rule in &room.rules.all {
            silent(checker, room, rule);
            dead_action(checker, room, rule);
        }
    }
}

fn empty_lists(checker: &mut Checker) {
    for gated in &checker.usage.gated {
        // An option that does nothing is a way to say no.
        if gated.kind != GateKind::Option && checker.game.lists[gated.list].steps.is_empty() {
            let message = format!("this {} does nothing", gated.kind.noun());
            let fix = "add a command to `do`";
            let problem = Problem::warning("empty-do", gated.origin, message, fix);
            checker.report_on_list(problem, gated.list);
        }
    }
}

fn short_choice(checker: &mut Checker, step: &Step) {
    let Command::Choice(options, _) = &step.command else {
        return;
    };
    let origin = step.origin;
    if options.is_empty() {
        let message = "this choice has no option";
        checker.report(Problem::error("empty-choice", origin, message, "add one"));
    } else if options.len() == 1 {
        let message = "this choice has one option";
        let fix = "add another";
        checker.report(Problem::info("choice-single", origin, message, fix));
    }
}

fn undefined_ending(checker: &mut Checker, step: &Step) {
    let rolls_credits = matches!(step.command, Command::End(finale) if finale.rolls_credits);
    if rolls_credits && checker.game.credits.is_empty() {
        let message = "the game has no `credits` to roll";
        let fix = "add them, or remove `credits` here";
        checker.report(Problem::error(
            "credits-undefined",
            step.origin,
            message,
            fix,
        ));
    }
    if matches!(step.command, Command::SealedText) && checker.notes.game.ending.is_none() {
        let message = "the game has no `ending` to reveal";
        let fix = "write `{\"end\": true}`";
        let problem = Problem::error("ending-undefined", step.origin, message, fix);
        checker.report(problem);
    }
}

fn fallbacks(checker: &mut Checker) {
    let Some(fallbacks) = &checker.notes.game.rules.fallbacks else {
        return;
    };
    for verb in checker.game.verbs.values() {
        let id = checker.game.name(verb.id);
        if fallbacks.get(id).is_none_or(Vec::is_empty) {
            let message = format!("verb `{id}` has no fallback line");
            let fix = "write three to six";
            let problem = Problem::warning("no-fallback", fallbacks.origin, message, fix);
            checker.report(problem.about(id));
        }
    }
}

fn shadowed(checker: &mut Checker, rules: &Rules) {
    let mut earlier = Implications::default();
    for (index, rule) in rules.all.iter().enumerate() {
        let winner = earlier.first_for_rule(rule, |other| covers(&rules.all[other], rule));
        // A beaten rule is not kept: its winner beats all that it would.
        let Some(winner) = winner else {
            earlier.add_rule(index, rule);
            continue;
        };
        if !rule.from_exit && !rule.a.is_empty() {
            let message = "this rule is always beaten by the earlier one at";
            let fix = "put the special case first";
            let problem = Problem::warning("rule-shadowed", rule.origin, message, fix);
            checker.report_on_list(problem.pointing_at(rules.all[winner].origin), rule.list);
        }
    }
}

/// Whether `earlier` answers whenever `rule` would.
fn covers(earlier: &Rule, rule: &Rule) -> bool {
    earlier.has_sentences_of(rule) && implies(&rule.cond, &earlier.cond)
}

fn silent(checker: &mut Checker, room: &Room, rule: &Rule) {
    let game = checker.game;
    let origin = rule.origin;
    let rivals = rule.a.iter().flat_map(|&term| room.rules.naming(term));
    if rule.from_exit && rule.cond != Cond::Always && rivals.take(2).count() == 1 {
        let message = "this exit can be shut, and does not say why";
        let fix = "add `locked`";
        checker.report(Problem::info("exit-locked-silent", origin, message, fix));
    } else if !game.lists[rule.list].steps.is_empty() && only_passes_time(game, rule) {
        let message = "this rule only shows or sounds, so a text player gets nothing";
        let fix = "add a line or a caption";
        let problem = Problem::info("rule-no-effect", origin, message, fix);
        checker.report_on_list(problem, rule.list);
    }
}

fn only_passes_time(game: &Game, rule: &Rule) -> bool {
    let mut effects = game.effects_in(rule.list);
    effects.all(|effect| {
        matches!(
            effect,
            Effect::Call(Call::List(_)) | Effect::Wait(Wait::Time)
        )
    })
}

fn dead_action(checker: &mut Checker, room: &Room, rule: &Rule) {
    let game = checker.game;
    if let Some(term) = rule
        .terms()
        .find(|&term| is_never_a_target(game, room, term))
    {
        let id = game.name(term);
        let message = format!("`{id}` is not a target, so nobody can do this");
        let problem = Problem::info("action-dead", rule.origin, message, "give it a `name`");
        checker.report_on_list(problem, rule.list);
    }
}

fn is_never_a_target(game: &Game, room: &Room, term: Symbol) -> bool {
    room.thing(term).is_some_and(|thing| !thing.is_target) && !game.items.contains_key(&term)
}
