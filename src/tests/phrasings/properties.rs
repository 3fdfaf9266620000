//! Types each sentence into a fresh copy of the game, and compares what it did with the rule.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::{Value, json};

use super::games::{Act, acts, demo_laid_open, game_of_overlapping_names};
use super::sentences::{Terms, all_names, all_sentences, name_of, other_names, plain_sentence};
use crate::game::Game;
use crate::i18n::{LanguagePack, Message, Phrase, typed_words};
use crate::play::{Input, Play, Prompt, Source};
use crate::tests::random_games::game_count;
use crate::tests::rig::{Rig, in_project, session, shipped};

/// All that a turn can change.
fn standing(play: &Play) -> Value {
    json!([
        play.debug_state(),
        play.recent_lines().last(),
        play.prompt()
    ])
}

pub fn built_in_languages() -> Vec<String> {
    let entries = in_project("lang").read_dir().unwrap().map(Result::unwrap);
    let folders = entries.filter(|entry| entry.path().is_dir());
    folders
        .map(|folder| folder.file_name().into_string().unwrap())
        .collect()
}

/// Line mode at one moment of a game, to which it goes back before each sentence.
struct Bench {
    rig: Rig,
    save: String,
    faults: Vec<String>,
    tried: usize,
}

impl Bench {
    fn new(game: &Arc<Game>, language: &str) -> Bench {
        let mut session = session(game, Some(language));
        session.settings.clock = false;
        let rig = Rig::plain(session, false);
        Bench {
            save: rig.session.play.save(),
            rig,
            faults: Vec::new(),
            tried: 0,
        }
    }

    fn play(&self) -> &Play {
        &self.rig.session.play
    }

    fn go_back(&mut self) {
        self.rig.session.play.load(&self.save).unwrap();
        // Any other line drops a question.
        self.rig.line("verbs");
    }

    /// Absent if no rule answers it here.
    fn standing_after(&mut self, input: Input) -> Option<Value> {
        let reply = self.rig.session.play.apply(input).ok();
        let after = standing(self.play());
        self.go_back();
        reply
            .filter(|reply| reply.source.is_none_or(|source| source == Source::Rule))
            .map(|_| after)
    }

    fn is_a_question(&self, reply: &str) -> bool {
        let messages = self.play().messages();
        let confirmation = messages.format(Message::ConfirmOrder { order: "\n" });
        let questions = [
            messages.get(Phrase::WhichOne),
            messages.get(Phrase::WhichItem),
            confirmation.lines().next().unwrap(),
        ];
        let typed = typed_words(reply);
        questions
            .into_iter()
            .any(|question| typed.starts_with(&typed_words(question)))
    }

    fn must_reach_or_ask(&mut self, sentence: &str, wanted: &Value) {
        let before = standing(self.play());
        let reply = self.rig.line(sentence);
        let after = standing(self.play());
        if after != *wanted && !(after == before && self.is_a_question(&reply)) {
            let names = all_names(self.play().current_view()).join(" | ");
            self.faults
                .push(format!("> {sentence}\n{reply}\namong {names}"));
        }
        self.tried += 1;
        self.go_back();
    }

    fn phrasings(&self, act: &Act) -> Vec<String> {
        let view = self.play().current_view();
        let vocabulary = self.play().messages().pack().vocabulary();
        let verb = view.verb(&act.verb).unwrap();
        let first = name_of(&act.first, view).unwrap();
        let second = act.second.as_ref().map(|id| name_of(id, view).unwrap());
        let mut sentences = all_sentences(verb, Terms { first, second }, vocabulary);
        for first in &other_names(first, view, vocabulary) {
            sentences.push(plain_sentence(verb, Terms { first, second }));
        }
        for second in second
            .iter()
            .flat_map(|name| other_names(name, view, vocabulary))
        {
            let join = verb.join.as_deref().unwrap_or_default();
            // Where both terms and the word between them spell one name, that name wins.
            if !all_names(view).contains(&format!("{first} {join} {second}").as_str()) {
                sentences.push(plain_sentence(
                    verb,
                    Terms {
                        first,
                        second: Some(&second),
                    },
                ));
            }
        }
        sentences
    }

    /// False if the rule's things are not here.
    fn try_rule(&mut self, act: &Act) -> bool {
        let input = Input::Act {
            verb: act.verb.clone(),
            a: act.first.clone(),
            b: act.second.clone(),
            paced: false,
        };
        let Some(wanted) = self.standing_after(input) else {
            return false;
        };
        for sentence in self.phrasings(act) {
            self.must_reach_or_ask(&sentence, &wanted);
        }
        true
    }

    #[track_caller]
    fn assert_sound(&self, context: &str) {
        let shown = self.faults[..self.faults.len().min(12)].join("\n\n");
        assert!(
            self.faults.is_empty(),
            "{context}: {} of {}\n{shown}",
            self.faults.len(),
            self.tried
        );
    }
}

fn each_rule_of_the_demo_is_reached_in(language: &str) {
    let mut written = BTreeSet::new();
    let mut reached = BTreeSet::new();
    for game in (0..).map_while(demo_laid_open) {
        let mut bench = Bench::new(&game, language);
        for act in acts(&game) {
            if !reached.contains(&act) && bench.try_rule(&act) {
                reached.insert(act.clone());
            }
            written.insert(act);
        }
        bench.assert_sound(language);
    }
    assert_eq!(
        Vec::from_iter(written.difference(&reached)),
        Vec::<&Act>::new()
    );
}

#[test]
fn each_phrasing_of_a_rule_of_the_demo_reaches_it_or_asks_in_english() {
    each_rule_of_the_demo_is_reached_in("en");
}

#[test]
fn each_phrasing_of_a_rule_of_the_demo_reaches_it_or_asks_in_french() {
    each_rule_of_the_demo_is_reached_in("fr");
}

#[test]
fn each_phrasing_of_a_rule_reaches_it_or_asks_among_overlapping_names() {
    for language in built_in_languages() {
        for seed in 0..game_count(6) {
            let game = game_of_overlapping_names(seed, &language);
            let mut bench = Bench::new(&game, &language);
            for act in acts(&game) {
                assert!(bench.try_rule(&act), "{act:?}");
            }
            bench.assert_sound(&format!("{language}, seed {seed}"));
        }
    }
}

#[test]
fn a_look_at_any_names_with_any_word_between_them_only_looks() {
    for language in built_in_languages() {
        let vocabulary = LanguagePack::find(&language).vocabulary();
        let mut joins: Vec<String> = vocabulary
            .prepositions
            .ways()
            .iter()
            .map(|way| way.join(" "))
            .collect();
        joins.extend([vocabulary.and.usual(), ",", ""].map(String::from));
        for seed in 0..game_count(6) {
            let game = game_of_overlapping_names(seed, &language);
            let mut bench = Bench::new(&game, &language);
            let view = bench.play().view();
            let look = view.verb("look").unwrap();
            for Act { first, second, .. } in acts(&game) {
                let first = name_of(&first, &view).unwrap();
                let second = name_of(second.as_deref().unwrap_or("item0"), &view).unwrap();
                for join in &joins {
                    let sentence = format!("{} {first} {join} {second}", look.label);
                    bench.rig.line(&sentence);
                    let state = bench.play().debug_state();
                    let mut flags = state["flags"].as_object().unwrap().keys();
                    assert!(
                        flags.all(|flag| flag.starts_with("look")),
                        "{language}, seed {seed}: {sentence}"
                    );
                    bench.go_back();
                }
            }
        }
    }
}

#[test]
fn each_choice_of_the_shipped_book_is_reached_by_its_words_or_asked_about() {
    let game = shipped("games/night-train");
    for language in game.languages() {
        let mut bench = Bench::new(&game, language);
        bench.rig.line("");
        let mut waiting = vec![bench.play().save()];
        let mut seen = BTreeSet::new();
        while let Some(save) = waiting.pop() {
            bench.save = save;
            bench.go_back();
            let Prompt::Choice { options, .. } = bench.play().prompt() else {
                continue;
            };
            for (index, option) in options.iter().enumerate() {
                if !seen.insert((
                    bench.play().debug_state()["node"].to_string(),
                    option.text.clone(),
                )) {
                    continue;
                }
                bench.rig.session.play.apply(Input::Choose(index)).unwrap();
                waiting.push(bench.play().save());
                let wanted = standing(bench.play());
                bench.go_back();
                let words = typed_words(&option.text);
                let vocabulary = bench.play().messages().pack().vocabulary();
                let telling = words
                    .iter()
                    .filter(|word| !vocabulary.knows(word) && word.len() > 3);
                for sentence in [option.text.clone(), words.join(" ")].iter().chain(telling) {
                    bench.must_reach_or_ask(sentence, &wanted);
                }
            }
        }
        assert!(seen.len() > 20);
        bench.assert_sound(language);
    }
}
