//! Finds line mode's own commands.

use super::lexicon::Lexicon;
use crate::i18n::{Command, Vocabulary, Word, WordList};
use crate::session::SETTINGS;

/// A command, and what follows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub command: Command,
    pub words: Vec<Word>,
    /// The same as it was typed, signs and all.
    pub argument: String,
}

impl Call {
    pub fn bare(command: Command) -> Call {
        Call {
            command,
            words: Vec::new(),
            argument: String::new(),
        }
    }

    /// With a name that is passed on as it is.
    pub fn naming(command: Command, name: &str) -> Call {
        Call {
            command,
            words: crate::i18n::words_of(name),
            argument: name.to_owned(),
        }
    }

    /// Whether what follows is a name of the player's making, in which a point ends nothing.
    pub fn takes_a_name(&self) -> bool {
        matches!(
            self.command,
            Command::Save
                | Command::Load
                | Command::Delete
                | Command::Transcript
                | Command::Language
                | Command::Wait
        )
    }
}

fn takes_words(command: Command) -> bool {
    matches!(
        command,
        Command::Map
            | Command::Switch
            | Command::Save
            | Command::Load
            | Command::Delete
            | Command::Language
            | Command::Transcript
            | Command::Settings
            | Command::Help
            | Command::Explore
            | Command::Seed
            | Command::Setting(_)
            | Command::Oops
            | Command::Undo
            | Command::Wait
    )
}

/// Every command of a language, those that change a setting included, with the ways to say it.
pub fn commands_of(language: &Vocabulary) -> impl Iterator<Item = (Command, &WordList)> {
    let commands = language
        .commands
        .iter()
        .map(|(&command, list)| (command, list));
    let settings = SETTINGS.iter().filter_map(|setting| {
        Some((
            Command::Setting(setting.id),
            language.settings.get(setting.id)?,
        ))
    });
    commands.chain(settings)
}

/// The command that takes the most of these words, if it can have the rest after it.
pub fn leading_command(words: &[Word], lexicon: &Lexicon) -> Option<Call> {
    let mut found = None;
    let mut longest = 0;
    let languages = lexicon
        .languages
        .iter()
        .filter(|language| language.has_command_at(words));
    for (command, list) in languages.flat_map(|language| commands_of(language)) {
        if let Some(length) = list.leading(words)
            && length > longest
            && (length == words.len() || takes_words(command))
        {
            found = Some(command);
            longest = length;
        }
    }
    let command = found?;
    let rest = &words[longest..];
    let mut argument = words[longest - 1].gap.clone();
    for word in rest {
        argument.push_str(&word.typed);
        argument.push_str(&word.gap);
    }
    // Signs that touch the command are its punctuation.
    let argument = match argument.split_once(char::is_whitespace) {
        Some((signs, name)) if !signs.contains(char::is_alphanumeric) => name,
        _ if rest.is_empty() => "",
        _ => &argument,
    };
    Some(Call {
        command,
        words: rest.to_vec(),
        argument: argument.trim().to_owned(),
    })
}

/// The command that these words are, with none to spare.
pub fn bare_command(words: &[Word], lexicon: &Lexicon) -> Option<Command> {
    let call = leading_command(words, lexicon)?;
    call.words.is_empty().then_some(call.command)
}
