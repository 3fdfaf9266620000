//! Ctrl-C, Ctrl-Break, a closing console and a shutdown.

use std::io;

use tokio::signal::windows::{
    CtrlBreak, CtrlC, CtrlClose, CtrlShutdown, ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown,
};

/// The ways in which the process is told to stop.
pub struct StopRequests {
    interrupt: CtrlC,
    pause_key: CtrlBreak,
    close: CtrlClose,
    shutdown: CtrlShutdown,
}

impl StopRequests {
    /// From now on, they no longer end the process, though a closing console waits only five
    /// seconds. It must be called inside a runtime.
    pub fn catch() -> io::Result<StopRequests> {
        Ok(StopRequests {
            interrupt: ctrl_c()?,
            pause_key: ctrl_break()?,
            close: ctrl_close()?,
            shutdown: ctrl_shutdown()?,
        })
    }

    /// Waits for one.
    pub async fn next(&mut self) {
        tokio::select! {
            _ = self.interrupt.recv() => {}
            _ = self.pause_key.recv() => {}
            _ = self.close.recv() => {}
            _ = self.shutdown.recv() => {}
        }
    }
}
