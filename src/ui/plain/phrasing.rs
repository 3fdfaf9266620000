//! The other way round from the parser: what to type for an input.

use super::names::words;
use super::parser::{Noun, Parsed, Scope};
use super::vocabulary::{SET_UP, vocabulary_of};
use crate::i18n::{Command, Vocabulary};
use crate::play::{Input, Play, Prompt, TargetKind};

/// The lines that make a walkthrough play the same every time: its language, a still clock, and its seed.
pub fn preamble(play: &Play, seed: Option<u64>) -> Vec<String> {
    let game = play.game();
    let vocabulary = vocabulary_of(play);
    let lines = [
        game.languages()
            .nth(1)
            .map(|_| (Command::Language, play.language().to_owned())),
        play.scripts()
            .next()
            .map(|_| (Command::Setting("clock"), vocabulary.no.usual().into())),
        seed.map(|seed| (Command::Seed, seed.to_string())),
    ];
    lines
        .into_iter()
        .flatten()
        .map(|(command, rest)| format!("{SET_UP} {} {rest}", vocabulary.command_word(command)))
        .collect()
}

/// Lines that line mode would read as this input, now. Names are used where they are clear, and numbers where not.
pub fn lines_for(input: &Input, play: &Play) -> Vec<String> {
    let view = play.current_view();
    let vocabulary = vocabulary_of(play);
    let scope = Scope::new(play, None);
    let command = |command: Command, rest: &str| {
        format!("{} {rest}", vocabulary.command_word(command))
            .trim_end()
            .to_owned()
    };
    let noun = |id: &str| scope.nouns.iter().find(|noun| noun.id == id);
    let ways = |id: &str| -> Vec<String> {
        noun(id)
            .into_iter()
            .flat_map(|noun| {
                [
                    Some(noun.name.clone()),
                    noun.number.map(|number| number.to_string()),
                ]
            })
            .flatten()
            .chain([id.into()])
            .collect()
    };
    let clear = |id: &str| {
        let is_clear = |way: &String| {
            scope
                .term(&words(way), |_| true)
                .is_some_and(|(_, term)| matches!(&term[..], [only] if only.id == id))
        };
        ways(id).into_iter().find(is_clear).unwrap_or(id.into())
    };
    let line = match input {
        Input::Act { verb, a, b, .. } => {
            let Some(verb) = scope.verbs.iter().find(|known| known.id == *verb) else {
                return Vec::new();
            };
            let is_exit = noun(a).is_some_and(|noun| noun.kind == Some(TargetKind::Exit));
            if is_exit
                && b.is_none()
                && view
                    .targets
                    .iter()
                    .any(|target| target.id == *a && target.default_verb.as_ref() == Some(&verb.id))
            {
                return vec![command(Command::Go, &clear(a))];
            }
            let endings = b.as_ref().map_or(vec![String::new()], |b| {
                ways(b)
                    .iter()
                    .map(|b| format!(" {} {b}", verb.join.as_deref().unwrap_or("with")))
                    .collect()
            });
            let starts = [verb.label.to_lowercase(), verb.id.clone()]
                .into_iter()
                .flat_map(|label| ways(a).into_iter().map(move |a| format!("{label} {a}")));
            let sentences: Vec<String> = starts
                .flat_map(|start| {
                    endings
                        .iter()
                        .map(move |ending| [start.as_str(), ending].concat())
                })
                .collect();
            let wanted: Vec<Vec<Noun>> = [Some(a), b.as_ref()]
                .into_iter()
                .flatten()
                .map(|id| noun(id).into_iter().cloned().collect())
                .collect();
            let is_understood = |line: &&String| {
                !words(line).is_empty()
                    && scope.parse(&words(line)) == Parsed::Action(verb.id.clone(), wanted.clone())
            };
            sentences
                .iter()
                .find(is_understood)
                .unwrap_or(&sentences[0])
                .clone()
        }
        Input::Activate { target, .. } => {
            let is_understood = |way: &String| {
                !words(way).is_empty()
                    && matches!(scope.parse(&words(way)), Parsed::Thing(term) if term.len() == 1 && term[0].id == *target)
            };
            ways(target)
                .into_iter()
                .find(is_understood)
                .unwrap_or_default()
        }
        Input::Click { target, .. } => {
            // `go` would take a way out that has been found, where a click only walks up to it.
            if let Some(figure) = view.target(target)
                && figure.kind != TargetKind::Exit
                && figure.leads_to.is_some()
            {
                if figure.acts_on_click {
                    return vec![figure.number.to_string()];
                }
                return vec![command(Command::Approach, &clear(target))];
            }
            match view.spots.iter().position(|spot| spot.id == *target) {
                Some(index) => command(Command::Explore, &(index + 1).to_string()),
                None => command(
                    Command::Go,
                    &noun(target)
                        .and_then(|noun| noun.number)
                        .map_or(clear(target), |number| number.to_string()),
                ),
            }
        }
        Input::WalkTo { target, .. } => command(Command::Approach, &clear(target)),
        Input::Choose(index) => (index + 1).to_string(),
        Input::Continue => vocabulary.go_on.usual().into(),
        Input::Minigame { won: true } => vocabulary.finish.usual().into(),
        Input::Minigame { won: false } => vocabulary.skip.usual().into(),
        Input::Create(character) => {
            let Prompt::Create {
                points,
                picks,
                perks,
                ..
            } = play.prompt()
            else {
                return Vec::new();
            };
            let spent = [
                character.strength,
                character.dexterity,
                character.intelligence,
            ]
            .map(|points| points.unwrap_or(0).to_string());
            let picked = (1..)
                .zip(&perks)
                .filter(|(_, perk)| character.perks.iter().flatten().any(|id| *id == perk.id))
                .map(|(number, _): (usize, _)| number.to_string());
            let answers = [
                (points > 0).then(|| spent.join(" ")),
                (picks > 0).then(|| picked.collect::<Vec<_>>().join(" ")),
            ];
            return [command(Command::Create, ""), "Alex".into()]
                .into_iter()
                .chain(answers.into_iter().flatten())
                .collect();
        }
        Input::Travel(id) => command(
            Command::Map,
            &by_name(
                vocabulary,
                view.places
                    .iter()
                    .cloned()
                    .map(|place| (place.id, place.name)),
                id,
            ),
        ),
        Input::Switch(id) => {
            let others = view.players.iter().filter(|player| !player.active).cloned();
            command(
                Command::Switch,
                &by_name(
                    vocabulary,
                    others.map(|player| (player.id, player.name)),
                    id,
                ),
            )
        }
        Input::Use(item) => format!(
            "{} {}",
            vocabulary
                .verbs
                .get("use")
                .map_or("use", |ways| ways.usual()),
            clear(item)
        ),
        Input::Drop(item) => command(Command::Drop, &clear(item)),
        Input::Back => command(Command::Back, ""),
        Input::Menu => command(Command::Menu, ""),
        Input::Script(id) => command(Command::Wait, id),
        _ => return Vec::new(),
    };
    vec![line]
}

/// An entry's name if that picks it out, else its number.
fn by_name(
    vocabulary: &'static Vocabulary,
    entries: impl Iterator<Item = (String, String)>,
    id: &str,
) -> String {
    let entries: Vec<(String, String)> = entries.collect();
    let index = entries.iter().position(|entry| entry.0 == id).unwrap_or(0);
    let picks_it = |name: &&String| {
        super::dialogue::chosen(
            vocabulary,
            &words(name),
            entries.iter().map(|entry| entry.1.as_str()),
        ) == Some(index)
    };
    entries
        .get(index)
        .map(|entry| &entry.1)
        .filter(picks_it)
        .cloned()
        .unwrap_or_else(|| (index + 1).to_string())
}
