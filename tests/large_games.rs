//! Loading games that are too large to write out in a transcript.

use std::sync::Arc;

use advterm::{Diagnostic, Game, Input, Play, View};

/// A main file with these keys as well, whose first room is `a`.
fn main_file(keys: &str) -> (String, String) {
    let text = format!("{{ id: 'g', title: 'G', start: {{ room: 'a' }}, {keys} }}");
    file("game.json", &text)
}

fn file(name: &str, text: &str) -> (String, String) {
    (name.to_owned(), text.to_owned())
}

/// `count` copies with commas between, each with its number in place of `#`.
fn numbered(count: usize, pattern: &str) -> String {
    let copies = (0..count).map(|number| pattern.replace('#', &number.to_string()));
    copies.collect::<Vec<_>>().join(", ")
}

fn first_view(game: Game) -> View {
    let mut play = Play::new(Arc::new(game), 1);
    play.apply(Input::Start).unwrap();
    play.view()
}

fn count_of(code: &str, diagnostics: &[Diagnostic]) -> usize {
    let of_kind = diagnostics.iter().filter(|found| found.code == code);
    of_kind.map(|found| found.count).sum()
}

#[test]
fn a_crowded_room_widens_no_further_than_the_limit() {
    let hotspots = numbered(200, "h#: { name: 'hook #' }");
    let keys = format!("size: [640, 8000], rooms: [{{ id: 'a', hotspots: {{ {hotspots} }} }}]");
    let (game, _) = Game::from_memory([main_file(&keys)]).unwrap();
    assert_eq!(first_view(game).scene.unwrap().size.x, 4000.0);
}

#[test]
fn a_hint_of_a_remix_is_cut_short() {
    for (length, warned) in [(500, 0), (501, 1)] {
        let hint = "é".repeat(length);
        let keys = format!(
            "rooms: [{{ id: 'a', hotspots: {{ note: {{ name: '{{hint:x}}' }} }} }}],
             remix: {{ dimensions: [{{ id: 'x', kind: 'coupled', pairs: [{{ hint: '{hint}' }}] }}] }}"
        );
        let (game, warnings) = Game::from_memory([main_file(&keys)]).unwrap();
        assert_eq!(count_of("remix-too-long", &warnings), warned);
        assert_eq!(
            first_view(game).target("note").unwrap().name,
            "é".repeat(500)
        );
    }
}

#[test]
fn locales_past_the_limit_are_not_read() {
    let mut files = vec![main_file("rooms: [{ id: 'a' }]")];
    for number in 0..200 {
        files.push(file(&format!("locales/x{number}.json"), "{}"));
    }
    let (_, warnings) = Game::from_memory(files.clone()).unwrap();
    assert!(warnings.is_empty(), "{warnings:?}");

    files.push(file("locales/zu.json", "not JSON"));
    let (_, warnings) = Game::from_memory(files).unwrap();
    assert_eq!(count_of("language-unused", &warnings), 1);
}

#[test]
fn every_unknown_id_is_counted() {
    let shows = numbered(300, "{ show: 'ghost#' }");
    let keys = format!("rooms: [{{ id: 'a', onEnter: [{shows}, {{ talk: 'nobody' }}] }}]");
    let (_, warnings) = Game::from_memory([main_file(&keys)]).unwrap();
    assert_eq!(count_of("unknown-target", &warnings), 300);
    assert_eq!(count_of("talk-no-topics", &warnings), 1);
}

#[test]
fn a_flood_of_warnings_does_not_stop_messages_from_being_read() {
    let strays = numbered(2001, "stray#: 0");
    let files = [
        main_file(&format!("rooms: [{{ id: 'a' }}], {strays}")),
        file("lang/de/defaults.json", "{ hero: 5 }"),
        file("lang/nl/messages.ftl", "twice = een\ntwice = twee\n"),
    ];
    let error = Game::from_memory(files).unwrap_err();
    assert_eq!(count_of("language-entry", &error.diagnostics), 1);
    assert_eq!(count_of("duplicate-key", &error.diagnostics), 1);
}

#[test]
fn a_small_file_with_too_many_values_or_lines_is_refused() {
    let values = main_file(&format!("notes: [{}]", "0,".repeat(4_000_000)));
    let lines = file("story.md", &"\n".repeat(4_000_001));
    for dense in [values, lines] {
        let error = Game::from_memory([dense]).unwrap_err();
        assert!(
            error.diagnostics[0].message.contains("4 million"),
            "{error}"
        );
    }
}

#[test]
fn art_in_very_many_pieces_has_the_form_of_its_box() {
    for (rows, parts) in [(100, 10_000), (101, 1)] {
        let art = ("# ".repeat(100) + "\n").repeat(rows);
        let keys = "rooms: [{ id: 'a', regions: [{ id: 'net', name: 'net', image: 'net.txt' }] }]";
        let (game, _) = Game::from_memory([main_file(keys), file("net.txt", &art)]).unwrap();
        assert_eq!(first_view(game).targets[0].outline.len(), parts);
    }
}

#[test]
fn a_save_that_is_too_large_is_refused_unread() {
    let mut play = Play::new(Arc::new(Game::demo().unwrap()), 1);
    play.apply(Input::Start).unwrap();
    let mut save = play.save();
    save += &" ".repeat((16 << 20) - save.len());
    play.load(&save).unwrap();
    let error = play.load(&(save + " ")).unwrap_err();
    assert_eq!(error.message, "The save is over the limit of 16 MiB.");
}
