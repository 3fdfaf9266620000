//! The inputs that an order on known things may stand for, and the choice among them.

use super::meanings::{game_verb, stand_ins};
use super::outcome::{Outcome, settle};
use super::situation::Situation;
use crate::i18n::{Meaning, Phrase};
use crate::play::{Input, Verb, VerbRole, View};
use crate::ui::plain::parser::{Certainty, Deed, Noun, Order};
use crate::ui::plain::step::{Action, Offer, Step};

/// One thing that an order may stand for.
pub struct Candidate {
    pub input: Input,
    pub certainty: Certainty,
}

impl Candidate {
    pub fn literal(input: Input) -> Candidate {
        Candidate {
            input,
            certainty: Certainty::Literal,
        }
    }
}

/// A candidate that the author wrote an answer for.
struct Answered<'c> {
    candidate: &'c Candidate,
    outcome: Outcome,
}

/// A passage has no scene to act in, but its bag can be used.
pub fn act(verb: &Verb, first: &Noun, second: Option<&Noun>, view: &View) -> Input {
    if !view.idle && verb.role == Some(VerbRole::Use) && second.is_none() {
        return Input::Use(first.id.clone());
    }
    Input::Act {
        verb: verb.id.clone(),
        a: first.id.clone(),
        b: second.map(|noun| noun.id.clone()),
        paced: false,
    }
}

/// "Open the door with the key" is the key used on the door, or else the door opened.
fn with_tool(verb: &Verb, tool: &Noun, thing: &Noun, view: &View) -> Vec<Candidate> {
    // The use of a key on a door is seldom meant to shut it, and a look must stay a look.
    let is_contrary = verb.role == Some(VerbRole::Look)
        || [Meaning::Close, Meaning::Lock]
            .iter()
            .any(|&meaning| game_verb(meaning, view) == Some(verb));
    let mut candidates = Vec::new();
    if let Some(using) = view.verb_for(VerbRole::Use) {
        candidates.push(Candidate {
            input: act(using, tool, Some(thing), view),
            certainty: if is_contrary {
                Certainty::Doubtful
            } else {
                Certainty::Said
            },
        });
    }
    candidates.push(Candidate {
        input: act(verb, thing, None, view),
        certainty: if is_contrary {
            Certainty::Said
        } else {
            Certainty::Guess
        },
    });
    candidates
}

fn with_verb(verb: &Verb, first: &Noun, second: Option<&Noun>, view: &View) -> Vec<Candidate> {
    match second {
        Some(thing) if !verb.two_terms => with_tool(verb, first, thing, view),
        _ => vec![Candidate::literal(act(verb, first, second, view))],
    }
}

/// Whether using is just what the meaning says: an item put on something, or food that is used up.
pub fn is_plain_use(meaning: Meaning, input: &Input, first: &Noun, situation: &Situation) -> bool {
    match meaning {
        Meaning::Eat => Outcome::of(input, situation.scope.play).spends(&first.id),
        Meaning::Show | Meaning::Give | Meaning::Close => false,
        _ => matches!(input, Input::Act { b: Some(_), .. }),
    }
}

pub fn candidates(
    deed: &Deed,
    first: &Noun,
    second: Option<&Noun>,
    situation: &Situation,
) -> Vec<Candidate> {
    let view = situation.scope.view;
    let meaning = match deed {
        Deed::Meant(meaning) => *meaning,
        Deed::Own(id) => {
            return view
                .verb(id)
                .map_or_else(Vec::new, |verb| with_verb(verb, first, second, view));
        }
        Deed::Obvious | Deed::Head(_) => return Vec::new(),
    };
    if let Some(verb) = game_verb(meaning, view) {
        return with_verb(verb, first, second, view);
    }
    let mut candidates = Vec::new();
    for stand_in in stand_ins(meaning) {
        let Some(verb) = game_verb(stand_in.verb, view) else {
            continue;
        };
        for mut candidate in with_verb(verb, first, second, view) {
            let is_plain = stand_in.verb == Meaning::Use
                && is_plain_use(meaning, &candidate.input, first, situation);
            let floor = if is_plain {
                Certainty::Said
            } else {
                stand_in.certainty
            };
            candidate.certainty = candidate.certainty.max(floor);
            candidates.push(candidate);
        }
    }
    candidates
}

/// The surest of those that are answered, without any that would do the same as another.
fn surest_answered<'c>(candidates: &'c [Candidate], situation: &Situation) -> Vec<Answered<'c>> {
    let mut answered: Vec<Answered> = Vec::new();
    for candidate in candidates {
        let outcome = Outcome::of(&candidate.input, situation.scope.play);
        if outcome.is_answered() && answered.iter().all(|known| known.outcome != outcome) {
            answered.push(Answered { candidate, outcome });
        }
    }
    let surest = answered.iter().map(|found| found.candidate.certainty).min();
    answered.retain(|found| Some(found.candidate.certainty) == surest);
    answered
}

pub fn is_any_answered(candidates: &[Candidate], situation: &Situation) -> bool {
    !surest_answered(candidates, situation).is_empty()
}

fn action(candidate: &Candidate, order: &Order) -> Action {
    let is_talk = order.deed == Deed::Meant(Meaning::Talk);
    Action {
        input: candidate.input.clone(),
        is_announced: false,
        topic: if is_talk {
            order.text.clone()
        } else {
            Vec::new()
        },
    }
}

/// Settles on the only candidate.
pub fn take(candidate: &Candidate, order: &Order, situation: &Situation) -> Step {
    let view = situation.scope.view;
    if let Input::Act {
        verb, a, b: None, ..
    } = &candidate.input
        && !view.idle
        && view
            .verb_for(VerbRole::Look)
            .is_some_and(|look| look.id == *verb)
        && let Some(item) = view.item(a)
    {
        return Step::tell(situation.narrator.item(item));
    }
    let certainty = candidate.certainty.max(order.certainty);
    settle(action(candidate, order), certainty, situation)
}

/// Takes the candidate that the game has an answer for, or asks which if it has several.
pub fn choose(candidates: &[Candidate], order: &Order, situation: &Situation) -> Step {
    if let [only] = candidates {
        return take(only, order, situation);
    }
    match &surest_answered(candidates, situation)[..] {
        [] => {
            let mut likely = candidates.iter();
            match likely
                .find(|candidate| candidate.certainty < Certainty::Doubtful)
                .or(candidates.first())
            {
                Some(candidate) => take(candidate, order, situation),
                None => situation.refuse(Phrase::NoSuchVerb),
            }
        }
        [only] => take(only.candidate, order, situation),
        several => {
            let mut offers = Vec::new();
            for Answered { candidate, .. } in several {
                let label = situation.narrator.order(&candidate.input);
                offers.push(Offer::new(label, Step::Play(action(candidate, order))));
            }
            Step::offer(situation.say(Phrase::WhichOne), offers)
        }
    }
}
