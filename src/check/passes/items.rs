//! Items that cannot be had, or are of no use.

use rustc_hash::FxHashSet;

use crate::check::Checker;
use crate::game::{Command, Cond, Symbol};
use crate::load::Problem;

pub fn check(checker: &Checker) {
    let Checker { game, usage, .. } = checker;
    let mut wanted: FxHashSet<Symbol> = game
        .all_rules()
        .flat_map(|rule| rule.a.iter().chain(&rule.b))
        .copied()
        .chain(game.hint_item)
        .collect();
    for (cond, _) in &usage.conds {
        cond.each_test(true, &mut |test, _| {
            wanted.extend(if let Cond::Has(item) = test {
                Some(*item)
            } else {
                None
            })
        });
    }
    wanted.extend(game.steps().filter_map(|(_, step)| {
        if let Command::Lose(item) | Command::Consume(item) = step.command {
            Some(item)
        } else {
            None
        }
    }));
    for (id, item) in &game.items {
        let name = game.name(*id);
        if !usage.gained.contains(id) {
            checker.report(
                Problem::warning(
                    "item-never-gained",
                    item.origin,
                    format!("nothing gives the item `{name}`"),
                    "give it somewhere, or remove it",
                )
                .about(name),
            );
        } else if !wanted.contains(id) && !item.usable && item.close_up.is_none() {
            // In a book, an item may be only a keepsake.
            let report = if game.is_gamebook {
                Problem::info
            } else {
                Problem::warning
            };
            checker.report(
                report(
                    "item-red-herring",
                    item.origin,
                    format!("nothing uses the item `{name}`"),
                    "use it in a rule or a condition",
                )
                .about(name),
            );
        }
    }
}
