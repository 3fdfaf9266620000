//! What a console reports, on any system.

/// Something that the system asks of the process.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Signal {
    /// To end, or its terminal has gone.
    Stop,
    #[cfg_attr(windows, expect(dead_code, reason = "Windows has no job control"))]
    Suspend,
    /// It is back from a suspension.
    #[cfg_attr(windows, expect(dead_code, reason = "Windows has no job control"))]
    Resume,
    /// Its window has another size.
    Resize,
}

/// The outcome of waiting for input.
pub enum Reading {
    Bytes(Vec<u8>),
    EndOfInput,
    /// There is no input yet, but there may be a signal.
    Interrupted,
    TimedOut,
    /// Input can no longer be read.
    Failed,
}
