//! Which of a game's verbs can carry out each meaning of the grammar.

use crate::i18n::{Meaning, Phrase};
use crate::play::{Verb, VerbRole, View};
use crate::ui::plain::parser::Certainty;

/// A usual verb that can serve for a meaning, and how surely it does.
pub struct StandIn {
    pub verb: Meaning,
    pub certainty: Certainty,
}

macro_rules! stand_ins {
    ($($verb:ident $certainty:ident),*) => {
        &[$(StandIn { verb: Meaning::$verb, certainty: Certainty::$certainty }),*]
    };
}

/// For a game that has no verb of that meaning. The likeliest comes first.
pub fn stand_ins(meaning: Meaning) -> &'static [StandIn] {
    match meaning {
        Meaning::Read => stand_ins![Look Literal],
        Meaning::Search => stand_ins![Look Said],
        Meaning::Lift => stand_ins![Take Said, Pull Guess, Push Doubtful],
        Meaning::Wake => stand_ins![Talk Said],
        Meaning::Show => stand_ins![Give Guess, Use Guess],
        Meaning::Feed => stand_ins![Give Said, Use Said],
        Meaning::Unlock => stand_ins![Open Said, Use Guess],
        Meaning::Lock => stand_ins![Close Said],
        Meaning::Move => stand_ins![Push Said, Pull Guess, Use Doubtful],
        Meaning::Knock => stand_ins![Push Guess, Use Doubtful],
        Meaning::Turn => stand_ins![Use Guess, Push Doubtful, Pull Doubtful],
        Meaning::TurnOn => stand_ins![Use Guess, Open Guess, Push Guess],
        Meaning::TurnOff => stand_ins![Close Said, Use Doubtful, Push Doubtful],
        Meaning::Ring => stand_ins![Use Guess, Push Guess, Pull Guess],
        Meaning::Eat => stand_ins![Use Doubtful],
        Meaning::Climb | Meaning::Operate => stand_ins![Use Guess],
        Meaning::Enter => stand_ins![Use Doubtful],
        Meaning::Take
        | Meaning::Talk
        | Meaning::Give
        | Meaning::Open
        | Meaning::Push
        | Meaning::Pull => {
            stand_ins![Use Guess]
        }
        Meaning::Close => stand_ins![Use Doubtful],
        _ => &[],
    }
}

/// The short answer to a common verb that has no stand-in.
pub fn lacking_answer(meaning: Meaning, view: &View) -> Option<Phrase> {
    let answer = match meaning {
        Meaning::Touch => Phrase::LacksTouch,
        Meaning::Smell => Phrase::LacksSmell,
        Meaning::Listen => Phrase::LacksListen,
        Meaning::Taste => Phrase::LacksTaste,
        Meaning::Jump => Phrase::LacksJump,
        Meaning::Throw => Phrase::LacksThrow,
        Meaning::Buy => Phrase::LacksBuy,
        Meaning::Kiss => Phrase::LacksKiss,
        Meaning::Attack => Phrase::LacksAttack,
        Meaning::Idle => Phrase::LacksIdle,
        _ => return None,
    };
    game_verb(meaning, view).is_none().then_some(answer)
}

fn role_of(meaning: Meaning) -> Option<VerbRole> {
    match meaning {
        Meaning::Look => Some(VerbRole::Look),
        Meaning::Take => Some(VerbRole::Take),
        Meaning::Talk => Some(VerbRole::Talk),
        Meaning::Use => Some(VerbRole::Use),
        Meaning::Give => Some(VerbRole::Give),
        _ => None,
    }
}

/// The game's own verb of that meaning. Its id may be spelt `turnOn` or `turn_on`.
pub fn game_verb(meaning: Meaning, view: &View) -> Option<&Verb> {
    if let Some(role) = role_of(meaning)
        && let Some(verb) = view.verb_for(role)
    {
        return Some(verb);
    }
    let wanted: &str = meaning.into();
    let mut verbs = view.verbs.iter();
    verbs.find(|verb| verb.id.replace(['_', '-'], "").eq_ignore_ascii_case(wanted))
}

/// Those of a meaning's stand-ins that the game has.
pub fn stand_in_verbs(meaning: Meaning, view: &View) -> Vec<&Verb> {
    let stand_ins = stand_ins(meaning).iter();
    stand_ins
        .filter_map(|stand_in| game_verb(stand_in.verb, view))
        .collect()
}
