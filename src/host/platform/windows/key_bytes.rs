//! The console's keys and clicks as the bytes that xterm sends, which the front ends read.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};

/// xterm's numbers for F1 to F12.
const FUNCTION_KEYS: [u8; 12] = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24];
/// Ctrl leaves only these bits of a letter.
const CONTROL_MASK: u8 = 0x1F;

/// Absent for a key that advterm has no use for.
pub fn of_key(key: KeyEvent) -> Option<String> {
    let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
    let has_alt = key.modifiers.contains(KeyModifiers::ALT);
    let sequence = match key.code {
        KeyCode::Char(letter) => return of_letter(letter, has_control, has_alt),
        KeyCode::F(number) => {
            let code = FUNCTION_KEYS.get(usize::from(number).checked_sub(1)?)?;
            return Some(format!("\x1B[{code}~"));
        }
        KeyCode::Enter => "\r",
        KeyCode::Tab => "\t",
        KeyCode::Backspace => "\x7F",
        KeyCode::Esc => "\x1B",
        KeyCode::BackTab => "\x1B[Z",
        KeyCode::Up => "\x1B[A",
        KeyCode::Down => "\x1B[B",
        KeyCode::Right if has_control => "\x1B[1;5C",
        KeyCode::Left if has_control => "\x1B[1;5D",
        KeyCode::Right => "\x1B[C",
        KeyCode::Left => "\x1B[D",
        KeyCode::Home => "\x1B[H",
        KeyCode::End => "\x1B[F",
        KeyCode::Delete => "\x1B[3~",
        KeyCode::PageUp => "\x1B[5~",
        KeyCode::PageDown => "\x1B[6~",
        _ => return None,
    };
    Some(sequence.to_owned())
}

fn of_letter(letter: char, has_control: bool, has_alt: bool) -> Option<String> {
    match (has_control, has_alt) {
        (true, false) if letter.is_ascii_alphabetic() => {
            Some(char::from(letter as u8 & CONTROL_MASK).to_string())
        }
        (true, false) => None,
        (false, true) => Some(format!("\x1B{letter}")),
        // AltGr comes as both, with the sign that it makes.
        (true, true) | (false, false) => Some(letter.to_string()),
    }
}

/// A report in xterm's SGR form.
pub fn of_mouse(mouse: MouseEvent) -> Option<String> {
    let (button, ending) = match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => (0, 'M'),
        MouseEventKind::Up(MouseButton::Left) => (0, 'm'),
        MouseEventKind::Down(MouseButton::Right) => (2, 'M'),
        MouseEventKind::Drag(MouseButton::Left) => (32, 'M'),
        MouseEventKind::Moved => (35, 'M'),
        MouseEventKind::ScrollUp => (64, 'M'),
        MouseEventKind::ScrollDown => (65, 'M'),
        _ => return None,
    };
    let column = mouse.column.saturating_add(1);
    let row = mouse.row.saturating_add(1);
    Some(format!("\x1B[<{button};{column};{row}{ending}"))
}
