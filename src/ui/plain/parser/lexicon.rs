//! The small words of every language that is understood in this game.

use crate::i18n::{Command, Direction, Meaning, Messages, Vocabulary, Word, WordList};

/// As in "ne".
const LONGEST_INITIALS: usize = 2;

/// Picks one list out of a language's vocabulary.
pub type List = fn(&Vocabulary) -> &WordList;

pub struct Lexicon<'a> {
    /// The one being played comes first.
    pub languages: Vec<&'a Vocabulary>,
}

impl<'a> Lexicon<'a> {
    pub fn new(messages: &'a Messages) -> Lexicon<'a> {
        Lexicon {
            languages: messages.vocabularies(),
        }
    }

    fn lists(&self, list: List) -> impl Iterator<Item = &'a WordList> {
        self.languages.iter().map(move |language| list(language))
    }

    /// Whether these words, and no others, are an entry of the list.
    pub fn is_all_of(&self, list: List, words: &[Word]) -> bool {
        self.lists(list).any(|list| list.is_all_of(words))
    }

    pub fn has(&self, list: List, word: &Word) -> bool {
        self.is_all_of(list, std::slice::from_ref(word))
    }

    /// The length of the longest entry that these words begin with.
    pub fn leading(&self, list: List, words: &[Word]) -> Option<usize> {
        self.lists(list)
            .filter_map(|list| list.leading(words))
            .max()
    }

    /// Without the entries that they begin with, unless nothing would be left.
    pub fn after<'w>(&self, list: List, mut words: &'w [Word]) -> &'w [Word] {
        while let Some(length) = self.leading(list, words)
            && length < words.len()
        {
            words = &words[length..];
        }
        words
    }

    /// Without the entries that they end with, unless nothing would be left.
    pub fn before<'w>(&self, list: List, mut words: &'w [Word]) -> &'w [Word] {
        while let Some(end) = (1..words.len()).find(|&end| self.is_all_of(list, &words[end..])) {
            words = &words[..end];
        }
        words
    }

    /// Without "please", "I want to" and the like.
    pub fn trimmed<'w>(&self, words: &'w [Word]) -> &'w [Word] {
        self.before(
            |words| &words.closers,
            self.after(|words| &words.openers, words),
        )
    }

    /// Whether it is a preposition or "and", which part one name from the next.
    pub fn is_joining(&self, word: &Word) -> bool {
        self.has(|words| &words.prepositions, word) || self.has(|words| &words.and, word)
    }

    /// Whether it names nothing by itself.
    pub fn is_grammatical(&self, word: &Word) -> bool {
        self.is_joining(word)
            || self.has(|words| &words.articles, word)
            || self.has(|words| &words.linkers, word)
    }

    pub fn knows(&self, word: &Word) -> bool {
        let mut languages = self.languages.iter();
        languages.any(|language| language.knows(&word.plain))
    }

    /// Yes or no.
    pub fn answer(&self, words: &[Word]) -> Option<bool> {
        for language in &self.languages {
            for words in [words, self.trimmed(words)] {
                if language.yes.is_all_of(words) {
                    return Some(true);
                }
                if language.no.is_all_of(words) {
                    return Some(false);
                }
            }
        }
        None
    }

    /// The number that these words are, in digits.
    pub fn digits(&self, words: &[Word]) -> Option<usize> {
        let [word] = words else {
            return None;
        };
        word.plain.parse().ok()
    }

    /// The number that these words are, in digits or in letters.
    pub fn number(&self, words: &[Word]) -> Option<usize> {
        let in_letters = |language: &&Vocabulary| {
            let mut numbers = language.numbers.iter();
            Some(numbers.position(|number| number.is_all_of(words))? + 1)
        };
        self.digits(words)
            .or_else(|| self.languages.iter().find_map(in_letters))
    }

    /// The directions that a name holds. "North east" is one, and "n" counts only as a whole name.
    pub fn directions_in(&self, name: &[Word]) -> Vec<Direction> {
        let mut found = Vec::new();
        let mut at = 0;
        while at < name.len() {
            let mut longest = 0;
            let mut meant = None;
            for (&direction, list) in self
                .languages
                .iter()
                .flat_map(|language| &language.directions)
            {
                let word = &name[at].plain;
                let is_initial = word.chars().count() <= LONGEST_INITIALS && word != list.usual();
                if let Some(length) = list.leading(&name[at..])
                    && length > longest
                    && (name.len() == 1 || !is_initial || name[at].is_unspaced())
                {
                    longest = length;
                    meant = Some(direction);
                }
            }
            found.extend(meant);
            at += longest.max(1);
        }
        found
    }

    /// The entry of a list that advterm itself uses.
    pub fn usual(&self, list: List) -> &'a str {
        let mut entries = self.lists(list).map(WordList::usual);
        entries.find(|entry| !entry.is_empty()).unwrap_or_default()
    }

    /// The word that advterm itself uses for a command.
    pub fn command_word(&self, command: Command) -> &'a str {
        let found = self.languages.iter().find_map(|language| match command {
            Command::Setting(id) => language.settings.get(id),
            _ => language.commands.get(&command),
        });
        found.map_or("", WordList::usual)
    }

    /// Those that the language being played has patterns for.
    pub fn meanings(&self) -> impl Iterator<Item = Meaning> {
        let played = self.languages.iter().take(1);
        played.flat_map(|language| language.grammar.patterns.keys().copied())
    }

    /// The words that a meaning's first pattern may begin with, in the first language that has one.
    pub fn verbs_for(&self, meaning: Meaning) -> Vec<String> {
        for language in &self.languages {
            let patterns = language
                .grammar
                .patterns
                .get(&meaning)
                .into_iter()
                .flatten();
            for pattern in patterns {
                if !pattern.written_beginnings.is_empty() {
                    return pattern.written_beginnings.clone();
                }
            }
        }
        Vec::new()
    }
}
