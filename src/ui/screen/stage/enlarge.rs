//! Text art at twice its size, for a large window. Lines stay joined, and other signs are spaced.

use unicode_segmentation::UnicodeSegmentation;

use crate::ui::screen::text::width;

/// Signs of box drawing, by the stroke that leaves each to its right and the one that leaves it
/// downward.
const LINES: [(&str, &str, &str); 14] = [
    ("─└╰┴╨", "─", " "),
    ("┌╭┬├┼", "─", "│"),
    ("│┐╮┤╡╕", " ", "│"),
    ("═╚╩╧╘", "═", " "),
    ("╔╦╠╬", "═", "║"),
    ("║╗╣╢╖", " ", "║"),
    ("╤╞╪╒", "═", "│"),
    ("╥╟╫╓", "─", "║"),
    ("━┗┻", "━", " "),
    ("┏┳┣╋", "━", "┃"),
    ("┃┓┫", " ", "┃"),
    ("-", "-", " "),
    ("=", "=", " "),
    ("|", " ", "|"),
];

/// The two rows of two cells that stand for one sign.
fn block(sign: &str) -> [String; 2] {
    if let Some((_, across, down)) = LINES.iter().find(|(signs, ..)| signs.contains(sign)) {
        return [format!("{sign}{across}"), format!("{down} ")];
    }
    let rows = match sign {
        "/" | "╱" => [" /", "/ "],
        "\\" | "╲" => ["\\ ", " \\"],
        "(" => ["╭ ", "╰ "],
        ")" => ["╮ ", "╯ "],
        "[" => ["┌ ", "└ "],
        "]" => ["┐ ", "┘ "],
        "_" => ["  ", "__"],
        "." => ["  ", ". "],
        "," => ["  ", ", "],
        "~" => ["~~", "  "],
        "▀" => ["██", "  "],
        "▄" => ["  ", "██"],
        "█" | "▓" | "▒" | "░" | "#" => return [sign.repeat(2), sign.repeat(2)],
        _ => {
            let gap = " ".repeat(width(sign).into());
            return [format!("{sign}{gap}"), gap.repeat(2)];
        }
    };
    rows.map(String::from)
}

pub fn enlarged(rows: &[String]) -> Vec<String> {
    let mut large = Vec::new();
    for row in rows {
        let mut upper = String::new();
        let mut lower = String::new();
        for sign in row.graphemes(true) {
            let [top, bottom] = block(sign);
            upper.push_str(&top);
            lower.push_str(&bottom);
        }
        large.extend([upper, lower]);
    }
    large
}
