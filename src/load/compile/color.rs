//! Colours.

use crate::game::{Rgb, named_color};
use crate::load::format::Color;

/// `#rgb`, `#rrggbb`, `[r, g, b]` or a common name. Absent for anything else.
pub fn color(written: &Option<Color>) -> Option<Rgb> {
    match written.as_ref()? {
        Color::Parts(parts) => Some(parts.map(|part| part as u8)),
        Color::Named(name) => match name.strip_prefix('#') {
            Some(digits) => of_hex(digits),
            None => named_color(name),
        },
    }
}

fn of_hex(digits: &str) -> Option<Rgb> {
    let number = u32::from_str_radix(digits, 16).ok()?;
    let [_, red, green, blue] = number.to_be_bytes();
    match digits.len() {
        // Each digit stands for two of itself.
        3 => Some([green, blue >> 4, blue & 0xF].map(|digit| digit * 0x11)),
        6 => Some([red, green, blue]),
        _ => None,
    }
}
