//! Going somewhere: through a thing, in a direction, or back.

use super::acts::{Candidate, act, candidates, choose, is_any_answered, take};
use super::meanings::game_verb;
use super::outcome::Outcome;
use super::situation::Situation;
use crate::i18n::{Direction, Meaning, Phrase};
use crate::play::{Input, View};
use crate::ui::plain::parser::{Certainty, Deed, Noun, NounKind, Order, Slot, way_through};
use crate::ui::plain::step::{Action, Step};
use crate::ui::plain::trail::{Departure, room_of};

/// How much of a room's width, from each end, counts as its left or its right.
const SIDE: f32 = 0.4;

fn travel(place: &Noun, order: &Order, situation: &Situation) -> Step {
    let mut places = situation.scope.view.places.iter();
    if places.any(|known| known.id == place.id && known.here) {
        return situation.tell(Phrase::AlreadyThere);
    }
    take(
        &Candidate::literal(Input::Travel(place.id.clone())),
        order,
        situation,
    )
}

/// What takes the player through a thing that is not yet known as a way out.
fn hidden_way(thing: &Noun, situation: &Situation) -> Option<Input> {
    let view = situation.scope.view;
    let mut inputs = vec![Input::Activate {
        target: thing.id.clone(),
        paced: false,
    }];
    for meaning in [Meaning::Use, Meaning::Open] {
        inputs.extend(game_verb(meaning, view).map(|verb| act(verb, thing, None, view)));
    }
    inputs
        .into_iter()
        .find(|input| Outcome::of(input, situation.scope.play).changes_room())
}

/// `meaning` is going, entering or climbing.
pub fn go(meaning: Meaning, noun: &Noun, order: &Order, situation: &Situation) -> Step {
    if noun.kind == NounKind::Place {
        return travel(noun, order, situation);
    }
    if let Some(input) = &noun.way_out {
        return take(&Candidate::literal(input.clone()), order, situation);
    }
    if meaning != Meaning::Go {
        if let Some(input) = hidden_way(noun, situation) {
            return take(
                &Candidate {
                    input,
                    certainty: Certainty::Guess,
                },
                order,
                situation,
            );
        }
        let uses = candidates(&order.deed, noun, None, situation);
        if meaning == Meaning::Climb || noun.is_held() || is_any_answered(&uses, situation) {
            return choose(&uses, order, situation);
        }
    }
    if noun.number.is_none() {
        return Step::tell(situation.narrator.place_of(&noun.id, &noun.name));
    }
    let click = Input::Click {
        target: noun.id.clone(),
        at: None,
        paced: false,
    };
    take(&Candidate::literal(click), order, situation)
}

fn is_on_side(noun: &Noun, direction: Direction, view: &View) -> bool {
    let (Some(scene), Some(bounds)) = (
        &view.scene,
        view.target(&noun.id).and_then(|exit| exit.bounds),
    ) else {
        return false;
    };
    let share = (bounds.x + bounds.w / 2.0) / scene.size.x;
    match direction {
        Direction::Left => share < SIDE,
        Direction::Right => share > 1.0 - SIDE,
        _ => false,
    }
}

fn refuse_with_exits(cause: Phrase, situation: &Situation) -> Step {
    let mut lines = vec![situation.say(cause)];
    lines.extend(situation.narrator.exits());
    Step::Refuse(lines)
}

fn way_to(room: &str, view: &View) -> Option<Input> {
    let exit = view.targets.iter().find(|target| {
        let destination = target.leads_to.as_ref();
        destination.is_some_and(|destination| destination.id == room)
    })?;
    way_through(exit)
}

fn way_outside(situation: &Situation) -> Option<Input> {
    let view = situation.scope.view;
    way_to(situation.trail.room_outside(room_of(view)?)?, view)
}

/// By an exit, or else by the map.
fn retrace(departure: &Departure, view: &View) -> Option<Step> {
    if let Some(input) = way_to(&departure.room, view) {
        return Some(Step::play(input));
    }
    let mut elsewhere = view.places.iter().filter(|place| !place.here);
    let place = elsewhere.find(|place| departure.place.as_ref() == Some(&place.id))?;
    Some(Step::Play(Action {
        is_announced: true,
        ..Action::of(Input::Travel(place.id.clone()))
    }))
}

/// Takes the exit that fits, or asks which, or lists them all.
pub fn head(direction: Direction, order: &Order, situation: &Situation) -> Step {
    let scope = &situation.scope;
    if direction == Direction::Out && scope.view.is_close_up() {
        return Step::play(Input::Back);
    }
    let mut named = Vec::new();
    let mut placed = Vec::new();
    let mut all = Vec::new();
    for entry in scope
        .things()
        .iter()
        .filter(|entry| entry.noun.way_out.is_some())
    {
        if entry.mentions(direction, &scope.lexicon) {
            named.push(entry.noun.clone());
        } else if is_on_side(&entry.noun, direction, scope.view) {
            placed.push(entry.noun.clone());
        }
        all.push(entry.noun.clone());
    }
    let is_only_way_out = direction == Direction::Out && all.len() == 1;
    let Some(exits) = [named, placed]
        .into_iter()
        .find(|exits| !exits.is_empty())
        .or(is_only_way_out.then_some(all))
    else {
        return match way_outside(situation).filter(|_| direction == Direction::Out) {
            Some(input) => take(
                &Candidate {
                    input,
                    certainty: Certainty::Said,
                },
                order,
                situation,
            ),
            None => refuse_with_exits(Phrase::NoSuchWay, situation),
        };
    };
    let going = Order {
        first: Slot::Named(vec![exits]),
        ..Order::new(Deed::Meant(Meaning::Go))
    };
    Step::Order(going.at_best(order.certainty.max(Certainty::Said)))
}

/// Out of a close-up, or else to the last room.
pub fn back(situation: &Situation) -> Step {
    let view = situation.scope.view;
    if view.scene.is_none() || view.is_close_up() {
        return Step::play(Input::Back);
    }
    let departure = situation.trail.last_departure();
    let step = departure.and_then(|departure| retrace(departure, view));
    step.unwrap_or_else(|| refuse_with_exits(Phrase::NoWayBack, situation))
}
