//! Terminal commands as bytes.

/// Adds crossterm's commands to a `Vec<u8>`. On Windows its own `queue!` may act on this process's
/// console instead, which is not the terminal of a player over SSH.
macro_rules! push_ansi {
    ($out:expr, $($command:expr),+) => {{
        let mut text = String::new();
        // Writing to a string cannot fail.
        $(let _ = crossterm::Command::write_ansi(&$command, &mut text);)+
        $out.extend_from_slice(text.as_bytes());
    }};
}

pub(crate) use push_ansi;
