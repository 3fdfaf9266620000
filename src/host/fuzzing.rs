//! What the program in `fuzz/` needs, and the public API lacks.

use super::author;
use super::ssh::authorized;
use crate::load::Files;

/// What `advterm check` prints for a game of these files, the main one first.
pub fn findings(files: Vec<(String, Vec<u8>)>) -> Vec<String> {
    let found = author::findings(&Files::in_memory(files));
    found
        .iter()
        .map(|finding| finding.with_excerpt(false))
        .collect()
}

/// Why a file of authorized keys is refused, if it is.
pub fn fault_of_keys(bytes: &[u8]) -> Option<String> {
    let failure = authorized::parse(bytes, "keys").err()?;
    Some(failure.message)
}
