//! Names that players and authors choose, as parts of a path.

use percent_encoding::{percent_decode_str, percent_encode_byte};
use unicode_normalization::UnicodeNormalization;

use crate::play::printable;

/// Windows takes a file of one of these names for a device, whatever its ending.
const DEVICES: [&str; 4] = ["con", "prn", "aux", "nul"];
/// The same goes for these, with one digit after them.
const NUMBERED_DEVICES: [&str; 2] = ["com", "lpt"];

/// A name made safe as one part of a path. Letters of any alphabet stay readable.
pub fn file_name(name: &str) -> String {
    if name.is_empty() {
        return "%".into();
    }
    let escapes_all = cfg!(windows) && is_unusable_on_windows(name);
    let mut safe = String::new();
    for letter in name.chars() {
        if !escapes_all && (letter.is_alphanumeric() || "-_ ".contains(letter)) {
            safe.push(letter);
        } else {
            safe.extend(letter.to_string().bytes().map(percent_encode_byte));
        }
    }
    safe
}

fn is_unusable_on_windows(name: &str) -> bool {
    let name = name.to_lowercase();
    let unnumbered = name.strip_suffix(char::is_numeric);
    name.ends_with(' ')
        || DEVICES.contains(&name.as_str())
        || unnumbered.is_some_and(|stem| NUMBERED_DEVICES.contains(&stem))
}

/// The name that [`file_name`] was given, fit to print.
pub fn name_of_file(stem: &str) -> String {
    let name = percent_decode_str(stem).decode_utf8_lossy();
    printable(&name).nfc().collect()
}

/// A save's name, the same in any letter case and however its accents were typed.
pub fn save_name(typed: &str) -> String {
    typed.trim().to_lowercase().nfc().collect()
}

#[cfg(test)]
mod tests {
    use super::is_unusable_on_windows;

    #[test]
    fn windows_keeps_some_names_for_devices() {
        for name in ["con", "NUL", "com1", "lpt²", "harbour "] {
            assert!(is_unusable_on_windows(name), "{name}");
        }
        for name in ["conch", "com", "com10", "aux1"] {
            assert!(!is_unusable_on_windows(name), "{name}");
        }
    }
}
