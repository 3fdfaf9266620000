//! Reading a file, and replacing it so that a crash leaves the old one or the new one, whole.

use std::fs::{self, DirBuilder, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::i18n::{Message, Phrase};
use crate::play::{ErrorKind, Play, PlayError, decode_text};

/// No real save comes near this; it only bounds the memory that a damaged one can take.
const LARGEST_FILE: u64 = 64 << 20;

/// Where the version before this one is kept.
pub fn previous(path: &Path) -> PathBuf {
    path.with_extension("previous.json")
}

pub fn read(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(LARGEST_FILE)
        .read_to_end(&mut bytes)?;
    Ok(decode_text(&bytes).text.into_owned())
}

/// Makes the folder that `path` is to be in, for its owner alone.
pub fn make_parent(path: &Path) -> io::Result<()> {
    let Some(folder) = path.parent() else {
        return Ok(());
    };
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// Waits for the disk, and keeps the version that it replaces.
pub fn write(path: &Path, text: &str) -> io::Result<()> {
    make_parent(path)?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(text.as_bytes())?;
    keep_previous(path);
    file.commit()
}

/// Failing to keep it is no reason to lose the new version too.
fn keep_previous(path: &Path) {
    if !path.exists() {
        return;
    }
    let copy = previous(path);
    let _ = fs::remove_file(&copy);
    if fs::hard_link(path, &copy).is_err() {
        let _ = fs::copy(path, &copy);
    }
}

/// Removes what killed processes left of their attempts to write `path`. Nobody may be writing it.
pub fn remove_drafts(path: &Path) {
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
        return;
    };
    // This is how `AtomicWriteFile` names them.
    let prefix = format!(".{}.", name.to_string_lossy());
    for entry in folder.read_dir().into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(&prefix) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// A failure of the disk, with its cause in the player's language where that is known.
pub fn disk_error(play: &Play, error: &io::Error, message: fn(&str) -> Message) -> PlayError {
    let cause = match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
            play.messages().format(Phrase::DiskFull)
        }
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
            play.messages().format(Phrase::DiskReadOnly)
        }
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => {
            play.messages().format(Phrase::DiskNotFound)
        }
        io::ErrorKind::IsADirectory => play.messages().format(Phrase::DiskIsFolder),
        _ => error.to_string(),
    };
    play.error(ErrorKind::Disk, message(&cause))
}

/// The text of a save.
pub fn read_save(play: &Play, path: &Path) -> Result<String, PlayError> {
    read(path).map_err(|error| disk_error(play, &error, |cause| Message::LoadFailed { cause }))
}

/// Why something that the player asked to keep was not written.
pub fn write_error(play: &Play, error: &io::Error) -> PlayError {
    disk_error(play, error, |cause| Message::SaveFailed { cause })
}
