//! A zip file, whose members are unpacked one at a time, in memory.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use zip::ZipArchive;
use zip::result::{ZipError, ZipResult};

use super::disk;
use super::names::{self, Entry};

/// How a zip file begins: with a member, or at once with its end.
const SIGNATURES: [[u8; 4]; 2] = [*b"PK\x03\x04", *b"PK\x05\x06"];

/// An open zip file.
#[derive(Debug)]
pub struct Archive {
    /// Where it is.
    pub path: PathBuf,
    zip: Mutex<ZipArchive<BufReader<File>>>,
    /// The position of each file in the zip, by its path.
    members: BTreeMap<String, usize>,
}

impl Archive {
    /// Whether a file begins as a zip does.
    pub fn is_at(path: &Path) -> bool {
        let Ok((mut file, _)) = disk::open(path) else {
            return false;
        };
        let mut start = [0; 4];
        file.read_exact(&mut start).is_ok() && SIGNATURES.contains(&start)
    }

    /// Reads the list of members, and none of them.
    pub fn open(path: &Path) -> ZipResult<Archive> {
        let zip = ZipArchive::new(BufReader::new(File::open(path)?))?;
        let mut members = BTreeMap::new();
        for (index, name) in zip.file_names().enumerate() {
            let name = name?;
            let parts: Vec<&str> = names::parts(&name).collect();
            let is_folder = name.ends_with(['/', '\\']);
            if !is_folder && !parts.contains(&"..") {
                members.insert(parts.join("/"), index);
            }
        }
        Ok(Archive {
            path: path.to_owned(),
            zip: Mutex::new(zip),
            members,
        })
    }

    /// The paths of the files that an author put in it, in order.
    pub fn visible_paths(&self) -> impl Iterator<Item = &str> {
        let paths = self.members.keys().map(String::as_str);
        paths.filter(|path| !path.split('/').any(names::is_hidden))
    }

    /// What a folder holds.
    pub fn entries(&self, folder: &str) -> Vec<Entry> {
        let prefix = names::joined(folder, "");
        let later = self.members.range(prefix.clone()..);
        let paths = later.map(|(path, _)| path.as_str());
        names::entries_among(paths.take_while(|path| path.starts_with(&prefix)), folder)
    }

    /// Gives `read` a file as it is unpacked, and the length that the zip claims for it.
    pub fn with_member<T>(
        &self,
        path: &str,
        read: impl FnOnce(&mut dyn Read, u64) -> io::Result<T>,
    ) -> io::Result<T> {
        let &index = self.members.get(path).ok_or(ErrorKind::NotFound)?;
        let mut zip = self.zip.lock().unwrap_or_else(PoisonError::into_inner);
        let mut member = zip.by_index(index).map_err(unpacking_error)?;
        if member.is_symlink() {
            return Err(io::Error::other("it is a link, and not a file"));
        }
        let length = member.size();
        read(&mut member, length)
    }
}

fn unpacking_error(error: ZipError) -> io::Error {
    let cause = match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => {
            "the zip has a password".to_owned()
        }
        ZipError::CompressionMethodNotSupported(_) => {
            "the zip is not packed with Deflate, the usual method".to_owned()
        }
        other => other.to_string(),
    };
    io::Error::new(ErrorKind::InvalidData, cause)
}
