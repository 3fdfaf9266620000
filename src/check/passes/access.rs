//! What a player who cannot see the screen would miss, or could not name.

use rustc_hash::FxHashMap;

use crate::check::checker::Checker;
use crate::check::usage::Usage;
use crate::game::{Game, LangId, Room, Rules, Symbol, TextId, Thing, VerbId};
use crate::load::Problem;

/// A name, as one language has it.
#[derive(PartialEq, Eq, Hash)]
struct Name<'a> {
    language: LangId,
    text: &'a str,
}

/// The targets of a room that go by each name.
type Namesakes<'a> = FxHashMap<Name<'a>, Vec<&'a Thing>>;

pub fn check(checker: &mut Checker) {
    let game = checker.game;
    for (room, written) in game.rooms.values().zip(&checker.notes.game.rooms) {
        if room.description.is_none() && written.decor.is_none() {
            let name = game.name(room.id);
            let message = format!("room `{name}` has no description");
            let fix = "add a `description`";
            let problem = Problem::warning("room-undescribed", room.origin, message, fix);
            checker.report(problem.about(name));
        }
        let namesakes = namesakes_in(game, room);
        for thing in &room.things {
            check_thing(checker, room, thing, &namesakes);
        }
    }
    for (&id, item) in &game.items {
        if item.look.is_none() && !is_looked_at(game, &game.rules, id) {
            let name = game.name(id);
            let message = format!("item `{name}` has no look text");
            let fix = "add `look` or `description`";
            checker.report(Problem::warning("no-look", item.origin, message, fix).about(name));
        }
    }
}

fn namesakes_in<'a>(game: &'a Game, room: &'a Room) -> Namesakes<'a> {
    let mut namesakes = Namesakes::default();
    for thing in room.things.iter().filter(|thing| thing.is_target) {
        let Some(text) = thing.name else {
            continue;
        };
        for name in in_each_language(game, text) {
            namesakes.entry(name).or_default().push(thing);
        }
    }
    namesakes
}

fn in_each_language(game: &Game, name: TextId) -> impl Iterator<Item = Name<'_>> {
    game.languages.iter().map(move |(id, language)| Name {
        language: id,
        text: &language.texts[name],
    })
}

fn check_thing<'a>(
    checker: &mut Checker<'a>,
    room: &Room,
    thing: &Thing,
    namesakes: &Namesakes<'a>,
) {
    let game = checker.game;
    let problems = if thing.is_target {
        vec![
            bad_name(checker, thing, namesakes),
            missing_look(game, room, thing),
            missing_topics(game, room, thing),
        ]
    } else {
        vec![unnamed_hook(game, thing)]
    };
    let id = game.name(thing.id);
    for problem in problems.into_iter().flatten() {
        let path = format!("{}/{id}", game.name(room.id));
        checker.report(problem.about(id).about(&path));
    }
}

fn unnamed_hook(game: &Game, thing: &Thing) -> Option<Problem> {
    if thing.hooks.of_cursor().count() == 0 {
        return None;
    }
    let id = game.name(thing.id);
    let message =
        format!("`{id}` answers the cursor but has no name, so it must be found with `explore`");
    let fix = "add a `name`";
    Some(Problem::warning("hook-unnamed", thing.origin, message, fix))
}

fn bad_name<'a>(
    checker: &Checker<'a>,
    thing: &Thing,
    namesakes: &Namesakes<'a>,
) -> Option<Problem> {
    let id = checker.game.name(thing.id);
    let origin = thing.origin;
    let Some(name) = thing.name.or(thing.description) else {
        // An actor goes by their character's name.
        if thing.actor().is_some() {
            return None;
        }
        let message = format!("`{id}` has no name, so its id is read out");
        let fix = "add a `name`";
        return Some(Problem::warning("thing-unnamed", origin, message, fix));
    };
    if !can_be_typed(checker.game, name) {
        let message = format!("the name of `{id}` has no letter or digit to type");
        let fix = "name it in words";
        return Some(Problem::warning("name-unspeakable", origin, message, fix));
    }
    let names = in_each_language(checker.game, name);
    let mut others = names.filter_map(|name| namesakes.get(&name)).flatten();
    if others.any(|other| is_confusable(checker.usage, thing, other)) {
        let message =
            format!("`{id}` has the same name as another thing here, so they sound alike");
        let fix = "tell them apart";
        return Some(Problem::warning("name-shared", origin, message, fix));
    }
    None
}

fn can_be_typed(game: &Game, name: TextId) -> bool {
    let mut languages = game.languages.values();
    languages.all(|language| language.texts[name].contains(char::is_alphanumeric))
}

/// Whether a namesake comes before `thing`, and is there when it is.
fn is_confusable(usage: &Usage, thing: &Thing, other: &Thing) -> bool {
    // One may stand in for the other, if commands show and hide both.
    let take_turns = usage.is_toggled(thing.id) && usage.is_toggled(other.id);
    other.number < thing.number && other.visible == thing.visible && !take_turns
}

fn missing_look(game: &Game, room: &Room, thing: &Thing) -> Option<Problem> {
    if thing.exit.is_some() || game.is_playable(thing) {
        return None;
    }
    let has_look = room.looks.contains_key(&thing.id)
        || thing.description.is_some()
        || is_looked_at(game, &room.rules, thing.id)
        || is_looked_at(game, &game.rules, thing.id);
    if has_look {
        return None;
    }
    let message = format!("`{}` has no look text", game.name(thing.id));
    let fix = "add it to the room's `look`";
    Some(Problem::warning("no-look", thing.origin, message, fix))
}

fn missing_topics(game: &Game, room: &Room, thing: &Thing) -> Option<Problem> {
    let talk = game.known_verbs.talk?;
    if thing.actor().is_none() || game.is_playable(thing) {
        return None;
    }
    let has_answer = room.topics_of(thing.id).is_some()
        || answers(&room.rules, talk, thing.id)
        || answers(&game.rules, talk, thing.id);
    if has_answer {
        return None;
    }
    let message = format!("`{}` has nothing to say", game.name(thing.id));
    let fix = "add topics to the room's `talk`";
    Some(Problem::warning("no-topics", thing.origin, message, fix))
}

/// A game with no verb for looking needs no look texts, unless it is a book.
fn is_looked_at(game: &Game, rules: &Rules, id: Symbol) -> bool {
    match game.known_verbs.look {
        Some(look) => answers(rules, look, id),
        None => !game.is_gamebook,
    }
}

fn answers(rules: &Rules, verb: VerbId, id: Symbol) -> bool {
    rules.naming(id).any(|rule| rule.verbs.contains(&verb))
}
