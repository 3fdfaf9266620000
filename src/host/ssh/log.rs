//! The server's log, on standard error.

use std::fmt::Display;
use std::io;
use std::path::Path;

use crate::host::failure::warn;
use crate::i18n::Message;

/// In characters.
const LONGEST_DETAIL: usize = 300;

/// One line an event. `detail` may come from a stranger, so it is quoted and escaped.
pub fn log(peer: impl Display, event: &str, detail: &str) {
    let time = jiff::Timestamp::now().strftime("%FT%TZ");
    if detail.is_empty() {
        warn(format!("{time} {peer} {event}"));
    } else {
        let detail: String = detail.chars().take(LONGEST_DETAIL).collect();
        let detail = detail.escape_default();
        warn(format!("{time} {peer} {event} \"{detail}\""));
    }
}

/// It has no peer, since autosaves are written apart from any connection.
pub fn log_failed_save(path: &Path, error: &io::Error) {
    log("-", "save failed", &format!("{error}: {}", path.display()));
}

/// Why a player was sent off, as hosts search their logs for it: `too-slow` is `TooSlow`.
pub fn reason_name(reason: Message) -> String {
    let mut name = String::new();
    for word in reason.id().split('-') {
        let mut letters = word.chars();
        if let Some(initial) = letters.next() {
            name.push(initial.to_ascii_uppercase());
        }
        name.extend(letters);
    }
    name
}
