//! What a server needs: private files, many sockets, and notice of being stopped.

use std::fs::DirBuilder;
use std::io::{self, Write};
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use rustix::process::{Resource, getrlimit, setrlimit};
use tokio::signal::unix::{Signal, SignalKind, signal};

/// Makes a folder, and any missing above it, that only its owner can enter.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(0o700).create(path)
}

/// Writes a new file that only its owner can read. It appears whole or not at all.
pub fn write_private_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::options().mode(0o600).open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Lets the process hold as many sockets and files as the system allows it. Gives that number, if
/// there is a limit.
pub fn raise_open_file_limit() -> Option<u64> {
    let mut limit = getrlimit(Resource::Nofile);
    // macOS calls its maximum unlimited, and refuses more than this.
    limit.current = limit.maximum.or(limit.current.max(Some(10_240)));
    // If it is refused, the old limit stands, and is given.
    let _ = setrlimit(Resource::Nofile, limit);
    getrlimit(Resource::Nofile).current
}

/// The ways in which a server is told to stop.
pub struct StopRequests {
    terminate: Signal,
    interrupt: Signal,
    hang_up: Signal,
}

impl StopRequests {
    /// From now on, they no longer end the process. It must be called inside the runtime.
    pub fn catch() -> io::Result<StopRequests> {
        Ok(StopRequests {
            terminate: signal(SignalKind::terminate())?,
            interrupt: signal(SignalKind::interrupt())?,
            hang_up: signal(SignalKind::hangup())?,
        })
    }

    /// Waits for one.
    pub async fn next(&mut self) {
        tokio::select! {
            _ = self.terminate.recv() => {}
            _ = self.interrupt.recv() => {}
            _ = self.hang_up.recv() => {}
        }
    }
}
