//! Passages that nothing leads to, and games that nothing ends.

use rustc_hash::FxHashSet;

use crate::check::checker::Checker;
use crate::game::{Effect, NodeId, Origin, Prompt};
use crate::load::Problem;

pub fn check(checker: &mut Checker) {
    let game = checker.game;
    let reached = reached_nodes(checker);
    for (id, node) in game.nodes.iter() {
        if !reached.contains(&id) {
            let name = game.name(node.id);
            let message = format!("no choice leads to node `{name}`");
            let fix = "add one, or remove the node";
            let problem = Problem::warning("node-unreachable", node.origin, message, fix);
            checker.report(problem.about(name));
        }
    }
    let has_end = if game.is_gamebook {
        reached.iter().any(|&id| game.nodes[id].offers.is_empty())
    } else {
        checker.usage.has_end
    };
    if !has_end {
        let message = "nothing ends this game";
        let fix = "add `{\"end\": true}`, or a node with no choices";
        let problem = Problem::warning("no-ending", Origin::default(), message, fix);
        checker.report(problem);
    }
}

/// The passages opened from outside any passage, and all that their options lead on to.
fn reached_nodes(checker: &Checker) -> FxHashSet<NodeId> {
    let game = checker.game;
    let mut pending = Vec::new();
    for mention in &checker.usage.passages {
        if !game.lists[mention.list].key.starts_with("nodes.") {
            pending.push(mention.named);
        }
    }
    let mut reached = FxHashSet::default();
    while let Some(node) = pending.pop() {
        if !reached.insert(node) {
            continue;
        }
        for option in &game.nodes[node].offers {
            for effect in game.effects_in(option.list) {
                if let Effect::Ask(Prompt::Passage(next)) = effect {
                    pending.push(next);
                }
            }
        }
    }
    reached
}
