//! Standard output, for commands whose reader may go away.

use std::io::Write;

/// Unlike `print!`, this does not panic on a closed pipe.
pub fn print(text: impl AsRef<[u8]>) {
    std::io::stdout().write_all(text.as_ref()).ok();
}
