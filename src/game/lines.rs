//! The file and the line of each place in a game, for an author who is playing it.

use super::ids::Origin;

/// Files in the order of their origins.
#[derive(Debug, Default)]
pub struct LineIndex(Vec<File>);

#[derive(Debug)]
struct File {
    path: String,
    /// Where each of its lines begins. It has at least one.
    starts: Vec<Origin>,
}

impl LineIndex {
    /// Adds the next file.
    pub fn add_file(&mut self, path: &str, start: Origin, text: &str) {
        let mut starts = vec![start];
        for (offset, _) in text.match_indices('\n') {
            starts.push(Origin(start.0 + offset as u32 + 1));
        }
        let path = path.to_owned();
        self.0.push(File { path, starts });
    }

    /// As `file:line`.
    pub fn place_of(&self, origin: Origin) -> String {
        let Some(file) = self.0.iter().rfind(|file| file.starts[0] <= origin) else {
            return String::new();
        };
        let line = file.starts.partition_point(|&start| start <= origin);
        format!("{}:{line}", file.path)
    }
}
