//! `advterm serve`, through real SSH connections on loopback.
#![cfg(feature = "ssh")]

mod common;

use std::os::unix::fs::PermissionsExt;
use std::sync::Arc;

use common::pty::emulate;
use common::ssh::{Player, Server, log_in, log_in_with, new_key};
use common::{PATIENCE, advterm, assert_has, read, run, wait_until};
use russh::ChannelMsg;
use russh::keys::PrivateKey;
use tempfile::{TempDir, tempdir};

const XTERM: Option<(&str, u32, u32)> = Some(("xterm-256color", 80, 24));

fn serve(arguments: &[&str]) -> (Server, TempDir) {
    let data = tempdir().unwrap();
    (Server::start(data.path(), arguments), data)
}

async fn join(
    server: &Server,
    key: Option<&Arc<PrivateKey>>,
    terminal: Option<(&str, u32, u32)>,
    command: &str,
) -> Player {
    Player::open(
        log_in(server.port, "player", key).await.unwrap(),
        terminal,
        command,
    )
    .await
}

/// Types everything with no terminal, and gives all that came back.
async fn type_all(
    server: &Server,
    key: Option<&Arc<PrivateKey>>,
    command: &str,
    lines: &str,
) -> String {
    let mut player = join(server, key, None, command).await;
    player.send(lines).await;
    let _ = player.channel.eof().await;
    player.read_to_end().await
}

#[tokio::test]
async fn the_host_key_is_private_announced_and_kept() {
    let (server, data) = serve(&[]);
    let fingerprint = |server: &Server| {
        server
            .announcement
            .lines()
            .find(|line| line.contains("SHA256:"))
            .unwrap()
            .to_owned()
    };
    let first = fingerprint(&server);
    assert_has(
        &server.announcement,
        &format!("ssh -p {} 127.0.0.1", server.port),
    );
    assert_eq!(
        data.path()
            .join("host_key")
            .metadata()
            .unwrap()
            .permissions()
            .mode()
            & 0o777,
        0o600
    );
    assert_has(
        &run(
            &mut advterm(data.path(), &["serve", "--listen", "127.0.0.1:0"]),
            "",
        )
        .err,
        "another server",
    );
    drop(server);
    assert_eq!(fingerprint(&Server::start(data.path(), &[])), first);
}

#[tokio::test]
async fn a_pasted_walkthrough_wins_in_line_mode_and_the_language_is_remembered() {
    let (server, _data) = serve(&["games/demo"]);
    let key = new_key();
    let played = type_all(
        &server,
        Some(&key),
        "--lang fr",
        &read("tests/walkthroughs/demo.fr.txt"),
    )
    .await;
    assert_has(played.lines().next().unwrap(), "mode ligne");
    assert!(played.contains("Fin.") && !played.contains(['\x1B', '\r']));
    assert_has(
        &type_all(&server, Some(&key), "", "").await,
        "Votre partie reprend",
    );
}

#[tokio::test]
async fn the_user_plain_gets_line_mode_with_echo_and_the_language_of_lang() {
    let (server, _data) = serve(&[]);
    let link = log_in(server.port, "plain", None).await.unwrap();
    let channel = link.channel_open_session().await.unwrap();
    channel
        .request_pty(false, "xterm", 80, 24, 0, 0, &[])
        .await
        .unwrap();
    channel.set_env(false, "LANG", "fr_CA.UTF-8").await.unwrap();
    channel.request_shell(false).await.unwrap();
    let mut player = Player {
        link,
        channel,
        bytes: Vec::new(),
        status: None,
    };
    assert_has(&player.read_until("> ").await, "rien n’est gardé");
    player.send("a").await;
    assert_eq!(player.read_until("a").await, "a");
    player.send("\x7Fquitter\r").await;
    assert!(!player.read_to_end().await.contains('\x1B'));
    assert_eq!(player.status, Some(0));
}

#[tokio::test]
async fn a_terminal_gets_one_plain_line_then_the_full_screen_with_mouse_and_resize() {
    let (server, _data) = serve(&["--max-columns", "100"]);
    let mut player = join(&server, Some(&new_key()), XTERM, "--reduce-motion").await;
    let mut all = player.read_until("Quit").await;
    let (first_line, _) = all.split_once("\r\n").unwrap();
    assert!(
        first_line.contains("line mode") && !first_line.contains('\x1B') && all.contains("38;5;")
    );
    player.send("\r\r\x7F").await;
    all += &player.read_until("umbrella").await;
    player.send("\x1B[<35;12;12M").await;
    while !emulate(all.as_bytes(), (80, 24))
        .screen()
        .contents()
        .contains("Look at bell")
    {
        assert!(player.receive().await);
        all += &player.take();
    }
    player
        .channel
        .window_change(60_000, 30, 0, 0)
        .await
        .unwrap();
    let mut resized = player.read_until("\x1B[2J").await;
    player.send("\x03").await;
    resized += &player.read_to_end().await;
    let frame = emulate(
        resized.split("\x1B[?1006l").next().unwrap().as_bytes(),
        (200, 30),
    );
    assert_eq!(
        frame
            .screen()
            .contents()
            .lines()
            .next()
            .unwrap()
            .chars()
            .count(),
        99
    );
    let after = emulate((all + &resized).as_bytes(), (200, 30));
    assert!(
        !after.screen().alternate_screen()
            && after.screen().mouse_protocol_mode() == vt100::MouseProtocolMode::None
    );
}

#[tokio::test]
async fn colours_follow_each_client_and_an_oversized_window_is_explained() {
    let (server, _data) = serve(&[]);
    for (term, has_basic_colours) in [("vt100", false), ("never-heard-of-it", true)] {
        let screen = join(&server, None, Some((term, 400, 24)), "")
            .await
            .read_until("Quit")
            .await;
        assert_eq!(
            (
                screen.contains(";34m") || screen.contains(";36m"),
                screen.contains("38;")
            ),
            (has_basic_colours, false)
        );
        assert_has(
            emulate(screen.as_bytes(), (400, 24))
                .screen()
                .contents()
                .as_str(),
            "at most 300 columns",
        );
    }
}

#[tokio::test]
async fn saves_follow_the_key_and_a_guest_keeps_nothing() {
    let (server, data) = serve(&["--max-saves", "1"]);
    let key = new_key();
    let played = type_all(
        &server,
        Some(&key),
        "",
        "\ngo garden\nsave one\nsave two\nsave one\ntranscript x\n",
    )
    .await;
    for wanted in ["You can keep 1 named save here", "does not write files"] {
        assert_has(&played, wanted);
    }
    assert_has(&type_all(&server, Some(&key), "", "").await, "The garden.");
    let stranger = type_all(
        &server,
        Some(&new_key()),
        "",
        "\nload one\nload ../../one\n",
    )
    .await;
    assert!(!stranger.contains("The garden.") && stranger.matches("no save called").count() == 2);
    assert_has(
        &type_all(&server, None, "", "\nsave\n").await,
        "You are a guest",
    );
    assert_eq!(data.path().join("players").read_dir().unwrap().count(), 2);
}

#[tokio::test]
async fn a_reconnect_takes_over_mid_conversation() {
    let (server, _data) = serve(&[]);
    let key = new_key();
    let mut old = join(&server, Some(&key), None, "").await;
    old.send("\ntalk to vesper\n").await;
    old.read_until("Talking to").await;
    assert_has(
        &join(&server, Some(&key), None, "")
            .await
            .read_until("> ")
            .await,
        "Talking to Mrs Vesper",
    );
    assert_has(&old.read_to_end().await, "connected again");
}

#[tokio::test]
async fn sigterm_saves_everyone_and_says_goodbye() {
    let (mut server, data) = serve(&[]);
    let key = new_key();
    let mut player = join(&server, Some(&key), None, "").await;
    player.send("\ngo garden\n").await;
    player.read_until("The garden.").await;
    server.terminate();
    assert_has(
        &player.read_to_end().await,
        "The server is stopping.\nYour game is saved.",
    );
    assert!(server.child.wait().unwrap().success());
    assert_has(
        &type_all(&Server::start(data.path(), &[]), Some(&key), "", "").await,
        "The garden.",
    );
}

#[tokio::test]
async fn a_private_server_admits_only_its_keys() {
    let data = tempdir().unwrap();
    let key = new_key();
    let file = data.path().join("keys");
    std::fs::write(
        &file,
        format!(
            "# friends\r\n{}\r\n",
            key.public_key().to_openssh().unwrap()
        ),
    )
    .unwrap();
    let server = Server::start(data.path(), &["--authorized-keys", file.to_str().unwrap()]);
    assert!(log_in(server.port, "a", Some(&key)).await.is_some());
    assert!(
        log_in(server.port, "a", Some(&new_key())).await.is_none()
            && log_in(server.port, "guest", None).await.is_none()
    );
}

#[tokio::test]
async fn several_games_get_a_picker_and_a_fault_in_one_touches_nobody_else() {
    let folder = tempdir().unwrap();
    let game = r#"{id: "loop", title: "Loop", start: {room: "r"}, events: [{on: "e", do: [{emit: "e"}]}],
        rooms: [{id: "r", hotspots: {h: {name: "handle"}}, on: [{verb: "pull", a: "h", do: [{emit: "e"}]}]}]}"#;
    std::fs::write(folder.path().join("game.json"), game).unwrap();
    let (server, _data) = serve(&["games/demo", folder.path().to_str().unwrap()]);
    let mut other = join(&server, None, None, "demo").await;
    let played = type_all(&server, None, "", "9\n2\npull handle\nlook\n").await;
    for wanted in ["1. Five More Minutes\n2. Loop", "loop for ever"] {
        assert_has(&played, wanted);
    }
    other.send("\n").await;
    other.read_until("The lobby.").await;
}

#[tokio::test]
async fn nothing_but_the_game_can_be_reached_and_the_log_is_escaped() {
    let (server, data) = serve(&[]);
    for command in [
        "ls",
        "games/night-train",
        "--data here",
        "scp -t .",
        "\x1B[2J\nforged",
    ] {
        let mut player = join(&server, None, None, command).await;
        assert!(!player.read_to_end().await.contains('\x1B'));
        assert_eq!(player.status, Some(2), "{command}");
    }
    let link = log_in(server.port, "eve\n\x1B[2Jforged", None)
        .await
        .unwrap();
    assert!(
        link.channel_open_direct_tcpip("127.0.0.1", server.port.into(), "127.0.0.1", 1)
            .await
            .is_err()
    );
    assert!(link.tcpip_forward("127.0.0.1", 0).await.is_err());
    let mut channel = link.channel_open_session().await.unwrap();
    assert!(link.channel_open_session().await.is_err());
    channel.request_subsystem(true, "sftp").await.unwrap();
    assert!(matches!(channel.wait().await, Some(ChannelMsg::Failure)));
    let log = std::fs::read_to_string(data.path().join("log")).unwrap();
    assert!(
        log.contains(r"eve\n\u{1b}[2Jforged")
            && log
                .lines()
                .all(|line| line.contains(" 127.0.0.1:") && !line.contains('\x1B')),
        "{log}"
    );
}

#[tokio::test]
async fn connection_limits_are_explained() {
    for (flag, explanation) in [
        ("--max-connections", "The server is full"),
        ("--max-per-address", "Your address has reached"),
    ] {
        let (server, _data) = serve(&[flag, "1"]);
        let mut first = join(&server, None, None, "").await;
        first.read_until("> ").await;
        assert_has(&type_all(&server, None, "", "").await, explanation);
    }
}

#[tokio::test]
async fn time_limits_end_a_connection() {
    let (server, data) = serve(&["--login-timeout", "2", "--idle-timeout", "1"]);
    let loiterer = log_in(server.port, "a", None).await.unwrap();
    assert_has(
        &join(&server, None, None, "").await.read_to_end().await,
        "No key for 1 second,",
    );
    let _ = tokio::time::timeout(PATIENCE, loiterer).await.unwrap();
    assert_has(
        &std::fs::read_to_string(data.path().join("log")).unwrap(),
        "login time",
    );
}

#[tokio::test]
async fn input_limits_are_explained() {
    let (server, _data) = serve(&["--max-line", "20", "--max-input", "2000"]);
    let played = type_all(
        &server,
        None,
        "",
        &format!("\n{}\nlook at bell\n", "x".repeat(500)),
    )
    .await;
    assert!(played.contains("limit of 20 bytes") && played.contains("Goodbye"));
    assert_has(
        &type_all(&server, None, "", &"x".repeat(20_000)).await,
        "More than 2000 bytes",
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_client_that_stops_reading_is_dropped_and_nobody_else_waits() {
    let (server, data) = serve(&["--max-output", "4000", "--stall-timeout", "1"]);
    let config = russh::client::Config {
        window_size: 4_096,
        channel_buffer_size: 1,
        ..Default::default()
    };
    let stalled = Player::open(
        log_in_with(config, server.port, "a", None).await.unwrap(),
        None,
        "",
    )
    .await;
    stalled.send(&"help\n".repeat(2_000)).await;
    assert_has(&type_all(&server, None, "", "\n").await, "The lobby.");
    wait_until(|| {
        std::fs::read_to_string(data.path().join("log"))
            .unwrap()
            .contains("TooSlow")
    });
}

#[tokio::test]
async fn a_vt100_gets_ascii_and_a_client_with_no_terminal_does_not() {
    let (server, _data) = serve(&[]);
    let mut player = join(&server, None, Some(("vt100", 80, 24)), "--lang fr").await;
    let screen = player.read_until("Quitter").await;
    assert!(screen.is_ascii());
    assert_has(&screen, "lecteur d'ecran");
    assert_has(&type_all(&server, None, "--lang fr", "").await, "d’écran");
}

#[tokio::test]
async fn a_folder_of_games_is_listed_on_the_screen_after_the_offer_of_line_mode() {
    let (server, _data) = serve(&["games"]);
    for answer in ["\x1B[B\r", "2\r", "night-train\r\n"] {
        let mut player = join(&server, None, XTERM, "").await;
        let list = player.read_until("Esc to leave").await;
        let (first_line, _) = list.split_once("\r\n").unwrap();
        assert!(first_line.contains("line mode") && !first_line.contains('\x1B'));
        let screen = emulate(list.as_bytes(), (80, 24)).screen().contents();
        assert_has(&screen, "2  The Night Train");
        player.send(answer).await;
        assert_has(&player.read_until("Quit").await, "Night Train");
    }
}

#[tokio::test]
async fn a_connection_is_taken_over_only_once_its_game_is_picked() {
    let (server, _data) = serve(&["games"]);
    let key = new_key();
    let mut old = join(&server, Some(&key), None, "demo").await;
    old.send("\n").await;
    old.read_until("The lobby.").await;
    let mut new = join(&server, Some(&key), None, "").await;
    new.read_until("> ").await;
    let other_game = type_all(&server, Some(&key), "", "night-train\n\n").await;
    assert_has(&other_game, "Your game is saved.");
    old.send("go garden\n").await;
    old.read_until("The garden.").await;
    new.send("1\n").await;
    new.read_until("The garden.").await;
    assert_has(&old.read_to_end().await, "connected again");
    let list = type_all(&server, Some(&key), "", "").await;
    assert_has(&list, "Where you left off: The garden");
}

#[tokio::test]
async fn a_broken_game_in_a_folder_is_listed_and_its_errors_go_to_the_log() {
    let folder = tempdir().unwrap();
    std::fs::create_dir(folder.path().join("draft")).unwrap();
    std::fs::write(folder.path().join("draft/game.json"), "{").unwrap();
    let path = folder.path().to_str().unwrap();
    let (mut server, data) = serve(&[path, "games/demo"]);
    let played = type_all(&server, None, "", "1\n2\n\n").await;
    assert_has(&played, "draft: This game does not load.");
    assert!(played.contains("The lobby.") && !played.contains(path));
    let log = std::fs::read_to_string(data.path().join("log")).unwrap();
    assert_has(&log, "draft/game.json");

    let mut choosing = join(&server, None, None, "").await;
    choosing.read_until("> ").await;
    server.terminate();
    assert_has(&choosing.read_to_end().await, "The server is stopping.");
    assert!(server.child.wait().unwrap().success());
    let alone = ["serve", path, "--listen", "127.0.0.1:0"];
    assert_eq!(run(&mut advterm(data.path(), &alone), "").status, 1);
}

#[tokio::test]
async fn a_clients_language_list_finds_the_words_that_a_game_carries() {
    let game = tempdir().unwrap();
    let files = [
        (
            "game.json",
            "{ id: 'g', title: 'G', start: { room: 'a' }, rooms: [{ id: 'a' }] }",
        ),
        ("locales/nl.json", "{ title: 'Het spel' }"),
        (
            "lang/nl/messages.ftl",
            "line-mode-offer = Regelmodus\nguest = Gast\ngoodbye = Doei",
        ),
    ];
    for (name, text) in files {
        let path = game.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    let (server, _data) = serve(&[game.path().to_str().unwrap()]);
    let link = log_in(server.port, "anyone", None).await.unwrap();
    let channel = link.channel_open_session().await.unwrap();
    channel.set_env(false, "LANG", "en_GB.UTF-8").await.unwrap();
    channel.set_env(false, "LANGUAGE", "fy:nl").await.unwrap();
    channel.request_shell(false).await.unwrap();
    channel.eof().await.unwrap();
    let mut player = Player {
        link,
        channel,
        bytes: Vec::new(),
        status: None,
    };
    let said = player.read_to_end().await;
    for words in ["Regelmodus", "Het spel", "Gast", "Doei"] {
        assert_has(&said, words);
    }
}
