//! A Fluent file cut into its entries, with their places and their comments. Fluent's own parser
//! keeps neither, and must not be given a stranger's text unexamined.

use crate::game::Origin;
use crate::load::printable::printable;

/// A `messages.ftl`, in written order.
#[derive(Default)]
pub struct Entries {
    pub entries: Vec<MessageEntry>,
    /// The comment lines after the last entry.
    pub last_comments: Vec<String>,
}

/// A message or a term, well formed or not.
pub struct MessageEntry {
    /// The comment lines since the entry before, each with its `#`.
    pub comments: Vec<String>,
    /// From its id to its last line.
    pub text: String,
    pub origin: Origin,
}

impl Entries {
    /// Cuts up a file that begins at `start`, and makes each line printable.
    pub fn split(text: &str, start: Origin) -> Entries {
        let mut entries: Vec<MessageEntry> = Vec::new();
        let mut comments = Vec::new();
        let mut origin = start;
        for written in text.split('\n') {
            let line = printable(written);
            let goes_on = comments.is_empty() && !line.starts_with(begins_entry);
            if line.starts_with('#') {
                comments.push(line.trim_end().to_owned());
            } else if goes_on && let Some(entry) = entries.last_mut() {
                entry.text.push('\n');
                entry.text.push_str(&line);
            } else if !line.trim().is_empty() {
                entries.push(MessageEntry {
                    comments: std::mem::take(&mut comments),
                    text: line.into_owned(),
                    origin,
                });
            }
            origin.0 += (written.len() + "\n".len()) as u32;
        }
        for entry in &mut entries {
            entry
                .text
                .truncate(entry.text.trim_end_matches(SPACING).len());
        }
        Entries {
            entries,
            last_comments: comments,
        }
    }
}

/// What Fluent passes over. A no-break space is text.
const SPACING: [char; 2] = [' ', '\n'];

fn begins_entry(first: char) -> bool {
    first.is_ascii_alphabetic() || first == '-'
}

impl MessageEntry {
    /// A term's begins with `-`.
    pub fn id(&self) -> &str {
        let end = self
            .text
            .find(|letter| letter == '=' || SPACING.contains(&letter));
        &self.text[..end.unwrap_or(self.text.len())]
    }

    /// What follows its `=`. Absent if it has none.
    pub fn value(&self) -> Option<&str> {
        let rest = self.text[self.id().len()..].trim_start_matches(SPACING);
        Some(rest.strip_prefix('=')?.trim_start_matches(' '))
    }

    /// Whether it still waits for its translation.
    pub fn is_blank(&self) -> bool {
        self.value() == Some("")
    }
}
