//! `advterm serve`: the same front ends, over SSH.
//!
//! tokio carries the bytes. Games run on other threads, so a slow step or a fault in one touches
//! nobody else, and the loop that drives each is the local one.

mod admission;
pub(super) mod authorized;
mod handler;
mod host_key;
mod listener;
mod log;
mod pacer;
mod pipe;
mod player;
mod registry;
mod remote;
mod roster;
mod server;
mod workers;

use std::collections::BTreeSet;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use russh::keys::{Algorithm, PrivateKey};
use russh::server::Config;
use russh::{Preferred, SshId, cipher, kex};

use super::cli::{Limits, ServeOptions};
use super::environment::data_folder;
use super::failure::{Failure, Status, warn};
use super::games::{Listed, files_of, folder_name, games_in, load};
use super::platform::raise_open_file_limit;
use admission::Admissions;
use server::Server;

/// Descriptors that no connection may take, for the server itself and for saves.
const LEAST_RESERVE: usize = 32;
const LARGEST_RESERVE: usize = 512;
/// A peer that leaves so many keepalives unanswered is taken for dead.
const KEEPALIVE_INTERVAL: Duration = Duration::from_secs(30);
const MOST_UNANSWERED: usize = 3;

/// Serves games until the process is told to stop.
pub fn serve(options: ServeOptions) -> Result<Status, Failure> {
    let data = data_folder(options.data.as_deref())
        .ok_or_else(|| Failure::usage("there is no home folder: give --data"))?;
    if options.list_players {
        return roster::list(&data);
    }
    if let Some(days) = options.prune {
        return roster::prune(&data, days);
    }
    let games = load_games(&options.games)?;
    let host_key = host_key::host_key(&data)?;
    let _lock = lock_folder(&data)?;
    let authorized = match &options.authorized_keys {
        Some(path) => Some(authorized::read(path)?),
        None => None,
    };
    let admissions = admissions_within(raise_open_file_limit(), &options.limits)?;
    let server = Server::new(options, games, &data, authorized, admissions);
    let server = Arc::new(server.map_err(Failure::fault)?);
    let config = Arc::new(config(&server, host_key));
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .enable_all()
        .build()
        .map_err(Failure::fault)?;
    runtime.block_on(listener::listen(server, config))
}

/// Takes fewer players if the process may open too few files, so that their games can be saved.
fn admissions_within(open_files: Option<u64>, limits: &Limits) -> Result<Admissions, Failure> {
    let mut admissions = Admissions::new(limits.max_connections, limits.max_per_address);
    let Some(open_files) = open_files.and_then(|count| usize::try_from(count).ok()) else {
        return Ok(admissions);
    };
    let reserve = (open_files / 8).clamp(LEAST_RESERVE, LARGEST_RESERVE);
    let most = admissions.fit_into(open_files.saturating_sub(reserve));
    let cause = format!("this process may open only {open_files} files (ulimit -n)");
    if most == 0 && limits.max_connections > 0 {
        return Err(Failure::fault(format!(
            "{cause}, which leaves no room for a player"
        )));
    }
    if most < limits.max_connections {
        warn(format!("{cause}, so it takes {most} connections"));
    }
    Ok(admissions)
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
        keepalive_interval: Some(KEEPALIVE_INTERVAL),
        keepalive_max: MOST_UNANSWERED,
        preferred: algorithms(),
        ..Config::default()
    }
}

/// russh's usual ones, and the rest of what OpenSSH offers by default.
fn algorithms() -> Preferred {
    let mut offered = Preferred::default();
    let curves = [
        kex::ECDH_SHA2_NISTP256,
        kex::ECDH_SHA2_NISTP384,
        kex::ECDH_SHA2_NISTP521,
    ];
    offered.kex.to_mut().extend(curves);
    offered.cipher.to_mut().push(cipher::AES_128_GCM);
    offered
        .key
        .to_mut()
        .extend([Algorithm::SkEd25519, Algorithm::SkEcdsaSha2NistP256]);
    offered
}
