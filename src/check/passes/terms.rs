//! Rules whose verb and terms make no sentence that a player can give.

use crate::check::checker::Checker;
use crate::engine::{State, World};
use crate::game::{Rule, Symbol, VerbId};
use crate::load::Problem;

/// Why no sentence matches a rule.
struct Mismatch {
    cause: String,
    fix: &'static str,
}

pub fn check(checker: &mut Checker) {
    let game = checker.game;
    let state = &State::new(game, 0);
    let world = World { game, state };
    for rule in game.all_rules() {
        if !rule.from_exit
            && let Some(Mismatch { cause, fix }) = mismatch(world, rule)
        {
            let message = format!("this rule can never match: {cause}");
            let problem = Problem::warning("rule-unmatchable", rule.origin, message, fix);
            checker.report_on_list(problem, rule.list);
        }
    }
}

/// Absent if some verb and terms of the rule make a sentence.
fn mismatch(world: World, rule: &Rule) -> Option<Mismatch> {
    let game = world.game;
    let is_item = |term: &Symbol| game.items.contains_key(term);
    let verb = game.name(game.verbs[*rule.verbs.first()?].id);
    let first = game.name(*rule.a.first()?);
    let can_be_held = rule.a.iter().any(is_item);
    let any_verb =
        |fits: fn(World, VerbId) -> bool| rule.verbs.iter().any(|&verb| fits(world, verb));

    if rule.b.is_empty() {
        let is_fine = can_be_held || any_verb(|world, verb| world.takes_one_term(verb));
        return (!is_fine).then(|| Mismatch {
            cause: format!("`{verb}` needs an item first, and `{first}` is not one"),
            fix: "make `a` the item, and `b` whoever gets it",
        });
    }
    if !any_verb(|world, verb| world.takes_two_terms(verb)) {
        return Some(Mismatch {
            cause: format!("`{verb}` takes no second term"),
            fix: "remove `b`, or make the verb `use` or `give`",
        });
    }
    if can_be_held {
        return None;
    }
    let is_swapped = rule.b.iter().any(is_item);
    Some(Mismatch {
        cause: format!("the first of two terms is an item in the bag, and `{first}` is no item"),
        fix: if is_swapped {
            "swap `a` and `b`"
        } else {
            "make `a` an item, or remove `b`"
        },
    })
}
