//! The ways that a list can start: rules, topics, passages, hooks, scripts and the rest.

use rustc_hash::FxHashMap;

use super::truths::{Subject, Write};
use super::weaver::Weaver;
use super::web::{Act, Deed, Fact, Need};
use crate::game::{
    Command, Cond, Game, Item, ListId, Listener, MenuOption, Room, RoomId, Rule, Rules, SeenKey,
    Stat, Symbol, Thing,
};

/// Of the earlier rules that would answer first, only this many are allowed for.
const MOST_RIVALS: usize = 8;

/// A thing that a player can name.
struct Target<'a> {
    room: RoomId,
    thing: &'a Thing,
}

/// The targets that have each id, in the order of their rooms.
type Targets<'a> = FxHashMap<Symbol, Vec<Target<'a>>>;

fn targets_of(game: &Game) -> Targets<'_> {
    let mut targets = Targets::default();
    for (id, room) in game.rooms.iter() {
        for thing in room.things.iter().filter(|thing| thing.is_target) {
            targets
                .entry(thing.id)
                .or_default()
                .push(Target { room: id, thing });
        }
    }
    targets
}

fn of_room<'t, 'a>(targets: &'t [Target<'a>], room: RoomId) -> &'t [Target<'a>] {
    let start = targets.partition_point(|target| target.room < room);
    let end = targets.partition_point(|target| target.room <= room);
    &targets[start..end]
}

impl<'a> Weaver<'a> {
    pub(super) fn add_deeds(&mut self) {
        let game = self.game;
        let targets = targets_of(game);
        // Closing a close-up, or a first switch of player, runs `init`.
        let has_close_ups = game.rooms.values().any(|room| room.is_close_up);
        let reruns_init = has_close_ups || game.players.len() > 1;
        for (id, room) in game.rooms.iter() {
            self.add_comings_and_goings(id, room, reruns_init);
            self.add_rules(&room.rules, Some(id), &targets);
            self.add_topics(id, room, &targets);
            self.add_listeners(&room.listeners, Some(id));
            for thing in &room.things {
                self.add_hooks(id, thing);
            }
        }
        self.add_rules(&game.rules, None, &targets);
        self.add_listeners(&game.listeners, None);
        self.add_passages();
        self.add_items();
        self.add_journeys();
        self.add_creation();
    }

    fn add_comings_and_goings(&mut self, id: RoomId, room: &Room, reruns_init: bool) {
        let arrival = self.fact(Fact::Arrival(id));
        let presence = self.fact(Fact::Room(id));
        self.brings(arrival, Fact::Room(id));
        self.starts(arrival, room.on_enter);
        let parts = vec![self.fact(Fact::Welcome), presence];
        let after_intro = self.all(parts);
        self.starts(after_intro, room.on_enter);
        self.starts(arrival, room.init);
        // Leaving runs `exit`.
        let from_here = self.input(vec![presence]);
        self.starts(from_here, room.exit);
        self.writes(presence, Subject::Slot(room.visited), Write::Slot(1));
        if reruns_init {
            self.starts(from_here, room.init);
        }
    }

    fn add_rules(&mut self, rules: &'a Rules, room: Option<RoomId>, targets: &Targets) {
        for rule in &rules.all {
            let mut parts = Vec::from_iter(room.map(|room| self.fact(Fact::Room(room))));
            if rule.b.is_empty() {
                parts.push(self.at_hand(&rule.a, room, targets));
            } else {
                let held = rule.a.iter().map(|&item| self.truth(Cond::Has(item), true));
                let held = held.collect();
                parts.push(self.any(held));
                parts.push(self.at_hand(&rule.b, room, targets));
            }
            parts.push(self.cond(&rule.cond, room));
            for rival in rivals(rules, rule) {
                parts.push(self.outcome(&rival.cond, false, room));
            }
            let deed = Deed {
                act: Act::Rule(rule),
                list: Some(rule.list),
                room,
                origin: rule.origin,
            };
            self.deed(deed, parts);
        }
    }

    /// That one of these terms is in the bag or in sight.
    fn at_hand(&mut self, terms: &[Symbol], room: Option<RoomId>, targets: &Targets) -> Need {
        let mut ways = Vec::new();
        for &term in terms {
            if self.game.items.contains_key(&term) {
                ways.push(self.truth(Cond::Has(term), true));
            }
            if self.game.player_index(term).is_some() || self.is_floor_id(term) {
                ways.push(self.all(Vec::new()));
            }
            let Some(namesakes) = targets.get(&term) else {
                continue;
            };
            match room {
                Some(room) => ways.extend(self.each_in_sight(of_room(namesakes, room))),
                None => ways.push(self.any_in_sight(term, namesakes)),
            }
        }
        self.any(ways)
    }

    fn each_in_sight(&mut self, targets: &[Target]) -> Vec<Need> {
        let mut needs = Vec::new();
        for &Target { room, thing } in targets {
            let parts = vec![self.fact(Fact::Room(room)), self.visible(room, thing)];
            needs.push(self.all(parts));
        }
        needs
    }

    fn any_in_sight(&mut self, term: Symbol, namesakes: &[Target]) -> Need {
        if let Some(&known) = self.in_sight_anywhere.get(&term) {
            return known;
        }
        let ways = self.each_in_sight(namesakes);
        let need = self.any(ways);
        self.in_sight_anywhere.insert(term, need);
        need
    }

    fn is_floor_id(&self, term: Symbol) -> bool {
        self.game.sheet.is_some() && Item::is_floor_id(self.game.name(term))
    }

    fn add_topics(&mut self, id: RoomId, room: &'a Room, targets: &Targets) {
        for conversation in &room.topics {
            let who = conversation.who;
            if self.game.known_verbs.talk.is_some() {
                let parts = vec![
                    self.fact(Fact::Room(id)),
                    self.at_hand(&[who], Some(id), targets),
                ];
                let greeting = self.input(parts);
                self.brings(greeting, Fact::Talk(id, who));
            }
            let talk = self.fact(Fact::Talk(id, who));
            for topic in &conversation.options {
                self.add_option(topic, talk, Some(who), Some(id));
            }
        }
    }

    /// `who` is present for a topic, which stays on offer once it has been picked.
    pub(super) fn add_option(
        &mut self,
        option: &'a MenuOption,
        menu: Need,
        who: Option<Symbol>,
        room: Option<RoomId>,
    ) -> Need {
        let mut parts = vec![menu, self.cond(&option.cond, room)];
        let mark = match option.seen {
            Some(SeenKey::Global(slot)) => Some(slot),
            Some(SeenKey::PerRoom(_)) | None => None,
        };
        if let Some(slot) = mark
            && who.is_none()
        {
            parts.push(self.truth(Cond::Marked(slot), false));
        }
        let deed = Deed {
            act: Act::Pick(option, who),
            list: Some(option.list),
            room,
            origin: option.origin,
        };
        let pick = self.deed(deed, parts);
        if let Some(slot) = mark {
            self.brings(pick, Fact::Marking(slot));
            let marking = self.fact(Fact::Marking(slot));
            self.writes(marking, Subject::Slot(slot), Write::Slot(1));
        }
        pick
    }

    fn add_listeners(&mut self, listeners: &[Listener], room: Option<RoomId>) {
        for listener in listeners {
            let event = self.fact(Fact::Event(listener.event));
            let mut parts = vec![event, self.cond(&listener.cond, room)];
            parts.extend(
                listener
                    .once
                    .map(|slot| self.truth(Cond::Marked(slot), false)),
            );
            let deed = Deed {
                act: Act::Listener(listener.event),
                list: Some(listener.list),
                room,
                origin: listener.origin,
            };
            let hearing = self.deed(deed, parts);
            if let Some(slot) = listener.once {
                self.writes(hearing, Subject::Slot(slot), Write::Slot(1));
            }
        }
    }

    fn add_hooks(&mut self, room: RoomId, thing: &Thing) {
        for hook in thing.hooks.of_walking().chain(thing.hooks.of_cursor()) {
            let mut parts = vec![self.fact(Fact::Room(room))];
            if Some(hook) == thing.hooks.feet_in {
                parts.push(self.visible(room, thing));
            }
            let deed = Deed {
                act: Act::Touch(thing.id),
                list: Some(hook),
                room: Some(room),
                origin: thing.origin,
            };
            self.deed(deed, parts);
        }
    }

    /// A book ends where its passages give out.
    fn add_passages(&mut self) {
        let game = self.game;
        for (id, node) in game.nodes.iter() {
            let passage = self.fact(Fact::Passage(id));
            if game.is_gamebook && node.offers.is_empty() {
                self.brings(passage, Fact::End);
            }
            for option in &node.offers {
                let pick = self.add_option(option, passage, None, None);
                if game.is_gamebook && !turns_a_page(game, option.list) {
                    self.brings(pick, Fact::End);
                }
            }
        }
    }

    fn add_items(&mut self) {
        let mut items = Vec::from_iter(&self.game.items);
        items.sort_by_key(|(id, _)| **id);
        for (&id, item) in items {
            if !item.usable && item.close_up.is_none() {
                continue;
            }
            let held = self.truth(Cond::Has(id), true);
            let deed = Deed {
                act: Act::Use(id),
                list: item.on_use,
                room: None,
                origin: item.origin,
            };
            let using = self.deed(deed, vec![held]);
            self.writes(using, Subject::Item(id), Write::Take);
            if let Some(close_up) = item.close_up {
                self.brings(using, Fact::Arrival(close_up));
            }
        }
    }

    fn add_journeys(&mut self) {
        let game = self.game;
        for (id, place) in game.places.iter() {
            let unlocked = self.truth(Cond::Unlocked(id), true);
            let deed = Deed {
                act: Act::Travel(id),
                list: None,
                room: None,
                origin: game.rooms[place.room].origin,
            };
            let journey = self.deed(deed, vec![unlocked]);
            self.brings(journey, Fact::Arrival(place.room));
        }
        if let Some(menu) = game.menu_scene {
            let opening = self.input(Vec::new());
            self.brings(opening, Fact::Arrival(menu));
        }
    }

    fn add_creation(&mut self) {
        let creation = self.fact(Fact::Creation);
        for stat in Stat::ALL {
            self.writes(creation, Subject::of_stat(stat), Write::Anything);
        }
        for perk in self.game.sheet.iter().flat_map(|sheet| &sheet.perks) {
            self.writes(creation, Subject::Slot(perk.owned), Write::Slot(1));
        }
    }
}

/// The earlier rules that answer in this one's place whenever their conditions hold.
fn rivals<'r>(rules: &'r Rules, rule: &'r Rule) -> impl Iterator<Item = &'r Rule> {
    let namesakes = rule
        .a
        .first()
        .into_iter()
        .flat_map(|&term| rules.naming(term));
    let earlier = namesakes
        .take(MOST_RIVALS)
        .take_while(move |other| !std::ptr::eq(*other, rule));
    earlier.filter(move |other| other.has_sentences_of(rule))
}

fn turns_a_page(game: &Game, list: ListId) -> bool {
    let nested = game.nested(list).into_iter();
    let mut steps = nested.flat_map(|list| &game.lists[list].steps);
    steps.any(|step| matches!(step.command, Command::Node(_)))
}
