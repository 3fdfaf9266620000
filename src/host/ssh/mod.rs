//! `advterm serve`: the same front ends, over SSH.
//!
//! tokio carries the bytes. Each player's game runs on a thread of its own, so a slow step or a
//! fault there touches nobody else, and the loop that drives it is the local one.

mod admission;
mod handler;
mod keys;
mod listener;
mod log;
mod pacer;
mod pipe;
mod player;
mod registry;
mod remote;
mod server;

use std::collections::BTreeSet;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use russh::SshId;
use russh::keys::PrivateKey;
use russh::server::Config;

use super::cli::ServeOptions;
use super::environment::data_folder;
use super::failure::{Failure, Status, warn};
use super::games::{Listed, files_of, folder_name, games_in, load};
use super::platform::raise_open_file_limit;
use server::Server;

/// Serves games until the process is told to stop.
pub fn serve(options: ServeOptions) -> Result<Status, Failure> {
    let games = load_games(&options.games)?;
    let data = data_folder(options.data.as_deref())
        .ok_or_else(|| Failure::usage("there is no home folder: give --data"))?;
    let host_key = keys::host_key(&data)?;
    let _lock = lock_folder(&data)?;
    let authorized = match &options.authorized_keys {
        Some(path) => Some(keys::authorized(path)?),
        None => None,
    };
    // With the limit that it has, the server still takes fewer players.
    let _ = raise_open_file_limit();
    let server = Arc::new(Server::new(options, games, data, authorized));
    let config = Arc::new(config(&server, host_key));
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .enable_all()
        .build()
        .map_err(Failure::fault)?;
    runtime.block_on(listener::listen(server, config))
}

/// With no path, the demo. A game that is named must load; one in a folder of games need not.
fn load_games(paths: &[PathBuf]) -> Result<Vec<Listed>, Failure> {
    if paths.is_empty() {
        return Ok(vec![Listed::Loaded(load(&files_of(None)?)?)]);
    }
    let mut games = Vec::new();
    for path in paths {
        let inside = games_in(path);
        if inside.is_empty() {
            games.push(Listed::Loaded(load(&files_of(Some(path))?)?));
        }
        for path in inside {
            match load(&files_of(Some(&path))?) {
                Ok(game) => games.push(Listed::Loaded(game)),
                Err(failure) => {
                    warn(failure.message);
                    games.push(Listed::Broken(folder_name(&path)));
                }
            }
        }
    }
    require_distinct_games(&games)?;
    Ok(games)
}

fn require_distinct_games(games: &[Listed]) -> Result<(), Failure> {
    let mut ids = BTreeSet::new();
    for game in games.iter().filter_map(Listed::game) {
        let id = game.id();
        if !ids.insert(id) {
            let message = format!("two games have the id `{id}`, so their saves would mix");
            return Err(Failure::usage(message));
        }
    }
    if ids.is_empty() {
        return Err(Failure::fault("there is no game to serve"));
    }
    Ok(())
}

/// Keeps other servers out of the data folder for as long as the file is open.
fn lock_folder(data: &Path) -> Result<File, Failure> {
    let folder = data.display();
    let lock = File::create(data.join("server.lock"))
        .map_err(|error| Failure::fault(format!("cannot write in {folder}: {error}")))?;
    if lock.try_lock().is_err() {
        let message = format!("another server is using {folder}: give this one its own --data");
        return Err(Failure::usage(message));
    }
    Ok(lock)
}

fn config(server: &Server, host_key: PrivateKey) -> Config {
    Config {
        server_id: SshId::Standard("SSH-2.0-advterm".into()),
        methods: server.login_methods(),
        // A client tries "none" and then each of its keys, and a wait after each refusal would
        // slow every login.
        auth_rejection_time: Duration::ZERO,
        auth_rejection_time_initial: Some(Duration::ZERO),
        max_auth_attempts: 20,
        keys: vec![host_key],
        window_size: 1 << 16,
        event_buffer_size: 2,
        channel_buffer_size: 1,
        inactivity_timeout: None,
        ..Config::default()
    }
}
