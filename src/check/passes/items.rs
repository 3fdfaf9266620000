//! Items that cannot be had, or are of no use.

use rustc_hash::FxHashSet;

use crate::check::checker::Checker;
use crate::game::{Rule, Symbol};
use crate::load::{Problem, Severity};

pub fn check(checker: &mut Checker) {
    let Checker { game, usage, .. } = *checker;
    let terms: FxHashSet<Symbol> = game.all_rules().flat_map(Rule::terms).collect();
    for (id, item) in &game.items {
        let name = game.name(*id);
        let is_used = item.usable
            || item.close_up.is_some()
            || game.hint_item == Some(*id)
            || terms.contains(id)
            || usage.tested_items.contains(id)
            || usage.lost.contains(id);
        if !usage.gained.contains(id) {
            let message = format!("nothing gives the item `{name}`");
            let fix = "give it somewhere, or remove it";
            let problem = Problem::warning("item-never-gained", item.origin, message, fix);
            checker.report(problem.about(name));
        } else if !is_used {
            let message = format!("nothing uses the item `{name}`");
            let fix = "use it in a rule or a condition";
            let mut problem = Problem::warning("item-red-herring", item.origin, message, fix);
            // In a book, an item may be only a keepsake.
            if game.is_gamebook {
                problem.severity = Severity::Info;
            }
            checker.report(problem.about(name));
        }
    }
}
