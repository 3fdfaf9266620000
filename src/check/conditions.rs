//! What can be known of a condition without playing.

use super::checker::Checker;
use super::writes::Writes;
use crate::game::{Cond, FlagId, is_remix_flag};

/// The parts of a condition that must all hold.
pub fn conjuncts(cond: &Cond) -> Vec<&Cond> {
    match cond {
        Cond::Always => Vec::new(),
        Cond::All(parts) => parts.iter().flat_map(conjuncts).collect(),
        other => vec![other],
    }
}

/// True only if `first` holding is enough to know that `second` does.
pub fn implies(first: &Cond, second: &Cond) -> bool {
    let given = conjuncts(first);
    conjuncts(second)
        .into_iter()
        .all(|needed| given.contains(&needed) || implies_a_part(first, needed))
}

fn implies_a_part(first: &Cond, second: &Cond) -> bool {
    let Cond::Any(parts) = second else {
        return false;
    };
    parts.iter().any(|part| implies(first, part))
}

/// What a condition needs that nothing in the game provides. Absent if it may hold.
pub fn lack(checker: &Checker, cond: &Cond) -> Option<String> {
    lack_to_be(checker, cond, true)
}

fn lack_to_be(checker: &Checker, cond: &Cond, wanted: bool) -> Option<String> {
    let Checker { game, usage, .. } = checker;
    match cond {
        Cond::Not(inner) => lack_to_be(checker, inner, !wanted),
        Cond::All(parts) if wanted => lack_of_one(checker, parts, wanted),
        Cond::Any(parts) if !wanted => lack_of_one(checker, parts, wanted),
        Cond::All(parts) | Cond::Any(parts) => lack_of_each(checker, parts, wanted),
        // Nothing has to be provided for a test to fail.
        _ if !wanted => None,
        Cond::Flag(flag) => flag_lack(checker, *flag, Writes::may_be_true),
        Cond::Equals(flag, value) => {
            let lack = flag_lack(checker, *flag, |writes| writes.may_equal(*value))?;
            Some(lack + " with that value")
        }
        Cond::AtLeast(flag, least) => flag_lack(checker, *flag, |writes| writes.may_reach(*least)),
        Cond::Has(item) if !usage.gained.contains(item) => {
            Some(format!("item `{}`", game.name(*item)))
        }
        Cond::Unlocked(place) if !usage.unlocked.contains(place) => {
            Some(format!("place `{}`", game.name(game.places[*place].id)))
        }
        Cond::Always
        | Cond::Has(_)
        | Cond::Unlocked(_)
        | Cond::Room(_)
        | Cond::Marked(_)
        | Cond::Is(..)
        | Cond::Prop(..)
        | Cond::Player(_)
        | Cond::StandsIn { .. }
        | Cond::CanReach(_)
        | Cond::StatAtLeast(..) => None,
    }
}

/// For parts that must all come out as wanted.
fn lack_of_one(checker: &Checker, parts: &[Cond], wanted: bool) -> Option<String> {
    parts
        .iter()
        .find_map(|part| lack_to_be(checker, part, wanted))
}

/// For parts of which any one will do.
fn lack_of_each(checker: &Checker, parts: &[Cond], wanted: bool) -> Option<String> {
    if parts.is_empty() {
        return Some("one of an empty list".into());
    }
    let mut lacks = Vec::new();
    for part in parts {
        lacks.push(lack_to_be(checker, part, wanted)?);
    }
    Some(lacks.join(" or "))
}

fn flag_lack(checker: &Checker, flag: FlagId, fits: impl Fn(&Writes) -> bool) -> Option<String> {
    let name = checker.game.flag_name(flag);
    let writes = checker.usage.writes.get(&flag);
    if is_remix_flag(name) || writes.is_some_and(fits) {
        return None;
    }
    Some(format!("flag `{name}`"))
}
