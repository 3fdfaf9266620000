//! One language of a gamebook: a game with one empty room, whose intro turns to the first passage.

use super::context::{Compiled, Context, HERO};
use super::findings::Findings;
use super::notes::Purpose;
use super::remix::Remix;
use super::rooms::{self, Surroundings};
use super::site::Site;
use super::texts::Texts;
use super::{characters, front_matter, items, passages, players, sheet};
use crate::game::{Command, Finale, Game, ListId};
use crate::i18n::Phrase;
use crate::load::format::{self, Book, Entry, FIRST_PASSAGE, Heights, Written};
use crate::load::languages::Languages;
use crate::load::problem::Problem;
use crate::load::reader::Reader;

/// Compiles the book of one language code. The game is left without an id.
pub fn book(
    reader: &mut Reader,
    entry: &Entry<Written<Book>>,
    languages: Languages,
    purpose: Purpose,
) -> Compiled {
    let book = &entry.value;
    let texts = Texts::new(&entry.key, languages, Remix::default(), purpose);
    let mut context = Context::new(HERO, texts, Findings::new(purpose, false));
    let cx = &mut context;
    sheet::declare(cx, &book.sheet);
    items::declare(cx, &book.items);
    cx.ids.nodes.declare_keys(book.passages());

    let title = match &book.title {
        Some(title) => cx.texts.add(title, &["title"]),
        None => cx.texts.phrase(&["title"], Phrase::Untitled),
    };
    cx.texts.replace_phrases(&book.ui);
    cx.texts.replace_translated_phrases(&book.ui);
    let one_empty_room = format::Game {
        rooms: vec![Written::default()],
        ..format::Game::default()
    };
    let main = &one_empty_room;
    let mut game = Game {
        is_gamebook: true,
        save_version: Game::FIRST_SAVE_VERSION,
        title,
        credits: front_matter::book_credits(&mut cx.texts, &book.credits),
        sheet: Some(sheet::sheet(cx, &book.sheet)),
        characters: characters::characters(cx, &main.characters, &Heights::default()),
        players: players::players(cx, &main.players, &main.start),
        hand_over: players::hand_over(cx, &main.players),
        items: items::items(cx, reader, &book.items),
        ..Game::default()
    };
    let surroundings = Surroundings {
        main,
        reader,
        characters: &mut game.characters,
        exit_verbs: Vec::new(),
    };
    game.rooms = rooms::rooms(cx, surroundings);
    game.nodes = passages::nodes(cx, reader, book.passages());
    game.start.intro = Some(intro(cx, book));
    context.finish(game)
}

fn intro(cx: &mut Context, book: &Written<Book>) -> ListId {
    let origin = book
        .nodes
        .as_ref()
        .map_or(book.origin, |nodes| nodes.origin);
    let mut commands = Vec::new();
    if let Some(first) = cx.ids.nodes.get(FIRST_PASSAGE) {
        commands.push(Command::Node(first));
    } else {
        let message = "there is no node `start`, where play begins";
        let fix = "name the first node `start`";
        cx.findings
            .report(Problem::error("unknown-node", origin, message, fix));
    }
    commands.push(Command::End(Finale::default()));
    cx.made_list(&Site::of_game().inside("start/intro", ""), origin, commands)
}
