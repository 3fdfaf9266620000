//! Words a failure of the disk for the player.

use std::io;
use std::path::Path;

use super::files::read;
use crate::i18n::{Message, Phrase};
use crate::play::{ErrorKind, Play, PlayError};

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
