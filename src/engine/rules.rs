//! Which sentences the player can put together, and which written rule answers one.

use super::moves::Refusal;
use super::state::Intent;
use super::targets::{Target, TargetKind};
use super::world::World;
use crate::game::{KindRule, Rule, Symbol, TextId, Thing, VerbId};

impl<'a> World<'a> {
    /// Whether the player could put this sentence together now.
    pub fn allows(self, intent: Intent) -> Result<(), Refusal> {
        let verbs = &self.game.known_verbs;
        let gives = intent.has_verb(verbs.give);
        let takes_item = intent.verb.is_some_and(|verb| self.takes_two_terms(verb));
        self.allows_term(intent.a, takes_item)?;
        if let Some(b) = intent.b {
            self.allows_term(b, takes_item)?;
            if !takes_item {
                return Err(Refusal::OneTermOnly);
            }
            if !self.has(intent.a) {
                return Err(Refusal::NotHeld(intent.a));
            }
        } else if gives && !self.has(intent.a) {
            return Err(Refusal::GiveWhat);
        }
        Ok(())
    }

    fn allows_term(self, term: Symbol, verb_takes_item: bool) -> Result<(), Refusal> {
        if !self.has(term) && self.target(term).is_none() {
            if self.game.items.contains_key(&term) && self.room().thing(term).is_none() {
                return Err(Refusal::NotHeld(term));
            }
            return Err(Refusal::NotHere(term));
        }
        if verb_takes_item && self.is_locked(term) {
            return Err(Refusal::Spent(term));
        }
        Ok(())
    }

    /// The room's rules that name `term`, then the game's.
    pub fn rules_naming(self, term: Symbol) -> impl Iterator<Item = &'a Rule> {
        let own = self.room().rules.naming(term);
        own.chain(self.game.rules.naming(term))
    }

    /// A used item that no rule still wants cannot be used or given.
    pub fn is_locked(self, item: Symbol) -> bool {
        self.has(item)
            && self.is_used(item)
            && !self.rules_naming(item).any(|rule| self.holds(&rule.cond))
    }

    /// The first written rule that answers this sentence now.
    pub fn rule_for(self, intent: Intent) -> Option<&'a Rule> {
        self.rules_naming(intent.a).find(|rule| {
            self.has_terms_of(rule, intent)
                && rule.answers_verb(intent.verb)
                && self.holds(&rule.cond)
        })
    }

    /// Whether a rule that names the sentence's first term is written for its terms.
    pub(super) fn has_terms_of(self, rule: &Rule, Intent { a, b, .. }: Intent) -> bool {
        let Some(b) = b else {
            return rule.b.is_empty();
        };
        // Two items of the bag combine in either order.
        joins(rule, a, b) || (joins(rule, b, a) && self.has(a) && self.has(b))
    }

    /// A reaction written for this very target, or else for one of its kinds.
    pub(super) fn kind_rule_for(self, verb: VerbId, intent: Intent) -> Option<&'a KindRule> {
        let aim = intent.last_term();
        let mut rules = self.game.kind_rules.iter().filter(move |rule| {
            let uses_its_item = intent.b.is_some() && rule.items.contains(&intent.a);
            rule.verbs.contains(&verb) && (rule.items.is_empty() || uses_its_item)
        });
        if let Some(own) = rules.clone().find(|rule| rule.target == Some(aim)) {
            return Some(own);
        }
        let kinds = self.kinds(aim);
        rules.find(|rule| {
            rule.target.is_none() && rule.kind.is_some_and(|kind| kinds.contains(&kind))
        })
    }

    /// The room's lines for something, or else the item's, or else the thing's description.
    pub(super) fn look_lines(self, id: Symbol) -> Option<&'a [TextId]> {
        if let Some(lines) = self.room().looks.get(&id) {
            return Some(lines);
        }
        if let Some(lines) = self.item_look_lines(id) {
            return Some(lines);
        }
        let description = self.target(id)?.thing()?.description.as_ref()?;
        Some(std::slice::from_ref(description))
    }

    fn item_look_lines(self, id: Symbol) -> Option<&'a [TextId]> {
        let item = match self.lying(id) {
            Some(dropped) => dropped.entry.item,
            None => self.held(id)?.item,
        };
        self.game.items.get(&item)?.look.as_deref()
    }

    fn default_verb(self, target: Target) -> Option<VerbId> {
        let verbs = &self.game.known_verbs;
        let own = target.thing().and_then(own_verb);
        match target.kind() {
            TargetKind::Item => verbs.take,
            TargetKind::Person => own.or(verbs.talk).or(verbs.look),
            TargetKind::Thing | TargetKind::Exit => own.or(verbs.look),
        }
    }

    /// What a double tap, or Enter, does to a target.
    pub fn default_intent(self, target: Target) -> Intent {
        let mut intent = Intent {
            verb: None,
            a: self.id_of(target),
            b: None,
        };
        if self.rule_for(intent).is_none() {
            intent.verb = self.default_verb(target);
        }
        intent
    }

    /// What a single tap does on arrival, if anything.
    pub fn tap_intent(self, target: Target) -> Option<Intent> {
        let intent = self.default_intent(target);
        let acts_on_tap = target.thing().is_some_and(|thing| {
            let by_default = thing.exit.is_some() && self.game.exit_on_tap;
            thing.acts_on_tap.unwrap_or(by_default)
        });
        (intent.verb.is_none() || acts_on_tap).then_some(intent)
    }

    /// What an item picked from the bag with no verb does to `aim`.
    pub fn item_verb(self, aim: Target) -> Option<VerbId> {
        let verbs = &self.game.known_verbs;
        match aim.kind() {
            TargetKind::Person => verbs.give.or(verbs.use_),
            _ => verbs.use_,
        }
    }

    /// Whether a verb makes a sentence with one term.
    pub fn takes_one_term(self, verb: VerbId) -> bool {
        Some(verb) != self.game.known_verbs.give
    }

    /// Whether a verb makes a sentence with an item and a second term.
    pub fn takes_two_terms(self, verb: VerbId) -> bool {
        let verbs = &self.game.known_verbs;
        Some(verb) == verbs.use_ || Some(verb) == verbs.give
    }
}

fn joins(rule: &Rule, a: Symbol, b: Symbol) -> bool {
    rule.a.contains(&a) && rule.b.contains(&b)
}

fn own_verb(thing: &Thing) -> Option<VerbId> {
    if thing.default_verb.is_some() {
        return thing.default_verb;
    }
    thing.exit.as_ref()?.verbs.first().copied()
}
