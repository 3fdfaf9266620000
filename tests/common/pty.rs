//! A program on a real pseudo-terminal, and what an emulator makes of its output.

use std::io::Write;
use std::process::Command;

use expectrl::Session;
use expectrl::session::OsSession;

use super::wait_until;

const CLEAR: &[u8] = b"\x1B[2J";

pub struct Pty {
    pub program: OsSession,
    /// Everything that it has written.
    pub bytes: Vec<u8>,
}

pub fn emulate(bytes: &[u8], (columns, rows): (u16, u16)) -> vt100::Parser {
    let mut emulator = vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0);
    emulator.process(bytes);
    emulator
}

impl Pty {
    pub fn new(command: Command) -> Pty {
        Pty {
            program: Session::spawn(command).unwrap(),
            bytes: Vec::new(),
        }
    }

    pub fn send(&mut self, keys: &str) {
        self.program.write_all(keys.as_bytes()).unwrap();
    }

    pub fn drain(&mut self) {
        let mut buffer = [0; 8_192];
        while let Ok(count @ 1..) = self.program.try_read(&mut buffer) {
            self.bytes.extend(&buffer[..count]);
        }
    }

    /// Waits for these bytes, looking from `from` on, and gives where they start.
    #[track_caller]
    pub fn wait_for(&mut self, from: usize, wanted: impl AsRef<[u8]>) -> usize {
        let wanted = wanted.as_ref();
        let mut found = None;
        wait_until(|| {
            self.drain();
            found = self.bytes[from..]
                .windows(wanted.len())
                .position(|window| window == wanted);
            found.is_some()
        });
        from + found.unwrap()
    }

    /// The full screen once these keys are played. Two redraws bracket one whole frame, so no timing is involved.
    pub fn screen_after(&mut self, keys: &str) -> String {
        self.drain();
        let from = self.bytes.len();
        self.send(&format!("{keys}\x0C"));
        let start = self.wait_for(from, CLEAR);
        self.send("\x0C");
        let end = self.wait_for(start + 1, CLEAR);
        emulate(
            &self.bytes[start..end],
            self.program.get_process().get_window_size().unwrap(),
        )
        .screen()
        .contents()
    }

    pub fn signal(&self, signal: rustix::process::Signal) {
        let id = rustix::process::Pid::from_raw(self.program.get_process().pid().as_raw()).unwrap();
        rustix::process::kill_process(id, signal).unwrap();
    }

    pub fn is_raw(&self) -> bool {
        let terminal = self.program.get_process().get_raw_handle().unwrap();
        !rustix::termios::tcgetattr(terminal)
            .unwrap()
            .local_modes
            .contains(rustix::termios::LocalModes::ICANON)
    }

    #[track_caller]
    pub fn assert_restored(&mut self) {
        wait_until(|| !self.is_raw());
        self.drain();
        let emulator = emulate(&self.bytes, (80, 24));
        let screen = emulator.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }

    pub fn wait_for_exit(&mut self) {
        wait_until(|| {
            self.drain();
            !self.program.get_process().is_alive().unwrap_or(false)
        });
    }
}
