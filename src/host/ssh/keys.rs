//! The server's own key, and the players' keys that a private server admits.

use std::error::Error;
use std::path::Path;
use std::{fs, io};

use russh::keys::ssh_key::authorized_keys::Entry;
use russh::keys::ssh_key::{Fingerprint, LineEnding};
use russh::keys::{Algorithm, HashAlg, PrivateKey};

use crate::host::failure::Failure;
use crate::host::platform::{create_private_folder, write_private_file};
use crate::load::decode_text;

/// Ignoring one of these would let in more than the host meant to.
const NARROWING_OPTIONS: [&str; 3] = ["from=", "expiry-time=", "cert-authority"];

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

/// The keys of an `authorized_keys` file.
pub fn authorized(path: &Path) -> Result<Vec<Fingerprint>, Failure> {
    let file = path.display();
    let bytes =
        fs::read(path).map_err(|error| Failure::usage(format!("cannot read {file}: {error}")))?;
    let decoded = decode_text(&bytes);
    if decoded.fault.is_some() {
        return Err(Failure::usage(format!(
            "cannot read {file}: it is not UTF-8 or UTF-16 text"
        )));
    }
    let mut keys = Vec::new();
    for (number, line) in (1..).zip(decoded.text.lines()) {
        let line = line.trim();
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        match key_of(line) {
            Ok(key) => keys.push(key),
            Err(cause) => return Err(Failure::usage(format!("{file}:{number}: {cause}"))),
        }
    }
    Ok(keys)
}

fn key_of(line: &str) -> Result<Fingerprint, String> {
    let entry: Entry = line
        .parse()
        .map_err(|error| format!("not a public key: {error}"))?;
    for option in entry.config_opts().iter() {
        if NARROWING_OPTIONS
            .iter()
            .any(|name| option.starts_with(name))
        {
            return Err(format!("the option `{option}` is not supported"));
        }
    }
    Ok(entry.public_key().fingerprint(HashAlg::Sha256))
}
