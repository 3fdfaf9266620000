//! `vocabulary.json`: the words that line mode knows by itself.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::typed::typed_words;

/// A stem shorter than this would make too many words look like verbs.
const SHORTEST_STEM: usize = 3;

/// Line mode's own commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Command {
    Look,
    Inventory,
    Exits,
    Verbs,
    Where,
    Map,
    Hint,
    Objectives,
    Stats,
    Switch,
    Wait,
    Repeat,
    Again,
    Undo,
    Save,
    Load,
    Saves,
    Restart,
    Language,
    Transcript,
    Settings,
    Help,
    Credits,
    Quit,
    Go,
    Approach,
    Explore,
    Drop,
    Back,
    Menu,
    Create,
    Screen,
    Seed,
    Brief,
    /// Changes the setting with this id. Its words are under `settings`.
    #[serde(skip)]
    Setting(#[serde(skip)] &'static str),
}

/// Ways to say one thing, each as [`typed_words`] joined by spaces.
#[derive(Debug, Default, Deserialize)]
#[serde(from = "Vec<String>")]
pub struct WordList(Vec<String>);

impl From<Vec<String>> for WordList {
    fn from(written: Vec<String>) -> WordList {
        WordList(
            written
                .iter()
                .map(|way| typed_words(way).join(" "))
                .collect(),
        )
    }
}

impl WordList {
    /// The way that advterm itself uses.
    pub fn usual(&self) -> &str {
        self.0.first().map_or("", String::as_str)
    }

    pub fn contains(&self, word: &str) -> bool {
        self.0.iter().any(|known| known == word)
    }

    /// Whether these words, and no others, are one of the ways.
    pub fn is_all_of(&self, typed: &[String]) -> bool {
        self.iter().any(|way| way.split(' ').eq(typed))
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    fn append(&mut self, other: WordList) {
        self.0.extend(other.0);
    }
}

/// What line mode understands. `lang/README.md` describes each list.
#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Vocabulary {
    pub commands: BTreeMap<Command, WordList>,
    /// By the id of a setting.
    pub settings: BTreeMap<String, WordList>,
    /// By verb id.
    pub verbs: BTreeMap<String, WordList>,
    pub joins: WordList,
    pub fillers: WordList,
    pub particles: WordList,
    pub topic_marks: WordList,
    pub pronouns: WordList,
    pub personal_pronouns: WordList,
    pub everything: WordList,
    pub the_game: WordList,
    pub yes: WordList,
    pub no: WordList,
    pub skip: WordList,
    pub finish: WordList,
    pub go_on: WordList,

    pub subjects: WordList,
    infinitive_endings: WordList,
    conjugated_endings: WordList,
}

impl Vocabulary {
    /// The word that advterm itself uses for a command.
    pub fn command_word(&self, command: Command) -> &str {
        let words = match command {
            Command::Setting(id) => self.settings.get(id),
            _ => self.commands.get(&command),
        };
        words.map_or("", WordList::usual)
    }

    /// Every command, those that change a setting included, with the ways to say it.
    pub fn all_commands(&'static self) -> impl Iterator<Item = (Command, &'static WordList)> {
        let commands = self
            .commands
            .iter()
            .map(|(&command, words)| (command, words));
        let settings = self
            .settings
            .iter()
            .map(|(id, words)| (Command::Setting(id), words));
        commands.chain(settings)
    }

    /// Whether `typed` is the infinitive's stem, bare or with another ending.
    pub fn is_conjugation(&self, typed: &str, infinitive: &str) -> bool {
        let mut endings = self.infinitive_endings.iter();
        let Some(stem) = endings.find_map(|ending| infinitive.strip_suffix(ending)) else {
            return false;
        };
        let Some(ending) = typed.strip_prefix(stem) else {
            return false;
        };
        stem.len() >= SHORTEST_STEM
            && (ending.is_empty() || self.conjugated_endings.contains(ending))
    }

    /// Adds another language's words after its own.
    pub(super) fn append(&mut self, other: Vocabulary) {
        let Vocabulary {
            commands,
            verbs,
            joins,
            fillers,
            particles,
            topic_marks,
            pronouns,
            personal_pronouns,
            everything,
            the_game,
            yes,
            no,
            skip,
            finish,
            go_on,
            settings,
            subjects,
            infinitive_endings,
            conjugated_endings,
        } = other;
        for (command, words) in commands {
            self.commands.entry(command).or_default().append(words);
        }
        for (verb, words) in verbs {
            self.verbs.entry(verb).or_default().append(words);
        }
        self.joins.append(joins);
        self.fillers.append(fillers);
        self.particles.append(particles);
        self.topic_marks.append(topic_marks);
        self.pronouns.append(pronouns);
        self.personal_pronouns.append(personal_pronouns);
        self.everything.append(everything);
        self.the_game.append(the_game);
        self.yes.append(yes);
        self.no.append(no);
        self.skip.append(skip);
        self.finish.append(finish);
        self.go_on.append(go_on);
        for (setting, words) in settings {
            self.settings.entry(setting).or_default().append(words);
        }
        self.subjects.append(subjects);
        self.infinitive_endings.append(infinitive_endings);
        self.conjugated_endings.append(conjugated_endings);
    }
}
