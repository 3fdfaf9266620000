//! The program as a citizen of a real terminal.
#![cfg(feature = "terminal")]

mod common;

use common::pty::Pty;
use common::{Talk, advterm, assert_has, run, wait_until};
use rustix::process::Signal;
use tempfile::{TempDir, tempdir};

/// The demo's first room, past its intro.
fn in_lobby(data: &TempDir, arguments: &[&str]) -> Pty {
    let mut pty = Pty::new(advterm(
        data.path(),
        &[&["--reduce-motion"], arguments].concat(),
    ));
    pty.wait_for(0, "Quit");
    assert_has(&pty.screen_after("\r\r\x7F"), "The lobby");
    pty
}

#[test]
fn every_way_of_stopping_saves_and_gives_the_terminal_back() {
    for signal in [
        None,
        Some(Signal::TERM),
        Some(Signal::INT),
        Some(Signal::HUP),
    ] {
        let data = tempdir().unwrap();
        let mut pty = in_lobby(&data, &[]);
        assert!(pty.is_raw());
        match signal {
            Some(signal) => pty.signal(signal),
            None => pty.send("\x03"),
        }
        pty.wait_for(0, "Your game is saved.");
        pty.assert_restored();
        pty.wait_for_exit();
    }
}

#[test]
fn a_hang_up_mid_conversation_resumes_at_the_same_menu() {
    let data = tempdir().unwrap();
    let mut pty = in_lobby(&data, &[]);
    assert_has(&pty.screen_after("7\r"), "How does one");
    pty.signal(Signal::HUP);
    pty.wait_for_exit();
    let resumed = run(&mut advterm(data.path(), &[]), "").out;
    assert_has(&resumed, "Talking to Mrs Vesper:\n1. How does one");
}

#[test]
fn a_terminal_that_closes_without_a_signal_ends_the_game() {
    use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
    let data = tempdir().unwrap();
    let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
    grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
    let flags = rustix::fs::OFlags::RDWR | rustix::fs::OFlags::NOCTTY | rustix::fs::OFlags::CLOEXEC;
    let slave = || {
        rustix::fs::open(
            ptsname(&master, Vec::new()).unwrap(),
            flags,
            rustix::fs::Mode::empty(),
        )
        .unwrap()
    };
    let mut child = advterm(data.path(), &[])
        .stdin(slave())
        .stdout(slave())
        .spawn()
        .unwrap();
    rustix::io::read(&master, &mut [0; 16]).unwrap();
    drop(master);
    wait_until(|| child.try_wait().unwrap().is_some());
    assert!(child.wait().unwrap().success());
}

#[test]
fn ctrl_z_stops_the_whole_job_until_its_shell_resumes_it() {
    let data = tempdir().unwrap();
    let mut shell = std::process::Command::new("sh");
    shell.arg("-i").env_clear().env("ADVTERM_DATA", data.path());
    shell.env("TERM", "xterm").env("PS1", "ready% ");
    shell.env("GAME", env!("CARGO_BIN_EXE_advterm"));
    let mut pty = Pty::new(shell);
    // The wrapper waits for the game, as `cargo run` and launch scripts do.
    pty.send("/bin/sh -c '\"$GAME\" --reduce-motion; exit'\n");
    pty.wait_for(0, "Quit");
    assert_has(&pty.screen_after("\r\r\x7F"), "The lobby");
    let played_to = pty.bytes.len();
    pty.send("\x1A");
    let stopped_at = pty.wait_for(played_to, "ready% ");
    pty.assert_restored();
    pty.send("fg\n");
    pty.wait_for(stopped_at, "The lobby");
    pty.send("?");
    pty.wait_for(stopped_at, "Help");
    pty.send("\x03");
    pty.wait_for(stopped_at, "Goodbye");
}

#[test]
fn ctrl_z_is_ignored_where_no_shell_could_resume_the_game() {
    let data = tempdir().unwrap();
    let mut pty = in_lobby(&data, &[]);
    let played_to = pty.bytes.len();
    pty.send("\x1A");
    let resumed_at = pty.wait_for(played_to, "The lobby");
    pty.send("?");
    pty.wait_for(resumed_at, "Help");
}

#[test]
fn a_window_that_is_too_small_says_so_and_offers_line_mode() {
    let data = tempdir().unwrap();
    let mut pty = in_lobby(&data, &[]);
    pty.program
        .get_process_mut()
        .set_window_size(36, 8)
        .unwrap();
    pty.wait_for(0, "small");
    pty.send("\r");
    pty.wait_for(0, "You see:");
}

#[test]
fn line_mode_is_chosen_by_flag_variable_terminal_or_setting() {
    let cases = [
        (&["--plain"][..], None, "{}"),
        (&["--screen-reader", "--cooked"], None, "{}"),
        (&[], Some(("ACCESSIBLE", "1")), "{}"),
        (&[], Some(("TERM", "dumb")), "{}"),
        (&[], None, r#"{"lineMode": true}"#),
    ];
    for (arguments, variable, settings) in cases {
        let data = tempdir().unwrap();
        std::fs::write(data.path().join("settings.json"), settings).unwrap();
        let mut command = advterm(data.path(), arguments);
        command.envs(variable);
        let mut pty = Pty::new(command);
        pty.wait_for(0, "> ");
        pty.send("look\rquit\r");
        pty.wait_for(0, "Goodbye.");
        pty.assert_restored();
        assert!(!pty.bytes.contains(&0x1B));
    }
}

#[test]
fn no_color_and_no_mouse_are_honoured() {
    let data = tempdir().unwrap();
    let mut command = advterm(data.path(), &["--no-mouse"]);
    command.env("NO_COLOR", "1");
    let mut pty = Pty::new(command);
    pty.wait_for(0, "Quit");
    pty.screen_after("\r\r\x7F\t");
    let text = String::from_utf8_lossy(&pty.bytes).into_owned();
    let styles = text
        .split("\x1B[0")
        .skip(1)
        .map(|rest| rest.split('m').next().unwrap());
    assert!(
        styles
            .flat_map(|style| style.split(';'))
            .all(|code| code.len() < 2),
        "{text}"
    );
    assert!(!text.contains("?1000h"));
}

#[test]
fn watch_reloads_an_edit_keeps_the_place_and_survives_a_mistake() {
    let data = tempdir().unwrap();
    let folder = tempdir().unwrap();
    let game = folder.path().to_str().unwrap();
    let file = folder.path().join("game.json");
    run(&mut advterm(data.path(), &["new", game]), "");
    let mut talk = Talk::new(&mut advterm(data.path(), &[game, "--watch"]));
    talk.read_to("> ");
    talk.say("open cupboard", "> ");
    let source = std::fs::read_to_string(&file).unwrap();
    let draft = folder.path().join("draft");
    let edit = |text: String| {
        std::fs::write(&draft, text)
            .and_then(|()| std::fs::rename(&draft, &file))
            .unwrap()
    };
    edit(source.replace(r#""to": "attic""#, r#""to": "atic""#));
    assert_has(&talk.read_to("> "), "unknown room `atic`");
    edit(source.replace("Long, with a hook", "Far longer, with a hook"));
    assert_has(&talk.read_to("> "), "reloaded");
    assert_has(&talk.say("look at pole", "> "), "Far longer");

    let slipped = source.replacen(r#""title""#, r#""titel": "x", "title""#, 1);
    edit(slipped.clone());
    assert_has(&talk.read_to("> "), "unknown key `titel`");
    edit(format!("\n\n{slipped}"));
    let told = talk.read_to("> ");
    assert!(
        told.contains("reloaded") && !told.contains("titel"),
        "{told}"
    );
}

#[test]
fn watch_sees_a_main_file_of_any_name_and_a_folder_in_capitals() {
    let data = tempdir().unwrap();
    let folder = tempdir().unwrap();
    let write = |name: &str, text: &str| {
        let draft = folder.path().join("draft");
        std::fs::write(&draft, text).unwrap();
        std::fs::rename(&draft, folder.path().join(name)).unwrap();
    };
    std::fs::create_dir(folder.path().join("Rooms")).unwrap();
    write(
        "shed.jsonc",
        "{ id: 'shed', title: 'Shed', start: { room: 'shed' } }",
    );
    write("Rooms/shed.json", "{ room: { id: 'shed' } }");
    let main = folder.path().join("shed.jsonc");
    let mut talk = Talk::new(&mut advterm(
        data.path(),
        &[main.to_str().unwrap(), "--watch"],
    ));
    talk.read_to("> ");
    write(
        "shed.jsonc",
        "{ id: 'shed', title: 'The shed', start: { room: 'shed' } }",
    );
    assert_has(&talk.read_to("> "), "reloaded");
    write("Rooms/shed.json", "{ room: { id: 'shed', name: 'Shed' } }");
    assert_has(&talk.read_to("> "), "reloaded");
}

#[test]
fn a_terminal_that_does_not_read_utf_8_gets_ascii_for_that_run() {
    for (name, value) in [("LC_ALL", "C"), ("LANG", "fr_FR"), ("TERM", "vt100")] {
        for mode in ["--screen", "--plain"] {
            let data = tempdir().unwrap();
            let mut command = advterm(data.path(), &["--lang", "fr", "--reduce-motion", mode]);
            command.env(name, value);
            let mut pty = Pty::new(command);
            pty.wait_for(0, "minutes");
            if mode == "--screen" {
                assert_has(&pty.screen_after("\r\r\x7F"), "+--");
            } else {
                pty.send("\r");
            }
            pty.send("\x03");
            pty.wait_for(0, "Au revoir");
            assert!(pty.bytes.is_ascii(), "{name} {mode}");
            assert!(!data.path().join("settings.json").exists());
        }
    }
}

#[test]
fn vte_gets_colour_and_every_sign() {
    let data = tempdir().unwrap();
    let mut command = advterm(data.path(), &["--reduce-motion"]);
    command.env("TERM", "vte-256color");
    let mut pty = Pty::new(command);
    pty.wait_for(0, "38;5;");
    assert_has(&pty.screen_after("\r\r\x7F"), "─");
}

#[test]
fn the_keypad_plays_after_an_unfinished_sequence() {
    let data = tempdir().unwrap();
    let mut pty = in_lobby(&data, &[]);
    assert_has(&pty.screen_after("\x1B[\x1BOw\x1BOM"), "How does one");
}

#[test]
fn line_mode_takes_a_paste_as_typed() {
    let data = tempdir().unwrap();
    let mut pty = Pty::new(advterm(data.path(), &["--plain"]));
    pty.wait_for(0, "> ");
    pty.send("\x1B[200~\rgo\tgarden\r\x1B[201~");
    pty.wait_for(0, "The garden.");
}

fn at_the_list(data: &TempDir) -> Pty {
    let mut pty = Pty::new(advterm(data.path(), &["games", "--reduce-motion"]));
    pty.wait_for(0, "Choose");
    pty
}

#[test]
fn the_list_of_games_shows_blurbs_and_where_you_left_off() {
    let data = tempdir().unwrap();
    run(&mut advterm(data.path(), &["games/demo"]), "\ngo garden\n");
    let mut pty = at_the_list(&data);
    let list = pty.screen_after("");
    let tagline = advterm::Play::new(advterm::Game::demo().unwrap().into(), 0)
        .about()
        .tagline;
    assert_has(&list, &tagline.unwrap()[..20]);
    assert_has(&list, "> 1  Five More Minutes");
    assert_has(&list, "Where you left off: The garden, 2");
    assert_eq!(list.matches("left off").count(), 1);
    assert_has(&pty.screen_after("9\r"), "No game has that number");
    for (columns, rows) in [(1, 1), (30, 7)] {
        let process = pty.program.get_process_mut();
        process.set_window_size(columns, rows).unwrap();
        let from = pty.bytes.len();
        pty.wait_for(from, "\x1B[2J");
    }
    assert_has(&pty.screen_after("\x1B[F"), "> 2  The Night Train");
    pty.send("\x1B");
    pty.wait_for(0, "Goodbye.");
    pty.assert_restored();
}

#[test]
fn a_game_is_picked_by_arrow_number_id_title_or_click() {
    let data = tempdir().unwrap();
    let list = at_the_list(&data).screen_after("");
    let row = list.lines().position(|line| line.contains("Night Train"));
    let click = format!("\x1B[<0;20;{0}M\x1B[<0;20;{0}m", row.unwrap() + 1);
    for keys in ["\x1B[B\r", "2\r", "é\r", "night-train\r", "TRAIN\r", &click] {
        let mut pty = at_the_list(&data);
        pty.send(keys);
        let left_at = pty.wait_for(0, "\x1B[?1049l");
        pty.wait_for(left_at, "Quit");
        assert_has(&pty.screen_after(""), "The Night Train");
    }
}
