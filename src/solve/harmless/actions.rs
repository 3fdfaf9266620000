//! The rules and topics that matter, each with what it needs and what it changes.

use rustc_hash::FxHashMap;

use crate::engine::Intent;
use crate::game::{
    Command, Cond, Game, HIDDEN, ListId, RoomId, Rule, SHOWN, SeenKey, Symbol, Thing,
};
use crate::solve::liveness::{Liveness, rooms_of};
use crate::solve::needs::{Subject, Write};

/// A condition with no parts, and which way it may have to come out.
pub struct Clause {
    pub cond: Cond,
    pub holds: bool,
}

/// A rule or a topic that matters.
pub struct Action<'a> {
    /// Absent for a topic.
    pub rule: Option<&'a Rule>,
    pub room: Option<RoomId>,
    /// All that may decide whether it can be done.
    pub needs: Vec<Clause>,
    pub writes: Vec<(Subject, Write)>,
    /// Present if all that it does is to go there.
    pub leads_to: Option<RoomId>,
    /// What it does depends on these conditions.
    pub branches: Vec<&'a Cond>,
}

/// Absent if one of them does something that is not understood here.
pub fn actions<'a>(live: &Liveness<'a>) -> Option<Vec<Action<'a>>> {
    let game = live.game;
    let mut actions = Vec::new();
    // The game's rules are tried after those of whichever room the player is in.
    let mut in_any_room = Earlier::default();
    for (id, room) in game.rooms.iter() {
        let mut in_this_room = Earlier::default();
        for rule in &room.rules.all {
            add_rule(rule, Some(id), &in_this_room, live, &mut actions)?;
            note(rule, &mut in_this_room);
            note(rule, &mut in_any_room);
        }
    }
    for rule in &game.rules.all {
        add_rule(rule, None, &in_any_room, live, &mut actions)?;
        note(rule, &mut in_any_room);
    }
    add_topics(live, &mut actions)?;
    Some(actions)
}

/// The rules so far that name each term.
type Earlier<'a> = FxHashMap<Symbol, Vec<&'a Rule>>;

fn note<'a>(rule: &'a Rule, earlier: &mut Earlier<'a>) {
    for term in rule.terms() {
        earlier.entry(term).or_default().push(rule);
    }
}

fn add_rule<'a>(
    rule: &'a Rule,
    room: Option<RoomId>,
    earlier: &Earlier,
    live: &Liveness<'a>,
    actions: &mut Vec<Action<'a>>,
) -> Option<()> {
    let game = live.game;
    if !live.lists[rule.list] {
        return Some(());
    }
    let mut action = Action::of_list(rule.list, room, live)?;
    action.rule = Some(rule);
    action.add_cond(&rule.cond, true, game)?;
    for term in rule.terms() {
        action.add_term(term, game)?;
        for other in earlier.get(&term).into_iter().flatten() {
            if may_answer_for(other, rule) {
                action.add_cond(&other.cond, false, game)?;
            }
        }
    }
    actions.push(action);
    Some(())
}

/// Whether two rules that share a term may share a sentence.
fn may_answer_for(earlier: &Rule, rule: &Rule) -> bool {
    let shares_verb =
        earlier.verbs == rule.verbs || earlier.verbs.iter().any(|verb| rule.verbs.contains(verb));
    let shared_terms = earlier
        .terms()
        .filter(|&term| rule.terms().any(|own| own == term))
        .count();
    let terms_wanted = if rule.b.is_empty() { 1 } else { 2 };
    shares_verb && earlier.b.is_empty() == rule.b.is_empty() && shared_terms >= terms_wanted
}

fn add_topics<'a>(live: &Liveness<'a>, actions: &mut Vec<Action<'a>>) -> Option<()> {
    let game = live.game;
    for (id, room) in game.rooms.iter() {
        for conversation in &room.topics {
            let who = conversation.who;
            for topic in conversation
                .options
                .iter()
                .filter(|topic| live.lists[topic.list])
            {
                let mut action = Action::of_list(topic.list, Some(id), live)?;
                action.add_cond(&topic.cond, true, game)?;
                action.add_term(who, game)?;
                for rule in room.rules.naming(who).chain(game.rules.naming(who)) {
                    if rule.answers_verb(game.known_verbs.talk) {
                        action.add_cond(&rule.cond, false, game)?;
                    }
                }
                if let Some(SeenKey::Global(slot)) = topic.seen {
                    action.writes.push((Subject::Slot(slot), Write::Slot(1)));
                }
                actions.push(action);
            }
        }
    }
    Some(())
}

impl<'a> Action<'a> {
    /// With no needs yet. Absent if it does something that is not understood here.
    pub fn of_list(list: ListId, room: Option<RoomId>, live: &Liveness<'a>) -> Option<Action<'a>> {
        let mut action = Action {
            rule: None,
            room,
            needs: Vec::new(),
            writes: Vec::new(),
            leads_to: None,
            branches: Vec::new(),
        };
        for list in live.game.nested(list) {
            for step in &live.game.lists[list].steps {
                if live.matters(&step.command, room) {
                    action.add_command(&step.command, live.game)?;
                }
            }
        }
        Some(action)
    }

    fn add_command(&mut self, command: &'a Command, game: &Game) -> Option<()> {
        let room = self.room.map(|room| &game.rooms[room]);
        let write = match *command {
            Command::Set(flag, value) => (Subject::Flag(flag), Write::Flag(value)),
            Command::Gain(item) => (Subject::Item(item), Write::Put),
            Command::Lose(item) => (Subject::Item(item), Write::Take),
            Command::Store(slot, value) => (Subject::Slot(slot), Write::Slot(value)),
            Command::SetProp(prop, state) => (
                Subject::Slot(*room?.props.get(&prop)?),
                Write::Slot(state.as_slot_value()),
            ),
            Command::Show(thing, is_shown) => {
                let value = if is_shown { SHOWN } else { HIDDEN };
                (
                    Subject::Slot(*room?.overrides.get(&thing)?),
                    Write::Slot(value),
                )
            }
            Command::If(ref cond, ..) => {
                self.branches.push(cond);
                return Some(());
            }
            Command::Goto(to, _) => return self.leads_to.replace(to).is_none().then_some(()),
            Command::Run(_) | Command::End(_) => return Some(()),
            _ => return None,
        };
        self.writes.push(write);
        Some(())
    }

    fn add_cond(&mut self, cond: &Cond, holds: bool, game: &Game) -> Option<()> {
        let cond = match cond {
            Cond::Always => return Some(()),
            Cond::Not(inner) => return self.add_cond(inner, !holds, game),
            Cond::All(parts) | Cond::Any(parts) => {
                return parts
                    .iter()
                    .try_for_each(|part| self.add_cond(part, holds, game));
            }
            Cond::Prop(prop, state) => Cond::Is(
                *game.rooms[self.room?].props.get(prop)?,
                state.as_slot_value(),
            ),
            simple => simple.clone(),
        };
        self.needs.push(Clause { cond, holds });
        Some(())
    }

    /// That a term is in the bag, or in sight.
    fn add_term(&mut self, term: Symbol, game: &Game) -> Option<()> {
        if game.player_index(term).is_some() {
            return None;
        }
        if game.items.contains_key(&term) {
            self.add_cond(&Cond::Has(term), true, game)?;
        }
        for room in rooms_of(game, self.room) {
            if room.overrides.contains_key(&term) {
                let mut things = room.things.iter().filter(|thing| thing.id == term);
                things.try_for_each(|thing| self.add_thing(thing, game))?;
            }
        }
        Some(())
    }

    fn add_thing(&mut self, thing: &Thing, game: &Game) -> Option<()> {
        if game.is_playable(thing) {
            return None;
        }
        self.add_cond(&Cond::Is(thing.shown, HIDDEN), false, game)?;
        self.add_cond(&thing.visible, true, game)
    }
}

/// Absent for a rule with two terms.
pub fn sentence_of(rule: &Rule) -> Option<Intent> {
    let intent = Intent {
        verb: rule.verbs.first().copied(),
        a: *rule.a.first()?,
        b: None,
    };
    rule.b.is_empty().then_some(intent)
}
