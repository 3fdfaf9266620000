//! Text for a terminal that cannot show all of Unicode.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// The nearest ASCII for a sign. Letters keep their accents.
pub fn plainly(sign: char) -> char {
    match sign {
        _ if sign.is_ascii() || sign.is_alphanumeric() => sign,
        '─' | '━' | '╌' | '┄' | '‾' | '–' | '—' | '░' => '-',
        '═' | '≡' => '=',
        '│' | '┃' | '║' | '┆' | '╎' => '|',
        '╱' => '/',
        '╲' => '\\',
        '\u{2500}'..='\u{257F}' => '+',
        '\u{2580}'..='\u{259F}' => '#',
        '’' | '‘' => '\'',
        '«' | '»' | '“' | '”' => '"',
        '…' | '·' => '.',
        '‹' | '←' => '<',
        '›' | '→' => '>',
        '▲' | '↑' => '^',
        '▼' | '↓' => 'v',
        _ if sign.is_whitespace() => ' ',
        _ => '*',
    }
}

/// A front end's output with no byte above 127, for a terminal that does not read UTF-8.
///
/// Latin letters lose their accents, and those of other scripts become `?`. Their bytes could be
/// control characters there.
pub fn seven_bit(output: &[u8]) -> Cow<'_, [u8]> {
    if output.is_ascii() {
        return output.into();
    }
    let text = String::from_utf8_lossy(output);
    // Line mode's replies hold no escape sequence. What has one, its editor's echo included, is laid
    // out in cells, which must not move.
    let keeps_widths = text.contains('\x1B');
    let mut plain = String::new();
    for cluster in text.graphemes(true) {
        if cluster.is_ascii() {
            plain.push_str(cluster);
        } else if keeps_widths {
            let width = cluster.width();
            plain.push_str(&format!("{:width$.width$}", spelled(cluster)));
        } else {
            plain.push_str(&spelled(cluster));
        }
    }
    plain.into_bytes().into()
}

fn spelled(cluster: &str) -> String {
    let Some(first) = cluster.chars().next() else {
        return String::new();
    };
    if let Some(spelling) = latin_spelling(first) {
        return spelling.into();
    }
    let bare: String = cluster.nfkd().filter(|&c| !is_combining_mark(c)).collect();
    if bare.is_ascii() {
        return bare;
    }
    match plainly(first) {
        sign if sign.is_ascii() => sign.into(),
        _ => "?".into(),
    }
}

/// The Latin letters that are not a plain one with a mark.
fn latin_spelling(letter: char) -> Option<&'static str> {
    Some(match letter {
        'œ' => "oe",
        'Œ' => "OE",
        'æ' => "ae",
        'Æ' => "AE",
        'ß' => "ss",
        'þ' => "th",
        'Þ' => "Th",
        'ø' => "o",
        'Ø' => "O",
        'ł' => "l",
        'Ł' => "L",
        'đ' | 'ð' => "d",
        'Đ' | 'Ð' => "D",
        'ı' => "i",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::seven_bit;

    fn plain(text: &str) -> String {
        String::from_utf8(seven_bit(text.as_bytes()).into_owned()).unwrap()
    }

    #[test]
    fn lines_are_spelled_out() {
        assert_eq!(
            plain("«\u{a0}L’été, ma sœur…\u{a0}» e\u{301} 鍵\r\n"),
            "\" L'ete, ma soeur... \" e ?\r\n"
        );
    }

    #[test]
    fn cells_keep_their_widths() {
        assert_eq!(plain("\x1B[1mÉœ…鍵🎫|"), "\x1B[1mEo.? * |");
    }

    proptest::proptest! {
        #[test]
        fn nothing_else_gets_through(bytes: Vec<u8>, text: String) {
            proptest::prop_assert!(seven_bit(&bytes).is_ascii());
            proptest::prop_assert!(seven_bit(text.as_bytes()).is_ascii());
        }
    }
}
