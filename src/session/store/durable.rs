//! Writing a file so that a crash at any moment leaves either the old one or the new one, whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

/// Where the version before this one is kept.
pub fn previous(path: &Path) -> PathBuf {
    path.with_extension("previous.json")
}

/// One name, so that a draft left by a crash is used again rather than piling up.
fn draft(path: &Path) -> PathBuf {
    path.with_extension("draft")
}

pub fn make_folder(folder: &Path) -> io::Result<()> {
    fs::DirBuilder::new()
        .recursive(true)
        .mode(0o700)
        .create(folder)
}

/// Writes the new text beside `path`, without waiting for the disk.
pub fn write_draft(path: &Path, text: &str) -> io::Result<File> {
    let create = || File::create(draft(path));
    let mut file = create().or_else(|_| {
        path.parent()
            .map_or(Ok(()), make_folder)
            .and_then(|()| create())
    })?;
    file.write_all(text.as_bytes())
        .inspect_err(|_| _ = fs::remove_file(draft(path)))?;
    Ok(file)
}

/// Puts a draft that has reached the disk in its place. `path` exists throughout.
pub fn publish(path: &Path) -> io::Result<()> {
    if path.exists() {
        let _ = fs::remove_file(previous(path));
        let _ = fs::hard_link(path, previous(path))
            .or_else(|_| fs::copy(path, previous(path)).map(drop));
    }
    fs::rename(draft(path), path).inspect_err(|_| _ = fs::remove_file(draft(path)))
}

pub fn write(path: &Path, text: &str) -> io::Result<()> {
    write_draft(path, text)?
        .sync_all()
        .inspect_err(|_| _ = fs::remove_file(draft(path)))?;
    publish(path)?;
    path.parent()
        .map_or(Ok(()), |folder| File::open(folder)?.sync_all())
}

/// Like `write` for many files, waiting for the disk twice in all rather than twice for each.
#[cfg(target_os = "linux")]
pub fn write_all(files: &[(&Path, String)]) -> Vec<io::Result<()>> {
    const FEW: usize = 4;
    if files.len() <= FEW {
        return files.iter().map(|(path, text)| write(path, text)).collect();
    }
    let mut any = None;
    let drafts: Vec<io::Result<()>> = files
        .iter()
        .map(|(path, text)| write_draft(path, text).map(|file| any = Some(file)))
        .collect();
    let sync = || any.as_ref().map_or(Ok(()), rustix::fs::syncfs);
    let synced = sync();
    let published: Vec<io::Result<()>> = drafts
        .into_iter()
        .zip(files)
        .map(|(draft, (path, _))| draft.and(Ok(synced?)).and_then(|()| publish(path)))
        .collect();
    let synced = sync();
    published
        .into_iter()
        .map(|result| result.and(Ok(synced?)))
        .collect()
}

#[cfg(not(target_os = "linux"))]
pub fn write_all(files: &[(&Path, String)]) -> Vec<io::Result<()>> {
    files.iter().map(|(path, text)| write(path, text)).collect()
}
