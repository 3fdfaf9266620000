//! A carried `messages.ftl`, in the order of the English one.

use rustc_hash::{FxHashMap, FxHashSet};

use super::update::{Copies, Spot, Update, is_mere_copy};
use crate::game::Origin;
use crate::load::{Entries, MessageEntry};

/// Starts each line of a comment that quotes the original.
const SOURCE: &str = "# source:";
/// The same for the original as it was when it was translated.
const WAS: &str = "# was:";
/// Starts a comment on a whole file.
const FILE_COMMENT: &str = "###";
/// Starts a comment on the messages that follow.
const SECTION_COMMENT: &str = "##";
const HEADING: &str = "\
### Everything that advterm says, in Fluent (projectfluent.org). Write each translation after its =,
### and keep each { $variable } as it is. A message that is left empty is said in English.
";

/// Every message under its English original. The translator's own entries and comments are kept.
pub(super) fn update_messages(english: &str, old: &Entries) -> Update {
    let english = Entries::split(english, Origin::default());
    let mut own_comments: FxHashSet<&str> = HEADING.lines().collect();
    for entry in &english.entries {
        own_comments.extend(entry.comments.iter().map(String::as_str));
    }
    let mut new = NewFile {
        own_comments,
        update: Update::default(),
    };
    new.update.text.push_str(HEADING);
    let mut unplaced: FxHashMap<&str, &MessageEntry> = FxHashMap::default();
    for entry in &old.entries {
        unplaced.insert(entry.id(), entry);
    }
    for original in &english.entries {
        let translation = unplaced.remove(original.id());
        new.add_message(original, translation);
    }
    for entry in &old.entries {
        if unplaced.contains_key(entry.id()) {
            new.add_other(entry);
        }
    }
    new.add_translators_comments(&old.last_comments);
    new.update
}

/// The text that the comments with this prefix quote.
fn quoted(comments: &[String], prefix: &str) -> Option<String> {
    let mut lines = Vec::new();
    for comment in comments {
        if let Some(line) = comment.strip_prefix(prefix) {
            lines.push(line.strip_prefix(' ').unwrap_or(line));
        }
    }
    (!lines.is_empty()).then(|| lines.join("\n"))
}

struct NewFile<'a> {
    /// The comment lines that advterm writes itself.
    own_comments: FxHashSet<&'a str>,
    update: Update,
}

impl NewFile<'_> {
    fn add_line(&mut self, line: &str) {
        self.update.text.push_str(line);
        self.update.text.push('\n');
    }

    fn add_message(&mut self, original: &MessageEntry, old: Option<&MessageEntry>) {
        self.add_line("");
        self.add_english_comments(&original.comments);
        let source = original.value().unwrap_or_default().to_owned();
        let spot = Spot {
            name: original.id().into(),
            origin: old.map(|entry| entry.origin),
        };
        if let Some(old) = old {
            self.add_translators_comments(&old.comments);
        }
        let Some(translation) = old.filter(|entry| !entry.is_blank()) else {
            self.add_quote(SOURCE, &source);
            self.add_line(&format!("{} =", original.id()));
            self.update.untranslated.push(spot);
            return;
        };
        let copies = Copies {
            source: quoted(&translation.comments, SOURCE),
            was: quoted(&translation.comments, WAS),
        };
        if let Some(was) = copies.former(&source) {
            self.add_quote(WAS, &was);
            self.update.reworded.push(spot);
        } else if is_mere_copy(translation.value().unwrap_or_default(), &source) {
            self.update.untranslated.push(spot);
        }
        self.add_quote(SOURCE, &source);
        self.add_line(&translation.text);
    }

    /// A term, or a message that this advterm does not have.
    fn add_other(&mut self, entry: &MessageEntry) {
        self.add_line("");
        self.add_translators_comments(&entry.comments);
        if entry.is_blank() {
            return;
        }
        for prefix in [WAS, SOURCE] {
            if let Some(text) = quoted(&entry.comments, prefix) {
                self.add_quote(prefix, &text);
            }
        }
        self.add_line(&entry.text);
    }

    fn add_english_comments(&mut self, comments: &[String]) {
        for comment in comments {
            if comment.starts_with(FILE_COMMENT) {
                continue;
            }
            self.add_line(comment);
            if comment.starts_with(SECTION_COMMENT) {
                self.add_line("");
            }
        }
    }

    fn add_translators_comments(&mut self, comments: &[String]) {
        for comment in comments {
            let is_quote = comment.starts_with(SOURCE) || comment.starts_with(WAS);
            if !is_quote && !self.own_comments.contains(comment.as_str()) {
                self.add_line(comment);
            }
        }
    }

    fn add_quote(&mut self, prefix: &str, text: &str) {
        for line in text.split('\n') {
            self.add_line(format!("{prefix} {line}").trim_end());
        }
    }
}
