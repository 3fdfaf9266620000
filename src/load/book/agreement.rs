//! Languages share their ids and their logic, since a player may change language at any node.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::game::Origin;
use crate::load::compile::same_numbers;
use crate::load::format::{Book, Choice, Effects, Entry, Item, Node, Requirements, Text, Written};
use crate::load::problem::Problem;

/// A book under its language code.
type Edition = Entry<Written<Book>>;

/// A problem for each way in which `other` would play differently from `first`.
pub fn differences(first: &Edition, other: &Edition) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (has, lacks) in [(first, other), (other, first)] {
        problems.extend(unmatched_ids("node", node_ids, has, lacks));
        problems.extend(unmatched_ids("item", item_ids, has, lacks));
        problems.extend(unmatched_ids("perk", perk_ids, has, lacks));
    }
    let differs = format!(
        "does not do the same in `{}` as in `{}`",
        other.key, first.key
    );
    let first_items = first.value.items.by_id();
    for Entry {
        key: id,
        value: item,
    } in &other.value.items
    {
        let Some(original) = first_items.get(id.as_str()) else {
            continue;
        };
        if !same_use(item, original) {
            problems.push(difference(id.origin, format!("item `{id}` {differs}")));
        } else if item.item_type != original.item_type {
            let what = format!("the `type` of item `{id}`");
            problems.push(overruled(id.origin, &what, first, other));
        }
    }
    if !same_numbers(&first.value.sheet, &other.value.sheet) {
        let what = "a starting stat, `points` or `perkPoints`";
        problems.push(overruled(other.key.origin, what, first, other));
    }
    let passages = first.value.passages().iter();
    let originals: FxHashMap<&str, &Node> = passages
        .map(|node| (node.key.as_str(), &node.value))
        .collect();
    for Entry {
        key: id,
        value: node,
    } in other.value.passages()
    {
        let Some(original) = originals.get(id.as_str()) else {
            continue;
        };
        let mut pairs = node.choices.iter().zip(&original.choices);
        if node.choices.len() != original.choices.len() {
            let message = format!(
                "the number of choices of node `{id}` is {} in `{}` but {} in `{}`",
                node.choices.len(),
                other.key,
                original.choices.len(),
                first.key
            );
            problems.push(difference(id.origin, message));
        } else if let Some((choice, _)) = pairs.find(|(a, b)| !same_choice(a, b)) {
            let message = format!("this choice of node `{id}` {differs}");
            problems.push(difference(choice.origin, message));
        }
    }
    problems
}

fn difference(origin: Origin, message: String) -> Problem {
    let fix = "give every language the same ids and choices";
    Problem::error("languages-differ", origin, message, fix)
}

/// A difference that leaves the book playable, by the value that `first` has.
fn overruled(origin: Origin, what: &str, first: &Edition, other: &Edition) -> Problem {
    let message = format!(
        "{what} differs in `{}`, and only that of `{}` counts",
        other.key, first.key
    );
    let fix = "give every language the same value";
    Problem::warning("languages-differ", origin, message, fix)
}

fn node_ids(book: &Book) -> Vec<&Text> {
    book.passages().iter().map(|node| &node.key).collect()
}

fn item_ids(book: &Book) -> Vec<&Text> {
    book.items.iter().map(|item| &item.key).collect()
}

fn perk_ids(book: &Book) -> Vec<&Text> {
    book.sheet
        .perks
        .iter()
        .filter_map(|perk| perk.id.as_ref())
        .collect()
}

fn unmatched_ids(
    what: &str,
    ids: fn(&Book) -> Vec<&Text>,
    has: &Edition,
    lacks: &Edition,
) -> Vec<Problem> {
    let own = ids(&has.value).into_iter();
    let mut unmatched: BTreeMap<&str, Origin> = own.map(|id| (id.as_str(), id.origin)).collect();
    for id in ids(&lacks.value) {
        unmatched.remove(id.as_str());
    }
    let mut problems = Vec::new();
    for (id, origin) in unmatched {
        let message = format!(
            "{what} `{id}` is in `{}` but not in `{}`",
            has.key, lacks.key
        );
        problems.push(difference(origin, message));
    }
    problems
}

fn same_use(a: &Item, b: &Item) -> bool {
    a.usable == b.usable && same_effects(&a.effects, &b.effects)
}

fn same_choice(a: &Choice, b: &Choice) -> bool {
    let none = Requirements::default();
    let a_needs = a.requirements.as_ref().unwrap_or(&none);
    let b_needs = b.requirements.as_ref().unwrap_or(&none);
    a.next == b.next
        && a.once == b.once
        && a.test.stat == b.test.stat
        && a.test.difficulty == b.test.difficulty
        && a.condition == b.condition
        && same_requirements(a_needs, b_needs)
        && same_effects(&a.effects, &b.effects)
}

fn same_requirements(a: &Requirements, b: &Requirements) -> bool {
    a.items == b.items && a.flags == b.flags && a.not_flags == b.not_flags && a.perks == b.perks
}

/// The names that they give to items are texts, and may differ.
fn same_effects(a: &Effects, b: &Effects) -> bool {
    let a_items = a.items.iter().map(|item| (&item.id, item.change));
    let b_items = b.items.iter().map(|item| (&item.id, item.change));
    a.health == b.health && a.sanity == b.sanity && a.flags == b.flags && a_items.eq(b_items)
}
