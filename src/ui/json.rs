//! The JSON protocol: one object a line, each way. `docs/protocol.md` is its manual.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use strum::VariantNames;

use super::frontend::{Flow, Frontend, Io};
use super::lines::{Lines, TooLong};
use super::solution;
use crate::i18n::{Message, Messages};
use crate::play::{
    About, Ending, ErrorKind, Input, PlayError, Point, Prompt, Reply, Solution, Source, View,
};
use crate::session::{SaveInfo, Session};

const VERSION: u32 = 1;
const LONGEST_LINE: usize = 1 << 20;

type Object = Map<String, Value>;

pub struct Protocol {
    lines: Lines,
    debug: bool,
}

/// A request that is not an [`Input`].
#[derive(Deserialize, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
enum Query {
    Save(String),
    Load(String),
    Saves(IgnoredAny),
    Lang(String),
    About(IgnoredAny),
    Hit(Point),
    Solution(IgnoredAny),
    View(IgnoredAny),
}

/// What `--debug` accepts beside any request.
#[derive(Deserialize)]
struct Luck {
    draws: Option<Vec<f64>>,
    dice: Option<[u8; 2]>,
}

/// What a request came to.
#[derive(Default)]
struct Outcome {
    reply: Reply,
    found: Option<Found>,
}

/// The field that a query adds to its reply.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Found {
    Saves(Vec<SaveInfo>),
    Recap(Vec<String>),
    Game(About),
    Hit(Option<String>),
    Solution(Value),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Answer<'a> {
    events: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<Source>,
    prompt: Prompt,
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<Ending>,
    #[serde(skip_serializing_if = "Option::is_none")]
    view: Option<&'a View>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next_tick: Option<u32>,
    #[serde(flatten)]
    found: Option<Found>,
    #[serde(skip_serializing_if = "Option::is_none")]
    state: Option<Value>,
}

fn bad_request(cause: impl ToString) -> PlayError {
    PlayError::new(ErrorKind::BadRequest, &cause.to_string())
}

/// A fault in the request itself comes from a parser, which knows no language.
fn worded(error: PlayError, messages: &Messages) -> PlayError {
    match error.kind {
        ErrorKind::BadJson | ErrorKind::BadRequest | ErrorKind::LineTooLong => {
            let detail = &error.message;
            PlayError::new(error.kind, &messages.format(Message::BadRequest { detail }))
        }
        _ => error,
    }
}

fn send(out: &mut Vec<u8>, message: &impl Serialize) {
    let _ = serde_json::to_writer(&mut *out, message);
    out.push(b'\n');
}

fn parse(line: Result<String, TooLong>) -> Result<Object, PlayError> {
    let Ok(line) = line else {
        return Err(PlayError::new(
            ErrorKind::LineTooLong,
            "the line is over the limit of 1 MiB",
        ));
    };
    serde_json::from_str(&line)
        .map_err(|error| PlayError::new(ErrorKind::BadJson, &error.to_string()))
}

/// The one key that says what is asked. Beside another, `view` only says whether to send the view.
fn key_of(request: &Object) -> Result<&'static str, PlayError> {
    let known = [Input::KEYS, Query::VARIANTS].concat();
    let mut keys = known.clone();
    keys.retain(|&key| request.contains_key(key));
    match keys[..] {
        [key] => Ok(key),
        [key, "view"] if request["view"].is_boolean() => Ok(key),
        _ => Err(bad_request(format!(
            "a request has exactly one of these keys: {}",
            known.join(", ")
        ))),
    }
}

fn fix_luck(request: &Object, session: &mut Session) -> Result<(), PlayError> {
    let luck = Luck::deserialize(request).map_err(bad_request)?;
    let draws = luck.draws.unwrap_or_default();
    let are_draws_valid = draws.iter().all(|draw| (0.0..1.0).contains(draw));
    let are_dice_valid = luck
        .dice
        .iter()
        .flatten()
        .all(|face| (1..=6).contains(face));
    if !are_draws_valid || !are_dice_valid {
        return Err(bad_request(
            "`draws` are from 0 up to 1, and `dice` from 1 to 6",
        ));
    }
    session.play.fix_luck(draws, luck.dice);
    Ok(())
}

fn look_up(query: Query, session: &mut Session) -> Result<Option<Found>, PlayError> {
    Ok(match query {
        Query::Save(name) => {
            session.save(&name)?;
            None
        }
        Query::Load(name) => {
            session.load(&name)?;
            Some(Found::Recap(
                session.play.recent_lines().map(String::from).collect(),
            ))
        }
        Query::Saves(_) => Some(Found::Saves(session.saves())),
        Query::Lang(code) => {
            session.play.set_language(&code)?;
            Some(Found::Game(session.play.about()))
        }
        Query::About(_) => Some(Found::Game(session.play.about())),
        Query::Hit(point) => Some(Found::Hit(session.play.hit(point).map(String::from))),
        Query::Solution(_) => Some(Found::Solution(solution_of(session))),
        Query::View(_) => None,
    })
}

fn solution_of(session: &Session) -> Value {
    let play = &session.play;
    let found = session.solution();
    let text = solution::told(&found, play, |input| solution::pointed(input, play));
    match found {
        Solution::Next(input) => {
            json!({ "kind": "next", "request": input.to_request(), "text": text })
        }
        Solution::Lost { undos } => json!({ "kind": "lost", "undos": undos, "text": text }),
        Solution::Unknown => json!({ "kind": "unknown", "text": text }),
        Solution::NotPlaying => json!({ "kind": "over", "text": text }),
    }
}

impl Protocol {
    pub fn new(debug: bool) -> Protocol {
        Protocol {
            lines: Lines::new(LONGEST_LINE),
            debug,
        }
    }

    fn answer(&self, line: Result<String, TooLong>, session: &mut Session, out: &mut Vec<u8>) {
        let answered = parse(line).and_then(|request| self.reply_to(&request, session, out));
        session.play.fix_luck(Vec::new(), None);
        if let Err(error) = answered {
            send(
                out,
                &json!({ "error": worded(error, session.play.messages()) }),
            );
        }
    }

    fn reply_to(
        &self,
        request: &Object,
        session: &mut Session,
        out: &mut Vec<u8>,
    ) -> Result<(), PlayError> {
        let Outcome { reply, found } = self.carry_out(request, session)?;
        let mut events: Vec<Value> = reply.events.iter().map(|event| json!(event)).collect();
        for text in session.notices.drain(..) {
            events.push(json!({ "type": "notice", "text": text }));
        }
        let play = &session.play;
        let wants_view = request.get("view") != Some(&Value::Bool(false));
        let answer = Answer {
            events,
            source: reply.source,
            prompt: play.prompt(),
            ending: play.ending(),
            view: wants_view.then(|| play.current_view().as_ref()),
            next_tick: play.next_tick(),
            found,
            state: self.debug.then(|| play.debug_state()),
        };
        send(out, &answer);
        Ok(())
    }

    fn carry_out(&self, request: &Object, session: &mut Session) -> Result<Outcome, PlayError> {
        let key = key_of(request)?;
        if self.debug {
            fix_luck(request, session)?;
        }
        if Query::VARIANTS.contains(&key) {
            let query = Query::deserialize(json!({ key: request[key] }));
            let query = query.map_err(|error| bad_request(format!("`{key}`: {error}")))?;
            return Ok(Outcome {
                found: look_up(query, session)?,
                ..Outcome::default()
            });
        }
        let input = Input::deserialize(request).map_err(bad_request)?;
        if matches!(input, Input::StepScript(_)) && !self.debug {
            return Err(bad_request("`script` needs --debug"));
        }
        Ok(Outcome {
            reply: session.apply(input)?,
            found: None,
        })
    }
}

impl Frontend for Protocol {
    fn open(&mut self, Io { session, out, .. }: Io) {
        send(
            out,
            &json!({ "protocol": VERSION, "game": session.play.about() }),
        );
    }

    fn feed(&mut self, bytes: &[u8], Io { session, out, .. }: Io) -> Flow {
        for line in self.lines.feed(bytes) {
            self.answer(line, session, out);
        }
        Flow::Go
    }

    fn end_of_input(&mut self, Io { session, out, .. }: Io) {
        if let Some(line) = self.lines.rest() {
            self.answer(line, session, out);
        }
    }
}
