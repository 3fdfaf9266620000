//! Each word that a language lists for a command does what the English word does.

use super::games::game_of_overlapping_names;
use super::properties::built_in_languages;
use crate::i18n::LanguagePack;
use crate::tests::rig::{Rig, session};

#[test]
fn each_word_for_a_command_is_accepted() {
    let english = LanguagePack::find("en").vocabulary();
    let mut faults = Vec::new();
    for language in built_in_languages() {
        let game = game_of_overlapping_names(0, &language);
        let reply_to = |line: &str| {
            let mut rig = Rig::plain(session(&game, Some(&language)), false);
            rig.line(line)
        };
        let own = LanguagePack::find(&language).vocabulary();
        for (command, words) in &own.commands {
            let wanted = reply_to(english.commands[command].usual());
            for way in words.ways() {
                let line = way.join(" ");
                let reply = reply_to(&line);
                if reply != wanted {
                    faults.push(format!(
                        "{language}, {command:?}: {line}\n{reply}\n{wanted}"
                    ));
                }
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}
