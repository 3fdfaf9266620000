//! What a host and a list of games ask of each other.

use std::time::Instant;

/// What a list of games wants of its host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// With the index of an entry that loads.
    Picked(usize),
    /// The same list is wanted in line mode.
    LineMode,
    Quit,
    Suspend,
}

/// Like a `Frontend`, but with no session yet.
pub trait Chooser {
    /// Takes over the terminal. It is called again after a suspension.
    fn open(&mut self, out: &mut Vec<u8>);

    /// Takes one byte, so that what follows the answer is left for the game.
    fn feed(&mut self, byte: u8, now: Instant, out: &mut Vec<u8>) -> Option<Outcome>;

    fn resize(&mut self, _columns: u16, _rows: u16) {}

    /// When it next needs a `wake`.
    fn deadline(&self) -> Option<Instant> {
        None
    }

    fn wake(&mut self, _now: Instant) -> Option<Outcome> {
        None
    }

    /// Writes what has changed on the screen.
    fn paint(&mut self, _out: &mut Vec<u8>) {}

    /// Gives the terminal back.
    fn close(&mut self, _out: &mut Vec<u8>) {}
}
