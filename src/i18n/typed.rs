//! Text as the parser compares it.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// One word of a sentence or of a name. In a script that has no spaces, each sign is one.
#[derive(Clone, Debug, PartialEq)]
pub struct Word {
    /// As it was written.
    pub typed: String,
    /// Whatever its case and width.
    pub exact: String,
    /// That, without the accents that people leave out.
    pub plain: String,
    /// The spaces and signs between it and the next word.
    pub gap: String,
}

impl Word {
    fn new(typed: &str) -> Word {
        let exact = caseless(typed);
        Word {
            typed: typed.to_owned(),
            plain: unaccented(&exact),
            exact,
            gap: String::new(),
        }
    }

    /// Whether it is a sign of a script that has no spaces.
    pub fn is_unspaced(&self) -> bool {
        self.typed.starts_with(is_unspaced)
    }

    pub fn has_comma(&self) -> bool {
        self.gap.contains([',', '，', '、', '،'])
    }

    /// Whether a sign that can end a sentence follows it.
    pub fn has_stop(&self) -> bool {
        self.gap
            .contains(['.', ';', '!', '?', '。', '！', '？', '；', '।'])
    }
}

/// Thai, Lao, Burmese, Khmer, kana and Chinese characters.
fn is_unspaced(sign: char) -> bool {
    matches!(
        sign,
        '\u{E00}'..='\u{EFF}'
            | '\u{1000}'..='\u{109F}'
            | '\u{1780}'..='\u{17FF}'
            | '\u{3005}'..='\u{30FF}'
            | '\u{3400}'..='\u{9FFF}'
            | '\u{F900}'..='\u{FAFF}'
            | '\u{FF66}'..='\u{FF9F}'
            | '\u{20000}'..='\u{3FFFF}'
    )
}

/// The accents of Latin, Greek and Cyrillic, and the points of Hebrew and Arabic. The marks of
/// other scripts, such as kana's and Devanagari's, make a different word.
fn is_optional_mark(sign: char) -> bool {
    matches!(
        sign,
        '\u{300}'..='\u{36F}' | '\u{591}'..='\u{5C7}' | '\u{64B}'..='\u{65F}' | '\u{200C}' | '\u{200D}'
    )
}

fn is_letter(sign: char) -> bool {
    // Some keyboards give this for an apostrophe.
    sign.is_alphanumeric() && sign != 'ʼ'
}

fn caseless(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfkd().default_case_fold().nfkc().collect()
}

fn unaccented(caseless: &str) -> String {
    if caseless.is_ascii() {
        return caseless.to_owned();
    }
    let mut plain = String::new();
    for letter in caseless.nfd() {
        match letter {
            'œ' => plain.push_str("oe"),
            'æ' => plain.push_str("ae"),
            'ı' => plain.push('i'),
            'ø' => plain.push('o'),
            'ł' => plain.push('l'),
            'đ' => plain.push('d'),
            _ if is_optional_mark(letter) => {}
            _ => plain.push(letter),
        }
    }
    plain.nfc().collect()
}

/// With no case, accents or ligatures.
pub(super) fn folded(text: &str) -> String {
    unaccented(&caseless(text))
}

/// The words of a text. What comes before the first is left out.
pub fn words_of(text: &str) -> Vec<Word> {
    if text.chars().all(is_a_grapheme) {
        return words_among(text.split_inclusive(|_| true));
    }
    words_among(text.graphemes(true))
}

/// Latin letters never join the next one, so they need no look-up in Unicode's tables.
fn is_a_grapheme(sign: char) -> bool {
    matches!(sign, ' '..='\u{2FF}' | '’')
}

fn words_among<'t>(graphemes: impl Iterator<Item = &'t str>) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let mut letters = String::new();
    for sign in graphemes {
        let is_word = sign.starts_with(is_letter);
        let stands_alone = sign.starts_with(is_unspaced);
        if is_word && !stands_alone {
            letters.push_str(sign);
            continue;
        }
        if !letters.is_empty() {
            words.push(Word::new(&letters));
            letters.clear();
        }
        if is_word {
            words.push(Word::new(sign));
        } else if let Some(last) = words.last_mut() {
            last.gap.push_str(sign);
        }
    }
    if !letters.is_empty() {
        words.push(Word::new(&letters));
    }
    words
}

/// The first bytes of some plain words, roughly. Most words are ruled out by this alone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Initials(u64);

impl Initials {
    pub(super) const ANY: Initials = Initials(u64::MAX);

    /// Of the first word of each run.
    pub(super) fn of(runs: &[Vec<String>]) -> Initials {
        let firsts = runs.iter().filter_map(|run| run.first());
        Initials(firsts.fold(0, |bits, word| bits | Initials::bit(word)))
    }

    fn bit(plain: &str) -> u64 {
        let byte = plain.bytes().next().unwrap_or_default();
        1 << (u32::from(byte) % u64::BITS)
    }

    /// False only if the first of these words is none of them.
    pub fn may_begin(self, words: &[Word]) -> bool {
        let first = words.first();
        first.is_some_and(|word| self.0 & Initials::bit(&word.plain) != 0)
    }
}

/// The plain form of each word of a text.
pub fn typed_words(text: &str) -> Vec<String> {
    words_of(text).into_iter().map(|word| word.plain).collect()
}

/// That, and if the text has umlauts, the same with each written as an e.
pub(super) fn ways_to_type(text: &str) -> Vec<Vec<String>> {
    let mut ways = vec![typed_words(text)];
    let exact = caseless(text);
    if exact.contains(['ä', 'ö', 'ü']) {
        let spelt_out = exact
            .replace('ä', "ae")
            .replace('ö', "oe")
            .replace('ü', "ue");
        ways.push(typed_words(&spelt_out));
    }
    ways
}

/// These words as they were written, up to the last letter.
pub fn quote(words: &[Word]) -> String {
    let Some((last, others)) = words.split_last() else {
        return String::new();
    };
    let mut text = String::new();
    for word in others {
        text.push_str(&word.typed);
        text.push_str(&word.gap);
    }
    text + &last.typed
}

#[cfg(test)]
mod tests {
    use super::{quote, typed_words, words_of};

    #[test]
    fn case_width_and_accents_do_not_count() {
        let pairs = [
            ("IŞIK", "ışık"),
            ("İĞNE", "iğne"),
            ("STRASSE", "Straße"),
            ("ΟΔΟΣ", "οδός"),
            ("２ ＫＥＹ", "2 key"),
            ("l'OEUF", "lʼœuf"),
            ("cle\u{301}", "clé"),
            ("ｶｷﾞ", "カギ"),
        ];
        for (typed, name) in pairs {
            assert_eq!(typed_words(typed), typed_words(name));
        }
    }

    #[test]
    fn marks_that_make_another_word_count() {
        for (one, other) in [("かぎ", "かき"), ("कील", "केला"), ("ข้าว", "ขาว")]
        {
            assert_ne!(typed_words(one), typed_words(other));
        }
        assert_eq!(typed_words("केला").len(), 1);
    }

    #[test]
    fn words_can_be_quoted_as_they_were_typed() {
        assert_eq!(quote(&words_of("L’Œuf,  古い箱!")), "L’Œuf,  古い箱");
    }
}
