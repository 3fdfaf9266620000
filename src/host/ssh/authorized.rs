//! The keys that a private server admits, from a file in the form that sshd(8) describes.

use std::fs;
use std::path::Path;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use russh::keys::ssh_key::Fingerprint;
use russh::keys::{HashAlg, PublicKey};

use crate::host::failure::Failure;
use crate::load::{decode_text, printable};

/// These narrow who may log in, in ways that advterm cannot check.
const REFUSED_OPTIONS: [&str; 4] = ["from", "cert-authority", "principals", "verify-required"];
/// These govern what a login may do, and here it can only play. Most also have a form with `no-`.
const IGNORED_OPTIONS: [&str; 13] = [
    "agent-forwarding",
    "command",
    "environment",
    "permitlisten",
    "permitopen",
    "port-forwarding",
    "pty",
    "restrict",
    "touch-required",
    "tunnel",
    "user-rc",
    "verify-required",
    "x11-forwarding",
];

/// One line of the file.
#[derive(Debug)]
pub struct AuthorizedKey {
    fingerprint: Fingerprint,
    expiry: Option<Timestamp>,
}

impl AuthorizedKey {
    pub fn admits(&self, key: Fingerprint, now: Timestamp) -> bool {
        self.fingerprint == key && self.expiry.is_none_or(|expiry| now <= expiry)
    }
}

/// Any line that cannot be honoured in full is an error.
pub fn read(path: &Path) -> Result<Vec<AuthorizedKey>, Failure> {
    let file = path.display();
    let bytes =
        fs::read(path).map_err(|error| Failure::usage(format!("cannot read {file}: {error}")))?;
    parse(&bytes, &file.to_string())
}

/// The keys in the contents of a file, whose name is for the messages.
pub fn parse(bytes: &[u8], file: &str) -> Result<Vec<AuthorizedKey>, Failure> {
    let decoded = decode_text(bytes);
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
            Err(cause) => {
                return Err(Failure::usage(format!(
                    "{file}:{number}: {}",
                    printable(&cause)
                )));
            }
        }
    }
    Ok(keys)
}

/// As in sshd, a line has options only if it does not begin with a key.
fn key_of(line: &str) -> Result<AuthorizedKey, String> {
    if let Ok(fingerprint) = fingerprint_of(line) {
        return Ok(AuthorizedKey {
            fingerprint,
            expiry: None,
        });
    }
    let (options, rest) = split_options(line)?;
    let mut key = AuthorizedKey {
        fingerprint: fingerprint_of(rest)?,
        expiry: None,
    };
    for option in options {
        let (name, value) = option.split_once('=').unwrap_or((option, ""));
        let name = name.to_ascii_lowercase();
        if name == "expiry-time" {
            let expiry = time_of(value)
                .ok_or_else(|| format!("`{option}` is not a time such as \"20301231\""))?;
            key.expiry = Some(key.expiry.map_or(expiry, |earlier| earlier.min(expiry)));
        } else if REFUSED_OPTIONS.contains(&name.as_str()) {
            return Err(format!("the option `{option}` is not supported"));
        } else if !IGNORED_OPTIONS.contains(&name.strip_prefix("no-").unwrap_or(&name)) {
            return Err(format!("there is no option `{name}`"));
        }
    }
    Ok(key)
}

/// Of a key's type and text, with any blanks between them and any comment after.
fn fingerprint_of(text: &str) -> Result<Fingerprint, String> {
    let fields: Vec<&str> = text.split_whitespace().take(2).collect();
    let key = PublicKey::from_openssh(&fields.join(" "));
    let key = key.map_err(|error| format!("not a public key: {error}"))?;
    Ok(key.fingerprint(HashAlg::Sha256))
}

/// The options, which end at the first blank outside quotes, and what follows them.
fn split_options(line: &str) -> Result<(Vec<&str>, &str), String> {
    let mut options = Vec::new();
    let mut start = 0;
    let mut is_quoted = false;
    for (index, sign) in line.char_indices() {
        match sign {
            '"' if !line[..index].ends_with('\\') => is_quoted = !is_quoted,
            ',' | ' ' | '\t' if !is_quoted => {
                options.push(&line[start..index]);
                start = index + 1;
                if sign != ',' {
                    options.retain(|option| !option.is_empty());
                    return Ok((options, &line[start..]));
                }
            }
            _ => {}
        }
    }
    let cause = if is_quoted {
        "a quote is not closed"
    } else {
        "not a public key"
    };
    Err(cause.into())
}

/// `"YYYYMMDD[HHMM[SS]]"`, in local time unless `Z` or `UTC` follows.
fn time_of(value: &str) -> Option<Timestamp> {
    let text = value
        .strip_prefix('"')?
        .strip_suffix('"')?
        .to_ascii_uppercase();
    let (digits, zone) = match text.strip_suffix('Z').or(text.strip_suffix("UTC")) {
        Some(digits) => (digits, TimeZone::UTC),
        None => (text.as_str(), TimeZone::system()),
    };
    if ![8, 12, 14].contains(&digits.len()) {
        return None;
    }
    let time = DateTime::strptime("%Y%m%d%H%M%S", format!("{digits:0<14}")).ok()?;
    zone.to_timestamp(time).ok()
}

#[cfg(test)]
mod tests {
    use russh::keys::{Algorithm, HashAlg, PrivateKey};

    use super::key_of;

    /// `TYPE` and `KEY` stand for the two fields of a key. It is judged at the start of 2030.
    fn admits(line: &str) -> Result<bool, String> {
        let key = PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519).unwrap();
        let text = key.public_key().to_openssh().unwrap();
        let (kind, body) = text.split_once(' ').unwrap();
        let authorized = key_of(&line.replace("TYPE", kind).replace("KEY", body))?;
        let now = "2030-01-01T00:00:00Z".parse().unwrap();
        Ok(authorized.admits(key.fingerprint(HashAlg::Sha256), now))
    }

    #[test]
    fn lines_are_read_as_sshd_reads_them() {
        for line in [
            "TYPE KEY",
            "TYPE\t KEY\ta \"comment",
            "No-Pty,COMMAND=\"echo \\\"a, b\\\" from=x\"\tTYPE  KEY",
            "no-verify-required,expiry-time=\"20310101\" TYPE KEY",
            "expiry-time=\"203001010001Z\" TYPE KEY",
        ] {
            assert_eq!(admits(line), Ok(true), "{line}");
        }
    }

    #[test]
    fn the_earliest_expiry_counts_in_any_case() {
        for line in [
            "EXPIRY-TIME=\"20291230\" TYPE KEY",
            "expiry-time=\"20291231235959z\",expiry-time=\"20400101\" TYPE KEY",
        ] {
            assert_eq!(admits(line), Ok(false), "{line}");
        }
    }

    #[test]
    fn what_cannot_be_honoured_is_refused() {
        for (line, cause) in [
            ("From=\"10.0.0.1\" TYPE KEY", "not supported"),
            ("restrict,Cert-Authority TYPE KEY", "not supported"),
            ("verify-required TYPE KEY", "not supported"),
            ("frm=\"10.0.0.1\" TYPE KEY", "no option"),
            ("expiry-time=\"2031\" TYPE KEY", "not a time"),
            ("command=\"x TYPE KEY", "not closed"),
            ("TYPE", "not a public key"),
        ] {
            assert!(admits(line).unwrap_err().contains(cause), "{line}");
        }
    }
}
