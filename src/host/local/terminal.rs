//! Standard input and output, and the signals that come with them. Waiting costs no CPU.

use std::io::{self, IsTerminal, Read};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::stdio::{stdin, stdout};
use rustix::termios::{QueueSelector, tcdrain, tcflush, tcgetwinsize};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::low_level::{pipe, raise};

use super::watch::Watcher;
use crate::host::drive::{Incoming, Transport};

/// No terminal is larger, and each cell costs memory.
const LARGEST: (u16, u16) = (1_000, 500);

pub struct Terminal {
    /// Readable once any signal has come.
    signals: UnixStream,
    stopped: Arc<AtomicBool>,
    resized: Arc<AtomicBool>,
    suspended: Arc<AtomicBool>,
    continued: Arc<AtomicBool>,
    watcher: Option<Watcher>,
    is_terminal: bool,
    is_raw: bool,
    can_suspend: bool,
}

impl Terminal {
    pub fn new(watcher: Option<Watcher>, can_suspend: bool) -> io::Result<Terminal> {
        let (signals, alarm) = UnixStream::pair()?;
        signals.set_nonblocking(true)?;
        let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        let flag = |numbers: &[i32]| -> io::Result<Arc<AtomicBool>> {
            let flag = Arc::new(AtomicBool::new(false));
            for &number in numbers {
                signal_hook::flag::register(number, flag.clone())?;
                pipe::register(number, alarm.try_clone()?)?;
            }
            Ok(flag)
        };
        let of_terminal = |number: i32| flag(Some(number).filter(|_| is_terminal).as_slice());
        let (resized, suspended, continued) = (
            of_terminal(SIGWINCH)?,
            of_terminal(SIGTSTP)?,
            of_terminal(SIGCONT)?,
        );
        // The report of a panic would be lost with the alternate screen, so it waits until the terminal is back.
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            if crossterm::terminal::is_raw_mode_enabled().unwrap_or(false) {
                let mut out = Vec::new();
                crate::ui::screen::restore(&mut out);
                let _ = rustix::io::write(stdout(), &out);
                let _ = crossterm::terminal::disable_raw_mode();
            }
            report(panic);
        }));
        Ok(Terminal {
            signals,
            stopped: flag(&[SIGTERM, SIGHUP, SIGINT, SIGQUIT])?,
            resized,
            suspended,
            continued,
            watcher,
            is_terminal,
            is_raw: false,
            can_suspend,
        })
    }

    fn signalled(&mut self) -> Option<Incoming> {
        let take = |flag: &AtomicBool| flag.swap(false, Ordering::Relaxed);
        if self.stopped.load(Ordering::Relaxed) {
            Some(Incoming::Stop(None))
        } else if take(&self.suspended) {
            Some(Incoming::Suspend)
        } else if take(&self.continued) {
            Some(Incoming::Resumed)
        } else {
            take(&self.resized).then_some(Incoming::Resize)
        }
    }
}

impl Transport for Terminal {
    fn receive(&mut self, deadline: Option<Instant>) -> Incoming {
        loop {
            if let Some(incoming) = self
                .signalled()
                .or_else(|| self.watcher.as_mut()?.poll().map(Incoming::Edited))
            {
                return incoming;
            }
            let due = deadline
                .into_iter()
                .chain(self.watcher.as_ref().map(Watcher::due))
                .min();
            let timeout = due.and_then(|due| {
                Timespec::try_from(due.saturating_duration_since(Instant::now())).ok()
            });
            let mut sources = [
                PollFd::from_borrowed_fd(stdin(), PollFlags::IN),
                PollFd::new(&self.signals, PollFlags::IN),
            ];
            if poll(&mut sources, timeout.as_ref()).is_err_and(|error| error != Errno::INTR) {
                return Incoming::Stop(None);
            }
            let [has_input, has_signal] = sources.map(|source| !source.revents().is_empty());
            if has_signal {
                let _ = self.signals.read(&mut [0; 64]);
            } else if has_input {
                let mut bytes = [0; 4_096];
                match rustix::io::read(stdin(), &mut bytes) {
                    Ok(0) => return Incoming::EndOfInput,
                    Ok(count) => return Incoming::Bytes(bytes[..count].to_vec()),
                    Err(Errno::INTR | Errno::AGAIN) => {}
                    Err(_) => return Incoming::Stop(None),
                }
            } else if deadline.is_some_and(|deadline| deadline <= Instant::now()) {
                return Incoming::Wake;
            }
        }
    }

    fn send(&mut self, mut bytes: &[u8]) {
        while !bytes.is_empty() {
            match rustix::io::write(stdout(), bytes) {
                Ok(count) => bytes = &bytes[count..],
                Err(Errno::INTR) => {}
                Err(Errno::AGAIN) => {
                    _ = poll(
                        &mut [PollFd::from_borrowed_fd(stdout(), PollFlags::OUT)],
                        None,
                    )
                }
                Err(_) => return self.stopped.store(true, Ordering::Relaxed),
            }
        }
    }

    fn size(&self) -> Option<(u16, u16)> {
        // A serial line, or a terminal that was never told its size, says 0 by 0.
        let size = || {
            tcgetwinsize(stdout())
                .ok()
                .map(|size| (size.ws_col, size.ws_row))
                .filter(|&size| size != (0, 0))
                .unwrap_or((80, 24))
        };
        self.is_terminal
            .then(size)
            .map(|(columns, rows)| (columns.min(LARGEST.0), rows.min(LARGEST.1)))
    }

    fn set_raw(&mut self, is_raw: bool) {
        if std::mem::replace(&mut self.is_raw, is_raw) && !is_raw {
            // Mouse reports already on their way would otherwise be typed into the shell.
            let _ = tcdrain(stdout());
            let _ = poll(
                &mut [PollFd::from_borrowed_fd(stdin(), PollFlags::IN)],
                Some(&Timespec {
                    tv_sec: 0,
                    tv_nsec: 20_000_000,
                }),
            );
            let _ = tcflush(stdin(), QueueSelector::IFlush);
        }
        // Also before setting it again, since a shell may have reset the terminal while the game was stopped.
        let _ = crossterm::terminal::disable_raw_mode();
        if is_raw {
            let _ = crossterm::terminal::enable_raw_mode();
        }
    }

    fn suspend(&mut self) {
        if self.can_suspend {
            let _ = raise(SIGSTOP);
            self.continued.store(false, Ordering::Relaxed);
        }
    }
}
