//! A terminal's bytes as keys.

use std::time::{Duration, Instant};

use crate::ui::keys::{Key, Keys, Mouse};

/// The keys of pieces that come `gap_ms` apart, with the wakes that a host would give.
fn read(pieces: &[&str], gap_ms: u64) -> Vec<Key> {
    let mut keys = Keys::new(Duration::from_millis(50));
    let mut now = Instant::now();
    let mut found = Vec::new();
    for piece in pieces {
        found.extend(keys.feed(piece.as_bytes(), now));
        now += Duration::from_millis(gap_ms);
        if keys.deadline().is_some_and(|deadline| deadline <= now) {
            found.extend(keys.expire(now));
        }
    }
    found
}

fn typed(text: &str) -> Vec<Key> {
    text.chars().map(Key::Char).collect()
}

fn pasted(text: &str) -> Vec<Key> {
    text.chars().map(Key::Pasted).collect()
}

#[test]
fn the_keypad_types_its_signs_in_application_mode_and_in_kitty() {
    assert_eq!(
        read(
            &["\x1BOp\x1BOq\x1BOy\x1BOj\x1BOk\x1BOm\x1BOn\x1BOo\x1BOX"],
            0
        ),
        typed("019*+-./=")
    );
    assert_eq!(read(&["\x1B[57399u\x1B[57408;129u"], 0), typed("09"));
    assert_eq!(read(&["\x1BOM\x1BO2M\x1B[57414u"], 0), [Key::Enter; 3]);
    assert_eq!(read(&["\x1BOA\x1B[57419u"], 0), [Key::Up; 2]);
}

#[test]
fn the_linux_console_has_shift_tab_and_function_keys() {
    assert_eq!(read(&["\x1B\t"], 0), [Key::BackTab]);
    assert_eq!(
        read(&["\x1B[[A\x1B[[E\x1B[17~\x1B[24~"], 0),
        [1, 5, 6, 12].map(Key::Function)
    );
}

#[test]
fn an_unfinished_sequence_does_not_swallow_the_next_letter() {
    for begun in ["\x1B[", "\x1BO", "\x1B[1;", "\x1B[[", "\x1B[M", "\x1B[<3"] {
        assert_eq!(read(&[begun, "l"], 400), typed("l"), "{begun:?}");
        assert_eq!(read(&[begun, "\r"], 0), [Key::Enter], "{begun:?}");
    }
    assert_eq!(read(&["\x1B", "l"], 400), [Key::Esc, Key::Char('l')]);
}

#[test]
fn a_sequence_split_by_a_slow_link_is_still_one_key() {
    assert_eq!(read(&["\x1B[", "1;", "5", "A"], 200), [Key::Up]);
    assert_eq!(read(&["\x1BO", "q"], 200), typed("1"));
    assert_eq!(
        read(&["\x1B[<0;1", "2;3M"], 800),
        [Key::Mouse(Mouse::Down, 11, 2)]
    );
}

#[test]
fn a_paste_is_text_whatever_it_holds() {
    let keys = read(&["\x1B[200~lé\r\n\x1B[A\x1A\t1\x1B", "[201~l"], 400);
    assert_eq!(keys, [pasted("lé\n\t1"), typed("l")].concat());
}

#[test]
fn a_paste_that_never_ends_gives_the_keyboard_back() {
    assert_eq!(
        read(&["\x1B[200~a", "l"], 1_000),
        [Key::Pasted('a'), Key::Char('l')]
    );
    let moving_mouse = ["\x1B[200~", "\x1B[<35;1;1M", "l"];
    assert_eq!(read(&moving_mouse, 600), typed("l"));
    assert_eq!(read(&["\x1B[200~\x03"], 0), [Key::Ctrl('c')]);
}

#[test]
fn a_long_paste_is_passed_on_as_it_comes_and_an_overlong_sequence_is_dropped() {
    let flood = "1".repeat(10_000);
    assert_eq!(read(&["\x1B[200~", &flood], 0), pasted(&flood));
    assert_eq!(read(&["\x1B[", &flood, "~l"], 0), typed("l"));
}
