//! Sentences as moves: a verb with one term or two.

use crate::engine::{Intent, Move, World};
use crate::game::{Rule, Symbol, VerbId};

/// Each word of one of a rule's lists. An empty list stands for a sentence with no such word.
pub fn each_or_none<T: Copy>(words: &[T]) -> impl Iterator<Item = Option<T>> {
    (0..words.len().max(1)).map(|index| words.get(index).copied())
}

fn act(intent: Intent) -> Move {
    Move::Act {
        intent,
        paced: false,
    }
}

/// Adds a sentence, if the engine allows it.
pub fn try_intent(world: World, intent: Intent, moves: &mut Vec<Move>) {
    if world.allows(intent).is_ok() {
        moves.push(act(intent));
    }
}

/// Adds a sentence with one term, if the engine allows it.
pub fn try_verb(world: World, verb: Option<VerbId>, a: Symbol, moves: &mut Vec<Move>) {
    try_intent(world, Intent { verb, a, b: None }, moves);
}

/// Adds a sentence with two terms, if the engine allows it.
pub fn try_pair(world: World, verb: VerbId, [a, b]: [Symbol; 2], moves: &mut Vec<Move>) {
    let intent = Intent {
        verb: Some(verb),
        a,
        b: Some(b),
    };
    try_intent(world, intent, moves);
}

/// Adds each sentence that a rule would answer. Unless its condition `holds`, those are the ones
/// that it would answer if it did.
pub fn sentences_of(world: World, rule: &Rule, holds: bool, moves: &mut Vec<Move>) {
    for &a in &rule.a {
        for b in each_or_none(&rule.b) {
            if let Some(intent) = sentence_on(world, rule, holds, a, b) {
                moves.push(act(intent));
            }
        }
    }
}

/// One verb and one order of the terms is enough, since the rule does the same for all of them.
fn sentence_on(
    world: World,
    rule: &Rule,
    holds: bool,
    a: Symbol,
    b: Option<Symbol>,
) -> Option<Intent> {
    for verb in each_or_none(&rule.verbs) {
        let straight = Intent { verb, a, b };
        if reaches(world, straight, rule, holds) {
            return Some(straight);
        }
        if let Some(second) = b {
            let swapped = Intent {
                verb,
                a: second,
                b: Some(a),
            };
            if reaches(world, swapped, rule, holds) {
                return Some(swapped);
            }
        }
    }
    None
}

fn reaches(world: World, intent: Intent, rule: &Rule, holds: bool) -> bool {
    let is_click_on_nothing = intent.verb.is_none() && world.target(intent.a).is_none();
    if intent.b == Some(intent.a) || is_click_on_nothing || world.allows(intent).is_err() {
        return false;
    }
    if !holds {
        return true;
    }
    let answering = world.rule_for(intent);
    answering.is_some_and(|found| std::ptr::eq(found, rule))
}

/// What is in the bag, then what is in the room.
fn terms_at_hand(world: World<'_>) -> impl Iterator<Item = Symbol> {
    let held = world.bag().iter().map(|entry| entry.item);
    held.chain(world.targets().map(move |target| world.id_of(target)))
}

/// Adds each sentence that a tutorial step accepts.
pub fn guided_sentences(world: World, verb: VerbId, target: Symbol, moves: &mut Vec<Move>) {
    try_verb(world, Some(verb), target, moves);
    for other in terms_at_hand(world) {
        try_pair(world, verb, [target, other], moves);
        try_pair(world, verb, [other, target], moves);
    }
}

/// Adds every sentence that can be said, whether or not it can change anything.
pub fn every_sentence(world: World, moves: &mut Vec<Move>) {
    let terms: Vec<Symbol> = terms_at_hand(world).collect();
    for &a in &terms {
        for &b in &terms {
            for (verb, _) in world.game.verbs.iter() {
                if a == b {
                    try_verb(world, Some(verb), a, moves);
                } else {
                    try_pair(world, verb, [a, b], moves);
                }
            }
        }
    }
}
