//! Every operation on a player's files. One that is replaced is the old or the new one, whole, after
//! any crash.

use std::fs::{self, DirBuilder, DirEntry, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

#[cfg(test)]
use super::faults::may_fail;
use crate::play::{LARGEST_SAVE, decode_text};

/// Enough to tell that a save is too large, even in UTF-16.
const MOST_READ: u64 = 2 * (LARGEST_SAVE as u64 + 2);

/// Tests inject their faults here.
#[cfg(not(test))]
fn may_fail(_: &Path) -> io::Result<()> {
    Ok(())
}

/// Where the version before this one is kept.
pub fn previous(path: &Path) -> PathBuf {
    path.with_extension("previous.json")
}

/// Whether the error only says that there is no such file.
pub fn is_absent(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
    )
}

pub fn read(path: &Path) -> io::Result<String> {
    may_fail(path)?;
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_READ).read_to_end(&mut bytes)?;
    let mut text = decode_text(&bytes).text.into_owned();
    text.truncate(text.ceil_char_boundary(LARGEST_SAVE + 1));
    Ok(text)
}

/// A folder that is not there holds nothing.
pub fn list(folder: &Path) -> io::Result<Vec<DirEntry>> {
    may_fail(folder)?;
    match folder.read_dir() {
        Ok(entries) => entries.collect(),
        Err(error) if is_absent(&error) => Ok(Vec::new()),
        Err(error) => Err(error),
    }
}

/// Makes the folder that `path` is to be in, for its owner alone.
pub fn make_parent(path: &Path) -> io::Result<()> {
    may_fail(path)?;
    let Some(folder) = path.parent() else {
        return Ok(());
    };
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// The file whose lock gives the right to write `path`.
pub fn open_lock(path: &Path) -> io::Result<File> {
    make_parent(path)?;
    may_fail(path)?;
    let mut options = File::options();
    options.create(true).truncate(false).write(true);
    options.open(path.with_extension("lock"))
}

/// Waits for the disk, and keeps the version that it replaces.
pub fn write(path: &Path, text: &str) -> io::Result<()> {
    let draft = draft(path, text)?;
    // Failing to keep it is no reason to lose the new version too.
    let _ = keep_previous(path);
    commit(draft, path)
}

/// Waits for the disk.
pub fn replace(path: &Path, text: &str) -> io::Result<()> {
    commit(draft(path, text)?, path)
}

/// Writes a file that can be made anew if a crash damages it. Only an older one is worth a wait for
/// the disk.
pub fn jot(path: &Path, text: &str) -> io::Result<()> {
    if path.exists() {
        return replace(path, text);
    }
    make_parent(path)?;
    may_fail(path)?;
    fs::write(path, text)
}

fn draft(path: &Path, text: &str) -> io::Result<AtomicWriteFile> {
    make_parent(path)?;
    may_fail(path)?;
    let mut file = AtomicWriteFile::open(path)?;
    may_fail(path)?;
    file.write_all(text.as_bytes())?;
    Ok(file)
}

fn commit(draft: AtomicWriteFile, path: &Path) -> io::Result<()> {
    may_fail(path)?;
    draft.commit()?;
    // The sync of the folder can fail after the file has been replaced.
    may_fail(path)
}

fn keep_previous(path: &Path) -> io::Result<()> {
    if !path.exists() {
        return Ok(());
    }
    let copy = previous(path);
    remove_if_present(&copy)?;
    may_fail(path)?;
    match fs::hard_link(path, &copy) {
        // Not every file system has links. If another copy of advterm has just made this one, copying
        // over it would empty `path` too.
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => replace(&copy, &read(path)?),
        _ => Ok(()),
    }
}

/// Removes the version before it too.
pub fn remove(path: &Path) -> io::Result<()> {
    remove_if_present(&previous(path))?;
    remove_if_present(path)
}

fn remove_if_present(path: &Path) -> io::Result<()> {
    may_fail(path)?;
    match fs::remove_file(path) {
        Err(error) if !is_absent(&error) => Err(error),
        _ => Ok(()),
    }
}

/// Moves the version before it too.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    make_parent(to)?;
    if previous(from).exists() {
        fs::rename(previous(from), previous(to))?;
    }
    may_fail(from)?;
    fs::rename(from, to)
}

/// Removes what killed processes left of their attempts to write `path`. Nobody may be writing it.
pub fn remove_drafts(path: &Path) {
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
        return;
    };
    // This is how `AtomicWriteFile` names them.
    let prefix = format!(".{}.", name.to_string_lossy());
    for entry in list(folder).unwrap_or_default() {
        if entry.file_name().to_string_lossy().starts_with(&prefix) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
