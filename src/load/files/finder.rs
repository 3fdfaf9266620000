//! Finds a game's files by name, however the system that saved them spelled it.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::names::{self, Entry, folded, has_extension, is_hidden, joined};
use super::store::{Files, stays_inside};

/// Lists each folder once.
pub struct Finder<'a> {
    files: &'a Files,
    listings: FxHashMap<String, Listing>,
}

/// What one folder holds.
struct Listing {
    /// Whether each name is that of a folder.
    is_folder: BTreeMap<String, bool>,
    /// The first of the names that fold to each key.
    by_folded: FxHashMap<String, String>,
}

impl Listing {
    fn of(entries: Vec<Entry>) -> Listing {
        let mut is_folder = BTreeMap::new();
        for entry in entries {
            is_folder.insert(entry.name, entry.is_folder);
        }
        let mut by_folded = FxHashMap::default();
        for name in is_folder.keys() {
            by_folded
                .entry(folded(name))
                .or_insert_with(|| name.clone());
        }
        Listing {
            is_folder,
            by_folded,
        }
    }

    /// The very name if it is there, or else another spelling of it.
    fn spelling<'n>(&'n self, name: &'n str) -> Option<&'n str> {
        if self.is_folder.contains_key(name) {
            return Some(name);
        }
        self.by_folded.get(&folded(name)).map(String::as_str)
    }
}

impl<'a> Finder<'a> {
    /// Nothing is listed yet.
    pub fn new(files: &'a Files) -> Self {
        Finder {
            files,
            listings: FxHashMap::default(),
        }
    }

    /// The path under which a file or a folder is stored. Absent if there is none.
    pub fn find(&mut self, path: &str) -> Option<String> {
        if !stays_inside(path) {
            return None;
        }
        let mut found = String::new();
        for part in names::parts(path) {
            let spelling = self.listing(&found).spelling(part)?;
            found = joined(&found, spelling);
        }
        Some(found)
    }

    /// The paths of the files directly in `folder` that end with `extension`, in order, without
    /// hidden ones.
    pub fn list(&mut self, folder: &str, extension: &str) -> Vec<String> {
        let Some(folder) = self.find(folder) else {
            return Vec::new();
        };
        let mut paths = Vec::new();
        for (name, &is_folder) in &self.listing(&folder).is_folder {
            if !is_folder && !is_hidden(name) && has_extension(name, extension) {
                paths.push(joined(&folder, name));
            }
        }
        paths
    }

    /// The names of the folders directly in `folder`, without hidden ones.
    pub fn folders_in(&mut self, folder: &str) -> BTreeSet<String> {
        let Some(folder) = self.find(folder) else {
            return BTreeSet::new();
        };
        let mut names = BTreeSet::new();
        for (name, &is_folder) in &self.listing(&folder).is_folder {
            if is_folder && !is_hidden(name) {
                names.insert(name.clone());
            }
        }
        names
    }

    fn listing(&mut self, folder: &str) -> &Listing {
        let listing = self.listings.entry(folder.to_owned());
        listing.or_insert_with(|| Listing::of(self.files.entries(folder)))
    }
}
