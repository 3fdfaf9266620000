//! Signals, as flags to look at and a socket to wait on.

use std::io::{self, Read};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rustix::process::{getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::low_level::{pipe, raise};

use crate::host::platform::events::Signal;

/// The signals that have come.
pub struct Signals {
    /// Readable once any signal has come.
    alarm: UnixStream,
    stopped: Arc<AtomicBool>,
    suspended: Arc<AtomicBool>,
    continued: Arc<AtomicBool>,
    resized: Arc<AtomicBool>,
}

impl Signals {
    /// Without a terminal, only the requests to end are caught.
    pub fn catch(has_terminal: bool) -> io::Result<Signals> {
        let (alarm, ringer) = UnixStream::pair()?;
        alarm.set_nonblocking(true)?;
        let signals = Signals {
            alarm,
            stopped: Arc::default(),
            suspended: Arc::default(),
            continued: Arc::default(),
            resized: Arc::default(),
        };
        for number in [SIGTERM, SIGHUP, SIGINT, SIGQUIT] {
            register(number, &signals.stopped, &ringer)?;
        }
        if has_terminal {
            register(SIGTSTP, &signals.suspended, &ringer)?;
            register(SIGCONT, &signals.continued, &ringer)?;
            register(SIGWINCH, &signals.resized, &ringer)?;
        }
        Ok(signals)
    }

    /// The most urgent one. `Stop` is given for ever after.
    pub fn take(&self) -> Option<Signal> {
        if self.stopped.load(Ordering::Relaxed) {
            Some(Signal::Stop)
        } else if lower(&self.suspended) {
            Some(Signal::Suspend)
        } else if lower(&self.continued) {
            Some(Signal::Resume)
        } else if lower(&self.resized) {
            Some(Signal::Resize)
        } else {
            None
        }
    }

    pub fn alarm(&self) -> BorrowedFd<'_> {
        self.alarm.as_fd()
    }

    pub fn silence_alarm(&mut self) {
        // Whatever this leaves unread only rings again.
        let _ = self.alarm.read(&mut [0; 64]);
    }

    /// Stops the whole job, and returns once it has been continued. With no shell to do that, as under
    /// `ssh -t` or `xterm -e`, the job leads its session, and nothing is stopped.
    pub fn suspend(&self) {
        if getsid(None).is_ok_and(|session| session == getpgrp()) {
            return;
        }
        // If these fail, play goes on. This process catches the first, so it needs the second.
        let _ = kill_current_process_group(rustix::process::Signal::TSTP);
        let _ = raise(SIGSTOP);
        // The caller knows of both, so it is not told again.
        lower(&self.suspended);
        lower(&self.continued);
    }
}

fn register(number: i32, flag: &Arc<AtomicBool>, ringer: &UnixStream) -> io::Result<()> {
    signal_hook::flag::register(number, flag.clone())?;
    pipe::register(number, ringer.try_clone()?)?;
    Ok(())
}

/// True if the flag was up.
fn lower(flag: &AtomicBool) -> bool {
    flag.swap(false, Ordering::Relaxed)
}
