//! The commands of `--debug`. Like `check`, they speak English and name things by their ids.

use super::playthrough::{Play, Reply};
use crate::engine::{Cheat, Clause, Inquest, Move, Verdict};
use crate::game::{FlagId, Game, LineIndex, Value};
use crate::load::{closest, printable};
use crate::solve::clause_name;

/// Makes a line a command of the debugger, even if the game could read it.
const PREFIX: &str = "debug";
const HELP: &str = "Debugging: why, flags, flag ID, set ID VALUE, unset ID, gain ITEM, goto ROOM.";

/// What a command of the debugger came to.
#[derive(Debug, Default)]
pub struct Debugged {
    /// What to tell the author.
    pub lines: Vec<String>,
    /// Present if it changed the game.
    pub reply: Option<Reply>,
}

enum Order {
    Tell(Vec<String>),
    Cheat(Cheat),
}

impl Play {
    /// Whether the game was loaded to be debugged, as by `advterm --debug`.
    pub fn is_debugging(&self) -> bool {
        self.game.lines.is_some()
    }

    /// Carries out a line, if it is for the debugger. A failure says why.
    pub fn debug(&mut self, line: &str) -> Option<Result<Debugged, String>> {
        let lines = self.game.lines.as_ref()?;
        let line = printable(line);
        let (mut word, mut rest) = first_word(&line);
        let is_explicit = word == PREFIX;
        if is_explicit {
            (word, rest) = first_word(rest);
        }
        let order = match (word.as_str(), self.order(&word, rest, lines)) {
            (_, Some(Ok(order))) => order,
            // These are words that a game's sentences may begin with too.
            ("set" | "goto", Some(Err(_))) if !is_explicit => return None,
            (_, Some(Err(cause))) => return Some(Err(cause)),
            (_, None) if is_explicit => Order::Tell(vec![HELP.into()]),
            (_, None) => return None,
        };
        Some(self.obey(order))
    }

    /// The same for a line that can be for nothing else.
    ///
    /// # Errors
    /// If it names what the game lacks, or cannot be done now.
    pub fn debug_surely(&mut self, line: &str) -> Result<Debugged, String> {
        self.debug(&format!("{PREFIX} {line}"))
            .unwrap_or_else(|| Ok(Debugged::default()))
    }

    fn order(&self, word: &str, rest: &str, lines: &LineIndex) -> Option<Result<Order, String>> {
        let game = &*self.game;
        let set = |flag, value| Order::Cheat(Cheat::Set(flag, value));
        Some(match word {
            "why" if rest.is_empty() => Ok(Order::Tell(self.why(lines))),
            "flags" if rest.is_empty() => Ok(Order::Tell(self.flags())),
            "flag" => flag_called(game, rest).map(|flag| Order::Tell(vec![self.flag(flag)])),
            "set" => assignment(game, rest).map(|(flag, value)| set(flag, value)),
            "unset" => flag_called(game, rest).map(|flag| set(flag, Value::Unset)),
            "gain" => {
                let items = game.items.keys().map(|&item| (game.name(item), item));
                named(rest, "item", items).map(|item| Order::Cheat(Cheat::Gain(item)))
            }
            "goto" => {
                let rooms = game.rooms.iter().map(|(id, room)| (game.name(room.id), id));
                named(rest, "room", rooms.filter(|_| !game.is_gamebook))
                    .map(|room| Order::Cheat(Cheat::Enter(room)))
            }
            _ => return None,
        })
    }

    fn obey(&mut self, order: Order) -> Result<Debugged, String> {
        let cheat = match order {
            Order::Tell(lines) => return Ok(Debugged { lines, reply: None }),
            Order::Cheat(_) if !self.is_started() => return Err("Start the game first.".into()),
            Order::Cheat(cheat) => cheat,
        };
        let reply = self
            .run(&Move::Cheat(cheat))
            .map_err(|error| error.message)?;
        let lines = match cheat {
            Cheat::Set(flag, _) => vec![self.flag(flag)],
            Cheat::Gain(_) | Cheat::Enter(_) => Vec::new(),
        };
        Ok(Debugged {
            lines,
            reply: Some(reply),
        })
    }

    fn flag(&self, flag: FlagId) -> String {
        let value = shown(&self.game, self.world().state.flags[flag]);
        format!("{} is {value}.", self.game.flag_name(flag))
    }

    fn flags(&self) -> Vec<String> {
        let flags = self.world().state.flags.iter();
        let set = flags.filter(|&(_, &value)| value != Value::Unset);
        let mut lines: Vec<String> = set.map(|(flag, _)| self.flag(flag)).collect();
        lines.sort();
        if lines.is_empty() {
            lines.push("No flag is set.".into());
        }
        lines
    }

    fn why(&self, index: &LineIndex) -> Vec<String> {
        let game = &*self.game;
        let Some(Inquest { intent, trials }) = &self.inquest else {
            return vec!["No action has been tried against the rules yet.".into()];
        };
        let verb = intent
            .verb
            .map_or("click", |verb| game.name(game.verbs[verb].id));
        let mut words = vec![verb, game.name(intent.a)];
        words.extend(intent.b.map(|b| game.name(b)));
        let mut lines = vec![format!("The rules for `{}`:", words.join(" "))];
        for trial in trials {
            let verdict = match &trial.verdict {
                Verdict::Answered => "answered".to_owned(),
                Verdict::Beaten => "would have answered, but an earlier rule did".to_owned(),
                Verdict::OtherVerb => "is for another verb".to_owned(),
                Verdict::OtherTerms => "is for other terms".to_owned(),
                Verdict::Failed(clauses) if clauses.is_empty() => {
                    "has a condition that never holds".to_owned()
                }
                Verdict::Failed(clauses) => {
                    let needs: Vec<String> =
                        clauses.iter().map(|clause| needed(game, clause)).collect();
                    format!("needs {}", needs.join("; or "))
                }
            };
            lines.push(format!("{}: {verdict}.", index.place_of(trial.origin)));
        }
        if !trials
            .iter()
            .any(|trial| matches!(trial.verdict, Verdict::Answered))
        {
            lines.push("No rule answered.".into());
        }
        lines
    }
}

/// In lower case, and the rest as it is.
fn first_word(line: &str) -> (String, &str) {
    let line = line.trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (word.to_lowercase(), rest.trim())
}

fn needed(game: &Game, clause: &Clause) -> String {
    let name = clause_name(game, &clause.cond, clause.should_hold);
    match clause.value {
        Some(value) => format!("{name}, and it was {}", shown(game, value)),
        None => name,
    }
}

fn shown(game: &Game, value: Value) -> String {
    value.printed(&game.names).unwrap_or_else(|| "unset".into())
}

fn named<'g, T>(
    wanted: &str,
    noun: &str,
    known: impl Iterator<Item = (&'g str, T)>,
) -> Result<T, String> {
    let mut others = Vec::new();
    for (id, found) in known {
        if id == wanted {
            return Ok(found);
        }
        others.push(id);
    }
    others.sort_unstable();
    let guess = closest(wanted, others).map(|id| format!(" Try `{id}`."));
    Err(format!(
        "The game has no {noun} `{wanted}`.{}",
        guess.unwrap_or_default()
    ))
}

fn flag_called(game: &Game, id: &str) -> Result<FlagId, String> {
    named(
        id,
        "flag",
        game.flags
            .iter()
            .map(|(flag, &name)| (game.name(name), flag)),
    )
}

/// `ID VALUE`, or an id alone for true.
fn assignment(game: &Game, text: &str) -> Result<(FlagId, Value), String> {
    if let Some(flag) = game.flag_id(text) {
        return Ok((flag, Value::Bool(true)));
    }
    let (id, written) = text.split_once([' ', '=']).unwrap_or((text, "true"));
    let flag = flag_called(game, id)?;
    let written = written.trim_matches([' ', '=', '"']);
    let number = written
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite());
    let value = written
        .parse()
        .ok()
        .map(Value::Bool)
        .or(number.map(Value::Number));
    let value = value.or_else(|| game.names.get(written).map(Value::Text));
    let value = value.ok_or_else(|| format!("Nothing in the game has the value `{written}`."))?;
    Ok((flag, value))
}
