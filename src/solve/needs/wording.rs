//! Needs in an author's terms. They are in English, like the rest of what `check` and `solve` say.

use super::web::{Act, Deed, Fact, Meaning, Need, Web};
use crate::game::{Cond, Game, HIDDEN, Id, RoomId, Rule, Slot, SlotKind, Symbol};

impl Web<'_> {
    /// What an author would call a need. Absent for one that only links others.
    pub fn name_of(&self, need: Need) -> Option<String> {
        let game = self.game;
        match &self.knots[need].meaning {
            Meaning::Fact(Fact::End) => Some("the ending".into()),
            Meaning::Fact(Fact::Room(room)) => Some(room_name(game, *room)),
            Meaning::Fact(Fact::Passage(node)) => {
                Some(format!("passage `{}`", game.name(game.nodes[*node].id)))
            }
            Meaning::Fact(Fact::Event(event)) => Some(format!("event `{}`", game.name(*event))),
            Meaning::Truth(truth) => Some(clause_name(game, &truth.cond, truth.holds)),
            Meaning::Fact(_) | Meaning::Deed(_) | Meaning::Joint | Meaning::Changes => None,
        }
    }
}

fn room_name(game: &Game, room: RoomId) -> String {
    format!("room `{}`", game.name(game.rooms[room].id))
}

/// That a condition with no parts holds, or that it fails.
pub fn clause_name(game: &Game, cond: &Cond, holds: bool) -> String {
    let flag_name = |flag| format!("flag `{}`", game.flag_name(flag));
    let name = match *cond {
        Cond::Flag(flag) => flag_name(flag),
        Cond::Equals(flag, value) => {
            format!(
                "{} at {}",
                flag_name(flag),
                value.printed(&game.names).unwrap_or_default()
            )
        }
        Cond::AtLeast(flag, least) => format!("{} at {least} or more", flag_name(flag)),
        Cond::Has(item) => format!("item `{}`", game.name(item)),
        Cond::Room(room) => room_name(game, room),
        Cond::Unlocked(place) => format!("place `{}`", game.name(game.places[place].id)),
        Cond::Player(who) => format!("player `{}`", game.name(who)),
        Cond::StatAtLeast(stat, least) => format!("{} at {least} or more", stat.id()),
        Cond::Marked(slot) => slot_name(game, slot, 1),
        Cond::Is(slot, value) => slot_name(game, slot, value),
        Cond::Prop(prop, state) => {
            format!("prop `{}` in state `{}`", game.name(prop), game.name(state))
        }
        Cond::StandsIn { who, region, .. } => {
            format!("`{}` standing in `{}`", game.name(who), game.name(region))
        }
        Cond::CanReach(thing) => format!("a way to reach `{}`", game.name(thing)),
        Cond::Always | Cond::Not(_) | Cond::All(_) | Cond::Any(_) => "a condition".into(),
    };
    if holds {
        name
    } else {
        format!("the lack of {name}")
    }
}

fn slot_name(game: &Game, slot: Slot, value: u32) -> String {
    let key = game.name(game.slots.key(slot));
    let index = value.saturating_sub(1);
    match game.slots.kind(slot) {
        SlotKind::Prop => format!("prop `{key}` in state `{}`", game.name(Symbol(index))),
        SlotKind::Shown if value == HIDDEN => format!("a `hide` of `{key}`"),
        SlotKind::Shown if value > 0 => format!("a `show` of `{key}`"),
        SlotKind::Shown => format!("`{key}` not hidden"),
        SlotKind::Whereabouts if value == 0 => format!("`{key}` in no room"),
        SlotKind::Whereabouts => format!(
            "`{key}` in {}",
            room_name(game, RoomId::from_index(index as usize))
        ),
        SlotKind::Visited => format!("a visit to `{key}`"),
        SlotKind::Perk => format!("perk `{key}`"),
        _ => format!("a first time for `{key}`"),
    }
}

impl Deed<'_> {
    /// In a few words, with ids for names.
    pub fn words(&self, game: &Game) -> String {
        let name = |id| game.name(id);
        match self.act {
            Act::Rule(rule) => sentence(game, rule),
            Act::Pick(option, who) => {
                let text = game.own_text(option.text).replace('\n', " ");
                match who {
                    Some(who) => format!("to {}: “{text}”", name(who)),
                    None => format!("“{text}”"),
                }
            }
            Act::Use(item) => format!("use {}", name(item)),
            Act::Touch(thing) => format!("approach {}", name(thing)),
            Act::Travel(place) => format!("travel to {}", game.name(game.places[place].id)),
            Act::Script(script) => format!("wait for {}", game.name(game.scripts[script].id)),
            Act::Listener(event) => format!("on {}", game.name(event)),
            Act::Branch => "if".into(),
        }
    }
}

fn sentence(game: &Game, rule: &Rule) -> String {
    let verb = match rule.verbs.first() {
        _ if rule.from_exit => "go",
        Some(&verb) => game.name(game.verbs[verb].id),
        None => "click",
    };
    let mut words = vec![verb];
    words.extend(rule.a.first().map(|&term| game.name(term)));
    if let Some(&second) = rule.b.first() {
        let gives = rule.verbs.first().copied() == game.known_verbs.give;
        words.push(if gives { "to" } else { "with" });
        words.push(game.name(second));
    }
    words.join(" ")
}
