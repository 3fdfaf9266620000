//! A server's files. They take the access rights of the folder above, and a profile's are private.

use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

/// Makes a folder, and any missing above it.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    std::fs::create_dir_all(path)
}

/// Writes a new file. It appears whole or not at all.
pub fn write_private_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Windows has no such limit.
pub fn raise_open_file_limit() -> Option<u64> {
    None
}
