//! Standard input and output, and the signals that come with them. Waiting costs no CPU.

use std::io;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::stdio::{stdin, stdout};
use rustix::termios::{QueueSelector, tcdrain, tcflush, tcgetwinsize};

use super::signals::Signals;
use crate::host::platform::events::{Reading, Signal};
use crate::host::transport::WindowSize;

const MOST_BYTES_A_READ: usize = 4_096;
/// How long input that is already on its way takes to arrive.
const IN_FLIGHT: Timespec = Timespec {
    tv_sec: 0,
    tv_nsec: 20_000_000,
};

/// The process's own input, and its terminal if it has one.
pub struct Console {
    signals: Signals,
}

impl Console {
    /// From now on, signals are reported here and no longer end the process.
    pub fn open(has_terminal: bool) -> io::Result<Console> {
        let signals = Signals::catch(has_terminal)?;
        Ok(Console { signals })
    }

    /// The most urgent signal that has come.
    pub fn take_signal(&mut self) -> Option<Signal> {
        self.signals.take()
    }

    /// Waits for input or a signal, for this long or else for ever.
    pub fn read(&mut self, patience: Option<Duration>) -> Reading {
        let timeout = patience.and_then(|patience| Timespec::try_from(patience).ok());
        let mut sources = [
            PollFd::from_borrowed_fd(stdin(), PollFlags::IN),
            PollFd::from_borrowed_fd(self.signals.alarm(), PollFlags::IN),
        ];
        match poll(&mut sources, timeout.as_ref()) {
            Ok(_) => {}
            Err(Errno::INTR) => return Reading::Interrupted,
            Err(_) => return Reading::Failed,
        }
        let [has_input, has_signal] = sources.map(|source| !source.revents().is_empty());
        if has_signal {
            self.signals.silence_alarm();
            Reading::Interrupted
        } else if has_input {
            read_input()
        } else {
            Reading::TimedOut
        }
    }

    /// Absent if the terminal does not know it.
    pub fn size(&self) -> Option<WindowSize> {
        let size = tcgetwinsize(stdout()).ok()?;
        // A serial line, or a terminal that was never told its size, says 0 by 0.
        if size.ws_col == 0 && size.ws_row == 0 {
            return None;
        }
        Some(WindowSize {
            columns: size.ws_col,
            rows: size.ws_row,
        })
    }

    /// Throws away what the terminal has sent, and what it is still sending.
    pub fn discard_input(&mut self) {
        // These fail only once the terminal has gone.
        let _ = tcdrain(stdout());
        let mut input = [PollFd::from_borrowed_fd(stdin(), PollFlags::IN)];
        let _ = poll(&mut input, Some(&IN_FLIGHT));
        let _ = tcflush(stdin(), QueueSelector::IFlush);
    }

    /// Stops the process until its shell resumes it.
    pub fn suspend(&mut self) {
        self.signals.suspend();
    }
}

fn read_input() -> Reading {
    let mut bytes = [0; MOST_BYTES_A_READ];
    match rustix::io::read(stdin(), &mut bytes) {
        Ok(0) => Reading::EndOfInput,
        Ok(count) => Reading::Bytes(bytes[..count].to_vec()),
        Err(Errno::INTR | Errno::AGAIN) => Reading::Interrupted,
        Err(_) => Reading::Failed,
    }
}

/// Writes all of this to standard output, with no buffer and no lock.
pub fn write_out(mut bytes: &[u8]) -> io::Result<()> {
    while !bytes.is_empty() {
        match rustix::io::write(stdout(), bytes) {
            Ok(count) => bytes = &bytes[count..],
            Err(Errno::INTR) => {}
            Err(Errno::AGAIN) => {
                // However the wait ends, the next write tells.
                let mut output = [PollFd::from_borrowed_fd(stdout(), PollFlags::OUT)];
                let _ = poll(&mut output, None);
            }
            Err(error) => return Err(error.into()),
        }
    }
    Ok(())
}
