//! What a host and a front end ask of each other.

use std::time::Instant;

use crate::session::Session;

/// What a front end wants of its host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Go,
    Quit,
    /// From the full screen to line mode, or back.
    SwitchMode,
    Suspend,
}

/// What a front end is given with each call: the player's session, the time, and where to write.
pub struct Io<'a> {
    pub session: &'a mut Session,
    pub now: Instant,
    pub out: &'a mut Vec<u8>,
}

pub trait Frontend {
    /// Takes over the terminal. It is called again after a suspension.
    fn open(&mut self, io: Io);

    fn feed(&mut self, bytes: &[u8], io: Io) -> Flow;

    /// There will be no more input.
    fn end_of_input(&mut self, _io: Io) {}

    /// The session has notices to show, or a game that was reloaded.
    fn refresh(&mut self, _io: Io) {}

    fn resize(&mut self, _columns: u16, _rows: u16) {}

    /// When it next needs a `wake`. Absent while nothing is moving.
    fn deadline(&self, _session: &Session) -> Option<Instant> {
        None
    }

    fn wake(&mut self, _io: Io) -> Flow {
        Flow::Go
    }

    /// Writes what has changed on the screen. A host with a slow client calls it less often.
    fn paint(&mut self, _io: Io) {}

    /// Gives the terminal back.
    fn close(&mut self, _out: &mut Vec<u8>) {}
}
