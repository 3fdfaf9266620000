//! A game made of rooms: the order in which its parts are compiled.

use super::art::art;
use super::context::{Compiled, Context, HERO};
use super::findings::Findings;
use super::notes::Purpose;
use super::remix::Remix;
use super::rooms::{self, Surroundings};
use super::routes::Stage;
use super::site::Site;
use super::texts::Texts;
use super::{
    characters, checkpoints, fallbacks, front_matter, items, map, migrations, objectives, passages,
    players, rules, scripts, sheet, start, verbs,
};
use crate::game::Game;
use crate::load::format::{self, CustomCommand, Heights, Map, Text};
use crate::load::languages::Languages;
use crate::load::reader::Reader;

const USUAL_LANGUAGE: &str = "en";

/// Compiles a main file that holds every room, each with an id and with its layout.
pub fn adventure(
    reader: &mut Reader,
    main: &format::Game,
    customs: &Map<CustomCommand>,
    languages: Languages,
    purpose: Purpose,
) -> Compiled {
    let language = main.language.as_ref().map_or(USUAL_LANGUAGE, Text::as_str);
    let remix = match main.remix.as_ref() {
        Some(written) => Remix::new(written, &mut reader.problems),
        None => Remix::default(),
    };
    let mut cx = Context::new(
        main.hero.as_ref().map_or(HERO, Text::as_str),
        Texts::new(language, languages, remix, purpose),
        Findings::new(purpose, main.wants_stable_ids()),
    );
    declare(&mut cx, main, customs);
    let mut game = with_front_matter(&mut cx, reader, main);
    add_catalogs(&mut cx, reader, main, &mut game);
    let surroundings = Surroundings {
        main,
        reader,
        characters: &mut game.characters,
        exit_verbs: verbs::exit_verbs(&cx.ids.verbs, &game.verbs, &cx.names),
    };
    game.rooms = rooms::rooms(&mut cx, surroundings);
    add_rules(&mut cx, main, &mut game);
    scripts::customs(&mut cx, customs);
    add_story(&mut cx, reader, main, &mut game);
    cx.finish(game)
}

fn declare(cx: &mut Context, main: &format::Game, customs: &Map<CustomCommand>) {
    for id in main.rooms.iter().filter_map(|room| room.id.as_ref()) {
        cx.declare_room(id);
    }
    let of_rooms = main.rooms.iter().flat_map(|room| &room.scripts);
    let all_scripts = of_rooms.chain(&main.scripts);
    cx.ids
        .scripts
        .declare_in_order(all_scripts.map(|script| script.id.as_ref()));
    if let Some(written) = &main.sheet {
        sheet::declare(cx, written);
    }
    items::declare(cx, &main.items);
    cx.ids.places.declare_keys(&main.map.places);
    cx.ids.nodes.declare_keys(&main.nodes);
    scripts::declare_customs(cx, customs);
    players::declare(cx, &main.players);
}

fn with_front_matter(cx: &mut Context, reader: &mut Reader, main: &format::Game) -> Game {
    let game = Game {
        id: main.id.to_string(),
        title: cx.texts.add(&main.title, &["title"]),
        tagline: front_matter::tagline(&mut cx.texts, &main.title_screen),
        title_art: art(reader, &main.title_screen.art),
        credits: front_matter::credits(&mut cx.texts, &main.credits),
        exit_on_tap: main.input.exit_on_tap,
        save_version: main
            .save_version
            .map_or(Game::FIRST_SAVE_VERSION, |version| version as u32),
        migrations: main.migrations.iter().map(migrations::migration).collect(),
        ..Game::default()
    };
    cx.texts.replace_phrases(&main.ui);
    if let Some(ending) = main.sealed_ending() {
        front_matter::add_ending(&mut cx.texts, ending);
    }
    game
}

fn add_catalogs(cx: &mut Context, reader: &mut Reader, main: &format::Game, game: &mut Game) {
    game.verbs = verbs::verbs(cx, main.verbs.as_deref());
    game.known_verbs = verbs::known_verbs(&cx.ids.verbs);
    game.sheet = main.sheet.as_ref().map(|written| sheet::sheet(cx, written));
    let usual_heights = Heights::default();
    let heights = main
        .skin
        .as_ref()
        .map_or(&usual_heights, |skin| &skin.heights);
    game.characters = characters::characters(cx, &main.characters, heights);
    game.hint_item = cx.ids.items.find(&main.hint_item);
    game.hint_voice = main.hint_voice.as_ref().map(|voice| cx.who(voice));
    game.players = players::players(cx, &main.players, &main.start);
    game.shared_bag = main.players.shared_bag;
    game.hand_over = players::hand_over(cx, &main.players);
    game.items = items::items(cx, reader, &main.items);
}

fn add_rules(cx: &mut Context, main: &format::Game, game: &mut Game) {
    let site = Site::of_game();
    game.rules = rules::rules(cx, &main.rules.on, "rules/on", &site);
    game.listeners = scripts::listeners(cx, &main.listeners, "game", &site);
    let stage = Stage {
        main,
        rooms: &game.rooms,
        characters: &game.characters,
    };
    game.world_scripts = scripts::scripts(cx, &main.scripts, &site, Some(stage));
    game.kind_rules = rules::kind_rules(cx, &main.rules.kinds);
    game.fallbacks = fallbacks::fallbacks(cx, main.rules.fallbacks.as_deref(), &game.verbs);
    game.talk = rules::global_talk(cx, &main.talk);
}

fn add_story(cx: &mut Context, reader: &mut Reader, main: &format::Game, game: &mut Game) {
    game.nodes = passages::nodes(cx, reader, &main.nodes);
    game.start = start::start(cx, &main.start);
    game.menu_scene = cx.ids.rooms.find(&main.menu_scene);
    game.invariants = objectives::invariants(cx, &main.invariants);
    game.signals = scripts::signals(cx, &main.reality);
    game.places = map::places(cx, &main.map);
    game.objectives = objectives::objectives(cx, &main.objectives);
    for checkpoint in &main.checkpoints {
        game.checkpoints
            .push(checkpoints::checkpoint(cx, checkpoint));
    }
}
