//! What a player who cannot see the screen would miss, or could not name.

use crate::check::checker::Checker;
use crate::game::{Game, Room, Rules, Symbol, TextId, Thing, VerbId};
use crate::load::Problem;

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
        for thing in &room.things {
            check_thing(checker, room, thing);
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

fn check_thing(checker: &mut Checker, room: &Room, thing: &Thing) {
    let game = checker.game;
    let problems = if thing.is_target {
        vec![
            bad_name(checker, room, thing),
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

fn bad_name(checker: &Checker, room: &Room, thing: &Thing) -> Option<Problem> {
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
    let mut others = room.things.iter();
    if others.any(|other| is_confusable(checker, thing, name, other)) {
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

/// Whether `other` comes before `thing`, is there when it is, and has its name in some language.
fn is_confusable(checker: &Checker, thing: &Thing, name: TextId, other: &Thing) -> bool {
    let Checker { game, usage, .. } = checker;
    let Some(other_name) = other.name else {
        return false;
    };
    if !other.is_target || other.number >= thing.number || other.visible != thing.visible {
        return false;
    }
    // One may stand in for the other, if commands show and hide both.
    if usage.is_toggled(thing.id) && usage.is_toggled(other.id) {
        return false;
    }
    let mut languages = game.languages.values();
    languages.any(|language| language.texts[other_name] == language.texts[name])
}

fn missing_look(game: &Game, room: &Room, thing: &Thing) -> Option<Problem> {
    let has_look = room.looks.contains_key(&thing.id)
        || thing.description.is_some()
        || is_looked_at(game, &room.rules, thing.id)
        || is_looked_at(game, &game.rules, thing.id);
    if has_look || thing.exit.is_some() || game.is_playable(thing) {
        return None;
    }
    let message = format!("`{}` has no look text", game.name(thing.id));
    let fix = "add it to the room's `look`";
    Some(Problem::warning("no-look", thing.origin, message, fix))
}

fn missing_topics(game: &Game, room: &Room, thing: &Thing) -> Option<Problem> {
    let talk = game.known_verbs.talk?;
    let has_answer = room.topics_of(thing.id).is_some()
        || answers(&room.rules, talk, thing.id)
        || answers(&game.rules, talk, thing.id);
    if has_answer || thing.actor().is_none() || game.is_playable(thing) {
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
