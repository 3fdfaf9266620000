//! Why each rule did or did not answer an action.

use super::state::Intent;
use super::world::World;
use crate::game::{Cond, Origin, Rule, Value};

/// The rules that name an action's terms, in the order in which they are tried.
#[derive(Clone, Debug)]
pub struct Inquest {
    pub intent: Intent,
    pub trials: Vec<Trial>,
}

/// How one rule fared.
#[derive(Clone, Debug)]
pub struct Trial {
    pub origin: Origin,
    pub verdict: Verdict,
}

#[derive(Clone, Debug)]
pub enum Verdict {
    Answered,
    /// It would have, but for an earlier rule.
    Beaten,
    OtherVerb,
    OtherTerms,
    /// Any one of these clauses would have let it go on.
    Failed(Vec<Clause>),
}

/// A condition with no parts that came out the wrong way.
#[derive(Clone, Debug)]
pub struct Clause {
    pub cond: Cond,
    pub should_hold: bool,
    /// That of its flag, if it is about one.
    pub value: Option<Value>,
}

impl World<'_> {
    /// Tries each rule on an action, as things stand now.
    pub(super) fn inquest(self, intent: Intent) -> Inquest {
        let answering = self.rule_for(intent);
        let of_second = intent.b.into_iter().flat_map(|b| self.rules_naming(b));
        let mut rules: Vec<&Rule> = Vec::new();
        for rule in self.rules_naming(intent.a).chain(of_second) {
            if !rules.iter().any(|known| std::ptr::eq(*known, rule)) {
                rules.push(rule);
            }
        }
        let trial = |rule: &Rule| {
            let verdict = if answering.is_some_and(|found| std::ptr::eq(found, rule)) {
                Verdict::Answered
            } else {
                self.why_not(rule, intent)
            };
            Trial {
                origin: rule.origin,
                verdict,
            }
        };
        Inquest {
            intent,
            trials: rules.into_iter().map(trial).collect(),
        }
    }

    fn why_not(self, rule: &Rule, intent: Intent) -> Verdict {
        if !rule.answers_verb(intent.verb) {
            Verdict::OtherVerb
        } else if !self.has_terms_of(rule, intent) {
            Verdict::OtherTerms
        } else if self.holds(&rule.cond) {
            Verdict::Beaten
        } else {
            Verdict::Failed(self.wrong_clauses(&rule.cond, true))
        }
    }

    /// `cond` does not come out as it should.
    fn wrong_clauses(self, cond: &Cond, should_hold: bool) -> Vec<Clause> {
        match cond {
            Cond::Not(inner) => self.wrong_clauses(inner, !should_hold),
            Cond::All(parts) | Cond::Any(parts) => {
                let wrong = parts.iter().filter(|part| self.holds(part) != should_hold);
                let takes_all = matches!(cond, Cond::All(_)) == should_hold;
                let blamed = wrong.take(if takes_all { 1 } else { parts.len() });
                blamed
                    .flat_map(|part| self.wrong_clauses(part, should_hold))
                    .collect()
            }
            _ => {
                let value = match *cond {
                    Cond::Flag(flag) | Cond::Equals(flag, _) | Cond::AtLeast(flag, _) => {
                        Some(self.state.flags[flag])
                    }
                    _ => None,
                };
                vec![Clause {
                    cond: cond.clone(),
                    should_hold,
                    value,
                }]
            }
        }
    }
}
