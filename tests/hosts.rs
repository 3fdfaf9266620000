//! What `advterm serve` tells its host, and whom it lets in.
#![cfg(feature = "ssh")]

mod common;

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::sync::Arc;
use std::time::SystemTime;

use common::ssh::{Player, Server, log_in, new_key};
use common::{advterm, assert_has, run, wait_until};
use russh::keys::{Algorithm, EcdsaCurve, PrivateKey};
use russh::{Preferred, cipher, client, kex};
use tempfile::tempdir;

async fn join(server: &Server, key: &Arc<PrivateKey>, command: &str) -> Player {
    let link = log_in(server.port, "player", Some(key)).await.unwrap();
    Player::open(link, None, command).await
}

/// What came back, and the exit status.
async fn visit(
    server: &Server,
    key: &Arc<PrivateKey>,
    command: &str,
    lines: &str,
) -> (String, Option<u32>) {
    let mut player = join(server, key, command).await;
    player.send(lines).await;
    let _ = player.channel.eof().await;
    (player.read_to_end().await, player.status)
}

fn log_of(data: &Path) -> String {
    fs::read_to_string(data.join("log")).unwrap()
}

async fn can_negotiate(server: &Server, preferred: Preferred) -> bool {
    let config = Arc::new(client::Config {
        preferred,
        ..Default::default()
    });
    let link = client::connect(config, ("127.0.0.1", server.port), common::ssh::Trusting).await;
    link.is_ok()
}

#[tokio::test]
async fn each_usual_algorithm_is_offered_and_a_mismatch_is_logged() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), &[]);
    for (exchange, cipher) in [
        (kex::MLKEM768X25519_SHA256, cipher::AES_256_GCM),
        (kex::ECDH_SHA2_NISTP256, cipher::AES_128_GCM),
        (kex::ECDH_SHA2_NISTP521, cipher::AES_128_CTR),
    ] {
        let preferred = Preferred {
            kex: vec![exchange].into(),
            cipher: vec![cipher].into(),
            ..Preferred::DEFAULT
        };
        assert!(can_negotiate(&server, preferred).await, "{exchange:?}");
    }
    let unencrypted = Preferred {
        cipher: vec![cipher::NONE].into(),
        ..Preferred::DEFAULT
    };
    assert!(!can_negotiate(&server, unencrypted).await);
    wait_until(|| {
        log_of(data.path()).contains("no common Cipher algorithm; the client offers none")
    });
}

#[tokio::test]
async fn an_ecdsa_key_keeps_its_saves_and_a_mistyped_load_leaves_its_game_running() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), &[]);
    let algorithm = Algorithm::Ecdsa {
        curve: EcdsaCurve::NistP384,
    };
    let key = Arc::new(PrivateKey::random(&mut rand::rng(), algorithm).unwrap());
    visit(&server, &key, "", "\ngo garden\n").await;
    let mut running = join(&server, &key, "").await;
    running.read_until("The garden.").await;
    let (refusal, status) = visit(&server, &key, "--load nothing", "").await;
    assert_has(&refusal, "There is no save called");
    assert_eq!(status, Some(2));
    running.send("go lobby\n").await;
    running.read_until("The lobby.").await;
}

#[tokio::test]
async fn a_failed_save_is_in_the_log_the_last_line_and_both_statuses() {
    let data = tempdir().unwrap();
    fs::write(data.path().join("players"), "not a folder").unwrap();
    let mut server = Server::start(data.path(), &[]);
    let (played, status) = visit(&server, &new_key(), "", "\ngo garden\n").await;
    assert_has(&played, "Autosave failed");
    assert_eq!(status, Some(1));
    server.terminate();
    assert_eq!(server.child.wait().unwrap().code(), Some(1));
    let log = log_of(data.path());
    assert_has(&log, "save failed");
    assert!(
        log.ends_with("stopped: 1 game(s) could not be saved\n"),
        "{log}"
    );
}

#[tokio::test]
async fn a_session_cut_off_at_a_limit_does_not_exit_0() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), &["--idle-timeout", "1"]);
    let mut idler = join(&server, &new_key(), "").await;
    idler.read_to_end().await;
    assert_eq!(idler.status, Some(1));
}

#[tokio::test]
async fn players_are_bounded_listed_and_pruned() {
    let data = tempdir().unwrap();
    let server = Server::start(data.path(), &["--max-players", "1"]);
    let regular = new_key();
    assert_has(&visit(&server, &regular, "", "\n").await.0, "is saved");
    assert_has(&visit(&server, &new_key(), "", "\n").await.0, "no room");
    assert_has(&visit(&server, &regular, "", "").await.0, "is saved");
    let long_gone = data.path().join("players/0123");
    fs::create_dir(&long_gone).unwrap();
    let folder = File::open(&long_gone).unwrap();
    folder.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    let host = |flag: &str| run(&mut advterm(data.path(), &["serve", flag]), "").out;
    assert_eq!(host("--list-players").lines().count(), 2);
    assert_eq!(host("--prune=30"), "1970-01-01      0 KiB 0123\n");
    assert_eq!(host("--list-players").lines().count(), 1);
}

#[test]
fn a_low_descriptor_limit_is_reported() {
    let data = tempdir().unwrap();
    for (limit, wanted) in [
        (64, "so it takes 24 connections"),
        (24, "no room for a player"),
    ] {
        let mut shell = Command::new("sh");
        // The address is wrong so that the server stops after its report.
        shell.args([
            "-c",
            &format!("ulimit -n {limit}; exec \"$0\" serve --listen nowhere"),
        ]);
        shell
            .arg(env!("CARGO_BIN_EXE_advterm"))
            .env("ADVTERM_DATA", data.path());
        assert_has(&run(&mut shell, "").err, wanted);
    }
}
