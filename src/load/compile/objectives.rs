//! Objectives, and the invariants that must never hold.

use std::iter::successors;

use rustc_hash::FxHashMap;

use super::conditions::cond;
use super::context::Context;
use crate::game::{Invariant, Objective, SlotKind};
use crate::load::format::{self, Condition, Map, Text, Written};
use crate::load::problem::Problem;

/// A chain of parents this long is taken for a circle.
const DEEPEST: usize = 128;

/// The objectives, in written order.
pub fn objectives(cx: &mut Context, written: &Map<format::Objective>) -> Vec<Objective> {
    let parents = parents(written);
    let mut objectives = Vec::new();
    for (entry, &parent) in written.iter().zip(&parents) {
        let id = &entry.key;
        let objective = &entry.value;
        let ancestors: Vec<usize> = successors(parent, |&above| parents[above])
            .take(DEEPEST)
            .collect();
        let depth = ancestors.len();
        let starts_unknown = objective.known.is_some()
            || ancestors
                .iter()
                .any(|&above| written[above].value.known.is_some());
        match &objective.parent {
            Some(named) if parent.is_none() => report_parent(cx, named, "is not an objective"),
            Some(named) if depth == DEEPEST => report_parent(cx, named, "leads round in a circle"),
            _ => {}
        }
        objectives.push(Objective {
            id: cx.names.symbol(id),
            title: cx
                .texts
                .add(&objective.title, &["objectives/", id, ".title"]),
            done: cond(cx, &objective.done, None),
            known: cond(cx, &objective.known, None),
            revealed: starts_unknown.then(|| cx.names.slot(SlotKind::Revealed, id)),
            optional: objective.optional,
            parent,
            depth,
            complete: cx.names.slot(SlotKind::Objective, id),
            origin: id.origin,
        });
    }
    objectives
}

/// The index of each objective's parent.
fn parents(objectives: &Map<format::Objective>) -> Vec<Option<usize>> {
    let ids = objectives.iter().map(|entry| entry.key.as_str());
    let index_of: FxHashMap<&str, usize> = ids.zip(0..).collect();
    let named = objectives.iter().map(|entry| entry.value.parent.as_ref());
    named
        .map(|parent| index_of.get(parent?.as_str()).copied())
        .collect()
}

fn report_parent(cx: &mut Context, parent: &Text, cause: &str) {
    let message = format!("the parent `{parent}` {cause}");
    let fix = "name another objective, or remove `parent`";
    cx.findings.report(Problem::error(
        "objective-parent",
        parent.origin,
        message,
        fix,
    ));
}

/// The invariants, in written order.
pub fn invariants(cx: &mut Context, written: &[Written<Condition>]) -> Vec<Invariant> {
    let mut invariants = Vec::new();
    for condition in written {
        invariants.push(Invariant {
            cond: cond(cx, &condition.value, None),
            origin: condition.origin,
        });
    }
    invariants
}
