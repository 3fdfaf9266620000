//! The players' folders in a server's data folder: their bound, their list and their pruning.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use jiff::{SignedDuration, Timestamp};
use russh::keys::ssh_key::Fingerprint;
use walkdir::WalkDir;

use crate::host::author::print;
use crate::host::failure::{Failure, Status};
use crate::host::games::folder_name;
use crate::host::platform::create_private_folder;

/// A full server looks this often for room that a pruning has made.
const RECOUNT_INTERVAL: Duration = Duration::from_secs(10);

/// Gives each key a folder, while there is room.
pub struct Roster {
    folder: PathBuf,
    most: usize,
    count: Mutex<Count>,
}

struct Count {
    players: usize,
    taken_at: Instant,
}

impl Count {
    fn of(folder: &Path) -> Count {
        Count {
            players: folder.read_dir().map_or(0, Iterator::count),
            taken_at: Instant::now(),
        }
    }
}

/// What one player's folder holds.
struct Holding {
    path: PathBuf,
    last_written: Timestamp,
    bytes: u64,
}

fn players_folder(data: &Path) -> PathBuf {
    data.join("players")
}

impl Roster {
    pub fn new(data: &Path, most: usize) -> Roster {
        let folder = players_folder(data);
        Roster {
            count: Mutex::new(Count::of(&folder)),
            folder,
            most,
        }
    }

    /// It may not exist yet.
    pub fn folder_of(&self, key: Fingerprint) -> PathBuf {
        let bytes = key.as_bytes().iter();
        let name: String = bytes.map(|byte| format!("{byte:02x}")).collect();
        self.folder.join(name)
    }

    /// False for a new key, once there is no room.
    pub fn enrol(&self, key: Fingerprint) -> bool {
        let folder = self.folder_of(key);
        let mut count = self.count.lock().unwrap_or_else(PoisonError::into_inner);
        if folder.exists() {
            return true;
        }
        if count.players >= self.most && count.taken_at.elapsed() >= RECOUNT_INTERVAL {
            *count = Count::of(&self.folder);
        }
        if count.players >= self.most {
            return false;
        }
        // If it cannot be made, the first save fails, and that is reported.
        if create_private_folder(&folder).is_ok() {
            count.players += 1;
        }
        true
    }
}

/// `serve --list-players`.
pub fn list(data: &Path) -> Result<Status, Failure> {
    let holdings = holdings(data)?;
    let lines: String = holdings.iter().map(Holding::line).collect();
    print(lines)?;
    Ok(Status::Fine)
}

/// `serve --prune DAYS`, which lists what it removes.
pub fn prune(data: &Path, days: u32) -> Result<Status, Failure> {
    let absence = SignedDuration::from_hours(i64::from(days) * 24);
    let now = Timestamp::now();
    for holding in holdings(data)? {
        if now.duration_since(holding.last_written) < absence {
            break;
        }
        fs::remove_dir_all(&holding.path).map_err(|error| {
            Failure::fault(format!("cannot remove {}: {error}", holding.path.display()))
        })?;
        print(holding.line())?;
    }
    Ok(Status::Fine)
}

/// The longest gone first.
fn holdings(data: &Path) -> Result<Vec<Holding>, Failure> {
    if !data.is_dir() {
        return Err(Failure::usage(format!(
            "there is no folder {}",
            data.display()
        )));
    }
    let folder = players_folder(data);
    let mut holdings = read_holdings(&folder)
        .map_err(|error| Failure::fault(format!("cannot read {}: {error}", folder.display())))?;
    holdings.sort_by_key(|holding| holding.last_written);
    Ok(holdings)
}

fn read_holdings(folder: &Path) -> io::Result<Vec<Holding>> {
    let mut holdings = Vec::new();
    if !folder.exists() {
        return Ok(holdings);
    }
    for entry in folder.read_dir()? {
        let entry = entry?;
        if entry.file_type()?.is_dir() {
            holdings.push(Holding::of(entry.path())?);
        }
    }
    Ok(holdings)
}

impl Holding {
    fn of(path: PathBuf) -> io::Result<Holding> {
        let mut last_written = Timestamp::UNIX_EPOCH;
        let mut bytes = 0;
        for entry in WalkDir::new(&path) {
            // A file that a running server has just replaced is gone, but its folder's date tells.
            let Ok(metadata) = entry?.metadata() else {
                continue;
            };
            let written = Timestamp::try_from(metadata.modified()?).map_err(io::Error::other)?;
            last_written = last_written.max(written);
            if metadata.is_file() {
                bytes += metadata.len();
            }
        }
        Ok(Holding {
            path,
            last_written,
            bytes,
        })
    }

    fn line(&self) -> String {
        let date = self.last_written.strftime("%F");
        let kib = self.bytes.div_ceil(1024);
        format!("{date} {kib:>6} KiB {}\n", folder_name(&self.path))
    }
}
