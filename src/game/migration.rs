//! What carries a save across an author's renames.

use std::collections::BTreeMap;

/// One step of an author's save migration, from version `from` to the next.
#[derive(Debug, Default)]
pub struct Migration {
    pub from: u32,
    /// By the author's key, such as `renameFlag`: old name to new.
    pub renames: BTreeMap<String, BTreeMap<String, String>>,
    /// By script: old step id to new.
    pub step_renames: BTreeMap<String, BTreeMap<String, String>>,
    /// By the author's key, such as `dropFlag`.
    pub drops: BTreeMap<String, Vec<String>>,
}
