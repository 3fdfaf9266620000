//! Folds a great many findings of one kind into the first few and a summary, so that they do not
//! bury the rest.

use super::problem::Problem;

const MOST_OF_A_KIND: usize = 100;
const EXAMPLES: usize = 20;

/// The problems in order, with each said once. Their counts add up to the true total.
pub fn folded(mut problems: Vec<Problem>) -> Vec<Problem> {
    problems.sort_by(|a, b| (a.origin, &a.message).cmp(&(b.origin, &b.message)));
    problems.dedup_by(|a, b| a.origin == b.origin && a.message == b.message);
    problems.sort_by_key(|problem| (problem.code, problem.severity));
    let mut kept = Vec::new();
    for kind in problems.chunk_by(|a, b| a.code == b.code && a.severity == b.severity) {
        let total: usize = kind.iter().map(|problem| problem.count).sum();
        if total == kind.len() && total <= MOST_OF_A_KIND {
            kept.extend_from_slice(kind);
            continue;
        }
        let shown = EXAMPLES.min(kind.len() - 1);
        for example in &kind[..shown] {
            kept.push(Problem {
                count: 1,
                ..example.clone()
            });
        }
        kept.push(summary(&kind[shown], total - shown, total));
    }
    kept.sort_by(|a, b| (a.origin, &a.message).cmp(&(b.origin, &b.message)));
    kept
}

fn summary(first: &Problem, count: usize, total: usize) -> Problem {
    let example = &first.message;
    Problem {
        message: format!("{count} more of this kind, {total} in all; the next is: {example}"),
        count,
        ..first.clone()
    }
}
