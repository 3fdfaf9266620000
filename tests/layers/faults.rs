//! What can be wrong with a crate's imports. Each fault is one line, to print.

use std::collections::{BTreeMap, BTreeSet};

use pathfinding::prelude::bfs_loop;

use super::imports::{GLOB, Source};

/// What the files of one folder may use.
pub struct Layer {
    pub folder: &'static str,
    /// The other folders.
    pub uses: &'static [&'static str],
    /// Groups of paths that would give away what it must never know.
    pub never: &'static [&'static [&'static str]],
}

impl Layer {
    fn holds(&self, source: &Source) -> bool {
        source.module.get(1).is_some_and(|top| top == self.folder)
    }

    /// Each use of a folder that this one may not use.
    pub fn trespasses(&self, sources: &[Source]) -> BTreeSet<String> {
        let mut faults = BTreeSet::new();
        for source in sources.iter().filter(|source| self.holds(source)) {
            for name in &source.names {
                if let [root, folder, ..] = &name[..]
                    && root == "crate"
                    && folder != self.folder
                    && !self.uses.contains(&folder.as_str())
                {
                    faults.insert(format!("{} uses crate::{folder}", source.file));
                }
            }
        }
        faults
    }

    /// Each use of something that this folder must never know.
    pub fn strangers(&self, sources: &[Source]) -> BTreeSet<String> {
        let own = sources.iter().filter(|source| self.holds(source));
        uses_of(&self.never.concat(), own)
    }
}

/// Each use of one of these paths, or of anything under one.
pub fn uses_of<'a>(paths: &[&str], sources: impl Iterator<Item = &'a Source>) -> BTreeSet<String> {
    let mut faults = BTreeSet::new();
    for source in sources {
        for path in paths {
            if source.names.iter().any(|name| reaches(name, path)) {
                faults.insert(format!("{} uses {path}", source.file));
            }
        }
    }
    faults
}

fn reaches(name: &[String], path: &str) -> bool {
    for (place, wanted) in path.split("::").enumerate() {
        match name.get(place) {
            Some(segment) if segment == GLOB => return true,
            Some(segment) if segment == wanted => {}
            _ => return false,
        }
    }
    true
}

/// The shortest circle of imports through each file that is in one.
///
/// Declaring a module counts as importing it, so no file may import from its own `mod.rs`.
pub fn circles(sources: &[Source]) -> BTreeSet<String> {
    let imports = files_imported(sources);
    let mut found = BTreeSet::new();
    for file in imports.keys() {
        let Some(mut circle) = bfs_loop(file, |file| imports[file].clone()) else {
            continue;
        };
        // Start from the first file by name, so that each circle is told once.
        circle.pop();
        let first = (0..circle.len())
            .min_by_key(|&place| circle[place])
            .unwrap();
        circle.rotate_left(first);
        circle.push(circle[0]);
        found.insert(circle.join(" -> "));
    }
    found
}

fn files_imported(sources: &[Source]) -> BTreeMap<&str, BTreeSet<&str>> {
    let mut imports = BTreeMap::new();
    for source in sources {
        let homes = source
            .names
            .iter()
            .filter_map(|name| home_of(name, sources));
        let others = homes.filter(|&file| file != source.file);
        imports.insert(source.file.as_str(), others.collect());
    }
    imports
}

/// The innermost file that a path leads into. Absent for another crate's.
fn home_of<'a>(name: &[String], sources: &'a [Source]) -> Option<&'a str> {
    let around = sources
        .iter()
        .filter(|source| name.starts_with(&source.module));
    let innermost = around.max_by_key(|source| source.module.len())?;
    Some(&innermost.file)
}
