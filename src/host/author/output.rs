//! Standard output, for commands whose reader may go away.

use std::io::{ErrorKind, Write};

use crate::host::failure::Failure;

/// A reader who has had enough, as `head` has, is no failure. A full disk is.
pub fn print(text: impl AsRef<[u8]>) -> Result<(), Failure> {
    let mut out = std::io::stdout().lock();
    match out.write_all(text.as_ref()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::fault(format!("cannot write the output: {error}")))
        }
        _ => Ok(()),
    }
}
