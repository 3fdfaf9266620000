//! `advterm serve`: the same front ends, over SSH.
//!
//! tokio carries the bytes. Each player's game runs on a thread of its own, so a slow step or a fault there touches
//! nobody else, and the loop that drives it is the local one.

mod handler;
mod keys;
mod pacer;
mod pipe;
mod player;
mod server;

use std::fs::File;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use russh::server::Config;
use russh::{Disconnect, SshId};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::signal::unix::{SignalKind, signal};
use tokio::time::{Instant, sleep, sleep_until, timeout, timeout_at};

use super::cli::ServeOptions;
use super::environment::data_folder;
use super::failure::{Failure, Status, warn};
use super::games::{files_of, load};
use handler::Connection;
use server::{Admission, Server, log};

/// How long a client gets to take its last words and hang up.
const LAST_WORDS: Duration = Duration::from_secs(3);

pub fn serve(options: ServeOptions) -> Result<Status, Failure> {
    let paths: Vec<_> = if options.games.is_empty() {
        vec![None]
    } else {
        options
            .games
            .iter()
            .map(|path| Some(path.as_path()))
            .collect()
    };
    let games = paths
        .into_iter()
        .map(|path| load(&files_of(path)?))
        .collect::<Result<Vec<_>, Failure>>()?;
    if let Some((_, twin)) = games
        .iter()
        .enumerate()
        .find(|(index, game)| games[..*index].iter().any(|other| other.id() == game.id()))
    {
        return Err(Failure::usage(format!(
            "two games have the id `{}`, so their saves would mix",
            twin.id()
        )));
    }
    let data = data_folder(options.data.as_deref())
        .ok_or_else(|| Failure::usage("there is no home folder: give --data"))?;
    let host_key = keys::host_key(&data)?;
    let lock = File::create(data.join("server.lock"))
        .map_err(|error| Failure::fault(format!("cannot write in {}: {error}", data.display())))?;
    lock.try_lock().map_err(|_| {
        Failure::usage(format!(
            "another server is using {}: give this one its own --data",
            data.display()
        ))
    })?;
    let authorized = options
        .authorized_keys
        .as_deref()
        .map(keys::authorized)
        .transpose()?;
    let files = getrlimit(Resource::Nofile);
    let _ = setrlimit(
        Resource::Nofile,
        Rlimit {
            current: files.maximum,
            ..files
        },
    );
    let server = Arc::new(Server::new(options, games, data, authorized));
    let config = Config {
        server_id: SshId::Standard("SSH-2.0-advterm".into()),
        methods: server.login_methods(),
        // A client tries "none" and then each of its keys, and a wait after each refusal would slow every login.
        auth_rejection_time: Duration::ZERO,
        auth_rejection_time_initial: Some(Duration::ZERO),
        max_auth_attempts: 20,
        keys: vec![host_key],
        window_size: 1 << 16,
        event_buffer_size: 2,
        channel_buffer_size: 1,
        inactivity_timeout: None,
        ..Config::default()
    };
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .enable_all()
        .build()
        .map_err(Failure::fault)?;
    runtime.block_on(listen(server, Arc::new(config)))
}

async fn listen(server: Arc<Server>, config: Arc<Config>) -> Result<Status, Failure> {
    let wanted = &server.options.listen;
    let address = if wanted.parse::<u16>().is_ok() {
        format!("127.0.0.1:{wanted}")
    } else {
        wanted.clone()
    };
    let listener = TcpListener::bind(&address)
        .await
        .map_err(|error| Failure::usage(format!("cannot listen on {address}: {error}")))?;
    let [terminate, interrupt, hang_up] = [
        SignalKind::terminate(),
        SignalKind::interrupt(),
        SignalKind::hangup(),
    ]
    .map(|kind| signal(kind).map_err(Failure::fault));
    let (mut terminate, mut interrupt, mut hang_up) = (terminate?, interrupt?, hang_up?);
    announce(listener.local_addr().map_err(Failure::fault)?, &config);
    loop {
        tokio::select! {
            accepted = listener.accept() => match accepted {
                Ok((socket, peer)) => _ = tokio::spawn(connect(server.clone(), config.clone(), socket, peer)),
                Err(error) => {
                    warn(format!("accept failed: {error}"));
                    sleep(Duration::from_millis(100)).await;
                }
            },
            _ = terminate.recv() => break,
            _ = interrupt.recv() => break,
            _ = hang_up.recv() => break,
        }
    }
    drop(listener);
    server.stop_everyone();
    // Saves come first, however long the disk takes. Then clients get a moment to read the goodbye.
    let mut deadline = Instant::now() + LAST_WORDS;
    while server.is_playing() || (server.has_listeners() && Instant::now() < deadline) {
        deadline = if server.is_playing() {
            Instant::now() + LAST_WORDS
        } else {
            deadline
        };
        sleep(Duration::from_millis(10)).await;
    }
    warn("stopped: every game is saved");
    Ok(Status::Fine)
}

fn announce(address: SocketAddr, config: &Config) {
    use std::io::Write;
    let host = if address.ip().is_unspecified() {
        "<this host>".into()
    } else {
        address.ip().to_string()
    };
    let (port, fingerprint) = (
        address.port(),
        config.keys[0].fingerprint(Default::default()),
    );
    let text = format!(
        "Listening on {address}\nHost key: {fingerprint}\nTo play:   ssh -p {port} {host}\nLine mode: ssh -p {port} plain@{host}\n"
    );
    let _ = std::io::stdout().write_all(text.as_bytes());
}

async fn connect(
    server: Arc<Server>,
    config: Arc<Config>,
    mut socket: TcpStream,
    peer: SocketAddr,
) {
    let _ = socket.set_nodelay(true);
    let Some(admission) = Admission::of(&server, peer.ip()) else {
        log(peer, "turned away", "far over the connection limits");
        let _ = timeout(
            LAST_WORDS,
            socket.write_all(b"This server has too many connections. Try again later.\r\n"),
        )
        .await;
        return;
    };
    let seconds = server.options.login_timeout;
    let deadline = Instant::now() + Duration::from_secs(seconds.into());
    let connection = Connection::new(server.clone(), peer, admission.refusal.clone());
    let line = connection.line.clone();
    let Ok(Ok((handle, traffic))) = timeout_at(
        deadline,
        russh::server::start_stream(config, socket, connection),
    )
    .await
    else {
        return log(peer, "closed", "no SSH greeting");
    };
    let supervise = async {
        tokio::select! {
            () = line.pump(&handle) => {}
            () = async {
                sleep_until(deadline).await;
                if line.has_begun() { std::future::pending().await } else { log(peer, "limit", "login time") }
            } => {}
            () = line.abandoned(Duration::from_secs(server.options.stall_timeout.into())) => {}
        }
        if !line.has_begun() {
            let reason = format!(
                "No game was started within {seconds} seconds, which is this server's limit."
            );
            let _ = timeout(
                LAST_WORDS,
                handle.disconnect(Disconnect::ByApplication, reason, "en".into()),
            )
            .await;
        }
        sleep(LAST_WORDS).await;
    };
    tokio::select! {
        _ = Box::pin(traffic) => {}
        () = supervise => {}
    }
    line.stop(None);
    log(peer, "closed", "");
}
