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

/// Whether a link takes a path that only goes down from `root` out of that folder.
pub fn leads_outside(root: &Path, name: &str) -> io::Result<bool> {
    // Resolving a path asks about every folder above it too, and few games have a link.
    let mut steps = Path::new(name)
        .ancestors()
        .filter(|step| step.file_name().is_some());
    if !steps.any(|step| root.join(step).is_symlink()) {
        return Ok(false);
    }
    let root = root.join(".").canonicalize()?;
    Ok(!root.join(name).canonicalize()?.starts_with(&root))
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
