//! Builds a [`Web`]: its knots, its conditions, and the links from each change to the conditions
//! that it can make true.

use rustc_hash::FxHashMap;

use super::fingerprint::fingerprint;
use super::linking::{Writer, link};
use super::truths::{Subject, Truth, Write};
use super::web::{Deed, Fact, Knot, Meaning, Need, Web};
use crate::game::{Cond, Game, RoomId, SHOWN, Slot, Symbol, Table, Thing, is_remix_flag};

/// Files a truth, so that it is found again without comparing it with each of its subject's.
#[derive(PartialEq, Eq, Hash)]
struct TruthKey {
    fingerprint: u64,
    holds: bool,
}

pub(super) struct Weaver<'a> {
    pub game: &'a Game,
    knots: Table<Need, Knot<'a>>,
    facts: FxHashMap<Fact, Need>,
    truths: FxHashMap<Subject, Vec<Need>>,
    known_truths: FxHashMap<TruthKey, Vec<Need>>,
    writers: FxHashMap<Subject, Vec<Writer>>,
    /// The rooms that have a thing or a conversation with each id.
    homes: FxHashMap<Symbol, Vec<RoomId>>,
    /// That a thing with each id is in sight, in whichever room. The game's own rules share these.
    pub in_sight_anywhere: FxHashMap<Symbol, Need>,
}

impl<'a> Web<'a> {
    /// The goal is that `objective` holds, or with none, that the game ends.
    pub fn of(game: &'a Game, objective: Option<&Cond>) -> Web<'a> {
        let mut weaver = Weaver {
            game,
            knots: Table::default(),
            facts: FxHashMap::default(),
            truths: FxHashMap::default(),
            known_truths: FxHashMap::default(),
            writers: FxHashMap::default(),
            homes: homes_of(game),
            in_sight_anywhere: FxHashMap::default(),
        };
        weaver.add_deeds();
        weaver.add_steps();
        let goal = match objective {
            Some(cond) => weaver.cond(cond, None),
            None => weaver.fact(Fact::End),
        };
        weaver.finish(goal)
    }
}

impl<'a> Weaver<'a> {
    fn knot(&mut self, meaning: Meaning<'a>, parts: Vec<Need>, takes_all: bool, cost: u32) -> Need {
        self.knots.push(Knot {
            meaning,
            parts,
            takes_all,
            cost,
        })
    }

    pub fn all(&mut self, parts: Vec<Need>) -> Need {
        match parts[..] {
            [only] => only,
            _ => self.knot(Meaning::Joint, parts, true, 0),
        }
    }

    pub fn any(&mut self, parts: Vec<Need>) -> Need {
        match parts[..] {
            [only] => only,
            _ => self.knot(Meaning::Joint, parts, false, 0),
        }
    }

    /// One input, which is possible once all of `parts` are met.
    pub fn input(&mut self, parts: Vec<Need>) -> Need {
        self.knot(Meaning::Joint, parts, true, 1)
    }

    /// Adds a deed, which starts its list.
    pub fn deed(&mut self, deed: Deed<'a>, parts: Vec<Need>) -> Need {
        let cost = deed.is_the_players().into();
        let need = self.knot(Meaning::Deed(deed), parts, true, cost);
        self.starts(need, deed.list);
        need
    }

    pub fn fact(&mut self, fact: Fact) -> Need {
        if let Some(&known) = self.facts.get(&fact) {
            return known;
        }
        let need = self.knot(Meaning::Fact(fact), Vec::new(), false, 0);
        self.facts.insert(fact, need);
        need
    }

    /// Notes one way for a fact to come about.
    pub fn brings(&mut self, cause: Need, fact: Fact) {
        let effect = self.fact(fact);
        self.knots[effect].parts.push(cause);
    }

    /// Notes a change that comes of `need`.
    pub fn writes(&mut self, need: Need, subject: Subject, write: Write) {
        let writers = self.writers.entry(subject).or_default();
        writers.push(Writer { write, need });
    }

    /// The rooms that a bare id may belong to. An absent `context` is any room.
    pub fn rooms_of(&self, id: Symbol, context: Option<RoomId>) -> Vec<RoomId> {
        match context {
            Some(room) => vec![room],
            None => self.homes.get(&id).cloned().unwrap_or_default(),
        }
    }

    /// That a condition holds.
    pub fn cond(&mut self, cond: &Cond, context: Option<RoomId>) -> Need {
        self.outcome(cond, true, context)
    }

    /// That a condition holds, or that it fails.
    pub fn outcome(&mut self, cond: &Cond, holds: bool, context: Option<RoomId>) -> Need {
        match cond {
            Cond::Always => self.knot(Meaning::Joint, Vec::new(), holds, 0),
            Cond::Not(inner) => self.outcome(inner, !holds, context),
            Cond::All(parts) | Cond::Any(parts) => {
                let each = parts.iter().map(|part| self.outcome(part, holds, context));
                let needs = each.collect();
                if matches!(cond, Cond::All(_)) == holds {
                    self.all(needs)
                } else {
                    self.any(needs)
                }
            }
            Cond::Room(room) if holds => self.fact(Fact::Room(*room)),
            Cond::Prop(prop, state) => self.prop_outcome(*prop, *state, holds, context),
            // These are costly to test, and walking about may change them.
            Cond::StandsIn { .. } | Cond::CanReach(_) => self.all(Vec::new()),
            _ => self.truth(cond.clone(), holds),
        }
    }

    fn prop_outcome(
        &mut self,
        prop: Symbol,
        state: Symbol,
        holds: bool,
        context: Option<RoomId>,
    ) -> Need {
        let rooms = &self.game.rooms;
        let homes = self.rooms_of(prop, context).into_iter();
        let slots: Vec<Slot> = homes
            .filter_map(|room| rooms[room].props.get(&prop).copied())
            .collect();
        let rooms_meant = if context.is_some() { 1 } else { rooms.len() };
        // The test fails in any room that has no such prop.
        if !holds && slots.len() < rooms_meant {
            return self.all(Vec::new());
        }
        let mut ways = Vec::new();
        for slot in slots {
            ways.push(self.truth(Cond::Is(slot, state.as_slot_value()), holds));
        }
        self.any(ways)
    }

    /// That a condition with no parts holds, or that it fails.
    pub fn truth(&mut self, cond: Cond, holds: bool) -> Need {
        let subject = Subject::of(&cond);
        let key = TruthKey {
            fingerprint: fingerprint(&cond),
            holds,
        };
        for &known in self.known_truths.get(&key).into_iter().flatten() {
            if matches!(&self.knots[known].meaning, Meaning::Truth(truth) if truth.cond == cond) {
                return known;
            }
        }
        let is_lasting = false;
        let truth = Truth {
            cond,
            holds,
            is_lasting,
        };
        let need = self.knot(Meaning::Truth(truth), Vec::new(), false, 0);
        self.truths.entry(subject).or_default().push(need);
        self.known_truths.entry(key).or_default().push(need);
        need
    }

    /// That a thing of a room can be seen there.
    pub fn visible(&mut self, room: RoomId, thing: &Thing) -> Need {
        let is_shown = self.truth(Cond::Is(thing.shown, SHOWN), true);
        let is_left_alone = self.truth(Cond::Is(thing.shown, 0), true);
        let holds = self.cond(&thing.visible, Some(room));
        let by_condition = self.all(vec![is_left_alone, holds]);
        let mut parts = vec![self.any(vec![by_condition, is_shown])];
        if let Some(actor) = thing.actor()
            && let Some(slot) = self.game.whereabouts_slot(actor.character)
        {
            let is_here = self.truth(Cond::Is(slot, room.as_slot_value()), true);
            let is_anywhere = self.truth(Cond::Is(slot, 0), true);
            parts.push(self.any(vec![is_here, is_anywhere]));
        }
        self.all(parts)
    }

    /// What the player can change at will, and what may change from outside.
    fn add_free_changes(&mut self) {
        let game = self.game;
        let at_will = self.input(Vec::new());
        self.writes(at_will, Subject::Position, Write::Anything);
        if game.players.len() > 1 || game.sheet.is_some() {
            for &item in game.items.keys() {
                self.writes(at_will, Subject::Item(item), Write::Take);
            }
        }
        let outside = self.fact(Fact::Outside);
        for (flag, &name) in game.flags.iter() {
            if is_remix_flag(game.name(name)) {
                self.writes(outside, Subject::Flag(flag), Write::Anything);
            }
        }
        for signal in &game.signals {
            self.brings(outside, Fact::Event(signal.id));
            if let Some(slot) = signal.once {
                self.writes(outside, Subject::Slot(slot), Write::Slot(1));
            }
        }
    }

    fn finish(mut self, goal: Need) -> Web<'a> {
        let done = self.game.objectives.iter().map(|objective| &objective.done);
        let objectives = done.map(|cond| self.cond(cond, None)).collect();
        self.add_free_changes();
        let mut held = FxHashMap::default();
        for (subject, needs) in &self.truths {
            let writers = self.writers.get(subject).map_or(&[][..], Vec::as_slice);
            link(&mut self.knots, needs, writers);
            for &need in needs {
                if let Meaning::Truth(truth) = &self.knots[need].meaning
                    && let (Cond::Has(item), true) = (&truth.cond, truth.holds)
                {
                    held.insert(*item, need);
                }
            }
        }
        Web {
            game: self.game,
            knots: self.knots,
            goal,
            objectives,
            facts: self.facts,
            held,
        }
    }
}

fn homes_of(game: &Game) -> FxHashMap<Symbol, Vec<RoomId>> {
    let mut homes: FxHashMap<Symbol, Vec<RoomId>> = FxHashMap::default();
    for (id, room) in game.rooms.iter() {
        let mut names: Vec<Symbol> = room.things.iter().map(|thing| thing.id).collect();
        names.extend(room.props.keys());
        names.extend(room.overrides.keys());
        names.extend(room.topics.iter().map(|conversation| conversation.who));
        for name in names {
            let rooms = homes.entry(name).or_default();
            if rooms.last() != Some(&id) {
                rooms.push(id);
            }
        }
    }
    homes
}
