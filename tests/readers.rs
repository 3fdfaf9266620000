//! What a screen reader needs of the real program: on a terminal, through a pipe and over SSH.
#![cfg(feature = "ssh")]

mod common;

use std::io::Write;

use common::pty::{Pty, emulate};
use common::ssh::{Player, Server, log_in, new_key};
use common::{Talk, advterm, assert_has, read, read_json, run};
use russh::Pty::ECHO;
use tempfile::{TempDir, tempdir};

const OFFER: &str = "With a screen reader, press Ctrl-T for line mode.";
const CTRL_T: &str = "\x14";
const PROMPT: &str = "\n> ";
const CALENDAR: &str = "Me: A tear-off calendar. Today's page says FULL MOON. Underneath, in small \
                        print: 'Legally binding.'";

/// The demo's first room, in line mode.
fn in_lobby(data: &TempDir, flags: &[&str]) -> Pty {
    let arguments = [&["--plain", "--no-save"], flags].concat();
    let mut pty = Pty::new(advterm(data.path(), &arguments));
    pty.wait_for(0, PROMPT);
    reply(&mut pty, "");
    pty
}

fn reply(pty: &mut Pty, line: &str) -> Vec<String> {
    let from = pty.bytes.len();
    pty.send(&format!("{line}\r"));
    let end = pty.wait_for(from, PROMPT);
    let text = String::from_utf8_lossy(&pty.bytes[from..end]);
    text.lines().skip(1).map(|row| row.trim().into()).collect()
}

/// The length of the first row of a long paragraph.
fn first_row(pty: &mut Pty) -> usize {
    let rows = reply(pty, "look at calendar");
    assert_eq!(rows.join(" "), CALENDAR);
    rows[0].len()
}

fn set_columns(pty: &mut Pty, columns: u16) {
    let process = pty.program.get_process_mut();
    process.set_window_size(columns, 24).unwrap();
    // The signal has been seen by the time that this is answered.
    reply(pty, "inventory");
}

#[test]
fn a_terminal_is_wrapped_short_of_its_last_column_and_a_pipe_is_not() {
    let data = tempdir().unwrap();
    let mut pty = in_lobby(&data, &[]);
    for (columns, length) in [(75, 74), (74, 68), (25, 24), (200, CALENDAR.len())] {
        set_columns(&mut pty, columns);
        assert_eq!(first_row(&mut pty), length, "{columns}");
    }
    let piped = run(&mut advterm(data.path(), &[]), "\nlook at calendar\n");
    assert_has(&piped.out, CALENDAR);
}

#[test]
fn a_choice_of_wrapping_is_kept_and_a_flag_is_not() {
    let data = tempdir().unwrap();
    for (choice, length) in [("off", CALENDAR.len()), ("24", 24), ("on", 74)] {
        let saved = first_row(&mut in_lobby(&data, &[]));
        assert_eq!(first_row(&mut in_lobby(&data, &["--wrap", choice])), length);
        let mut pty = in_lobby(&data, &[]);
        assert_eq!(first_row(&mut pty), saved);
        reply(&mut pty, &format!("wrap {choice}"));
        assert_eq!(first_row(&mut in_lobby(&data, &[])), length, "{choice}");
    }
    let refused = run(&mut advterm(data.path(), &["--wrap", "wide"]), "");
    assert_has(&refused.err, "give on, off, or a number");
}

#[test]
fn release_1_settings_keep_a_width_and_otherwise_follow_the_window() {
    let data = tempdir().unwrap();
    let sample = read("tests/samples/format-1/settings.json");
    for (width, length) in [("72", 68), ("0", 74)] {
        let settings = sample.replace("72", width);
        std::fs::write(data.path().join("settings.json"), settings).unwrap();
        assert_eq!(first_row(&mut in_lobby(&data, &["--lang", "en"])), length);
    }
}

#[track_caller]
fn assert_offered_first(bytes: &[u8]) {
    assert!(bytes.starts_with(format!("{OFFER}\r\n\x1B").as_bytes()));
    let screen = emulate(bytes, (80, 24)).screen().contents();
    assert_eq!(screen.lines().next().unwrap().trim(), OFFER);
}

#[test]
fn line_mode_is_named_first_and_one_key_gets_there_from_any_start() {
    for (game, played, drawn, told) in [
        ("games/demo", None, "Quit", "Five More Minutes"),
        ("games/demo", Some("\ngo garden\n"), "garden", "The garden."),
        ("games/night-train", Some("\n"), "Health", "Night Train"),
        ("games", None, "Choose", "2. The Night Train"),
    ] {
        let data = tempdir().unwrap();
        if let Some(lines) = played {
            run(&mut advterm(data.path(), &[game]), lines);
        }
        let mut pty = Pty::new(advterm(data.path(), &[game, "--reduce-motion"]));
        pty.wait_for(0, drawn);
        assert_offered_first(&pty.bytes);
        pty.send(CTRL_T);
        let left_at = pty.wait_for(0, "\x1B[?1049l");
        pty.wait_for(left_at, told);
        if game == "games" {
            pty.send("night\t\r");
        }
        pty.wait_for(left_at, "Line mode stays on until you type screen.");
        assert!(!pty.bytes[left_at + 1..].contains(&0x1B));
        let settings = read_json(&data.path().join("settings.json"));
        assert_eq!(settings["lineMode"], true);
    }
}

#[test]
fn the_offer_gives_its_row_back_at_the_first_key_of_a_game() {
    let data = tempdir().unwrap();
    run(&mut advterm(data.path(), &[]), "\n");
    let mut pty = Pty::new(advterm(data.path(), &["--reduce-motion"]));
    pty.wait_for(0, "lobby");
    let process = pty.program.get_process_mut();
    process.set_window_size(40, 14).unwrap();
    let resized_at = pty.bytes.len();
    let redrawn_at = pty.wait_for(resized_at, "\x1B[2J");
    pty.wait_for(redrawn_at, "Ctrl-T");
    let screen = pty.screen_after("\t");
    assert!(screen.trim_start().starts_with("The lobby"), "{screen}");
    pty.send(CTRL_T);
    pty.wait_for(0, "Line mode stays on");
}

#[test]
fn a_line_end_that_is_split_at_the_list_of_games_is_one_line_end() {
    let data = tempdir().unwrap();
    let mut talk = Talk::new(&mut advterm(data.path(), &["games"]));
    talk.read_to("> ");
    let input = talk.child.stdin.as_mut().unwrap();
    input.write_all(b"1\r").unwrap();
    talk.read_to("> ");
    // An empty line would have taken the standard character, and begun the game.
    assert!(!talk.say("\ncreate", "> ").contains("The lobby"));
}

/// `echo` is the mode that the client sends, if it sends one.
async fn in_lines(server: &Server, term: &str, echo: Option<u32>, command: &str) -> Player {
    let link = log_in(server.port, "player", None).await.unwrap();
    let channel = link.channel_open_session().await.unwrap();
    let modes = echo.map(|value| (ECHO, value));
    let request = channel.request_pty(false, term, 40, 24, 0, 0, modes.as_slice());
    request.await.unwrap();
    channel.exec(false, command).await.unwrap();
    Player {
        link,
        channel,
        bytes: Vec::new(),
        status: None,
    }
}

#[tokio::test]
async fn over_ssh_a_command_is_echoed_only_if_the_client_does_not_show_it() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), &[]);
    for (term, echo, command, echoes) in [
        ("xterm", None, "plain", 1),
        ("xterm", Some(1), "plain", 1),
        ("xterm", Some(0), "plain", 0),
        ("dumb", None, "--new", 0),
        ("dumb", Some(0), "--new", 0),
        ("dumb", Some(1), "--new", 1),
        ("xterm", None, "plain --cooked", 0),
        ("xterm", Some(1), "plain --cooked", 1),
    ] {
        let mut player = in_lines(&server, term, echo, command).await;
        player.send("\r\nlook at calendarx\x7F\n\x03").await;
        let played = player.read_to_end().await;
        let case = format!("{term} {echo:?} {command}:\n{played}");
        assert_eq!(played.matches("look at").count(), echoes, "{case}");
        assert_has(&played, "A tear-off calendar");
        let is_tidy = |row: &str| row.chars().count() < 40 && !row.contains(['\n', '\x1B']);
        assert!(played.split("\r\n").all(is_tidy), "{case}");
    }
}

#[tokio::test]
async fn over_ssh_every_visit_names_line_mode_first() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), &[]);
    let key = new_key();
    for drawn in ["Quit", "lobby"] {
        let link = log_in(server.port, "player", Some(&key)).await.unwrap();
        let mut player = Player::open(link, Some(("xterm", 80, 24)), "--screen").await;
        assert_offered_first(player.read_until(drawn).await.as_bytes());
        player.send(CTRL_T).await;
        player.read_until("Line mode stays on").await;
        player.send("\r\x03").await;
        assert_has(&player.read_to_end().await, "Your game is saved.");
    }
}
