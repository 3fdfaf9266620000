//! Things that can only be had by having them already.

use crate::check::checker::Checker;
use crate::load::Problem;
use crate::solve::{Web, circles};

pub fn check(checker: &mut Checker) {
    for circle in circles(&Web::of(checker.game, None)) {
        let Some(first) = circle.chain.first() else {
            continue;
        };
        // A flag that needs only itself has a finding of its own, with a likely fix.
        if circle.chain.len() == 1 && first.wanted.starts_with("flag") {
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
