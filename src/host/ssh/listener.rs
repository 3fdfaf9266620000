//! Takes connections, sees each one to its end, and stops the server.

use std::io::Write;
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use russh::keys::HashAlg;
use russh::server::{Config, Handle, start_stream};
use russh::{Disconnect, Error};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{Instant, sleep, sleep_until, timeout, timeout_at};

use super::handler::Connection;
use super::log::log;
use super::pipe::Pipe;
use super::registry::Registry;
use super::server::Server;
use crate::host::cli::Limits;
use crate::host::failure::{Failure, Status, warn};
use crate::host::platform::StopRequests;

/// How long a client gets to take its last words and hang up.
const LAST_WORDS: Duration = Duration::from_secs(3);
/// The rest after a connection could not be accepted, as when no descriptor is left.
const ACCEPT_REST: Duration = Duration::from_millis(100);
/// How often a stopping server looks at who is left.
const STOP_INTERVAL: Duration = Duration::from_millis(10);
const TOO_MANY: &[u8] = b"This server has too many connections. Try again later.\r\n";

/// Takes connections until the process is told to stop, then sends everyone off.
pub async fn listen(server: Arc<Server>, config: Arc<Config>) -> Result<Status, Failure> {
    accept_until_stopped(&server, &config).await?;
    send_everyone_off(&server.registry).await;
    let unsaved = server.unsaved_games.load(Ordering::Relaxed);
    if unsaved > 0 {
        warn(format!("stopped: {unsaved} game(s) could not be saved"));
        return Ok(Status::Fault);
    }
    warn("stopped: every game is saved");
    Ok(Status::Fine)
}

async fn accept_until_stopped(server: &Arc<Server>, config: &Arc<Config>) -> Result<(), Failure> {
    let listener = bind(&server.options.listen).await?;
    let mut stop_requests = StopRequests::catch().map_err(Failure::fault)?;
    announce(listener.local_addr().map_err(Failure::fault)?, config);
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = stop_requests.next() => return Ok(()),
        };
        match accepted {
            Ok((socket, peer)) => {
                tokio::spawn(connect(server.clone(), config.clone(), socket, peer));
            }
            Err(error) => {
                warn(format!("accept failed: {error}"));
                sleep(ACCEPT_REST).await;
            }
        }
    }
}

/// A port alone is one of this machine's loopback address.
async fn bind(wanted: &str) -> Result<TcpListener, Failure> {
    let address = if wanted.parse::<u16>().is_ok() {
        format!("127.0.0.1:{wanted}")
    } else {
        wanted.to_owned()
    };
    let listener = TcpListener::bind(&address).await;
    listener.map_err(|error| Failure::usage(format!("cannot listen on {address}: {error}")))
}

fn announce(address: SocketAddr, config: &Config) {
    let host = if address.ip().is_unspecified() {
        "<this host>".into()
    } else {
        address.ip().to_string()
    };
    let port = address.port();
    let fingerprint = config.keys[0].fingerprint(HashAlg::Sha256);
    let text = format!(
        "Listening on {address}\n\
         Host key: {fingerprint}\n\
         To play:   ssh -p {port} {host}\n\
         Line mode: ssh -p {port} plain@{host}\n"
    );
    // A server whose output is closed still serves.
    let _ = std::io::stdout().write_all(text.as_bytes());
}

/// Saves come first, however long the disk takes. Then clients get a moment to read the goodbye.
async fn send_everyone_off(registry: &Registry) {
    registry.stop_everyone();
    let mut deadline = Instant::now() + LAST_WORDS;
    loop {
        if registry.is_playing() {
            deadline = Instant::now() + LAST_WORDS;
        } else if !registry.has_listeners() || deadline <= Instant::now() {
            return;
        }
        sleep(STOP_INTERVAL).await;
    }
}

async fn connect(
    server: Arc<Server>,
    config: Arc<Config>,
    mut socket: TcpStream,
    peer: SocketAddr,
) {
    // Without it, keys only echo later.
    let _ = socket.set_nodelay(true);
    let Some(admission) = server.admissions.admit(peer.ip()) else {
        log(peer, "turned away", "far over the connection limits");
        let _ = timeout(LAST_WORDS, socket.write_all(TOO_MANY)).await;
        return;
    };
    let limits = &server.options.limits;
    let login_deadline = Instant::now() + Duration::from_secs(limits.login_timeout.into());
    let pipe = Arc::new(Pipe::default());
    let connection = Connection::new(server.clone(), pipe.clone(), peer, admission.refusal);
    // Boxed, or its several kilobytes would stay for as long as the connection.
    let starting = Box::pin(start_stream(config, socket, connection));
    let started = timeout_at(login_deadline, starting).await;
    let Ok(Ok((handle, traffic))) = started else {
        log(peer, "closed", "no SSH greeting");
        return;
    };
    let outcome = tokio::select! {
        outcome = Box::pin(traffic) => outcome,
        () = supervise(&pipe, &handle, peer, limits, login_deadline) => Ok(()),
    };
    pipe.stop(None);
    log(
        peer,
        "closed",
        &outcome.err().map(cause_of).unwrap_or_default(),
    );
}

/// Empty if the client only hung up.
fn cause_of(error: Error) -> String {
    match error {
        Error::IO(_) | Error::Disconnect | Error::HUP => String::new(),
        Error::NoCommonAlgo { kind, theirs, .. } => {
            format!(
                "no common {kind:?} algorithm; the client offers {}",
                theirs.join(",")
            )
        }
        other => other.to_string(),
    }
}

/// Carries a game's output, and ends when the client has had all the time that it gets.
async fn supervise(
    pipe: &Pipe,
    handle: &Handle,
    peer: SocketAddr,
    limits: &Limits,
    login_deadline: Instant,
) {
    let patience = Duration::from_secs(limits.stall_timeout.into());
    tokio::select! {
        () = pipe.pump(handle) => {}
        () = no_game_by(login_deadline, pipe) => log(peer, "limit", "login time"),
        () = pipe.abandoned(patience) => {}
    }
    if !pipe.has_begun() {
        let seconds = limits.login_timeout;
        let reason =
            format!("No game was started within {seconds} seconds, which is this server's limit.");
        let goodbye = handle.disconnect(Disconnect::ByApplication, reason, "en".into());
        let _ = timeout(LAST_WORDS, goodbye).await;
    }
    sleep(LAST_WORDS).await;
}

/// Never ends if a game begins in time.
async fn no_game_by(deadline: Instant, pipe: &Pipe) {
    sleep_until(deadline).await;
    if pipe.has_begun() {
        std::future::pending::<()>().await;
    }
}
