//! Things that can only be had by having them already.

use super::flags::self_needing;
use crate::check::checker::Checker;
use crate::load::Problem;
use crate::solve::{Web, circles};

pub fn check(checker: &mut Checker) {
    let self_needing = self_needing(checker);
    for circle in circles(&Web::of(checker.game, None)) {
        let Some(first) = circle.chain.first() else {
            continue;
        };
        // Such a flag has a finding of its own, with a likely fix.
        let is_reported = first
            .flag
            .is_some_and(|flag| self_needing.contains_key(&flag));
        if circle.chain.len() == 1 && is_reported {
            continue;
        }
        let needs: Vec<&str> = circle
            .chain
            .iter()
            .map(|link| link.needs.as_str())
            .collect();
        let message = format!("{} needs {}", first.wanted, needs.join(", which needs "));
        let mut deeds = circle.chain.iter().filter_map(|link| link.by.as_ref());
        let origin = deeds.next().map(|(_, origin)| *origin).unwrap_or_default();
        let fix = "give one of them another source, or drop a condition";
        checker.report(Problem::warning("needs-circle", origin, message, fix));
    }
}
