//! Games in which every rule is in reach at once.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::{Value, json};

use crate::game::{Cond, Game, Id, RoomId, Rule};
use crate::i18n::LanguagePack;
use crate::tests::random_games::Dice;
use crate::tests::rig::{game_of, in_project};

/// Words of no language, so that one set serves them all.
const NOUNS: [&str; 5] = ["zork", "blim", "krud", "vemp", "snab"];
const VERBS: [&str; 9] = [
    "look", "take", "talk", "use", "give", "open", "close", "push", "pull",
];
const THINGS: usize = 4;
const ITEMS: usize = 3;
const RULES: usize = 8;

/// The verb and the terms of a rule, by id.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Act {
    pub verb: String,
    pub first: String,
    pub second: Option<String>,
}

fn acts_of_rule(rule: &Rule, game: &Game) -> Vec<Act> {
    let mut seconds: Vec<Option<String>> = rule
        .b
        .iter()
        .map(|&id| Some(game.name(id).into()))
        .collect();
    if seconds.is_empty() {
        seconds.push(None);
    }
    let mut acts = Vec::new();
    for &verb in &rule.verbs {
        for &first in &rule.a {
            for second in &seconds {
                acts.push(Act {
                    verb: game.name(game.verbs[verb].id).into(),
                    first: game.name(first).into(),
                    second: second.clone(),
                });
            }
        }
    }
    acts
}

/// Those of the first room's own rules, and of the game's.
pub fn acts(game: &Game) -> BTreeSet<Act> {
    let room = &game.rooms[game.players[0].room];
    let rules = room.rules.all.iter().chain(&game.rules.all);
    rules.flat_map(|rule| acts_of_rule(rule, game)).collect()
}

/// The demo, begun in one room with every item in the bag, all things in sight and no conditions.
pub fn demo_laid_open(room: usize) -> Option<Arc<Game>> {
    let (mut game, _) = Game::load(in_project("games/demo")).unwrap();
    let room = RoomId::from_index(room);
    game.rooms.get(room)?;
    game.sheet = None;
    game.start.intro = None;
    game.players[0].room = room;
    game.players[0].bag = game.items.keys().copied().collect();
    let room = &mut game.rooms[room];
    room.on_enter = None;
    for thing in &mut room.things {
        thing.visible = Cond::default();
    }
    for rule in room.rules.all.iter_mut().chain(&mut game.rules.all) {
        rule.cond = Cond::default();
    }
    Some(Arc::new(game))
}

/// One noun or two, with a joining word of the language or none between them.
fn overlapping_name(dice: &mut Dice, pack: &LanguagePack) -> String {
    let vocabulary = pack.vocabulary();
    let join = pack.defaults().verbs["use"].join.as_deref().unwrap();
    let first = dice.of(&NOUNS);
    let second = dice.of(&NOUNS);
    match dice.below(8) {
        _ if first == second => first.into(),
        0 | 1 => first.into(),
        2 => format!("{first} {join} {second}"),
        3 => format!("{first} {} {second}", vocabulary.and.usual()),
        4 => format!("{first} {} {second}", vocabulary.linkers.usual()),
        _ => format!("{first} {second}"),
    }
}

/// Each rule sets a flag that is named after its verb.
fn rule(dice: &mut Dice, number: usize) -> Value {
    let verb = dice.of(&VERBS);
    let thing = format!("thing{}", dice.below(THINGS));
    let item = format!("item{}", dice.below(ITEMS));
    let commands = json!([{ "set": format!("{verb}{number}") }]);
    if verb == "give" || (verb == "use" && dice.below(3) > 0) {
        return json!({ "verb": verb, "a": item, "b": thing, "do": commands });
    }
    json!({ "verb": verb, "a": dice.of(&[thing.clone(), thing, item]), "do": commands })
}

/// One room, in which names share words.
pub fn game_of_overlapping_names(seed: u64, language: &str) -> Arc<Game> {
    let mut dice = Dice::new(seed);
    let pack = LanguagePack::find(language);
    let mut named = |kind: &str, count: usize| -> Value {
        let entry = |index| {
            (
                format!("{kind}{index}"),
                json!({ "name": overlapping_name(&mut dice, pack) }),
            )
        };
        (0..count).map(entry).collect()
    };
    let things = named("thing", THINGS);
    let items = named("item", ITEMS);
    let bag: Vec<&String> = items.as_object().unwrap().keys().collect();
    let rules: Vec<Value> = (0..RULES).map(|number| rule(&mut dice, number)).collect();
    let game = json!({
        "id": "names",
        "title": "Names",
        "lang": language,
        "start": { "room": "room", "inventory": bag },
        "items": items,
        "rooms": [{ "id": "room", "hotspots": things, "on": rules }],
    });
    game_of(&game.to_string())
}
