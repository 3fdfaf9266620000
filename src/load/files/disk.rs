//! A game's folder on disk.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use super::names::Entry;

/// What a folder holds. Nothing, if it cannot be listed.
pub fn entries(folder: &Path) -> Vec<Entry> {
    let Ok(listing) = folder.join(".").read_dir() else {
        return Vec::new();
    };
    let mut entries = Vec::new();
    for entry in listing.flatten() {
        let Ok(name) = entry.file_name().into_string() else {
            continue;
        };
        let is_folder = match entry.file_type() {
            Ok(kind) if !kind.is_symlink() => kind.is_dir(),
            _ => entry.path().is_dir(),
        };
        entries.push(Entry { name, is_folder });
    }
    entries
}

/// Opens an ordinary file, and gives its length. A pipe or a device might never end.
pub fn open(path: &Path) -> io::Result<(File, u64)> {
    let metadata = path.metadata()?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    Ok((File::open(path)?, metadata.len()))
}

/// All that `source` holds, unless that is over `most` bytes. `length` is what it claims to hold.
pub fn read_within(source: impl Read, length: u64, most: u64) -> io::Result<Vec<u8>> {
    if length > most {
        return Err(ErrorKind::FileTooLarge.into());
    }
    let mut bytes = Vec::with_capacity(length as usize + 1);
    source.take(most + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > most {
        return Err(ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}
