//! The server's own key, and the players' keys that a private server admits.

use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::Path;

use russh::keys::ssh_key::authorized_keys::Entry;
use russh::keys::ssh_key::{Fingerprint, LineEnding};
use russh::keys::{Algorithm, HashAlg, PrivateKey};

use crate::host::failure::Failure;

/// Made on first use, and readable by its owner alone.
pub fn host_key(data: &Path) -> Result<PrivateKey, Failure> {
    let path = data.join("host_key");
    let read = || -> Result<PrivateKey, Box<dyn std::error::Error>> {
        match fs::read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            text => return Ok(PrivateKey::from_openssh(text?)?),
        }
        let (key, draft) = (
            PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519)?,
            path.with_extension("draft"),
        );
        fs::DirBuilder::new()
            .recursive(true)
            .mode(0o700)
            .create(data)?;
        let mut file = File::options()
            .write(true)
            .create(true)
            .truncate(true)
            .mode(0o600)
            .open(&draft)?;
        file.write_all(key.to_openssh(LineEnding::LF)?.as_bytes())?;
        file.sync_all()?;
        fs::rename(draft, &path)?;
        Ok(key)
    };
    read().map_err(|error| {
        Failure::fault(format!(
            "cannot use the host key {}: {error}",
            path.display()
        ))
    })
}

pub fn authorized(path: &Path) -> Result<Vec<Fingerprint>, Failure> {
    let text = fs::read_to_string(path)
        .map_err(|error| Failure::usage(format!("cannot read {}: {error}", path.display())))?;
    let lines = (1..)
        .zip(text.trim_start_matches('\u{FEFF}').lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    let key = |(number, line): (usize, &str)| {
        let refuse =
            |cause: String| Failure::usage(format!("{}:{number}: {cause}", path.display()));
        let entry: Entry = line
            .parse()
            .map_err(|error| refuse(format!("not a public key: {error}")))?;
        // Ignoring one of these would let in more than the host meant to.
        if let Some(option) = entry.config_opts().iter().find(|option| {
            ["from=", "expiry-time=", "cert-authority"]
                .iter()
                .any(|name| option.starts_with(name))
        }) {
            return Err(refuse(format!("the option `{option}` is not supported")));
        }
        Ok(entry.public_key().fingerprint(HashAlg::Sha256))
    };
    lines.map(key).collect()
}
