//! `help`, alone or about one word.

use super::preferences::{describe, setting_called};
use crate::i18n::{Command, Meaning, Message, Phrase, Word, quote};
use crate::play::{Verb, VerbRole};
use crate::ui::plain::narrator::series;
use crate::ui::plain::parser::{Deed, Lexicon, Order, Parsed, bare_command, parse};
use crate::ui::plain::planner::{Situation, game_verb, lacking_answer, stand_in_verbs};
use crate::ui::plain::step::Step;

/// More than these are not worth the hearing.
const MOST_SYNONYMS: usize = 8;

pub fn general_help(situation: &Situation) -> Step {
    let has_rooms = situation.scope.view.scene.is_some();
    situation.tell(if has_rooms {
        Phrase::PlainHelp
    } else {
        Phrase::BookHelp
    })
}

fn about_command(command: Command, situation: &Situation) -> Step {
    situation.tell(match command {
        Command::Look => Phrase::HelpLook,
        Command::Inventory => Phrase::HelpInventory,
        Command::Exits => Phrase::HelpExits,
        Command::Verbs => Phrase::HelpVerbs,
        Command::Where => Phrase::HelpWhere,
        Command::Map => Phrase::HelpMap,
        Command::Hint => Phrase::HelpHint,
        Command::Solution => Phrase::HelpSolution,
        Command::Objectives => Phrase::HelpObjectives,
        Command::Score => Phrase::HelpScore,
        Command::Stats => Phrase::HelpStats,
        Command::Switch => Phrase::HelpSwitch,
        Command::Wait => Phrase::HelpWait,
        Command::Repeat => Phrase::HelpRepeat,
        Command::Again => Phrase::HelpAgain,
        Command::Oops => Phrase::HelpOops,
        Command::Undo => Phrase::HelpUndo,
        Command::Save => Phrase::HelpSave,
        Command::Load | Command::Saves | Command::Delete => Phrase::HelpLoad,
        Command::Restart => Phrase::HelpRestart,
        Command::Language => Phrase::HelpLanguage,
        Command::Transcript => Phrase::HelpTranscript,
        Command::Settings => Phrase::HelpSettings,
        Command::Credits => Phrase::HelpCredits,
        Command::Quit | Command::Exit => Phrase::HelpQuit,
        Command::Explore => Phrase::HelpExplore,
        Command::Back => Phrase::HelpBack,
        Command::Bye => Phrase::HelpBye,
        Command::Menu => Phrase::HelpMenu,
        Command::Create => Phrase::HelpCreate,
        Command::Screen => Phrase::HelpScreen,
        Command::Brief => return about_setting("verbose", situation),
        Command::Setting(id) => return about_setting(id, situation),
        Command::Help | Command::Seed => return general_help(situation),
    })
}

fn about_setting(id: &str, situation: &Situation) -> Step {
    let messages = situation.scope.play.messages();
    Step::Tell(Vec::from_iter(setting_called(id).and_then(|setting| {
        describe(setting, situation.settings, messages)
    })))
}

fn synonyms(verb: &Verb, situation: &Situation) -> Vec<String> {
    let scope = &situation.scope;
    let mut words = verb.aliases.clone();
    for meaning in scope.lexicon.meanings() {
        if game_verb(meaning, scope.view) == Some(verb) {
            words.extend(scope.lexicon.verbs_for(meaning));
        }
    }
    let mut distinct = vec![verb.label.to_lowercase()];
    for word in words {
        if !distinct.contains(&word) && distinct.len() < MOST_SYNONYMS {
            distinct.push(word);
        }
    }
    distinct
}

fn about_verb(verb: &Verb, situation: &Situation) -> Step {
    let words = &synonyms(verb, situation).join(", ");
    let mut lines = vec![situation.say(Message::HelpVerb {
        verb: &verb.label,
        words,
    })];
    if verb.two_terms {
        let example = &situation.narrator.verb_with(verb, "A", Some("B"));
        lines.push(situation.say(Message::HelpTwoTerms { example }));
    }
    Step::Tell(lines)
}

fn about_meaning(meaning: Meaning, words: &[Word], situation: &Situation) -> Step {
    let view = situation.scope.view;
    if let Some(verb) = game_verb(meaning, view) {
        return about_verb(verb, situation);
    }
    let phrase = match meaning {
        Meaning::Go | Meaning::Enter | Meaning::Leave => Some(Phrase::HelpGo),
        Meaning::Approach => Some(Phrase::HelpApproach),
        Meaning::Drop => Some(Phrase::HelpDrop),
        Meaning::Locate => Some(Phrase::HelpWhere),
        _ if view.verbs.is_empty() => Some(Phrase::BookVerbs),
        _ => lacking_answer(meaning, view),
    };
    if let Some(phrase) = phrase {
        return situation.tell(phrase);
    }
    let labels: Vec<String> = stand_in_verbs(meaning, view)
        .iter()
        .map(|verb| verb.label.clone())
        .collect();
    if labels.is_empty() {
        return situation.tell(Phrase::NoSuchVerb);
    }
    let verbs = &series(situation.scope.play.messages(), &labels);
    situation.tell(Message::HelpStandIn {
        word: &quote(words),
        verbs,
    })
}

fn about_order(order: &Order, words: &[Word], situation: &Situation) -> Step {
    let view = situation.scope.view;
    match &order.deed {
        Deed::Meant(meaning) => about_meaning(*meaning, words, situation),
        Deed::Head(_) => situation.tell(Phrase::HelpGo),
        Deed::Own(id) => view.verb(id).map_or_else(
            || general_help(situation),
            |verb| about_verb(verb, situation),
        ),
        Deed::Obvious => {
            let names = order
                .first
                .nouns()
                .map(|noun| situation.say(Message::HelpThing { name: &noun.name }));
            Step::Tell(names.collect())
        }
    }
}

fn joins_sentences_or_things(words: &[Word], lexicon: &Lexicon) -> bool {
    lexicon.is_all_of(|words| &words.then, words)
        || lexicon.is_all_of(|words| &words.and, words)
        || lexicon.is_all_of(|words| &words.everything, words)
        || lexicon.is_all_of(|words| &words.except, words)
        || lexicon.is_all_of(|words| &words.pronouns, words)
}

pub fn help(words: &[Word], situation: &Situation) -> Step {
    let scope = &situation.scope;
    if words.is_empty() {
        return general_help(situation);
    }
    if joins_sentences_or_things(words, &scope.lexicon) {
        return situation.tell(Phrase::HelpSentences);
    }
    let command = bare_command(words, &scope.lexicon);
    if let (Some(Command::Look), Some(verb)) = (command, scope.view.verb_for(VerbRole::Look)) {
        return Step::InTurn(vec![
            situation.tell(Phrase::HelpLook),
            about_verb(verb, situation),
        ]);
    }
    if let Some(command) = command {
        return about_command(command, situation);
    }
    match parse(words, scope) {
        Parsed::Call(call) => about_command(call.command, situation),
        Parsed::MendedCall(command) => about_command(command, situation),
        Parsed::Orders(orders) => about_order(&orders[0], words, situation),
        Parsed::Miss(_) => Step::InTurn(vec![
            situation.tell(Message::NoHelpOn {
                words: &quote(words),
            }),
            general_help(situation),
        ]),
    }
}
