//! Finds the rules or conditions that follow from another, without trying each.
//!
//! An entry can follow only from one that shares its terms, and a clause of each part of its
//! condition. Any one of those will do to file it under, so the rarest is taken.

use rustc_hash::FxHashMap;

use super::conditions::conjuncts;
use crate::game::{Cond, Rule, Symbol};
use crate::solve::fingerprint;

/// Something that two entries may share.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Heading {
    FirstTerm(Symbol),
    SecondTerm(Symbol),
    /// By its fingerprint.
    Clause(u64),
    /// Every entry has this.
    Anything,
}

/// The indexes of entries, in the order that they were added.
#[derive(Default)]
pub struct Implications(FxHashMap<Heading, Vec<usize>>);

impl Implications {
    pub fn add_rule(&mut self, index: usize, rule: &Rule) {
        let mut choices = choices_of(&rule.cond);
        choices.push(rule.a.iter().copied().map(Heading::FirstTerm).collect());
        if !rule.b.is_empty() {
            choices.push(rule.b.iter().copied().map(Heading::SecondTerm).collect());
        }
        self.add(index, choices);
    }

    pub fn add_cond(&mut self, index: usize, cond: &Cond) {
        self.add(index, choices_of(cond));
    }

    /// The first rule that `covers` accepts, of those that may answer whenever this one would.
    pub fn first_for_rule(&self, rule: &Rule, covers: impl Fn(usize) -> bool) -> Option<usize> {
        let mut headings = headings_of(&rule.cond);
        headings.extend(rule.a.first().copied().map(Heading::FirstTerm));
        headings.extend(rule.b.first().copied().map(Heading::SecondTerm));
        let first_under = |heading| self.under(heading).iter().find(|&&index| covers(index));
        headings.into_iter().filter_map(first_under).min().copied()
    }

    /// Removes and gives the conditions that this one may imply, and that `follows` accepts. One
    /// that is filed under several headings may be given more than once.
    pub fn take_implied(&mut self, cond: &Cond, follows: impl Fn(usize) -> bool) -> Vec<usize> {
        let mut taken = Vec::new();
        for heading in headings_of(cond) {
            if let Some(entries) = self.0.get_mut(&heading) {
                taken.extend(entries.extract_if(.., |index| follows(*index)));
            }
        }
        taken
    }

    fn add(&mut self, index: usize, choices: Vec<Vec<Heading>>) {
        let rarest = choices.into_iter().min_by_key(|choice| self.crowd(choice));
        for heading in rarest.unwrap_or_else(|| vec![Heading::Anything]) {
            self.0.entry(heading).or_default().push(index);
        }
    }

    fn crowd(&self, headings: &[Heading]) -> usize {
        headings
            .iter()
            .map(|&heading| self.under(heading).len())
            .sum()
    }

    fn under(&self, heading: Heading) -> &[usize] {
        self.0.get(&heading).map_or(&[], Vec::as_slice)
    }
}

fn headings_of(cond: &Cond) -> Vec<Heading> {
    let mut headings = clauses(cond);
    headings.push(Heading::Anything);
    headings
}

/// Whatever implies the condition has a heading from each of these lists.
fn choices_of(cond: &Cond) -> Vec<Vec<Heading>> {
    conjuncts(cond).into_iter().map(clauses).collect()
}

fn clauses(cond: &Cond) -> Vec<Heading> {
    match cond {
        Cond::All(parts) | Cond::Any(parts) if !parts.is_empty() => {
            parts.iter().flat_map(clauses).collect()
        }
        Cond::Always | Cond::All(_) | Cond::Any(_) => vec![Heading::Anything],
        clause => vec![Heading::Clause(fingerprint(clause))],
    }
}
