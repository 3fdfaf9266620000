//! What all connections share: the games, the limits, and who is here.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::{Duration, Instant};

use russh::keys::ssh_key::Fingerprint;
use russh::{MethodKind, MethodSet};

use super::pacer::Pacer;
use super::pipe::Pipe;
use crate::game::Game;
use crate::host::cli::ServeOptions;
use crate::host::failure::warn;
use crate::i18n::{Message, Phrase};
use crate::session::{Autosaver, Store};

/// Autosaves are written together this often, and at once for a player who leaves.
const SAVE_INTERVAL: Duration = Duration::from_secs(2);
/// Connections past a limit that still get a login, only to be told about that limit.
const SPARE_IN_ALL: usize = 64;
const SPARE_AN_ADDRESS: usize = 8;

pub struct Server {
    pub pacer: Pacer,
    pub options: ServeOptions,
    pub games: Vec<Arc<Game>>,
    data: PathBuf,
    authorized: Option<Vec<Fingerprint>>,
    autosaver: Arc<Autosaver>,
    registry: Mutex<Registry>,
}

#[derive(Default)]
struct Registry {
    connections: usize,
    by_address: HashMap<IpAddr, usize>,
    playing: Vec<Playing>,
    /// Those who were playing when the server was told to stop.
    leaving: Option<Vec<Weak<Pipe>>>,
}

struct Playing {
    line: Arc<Pipe>,
    key: Option<Fingerprint>,
    /// The right to that key's files.
    files: Arc<Mutex<()>>,
}

/// One line an event. `detail` may come from a stranger, so it is quoted and escaped.
pub fn log(peer: SocketAddr, event: &str, detail: &str) {
    let detail = if detail.is_empty() {
        String::new()
    } else {
        format!(
            " \"{}\"",
            detail
                .chars()
                .take(200)
                .collect::<String>()
                .escape_default()
        )
    };
    warn(format!(
        "{} {peer} {event}{detail}",
        jiff::Timestamp::now().strftime("%FT%TZ")
    ));
}

impl Server {
    pub fn new(
        options: ServeOptions,
        games: Vec<Arc<Game>>,
        data: PathBuf,
        authorized: Option<Vec<Fingerprint>>,
    ) -> Server {
        let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() as u32);
        Server {
            options,
            games,
            data,
            authorized,
            pacer: Pacer::new(cores, Instant::now()),
            autosaver: Autosaver::new(SAVE_INTERVAL),
            registry: Mutex::default(),
        }
    }

    fn registry(&self) -> MutexGuard<'_, Registry> {
        self.registry.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A guest has no key.
    pub fn admits(&self, key: Option<Fingerprint>) -> bool {
        self.authorized
            .as_ref()
            .is_none_or(|keys| key.is_some_and(|key| keys.contains(&key)))
    }

    pub fn login_methods(&self) -> MethodSet {
        let methods = [
            MethodKind::PublicKey,
            MethodKind::KeyboardInteractive,
            MethodKind::Password,
        ];
        MethodSet::from(&methods[..if self.admits(None) { 3 } else { 1 }])
    }

    pub fn store_of(&self, key: Fingerprint) -> Store {
        Store {
            root: self.data.join("players").join(
                key.as_bytes()
                    .iter()
                    .map(|byte| format!("{byte:02x}"))
                    .collect::<String>(),
            ),
            autosaver: self.autosaver.clone(),
            most_saves: self.options.max_saves,
            is_shared: false,
        }
    }

    /// Sends off any earlier game of the same key. The lock is free once that game has been saved.
    pub fn register(&self, line: &Arc<Pipe>, key: Option<Fingerprint>) -> Arc<Mutex<()>> {
        let (mut registry, mut files) = (self.registry(), Arc::default());
        for earlier in registry
            .playing
            .iter()
            .filter(|playing| key.is_some() && playing.key == key)
        {
            earlier.line.stop(Some(Phrase::TakenOver.into()));
            files = Arc::clone(&earlier.files);
        }
        if registry.leaving.is_some() {
            line.stop(Some(Phrase::ServerStopping.into()));
        }
        registry.playing.push(Playing {
            line: line.clone(),
            key,
            files: files.clone(),
        });
        files
    }

    pub fn unregister(&self, line: &Arc<Pipe>) {
        self.registry()
            .playing
            .retain(|playing| !Arc::ptr_eq(&playing.line, line));
    }

    pub fn stop_everyone(&self) {
        let mut registry = self.registry();
        registry
            .playing
            .iter()
            .for_each(|playing| playing.line.stop(Some(Phrase::ServerStopping.into())));
        registry.leaving = Some(
            registry
                .playing
                .iter()
                .map(|playing| Arc::downgrade(&playing.line))
                .collect(),
        );
    }

    pub fn is_playing(&self) -> bool {
        !self.registry().playing.is_empty()
    }

    /// Whether anyone who was told goodbye is still connected.
    pub fn has_listeners(&self) -> bool {
        self.registry()
            .leaving
            .iter()
            .flatten()
            .any(|line| line.strong_count() > 0)
    }
}

/// A place among the connections, given back when dropped.
pub struct Admission {
    server: Arc<Server>,
    address: IpAddr,
    /// The limit that this connection is over, if it is.
    pub refusal: Option<Message<'static>>,
}

impl Admission {
    pub fn of(server: &Arc<Server>, address: IpAddr) -> Option<Admission> {
        // One IPv6 subscriber has a whole /64 to pick addresses from.
        let address = match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            other => other,
        };
        let (mut registry, options) = (server.registry(), &server.options);
        let (all, own) = (
            registry.connections,
            registry.by_address.get(&address).copied().unwrap_or(0),
        );
        let limits = [
            (
                all,
                options.max_connections,
                SPARE_IN_ALL,
                Message::ServerFull {
                    most: options.max_connections,
                },
            ),
            (
                own,
                options.max_per_address,
                SPARE_AN_ADDRESS,
                Message::AddressFull {
                    most: options.max_per_address,
                },
            ),
        ];
        if limits
            .iter()
            .any(|&(count, most, spare, _)| count >= most.saturating_add(spare))
        {
            return None;
        }
        registry.connections += 1;
        registry.by_address.insert(address, own + 1);
        let refusal = limits
            .into_iter()
            .find(|&(count, most, ..)| count >= most)
            .map(|(.., message)| message);
        Some(Admission {
            server: server.clone(),
            address,
            refusal,
        })
    }
}

impl Drop for Admission {
    fn drop(&mut self) {
        let mut registry = self.server.registry();
        registry.connections -= 1;
        if let Some(own) = registry
            .by_address
            .remove(&self.address)
            .filter(|&own| own > 1)
        {
            registry.by_address.insert(self.address, own - 1);
        }
    }
}
