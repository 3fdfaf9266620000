//! The line editor, and what a terminal makes of its echo.

use std::time::{Duration, Instant};

use proptest::prelude::{prop, proptest};

use crate::ui::keys::Keys;
use crate::ui::plain::{Edit, Editor};

const LEFT: &str = "\x1B[D";
const RIGHT: &str = "\x1B[C";
const UP: &str = "\x1B[A";
const HOME: &str = "\x01";
const END: &str = "\x05";
const BACKSPACE: &str = "\x7F";
const CUT_TO_START: &str = "\x15";
const CUT_TO_END: &str = "\x0B";
/// Delete, Ctrl-W, Ctrl-Y, Alt-B and Alt-F are the last five.
const KEYS: [&str; 19] = [
    "a",
    "bcd ",
    "efghijk",
    "鍵",
    "扉の",
    "\u{301}",
    "e\u{301}",
    LEFT,
    RIGHT,
    HOME,
    END,
    BACKSPACE,
    CUT_TO_START,
    CUT_TO_END,
    "\x1B[3~",
    "\x17",
    "\x19",
    "\x1Bb",
    "\x1Bf",
];

struct Desk {
    editor: Editor,
    keys: Keys,
    terminal: vt100::Parser,
}

fn emulator(columns: u16, rows: u16) -> vt100::Parser {
    vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 0)
}

fn rows_of(terminal: &vt100::Parser) -> Vec<String> {
    let screen = terminal.screen();
    let rows = screen.rows(0, screen.size().1.get());
    let mut rows: Vec<String> = rows.map(|row| row.trim_end().to_owned()).collect();
    while rows.last().is_some_and(String::is_empty) {
        rows.pop();
    }
    rows
}

impl Desk {
    fn new(columns: u16, rows: u16) -> Desk {
        let mut desk = Desk {
            editor: Editor::new(400),
            keys: Keys::new(Duration::from_millis(50)),
            terminal: emulator(columns, rows),
        };
        desk.editor.resize(columns, rows);
        let mut out = Vec::new();
        desk.editor.prompt(&mut out);
        desk.terminal.process(&out);
        desk
    }

    /// Gives the echo.
    fn type_in(&mut self, bytes: &str) -> String {
        let mut out = Vec::new();
        for key in self.keys.feed(bytes.as_bytes(), Instant::now()) {
            if let Edit::Line(_) = self.editor.press(key, &mut out) {
                self.editor.prompt(&mut out);
            }
        }
        self.terminal.process(&out);
        String::from_utf8(out).unwrap()
    }

    fn rows(&self) -> Vec<String> {
        rows_of(&self.terminal)
    }
}

#[test]
fn ctrl_or_alt_with_an_arrow_moves_by_a_word_in_every_encoding() {
    for [left, right] in [
        ["\x1B[1;5D", "\x1B[1;5C"],
        ["\x1B[1;3D", "\x1B[1;3C"],
        ["\x1B[1;9D", "\x1B[1;9C"],
        ["\x1B[1;5:1D", "\x1B[1;5:1C"],
        ["\x1B[5D", "\x1B[5C"],
        ["\x1BO5D", "\x1BO5C"],
        ["\x1BO1;3D", "\x1BO1;3C"],
        ["\x1BOd", "\x1BOc"],
        ["\x1B\x1B[D", "\x1B\x1B[C"],
        ["\x1B\x1BOD", "\x1B\x1BOC"],
        ["\x1Bb", "\x1Bf"],
    ] {
        let mut desk = Desk::new(40, 4);
        desk.type_in(&format!("use brass key{left}{left}"));
        assert_eq!(desk.editor.before_cursor(), "use ", "{left:?}");
        desk.type_in(&format!("{right}{LEFT}"));
        assert_eq!(desk.editor.before_cursor(), "use bras", "{right:?}");
    }
}

#[test]
fn a_letter_typed_at_the_end_is_echoed_alone_on_every_row() {
    let mut desk = Desk::new(10, 2);
    for letter in "open the 大きな cafe\u{301} door, then go through it".chars() {
        assert_eq!(
            desk.type_in(&letter.to_string()).trim(),
            letter.to_string().trim()
        );
    }
}

#[test]
fn a_line_wider_or_taller_than_the_window_can_be_erased() {
    for length in [7, 8, 9, 18, 25, 38, 90] {
        for eraser in [CUT_TO_START.to_owned(), BACKSPACE.repeat(length)] {
            let mut desk = Desk::new(10, 4);
            desk.type_in(&format!("{}{eraser}look", "x".repeat(length)));
            assert_eq!(desk.rows(), ["> look"], "{length} {eraser:?}");
        }
    }
}

#[test]
fn a_reply_begins_below_the_whole_line_and_history_replaces_all_of_it() {
    let mut desk = Desk::new(10, 9);
    desk.type_in(&format!("i\rlook at the bell{HOME}\r{UP}{UP}"));
    assert_eq!(desk.rows(), ["> i", "> look at", "the bell", "> i"]);
}

#[test]
fn a_terminal_that_cannot_climb_gets_a_new_row_and_no_escape() {
    let mut desk = Desk::new(10, 9);
    desk.editor.resize(10, 1);
    let echo = desk.type_in(&format!("look at the bell{CUT_TO_START}i"));
    assert!(!echo.contains('\x1B'));
    assert_eq!(desk.rows(), ["> look at", "the bell", "> i"]);
}

#[test]
fn after_a_resize_a_wrapped_line_is_written_afresh_at_the_next_edit() {
    let mut desk = Desk::new(10, 9);
    desk.type_in("look at the bell");
    desk.editor.resize(30, 9);
    desk.terminal = emulator(30, 9);
    desk.type_in(BACKSPACE);
    assert_eq!(desk.rows(), ["", "> look at the bel"]);
}

#[test]
fn tab_asks_for_a_completion_whose_letters_are_echoed_alone() {
    let mut desk = Desk::new(40, 4);
    desk.type_in("\x1B[200~take\tumb\x1B[201~");
    let mut out = Vec::new();
    let tab = desk.keys.feed(b"\t", Instant::now())[0];
    assert!(matches!(desk.editor.press(tab, &mut out), Edit::Complete));
    assert_eq!(desk.editor.before_cursor(), "take umb");
    desk.editor.insert("rella", &mut out);
    assert_eq!(out, b"rella");
}

proptest! {
    #[test]
    fn the_terminal_shows_the_line_as_if_it_had_been_typed_straight(
        keys in prop::collection::vec(prop::sample::select(&KEYS[..]), 0..40),
        columns in 5..14u16,
    ) {
        const ROWS: u16 = 120;
        let mut desk = Desk::new(columns, ROWS);
        desk.type_in(&keys.concat());
        let mut straight = emulator(columns, ROWS);
        straight.process(format!("> {}", desk.editor.before_cursor()).as_bytes());
        let [found, wanted] = [&desk.terminal, &straight].map(|terminal| {
            let (row, column) = terminal.screen().cursor_position();
            row * columns + column
        });
        assert_eq!(found, wanted);

        let shown = desk.rows();
        desk.type_in(END);
        let mut straight = emulator(columns, ROWS);
        straight.process(format!("> {}", desk.editor.before_cursor()).as_bytes());
        assert_eq!(shown, rows_of(&straight));
    }

    #[test]
    fn in_a_low_window_any_edit_can_be_wiped_clean(
        keys in prop::collection::vec(prop::sample::select(&KEYS[..]), 0..60),
        columns in 5..9u16,
        rows in 2..5u16,
    ) {
        let mut desk = Desk::new(columns, rows);
        desk.type_in(&format!("{}{END}{CUT_TO_START}i", keys.concat()));
        assert_eq!(desk.rows(), ["> i"]);
    }
}
