//! The server's log, on standard error.

use std::net::SocketAddr;

use crate::host::failure::warn;

/// In characters.
const LONGEST_DETAIL: usize = 200;

/// One line an event. `detail` may come from a stranger, so it is quoted and escaped.
pub fn log(peer: SocketAddr, event: &str, detail: &str) {
    let time = jiff::Timestamp::now().strftime("%FT%TZ");
    if detail.is_empty() {
        warn(format!("{time} {peer} {event}"));
    } else {
        let detail: String = detail.chars().take(LONGEST_DETAIL).collect();
        let detail = detail.escape_default();
        warn(format!("{time} {peer} {event} \"{detail}\""));
    }
}
