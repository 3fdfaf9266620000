//! Checks each action against the three harmless kinds.

use rustc_hash::{FxHashMap, FxHashSet};

use super::actions::{Action, Clause, actions, sentence_of};
use super::doors::Doors;
use crate::engine::{self, Context, Intent, Move, State};
use crate::game::{Change, Cond, Effect, FlagId, Game, RoomId, Rule, SlotKind, Thing, Value};
use crate::solve::liveness::Liveness;
use crate::solve::needs::{Subject, Write};

/// Whether a game that can be won at its start can be won from every state.
pub fn is_harmless(live: &Liveness) -> bool {
    if !has_only_rules_and_topics(live) || !can_pool_items(live.game) {
        return false;
    }
    let Some(actions) = actions(live) else {
        return false;
    };
    let mut writes: FxHashMap<Subject, Vec<(usize, Write)>> = FxHashMap::default();
    for (index, action) in actions.iter().enumerate() {
        for &(subject, write) in &action.writes {
            writes.entry(subject).or_default().push((index, write));
        }
    }
    let mut start = State::new(live.game, 0);
    if engine::step(live.game, &mut start, &Move::Start, &mut Context::default()).is_err() {
        return false;
    }
    let mut judge = Judge {
        game: live.game,
        actions: &actions,
        writes,
        doors: Doors::of(live.game, &actions),
        start,
        switches: FxHashSet::default(),
    };
    let flags = live.game.flags.iter().map(|(flag, _)| flag);
    judge.switches = flags.filter(|&flag| judge.is_switch(flag)).collect();
    (0..actions.len()).all(|index| judge.is_harmless(index))
}

/// Whether nothing else in the game can change what is live.
fn has_only_rules_and_topics(live: &Liveness) -> bool {
    let game = live.game;
    let of_rooms = game
        .rooms
        .values()
        .flat_map(|room| [room.on_enter, room.init, room.exit])
        .flatten();
    let of_scripts = game.scripts.values().map(|script| script.list);
    let of_listeners = game.all_listeners().map(|listener| listener.list);
    let has_other_lists = of_rooms
        .chain(of_scripts)
        .chain(of_listeners)
        .any(|list| live.lists[list]);
    let has_other_moves = game.sheet.is_some()
        || game.menu_scene.is_some()
        || game.places.len() > 0
        || game
            .items
            .iter()
            .any(|(&id, item)| live.use_matters(id, item));
    let intro = game
        .start
        .intro
        .map(|list| Action::of_list(list, None, live));
    let is_intro_plain =
        intro.is_none_or(|action| action.is_some_and(|action| action.leads_to.is_none()));
    is_intro_plain
        && !has_other_lists
        && !has_other_moves
        && !live.has_hooks()
        && game.invariants.is_empty()
}

/// Whether the players start together, and can always come back there to hand things over.
fn can_pool_items(game: &Game) -> bool {
    let [first, _, ..] = &game.players[..] else {
        return true;
    };
    let room = &game.rooms[first.room];
    let are_at_hand = game.players.iter().all(|player| {
        let is_fixed = game.whereabouts_slot(player.id).is_none();
        let is_seen = room.actor_of(player.id).is_none_or(|thing| {
            thing.is_target && thing.visible == Cond::Always && is_fixed && !is_toggled(game, thing)
        });
        player.room == first.room && is_seen
    });
    let Some(give) = game.known_verbs.give else {
        return are_at_hand && game.shared_bag;
    };
    let names_a_player = |rule: &Rule| {
        rule.terms().any(|term| {
            game.player_index(term).is_some()
                || room
                    .thing(term)
                    .is_some_and(|thing| game.is_playable(thing))
        })
    };
    let is_intercepted = game
        .all_rules()
        .any(|rule| rule.verbs.contains(&give) && names_a_player(rule))
        || game
            .kind_rules
            .iter()
            .any(|rule| rule.verbs.contains(&give));
    are_at_hand && !is_intercepted
}

fn is_toggled(game: &Game, thing: &Thing) -> bool {
    let mut effects = game.all_effects();
    effects.any(|effect| matches!(effect, Effect::Change(Change::Hide(id)) if id == thing.id))
}

struct Judge<'a> {
    game: &'a Game,
    actions: &'a [Action<'a>],
    /// Each with the index of its action.
    writes: FxHashMap<Subject, Vec<(usize, Write)>>,
    doors: Doors<'a>,
    /// After the intro.
    start: State,
    /// The flags that the player can turn either way, whenever they like.
    switches: FxHashSet<FlagId>,
}

impl Judge<'_> {
    fn is_harmless(&self, index: usize) -> bool {
        let action = &self.actions[index];
        if let Some(to) = action.leads_to {
            return self.is_door(action, to);
        }
        let turns_switch = action
            .writes
            .iter()
            .any(|(subject, _)| self.is_of_switch(*subject));
        let is_kept = |clause: &Clause| {
            self.is_at_will(clause)
                || self
                    .spoilers(clause)
                    .is_some_and(|mut spoilers| spoilers.all(|other| other == index))
        };
        turns_switch || (action.branches.is_empty() && action.needs.iter().all(is_kept))
    }

    fn is_of_switch(&self, subject: Subject) -> bool {
        matches!(subject, Subject::Flag(flag) if self.switches.contains(&flag))
    }

    fn is_at_will(&self, clause: &Clause) -> bool {
        match clause.cond {
            Cond::Flag(flag) => self.switches.contains(&flag),
            Cond::Player(_) | Cond::Room(_) => true,
            _ => false,
        }
    }

    /// The actions that can undo a clause. Absent if walking about, or a gift, can too.
    fn spoilers(&self, clause: &Clause) -> Option<impl Iterator<Item = usize>> {
        let is_undone_otherwise = match clause.cond {
            Cond::Marked(slot) => !clause.holds && self.game.slots.kind(slot) == SlotKind::Visited,
            Cond::Has(_) => !clause.holds && self.game.players.len() > 1,
            _ => Subject::of(&clause.cond) == Subject::Position,
        };
        let writes = self
            .writes
            .get(&Subject::of(&clause.cond))
            .into_iter()
            .flatten();
        let undoing = writes.filter(|(_, write)| write.can_make(&clause.cond, !clause.holds));
        (!is_undone_otherwise).then(|| undoing.map(|&(index, _)| index))
    }

    /// Whether it stays so for every player, once it is so.
    fn is_lasting(&self, clause: &Clause) -> bool {
        let is_of_item = matches!(clause.cond, Cond::Has(_));
        let can_change_hands = is_of_item && self.game.players.len() > 1;
        !can_change_hands
            && self
                .spoilers(clause)
                .is_some_and(|mut spoilers| spoilers.next().is_none())
    }

    fn is_door(&self, door: &Action, to: RoomId) -> bool {
        let only_moves = door.writes.is_empty() && door.branches.is_empty();
        only_moves
            && door.needs.iter().all(|clause| self.is_lasting(clause))
            && self.doors.has_way_back(door, to, &self.start)
    }

    /// Whether only one sentence changes a flag, needs nothing else, and turns it each time.
    fn is_switch(&self, flag: FlagId) -> bool {
        let Some(writes) = self.writes.get(&Subject::Flag(flag)) else {
            return false;
        };
        let first = &self.actions[writes[0].0];
        let (Some(room), Some(intent)) = (first.room, first.rule.and_then(sentence_of)) else {
            return false;
        };
        let is_own = |cond: &Cond| *cond == Cond::Flag(flag) || *cond == Cond::Flag(flag).negated();
        let is_constant = |clause: &Clause| matches!(clause.cond, Cond::Is(slot, _) if !self.writes.contains_key(&Subject::Slot(slot)));
        let is_part = |action: &Action| {
            action.room == Some(room)
                && action
                    .rule
                    .is_some_and(|rule| sentence_of(rule) == Some(intent))
                && action.leads_to.is_none()
                && action
                    .writes
                    .iter()
                    .all(|(subject, _)| *subject == Subject::Flag(flag))
                && action.branches.iter().all(|cond| is_own(cond))
                && action
                    .needs
                    .iter()
                    .all(|clause| is_own(&clause.cond) || is_constant(clause))
        };
        writes
            .iter()
            .all(|&(index, _)| is_part(&self.actions[index]))
            && [true, false]
                .into_iter()
                .all(|is_on| self.turns(flag, is_on, room, intent))
    }

    fn turns(&self, flag: FlagId, is_on: bool, room: RoomId, intent: Intent) -> bool {
        let mut state = self.start.clone();
        state.player_mut().room = room;
        state.flags[flag] = Value::Bool(is_on);
        let act = Move::Act {
            intent,
            paced: false,
        };
        let mut context = Context {
            walks_in: Some(self.game.rooms.filled(false)),
            ..Context::default()
        };
        let is_played = engine::step(self.game, &mut state, &act, &mut context).is_ok();
        is_played && !state.done && state.flags[flag].is_true() != is_on
    }
}
