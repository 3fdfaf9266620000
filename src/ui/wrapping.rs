//! Where a line of text may be broken.

use textwrap::core::Word;
use textwrap::{Options, WordSeparator};

/// Breaks at spaces, and in scripts that have none where Unicode allows, so that no line of Chinese
/// or Japanese begins with punctuation.
pub fn options(columns: usize) -> Options<'static> {
    Options::new(columns.max(1)).word_separator(WordSeparator::Custom(words))
}

fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    if line.is_ascii() {
        return WordSeparator::AsciiSpace.find_words(line);
    }
    let mut words = Vec::new();
    let mut start = 0;
    for (end, _) in unicode_linebreak::linebreaks(line) {
        // Unicode would also break after a slash, or between two signs, in any script.
        let is_in_latin_word = line[..end].ends_with(|sign: char| sign.is_ascii_graphic())
            && line[end..].starts_with(|sign: char| sign.is_ascii_graphic());
        if !is_in_latin_word {
            words.push(Word::from(&line[start..end]));
            start = end;
        }
    }
    Box::new(words.into_iter())
}

#[cfg(test)]
mod tests {
    use super::options;

    #[test]
    fn no_line_of_japanese_begins_with_punctuation() {
        let text = "扉は閉まっている。鍵が、どこかにあるはずだ！「探そう」と彼は言った。";
        for columns in 6..40 {
            let lines = textwrap::wrap(text, options(columns));
            assert_eq!(lines.concat(), text);
            for line in lines {
                assert!(!line.starts_with(['。', '、', '！', '」']), "{line}");
            }
        }
    }

    #[test]
    fn french_breaks_only_at_its_ordinary_spaces() {
        let lines = textwrap::wrap("Où\u{a0}? Ici et/ou là.", options(6));
        assert_eq!(lines, ["Où\u{a0}?", "Ici", "et/ou", "là."]);
    }
}
