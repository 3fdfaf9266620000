//! Keeps a story's lines from the parts of CommonMark that would swallow them.
//!
//! Each line stays on its own line, so line numbers hold.

/// Put before a line to make it ordinary text. It is taken out again after parsing.
pub const SHIELD: char = '\u{1}';
/// With any more, a line is code.
const MOST_INDENTATION: usize = 3;
const BULLETS: [char; 6] = ['-', '*', '+', '•', '◦', '–'];

/// The text to give the parser.
pub fn prepared(lines: &[&str]) -> String {
    let mut text = String::new();
    for line in lines {
        let content = line.trim_start_matches([' ', '\t']);
        let indentation = match &line[..line.len() - content.len()] {
            // Inside a list item, a comment would end with the item.
            _ if content.starts_with("<!--") => 0,
            spaces if spaces.contains('\t') => MOST_INDENTATION,
            spaces => spaces.len().min(MOST_INDENTATION),
        };
        text.push_str(&" ".repeat(indentation));
        if would_swallow_text(content) {
            text.push(SHIELD);
        }
        // The `*` of one switch would pair with that of the next, as emphasis.
        text.push_str(&with_plain_marker(content).replace("|*=", r"|\*="));
        text.push('\n');
    }
    text
}

/// A tag hides all up to the next blank line, and a divider of tildes all up to the next one.
fn would_swallow_text(line: &str) -> bool {
    let is_tag = line.starts_with('<') && !line.starts_with("<!--");
    is_tag || line.starts_with("~~~") || is_labelled_speech(line)
}

/// `[Guard]: Halt!` has the form of a link's definition, which is not shown.
fn is_labelled_speech(line: &str) -> bool {
    let Some((_, rest)) = line.split_once("]:") else {
        return false;
    };
    let is_address = rest.trim_start().starts_with(['#', '<']) || rest.contains("://");
    line.starts_with('[') && !is_address
}

/// Word processors and keyboards give other bullets, and no-break spaces after them.
fn with_plain_marker(line: &str) -> String {
    let Some((marker, rest)) = line.split_once(char::is_whitespace) else {
        return line.to_owned();
    };
    let is_bullet = marker.strip_prefix(BULLETS) == Some("");
    if is_bullet && (rest.contains("->") || rest.contains('→')) {
        return format!("- {rest}");
    }
    if marker == "#" || marker == "##" {
        return format!("{marker} {rest}");
    }
    line.to_owned()
}
