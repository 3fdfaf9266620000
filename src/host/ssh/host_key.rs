//! The server's own key.

use std::error::Error;
use std::path::Path;
use std::{fs, io};

use russh::keys::ssh_key::LineEnding;
use russh::keys::{Algorithm, PrivateKey};

use crate::host::failure::Failure;
use crate::host::platform::{create_private_folder, write_private_file};

/// Made on first use, and readable by its owner alone.
pub fn host_key(data: &Path) -> Result<PrivateKey, Failure> {
    let path = data.join("host_key");
    read_or_make_key(data, &path).map_err(|error| {
        let path = path.display();
        Failure::fault(format!("cannot use the host key {path}: {error}"))
    })
}

fn read_or_make_key(data: &Path, path: &Path) -> Result<PrivateKey, Box<dyn Error>> {
    match fs::read(path) {
        Ok(text) => Ok(PrivateKey::from_openssh(text)?),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            let key = PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519)?;
            create_private_folder(data)?;
            write_private_file(path, key.to_openssh(LineEnding::LF)?.as_bytes())?;
            Ok(key)
        }
        Err(error) => Err(error.into()),
    }
}
