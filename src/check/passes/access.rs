//! What a player who cannot see the screen would miss, or could not name.

use crate::check::Checker;
use crate::game::{Game, Room, Rules, Symbol, TextId, Thing, VerbId};
use crate::load::Problem;

pub fn check(checker: &Checker) {
    let game = checker.game;
    for (room, (json, _)) in game.rooms.values().zip(&checker.notes.rooms) {
        let name = game.name(room.id);
        if room.description.is_none() && !json.has("decor") {
            checker.report(
                Problem::warning(
                    "room-undescribed",
                    room.origin,
                    format!("room `{name}` has no description"),
                    "add a `description`",
                )
                .about(name),
            );
        }
        room.things.iter().for_each(|one| thing(checker, room, one));
    }
    for (id, item) in game
        .items
        .iter()
        .filter(|(id, item)| item.look.is_none() && !is_looked_at(game, &game.rules, **id))
    {
        let name = game.name(*id);
        checker.report(
            Problem::warning(
                "no-look",
                item.origin,
                format!("item `{name}` has no look text"),
                "add `look` or `description`",
            )
            .about(name),
        );
    }
}

fn is_looked_at(game: &Game, rules: &Rules, id: Symbol) -> bool {
    game.known_verbs.look.map_or(!game.is_gamebook, |look| {
        rules.naming(id).any(|rule| rule.verbs.contains(&look))
    })
}

fn thing(checker: &Checker, room: &Room, thing: &Thing) {
    let (game, id) = (checker.game, checker.game.name(thing.id));
    let warn = |code, message: String, fix: &str| {
        checker.report(
            Problem::warning(code, thing.origin, message, fix)
                .about(id)
                .about(&format!("{}/{id}", game.name(room.id))),
        )
    };
    if !thing.is_target {
        if thing.hooks.of_cursor().next().is_some() {
            warn(
                "hook-unnamed",
                format!(
                    "`{id}` answers the cursor but has no name, so it must be found with `explore`"
                ),
                "add a `name`",
            );
        }
        return;
    }
    let is_player = thing
        .actor()
        .is_some_and(|actor| actor.controllable || game.player_index(actor.character).is_some());
    let is_answered = |verb: Option<VerbId>| {
        room.rules
            .naming(thing.id)
            .chain(game.rules.naming(thing.id))
            .any(|rule| verb.is_none_or(|verb| rule.verbs.contains(&verb)))
    };
    match thing.name.or(thing.description) {
        None if thing.actor().is_none() => warn(
            "thing-unnamed",
            format!("`{id}` has no name, so its id is read out"),
            "add a `name`",
        ),
        Some(name)
            if game
                .languages
                .values()
                .any(|language| !language.texts[name].contains(char::is_alphanumeric)) =>
        {
            warn(
                "name-unspeakable",
                format!("the name of `{id}` has no letter or digit to type"),
                "name it in words",
            );
        }
        Some(name) => {
            // One may stand in for the other, if commands show and hide both.
            let is_toggled = |thing: &Thing| game.toggled().any(|id| id == thing.id);
            let is_twin = |other: &&Thing| {
                other.is_target && other.number < thing.number && other.visible == thing.visible
            };
            let reads_the_same = |other: TextId| {
                game.languages
                    .values()
                    .any(|language| language.texts[other] == language.texts[name])
            };
            let is_confusable = |other: &Thing| {
                other.name.is_some_and(reads_the_same) && !(is_toggled(thing) && is_toggled(other))
            };
            if room.things.iter().filter(is_twin).any(is_confusable) {
                warn(
                    "name-shared",
                    format!("`{id}` has the same name as another thing here, so they sound alike"),
                    "tell them apart",
                );
            }
        }
        None => {}
    }
    let has_look = room.looks.contains_key(&thing.id)
        || thing.description.is_some()
        || is_looked_at(game, &room.rules, thing.id)
        || is_looked_at(game, &game.rules, thing.id);
    if !has_look && thing.exit.is_none() && !is_player {
        warn(
            "no-look",
            format!("`{id}` has no look text"),
            "add it to the room's `look`",
        );
    }
    if thing.actor().is_some()
        && !is_player
        && room.topics_of(thing.id).is_none()
        && !is_answered(game.known_verbs.talk)
        && game.known_verbs.talk.is_some()
    {
        warn(
            "no-topics",
            format!("`{id}` has nothing to say"),
            "add topics to the room's `talk`",
        );
    }
}
