//! What an author is given to understand a game with: `solve`, `graph`, `--debug` and `#! expect`.
#![cfg(feature = "terminal")]

mod common;

use common::pty::Pty;
use common::{Run, advterm, assert_has, run};
use tempfile::{TempDir, tempdir};

const MILL: &str = r#"{ id: 'mill', title: 'Mill', start: { room: 'yard' },
  items: { sack: { name: 'sack "A" <b>' } }, scripts: [{ id: 'wind', do: [{ wait: 9000 }, { toast: 'Wind.' }] }],
  objectives: { fill: { title: 'Fill the sack', done: 'filled' } },
  checkpoints: { inside: { room: 'loft', inventory: ['sack'] } },
  rooms: [
    { id: 'yard', name: 'Yard', hotspots: { cart: { name: 'cart' } },
      exits: { door: { name: 'door', to: 'loft', if: { has: 'sack' } } },
      on: [{ verb: 'open', a: 'cart', do: [{ gain: 'sack' }] }] },
    { id: 'loft', name: 'Loft', entries: { default: [60, 300] }, exits: { door: { name: 'door', to: 'yard' } },
      regions: [{ id: 'chute', name: 'chute', position: [300, 100], shape: { rect: [80, 80] }, goto: [[0, 120]] },
        { id: 'dust', position: [440, 240], shape: { rect: [120, 100] }, in: ['Atishoo.'] }],
      on: [{ verb: 'use', a: 'sack', b: 'chute', do: ['It fills.', { set: 'filled' }] },
        { verb: 'pull', a: 'chute', if: { all: [{ has: 'sack' }, 'filled'] }, do: [{ end: true }] }] }] }"#;

struct Mill(TempDir);

impl Mill {
    fn new() -> Mill {
        let folder = tempdir().unwrap();
        std::fs::write(folder.path().join("game.json"), MILL).unwrap();
        Mill(folder)
    }

    fn command(&self, arguments: &str) -> std::process::Command {
        let arguments: Vec<&str> = arguments.split(' ').collect();
        let mut command = advterm(&self.0.path().join("data"), &arguments);
        command.current_dir(self.0.path());
        command
    }

    fn run(&self, arguments: &str, typed: &str) -> Run {
        run(&mut self.command(arguments), typed)
    }
}

#[test]
fn solve_starts_at_a_checkpoint_or_a_save_and_its_path_replays_from_there() {
    let mill = Mill::new();
    mill.run(".", "open cart\ngo door\nsave here\n");
    for start in ["--checkpoint inside", "--load here"] {
        let path = mill.run(&format!("solve . {start}"), "").out;
        assert_has(&path, "A shortest win: 2 inputs");
        let replay = mill.run(&format!(". {start} --expect-end"), &path);
        assert_eq!(replay.status, 0, "{path}{}", replay.err);
    }
    assert_eq!(mill.run("solve . --checkpoint roof", "").status, 2);
    assert_eq!(mill.run("solve . --load roof", "").status, 2);
}

#[test]
fn solve_aims_at_an_objective() {
    let mill = Mill::new();
    assert_has(
        &mill.run("solve . --objective fill --shortest", "").out,
        "A shortest win: 3 inputs",
    );
    assert_has(
        &mill.run("solve . --objective feed", "").err,
        "It has: fill",
    );
}

#[test]
fn an_arrow_names_an_item_whose_name_is_part_of_anothers() {
    let mill = Mill::new();
    for both in [
        "{ has: 'key' }, { has: 'monkey' }",
        "{ has: 'monkey' }, { has: 'key' }",
    ] {
        let game = format!(
            "{{ id: 'zoo', title: 'Zoo', start: {{ room: 'yard' }},
              items: {{ key: {{ name: 'key' }}, monkey: {{ name: 'monkey' }} }},
              rooms: [{{ id: 'yard', hotspots: {{ cage: {{ name: 'cage' }} }}, on: [
                {{ verb: 'open', a: 'cage', do: [{{ gain: 'key' }}, {{ gain: 'monkey' }}] }},
                {{ verb: 'push', a: 'cage', if: {{ all: [{both}] }}, do: [{{ end: true }}] }}] }}] }}"
        );
        std::fs::write(mill.0.path().join("game.json"), game).unwrap();
        let chart = mill.run("graph .", "").out;
        assert!(
            chart.contains("key, monkey") || chart.contains("monkey, key"),
            "{chart}"
        );
    }
}

#[test]
fn the_chart_has_each_puzzle_and_keeps_the_authors_words_as_text() {
    let mill = Mill::new();
    let chart = mill.run("graph .", "").out;
    assert_has(&chart, "n2[\"Open cart<br>(Yard)\"]");
    assert_has(&chart, "n2 -->|\"sack #34;A#34; #60;b#62;\"| n");
    assert_has(
        &mill.run("graph . --dot", "").out,
        r#"label="sack \"A\" <b>""#,
    );
    let map = mill.run("graph . --rooms", "").out;
    assert!(map.ends_with("  n0 -.-> n1\n  n1 --> n0\n"), "{map}");
}

#[test]
fn a_walkthrough_fails_with_the_number_of_each_bad_line() {
    let mill = Mill::new();
    let good = "open cart\ngo door\nuse sack with chute\n#! expect it FILLS\npull chute\n";
    assert_eq!(mill.run(". --no-save --expect-end", good).status, 0);
    let bad = good
        .replace("FILLS", "spills")
        .replace("go door", "\nfrobnish\ngo door");
    let failed = mill.run(". --no-save --expect-end", &bad);
    assert_eq!(failed.status, 1);
    assert_has(&failed.err, "line 3: `frobnish`");
    assert_has(&failed.err, "line 6: `#! expect it spills`: the reply was:");
}

#[test]
fn the_debugger_says_why_and_changes_the_game() {
    let mill = Mill::new();
    let typed =
        "goto loft\ngain sack\npull chute\nwhy\nflag filed\nset filled\nflags\npull chute\n";
    let told = mill.run(". --no-save --debug", typed).out;
    assert_has(&told, "game.json:12: is for another verb.");
    assert_has(
        &told,
        "game.json:13: needs flag `filled`, and it was unset.",
    );
    assert_has(&told, "no flag `filed`. Try `filled`.");
    assert_has(&told, "filled is true.");
    assert_has(&told, "The end.");

    assert!(!mill.run(". --no-save", typed).out.contains("The end."));
    assert_eq!(mill.run(". --debug --restricted", "").status, 2);
}

#[test]
fn the_debugger_marks_the_geometry_on_the_screen() {
    let mill = Mill::new();
    let mut pty = Pty::new(mill.command(". --no-save --debug --reduce-motion"));
    pty.wait_for(0, "Mill");
    pty.screen_after("\r");
    pty.screen_after(":goto loft\r");
    let screen = pty.screen_after("\x1b[<35;41;8M");
    for mark in ["@default", "~~~~", "::::", "+", "debug  [324, "] {
        assert_has(&screen, mark);
    }
}
