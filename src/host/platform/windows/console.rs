//! Standard input and output. Windows cannot wait on a pipe, a console and a signal at once, so each
//! has a thread, and they report on one channel.

use std::io::{self, Read, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Duration;

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event, KeyEventKind};
use crossterm::{execute, terminal};

use super::key_bytes;
use super::old_console::{self, IS_OLD_CONSOLE};
use super::stopping::StopRequests;
use crate::host::platform::events::{Reading, Signal};
use crate::host::transport::WindowSize;

const MOST_BYTES_A_READ: usize = 4_096;
/// How a front end asks a terminal for the mouse, and gives it back.
const MOUSE_ON: &[u8] = b"\x1B[?1000h";
const MOUSE_OFF: &[u8] = b"\x1B[?1000l";

enum Report {
    Input(Reading),
    Resize,
    Stop,
}

/// The process's own input, and its console if it has one.
pub struct Console {
    /// Input is read only on request, since a raw console and a cooked one are read differently.
    requests: Sender<()>,
    reports: Receiver<Report>,
    is_reading: bool,
    is_stopped: bool,
    is_resized: bool,
}

impl Console {
    /// From now on, requests to stop are reported here and no longer end the process.
    pub fn open(has_terminal: bool) -> io::Result<Console> {
        let (reporter, reports) = channel();
        let (requests, asked) = channel();
        report_stop(reporter.clone())?;
        thread::Builder::new().spawn(move || {
            for () in asked {
                // Nobody listens only once the process is ending.
                let _ = reporter.send(read_input(has_terminal));
            }
        })?;
        Ok(Console {
            requests,
            reports,
            is_reading: false,
            is_stopped: false,
            is_resized: false,
        })
    }

    /// The most urgent signal that has come. `Stop` is given for ever after.
    pub fn take_signal(&mut self) -> Option<Signal> {
        if self.is_stopped {
            return Some(Signal::Stop);
        }
        std::mem::take(&mut self.is_resized).then_some(Signal::Resize)
    }

    /// Waits for input or a signal, for this long or else for ever.
    pub fn read(&mut self, patience: Option<Duration>) -> Reading {
        if !self.is_reading && self.requests.send(()).is_err() {
            return Reading::Failed;
        }
        self.is_reading = true;
        match self.reports.recv_timeout(patience.unwrap_or(Duration::MAX)) {
            Ok(Report::Input(reading)) => {
                self.is_reading = false;
                reading
            }
            Ok(Report::Resize) => {
                self.is_reading = false;
                self.is_resized = true;
                Reading::Interrupted
            }
            Ok(Report::Stop) => {
                self.is_stopped = true;
                Reading::Interrupted
            }
            Err(RecvTimeoutError::Timeout) => Reading::TimedOut,
            Err(RecvTimeoutError::Disconnected) => Reading::Failed,
        }
    }

    /// Absent if the console does not know it.
    pub fn size(&self) -> Option<WindowSize> {
        let (columns, rows) = terminal::size().ok()?;
        Some(WindowSize { columns, rows })
    }

    /// A shell ignores the console's mouse events, so they can stay.
    pub fn discard_input(&mut self) {}

    /// No shell here could resume the process.
    pub fn suspend(&mut self) {}
}

fn report_stop(reporter: Sender<Report>) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    let mut stop_requests = runtime.block_on(async { StopRequests::catch() })?;
    thread::Builder::new().spawn(move || {
        loop {
            runtime.block_on(stop_requests.next());
            let _ = reporter.send(Report::Stop);
        }
    })?;
    Ok(())
}

fn read_input(has_terminal: bool) -> Report {
    if has_terminal && terminal::is_raw_mode_enabled().unwrap_or(false) {
        return read_event();
    }
    let mut bytes = [0; MOST_BYTES_A_READ];
    Report::Input(match io::stdin().read(&mut bytes) {
        Ok(0) => Reading::EndOfInput,
        Ok(count) => Reading::Bytes(bytes[..count].to_vec()),
        Err(_) => Reading::Failed,
    })
}

fn read_event() -> Report {
    loop {
        let sequence = match event::read() {
            Ok(Event::Key(key)) if key.kind != KeyEventKind::Release => key_bytes::of_key(key),
            Ok(Event::Mouse(mouse)) => key_bytes::of_mouse(mouse),
            Ok(Event::Resize(..)) => return Report::Resize,
            Ok(_) => None,
            Err(_) => return Report::Input(Reading::Failed),
        };
        if let Some(sequence) = sequence {
            return Report::Input(Reading::Bytes(sequence.into_bytes()));
        }
    }
}

/// Writes all of this to standard output. A console gets it as UTF-16, whatever its code page.
pub fn write_out(bytes: &[u8]) -> io::Result<()> {
    let mut out = io::stdout().lock();
    if *IS_OLD_CONSOLE {
        old_console::write(bytes)?;
    } else {
        out.write_all(bytes)?;
        out.flush()?;
    }
    let holds = |sequence: &[u8]| bytes.windows(sequence.len()).any(|part| part == sequence);
    // The console reports the mouse only in a mode of its own. Keys work even if that is refused.
    if holds(MOUSE_ON) {
        let _ = execute!(out, EnableMouseCapture);
    } else if holds(MOUSE_OFF) {
        let _ = execute!(out, DisableMouseCapture);
    }
    Ok(())
}
