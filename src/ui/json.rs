//! The JSON protocol: one object a line, each way. `docs/protocol.md` is its manual.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use super::lines::{Lines, TooLong};
use super::{Flow, Frontend, Io};
use crate::geometry::Point;
use crate::play::{Input, PlayError, Reply};
use crate::session::Session;

const VERSION: u32 = 1;
const LONGEST_LINE: usize = 1 << 20;
const REQUESTS: [&str; 29] = [
    "start", "act", "choose", "continue", "minigame", "travel", "switch", "walk", "focus", "press",
    "release", "click", "activate", "nudge", "back", "menu", "create", "use", "drop", "hint",
    "tick", "wait", "signal", "undo", "save", "load", "lang", "view", "script",
];

pub struct Protocol {
    lines: Lines,
    debug: bool,
}

fn bad_request(message: impl Into<String>) -> PlayError {
    PlayError {
        code: "bad_request",
        message: message.into().chars().take(400).collect(),
    }
}

fn field<T: DeserializeOwned>(object: &Value, key: &str) -> Result<T, PlayError> {
    let explain = |error| {
        if object[key].is_null() {
            format!("`{key}` is missing")
        } else {
            format!("`{key}`: {error}")
        }
    };
    T::deserialize(&object[key]).map_err(|error| bad_request(explain(error)))
}

fn send(out: &mut Vec<u8>, message: &impl serde::Serialize) {
    let _ = serde_json::to_writer(&mut *out, message);
    out.push(b'\n');
}

#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
struct Answer {
    events: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<crate::play::Source>,
    prompt: crate::play::Prompt,
    view: crate::play::view::View,
    #[serde(skip_serializing_if = "Option::is_none")]
    next_tick: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    state: Option<Value>,
}

impl Protocol {
    pub fn new(debug: bool) -> Protocol {
        Protocol {
            lines: Lines::new(LONGEST_LINE),
            debug,
        }
    }

    fn answer(&self, line: Result<String, TooLong>, session: &mut Session, out: &mut Vec<u8>) {
        let reply = line.map_err(|_| PlayError {
            code: "line_too_long",
            message: "the line is over the limit of 1 MiB".into(),
        });
        let reply = reply.and_then(|line| self.play(&line, session));
        session.play.inject(Vec::new(), None);
        let reply = match reply {
            Ok(reply) => reply,
            Err(error) => return send(out, &json!({ "error": error })),
        };
        let notices = session
            .notices
            .drain(..)
            .map(|text| json!({ "type": "notice", "text": text }));
        let events = reply
            .events
            .iter()
            .map(|event| json!(event))
            .chain(notices)
            .collect();
        let play = &session.play;
        let state = self.debug.then(|| play.sight().debug());
        send(
            out,
            &Answer {
                events,
                source: reply.source,
                prompt: play.prompt(),
                view: play.view(),
                next_tick: play.next_tick(),
                state,
            },
        );
    }

    fn play(&self, line: &str, session: &mut Session) -> Result<Reply, PlayError> {
        let object: Map<String, Value> = serde_json::from_str(line).map_err(|error| PlayError {
            code: "bad_json",
            ..bad_request(error.to_string())
        })?;
        let asked: Vec<&str> = REQUESTS
            .into_iter()
            .filter(|key| object.contains_key(*key))
            .collect();
        let [key] = asked[..] else {
            return Err(bad_request(format!(
                "a request has exactly one of these keys: {}",
                REQUESTS.join(", ")
            )));
        };
        let request = Value::Object(object);
        if self.debug {
            let (draws, dice): (Option<Vec<f64>>, Option<[u8; 2]>) =
                (field(&request, "draws")?, field(&request, "dice")?);
            if draws
                .iter()
                .flatten()
                .any(|draw| !(0.0..1.0).contains(draw))
                || dice.iter().flatten().any(|face| !(1..=6).contains(face))
            {
                return Err(bad_request(
                    "`draws` are from 0 up to 1, and `dice` from 1 to 6",
                ));
            }
            session.play.inject(draws.unwrap_or_default(), dice);
        }
        let text = || field::<String>(&request, key);
        match key {
            "script" if self.debug => return session.play.step_script(&text()?),
            "script" => return Err(bad_request("`script` needs --debug")),
            "save" => session.save(&text()?)?,
            "load" => session.load(&text()?)?,
            "lang" => session.play.set_language(&text()?)?,
            "view" => {}
            _ => return session.apply(input(key, &request)?),
        }
        Ok(Reply::default())
    }
}

fn input(key: &str, request: &Value) -> Result<Input, PlayError> {
    let (value, text) = (&request[key], || field::<String>(request, key));
    let paced = field::<Option<bool>>(request, "paced")?.unwrap_or(value["paced"] == true);
    Ok(match key {
        "act" => Input::Act {
            verb: field(value, "verb")?,
            a: field(value, "a")?,
            b: field(value, "b")?,
            paced,
        },
        "choose" => Input::Choose(field(request, key)?),
        "minigame" if value == "win" || value == "skip" => Input::Minigame {
            won: value == "win",
        },
        "minigame" => return Err(bad_request("`minigame` is \"win\" or \"skip\"")),
        "travel" => Input::Travel(text()?),
        "switch" => Input::Switch(text()?),
        "walk" if value.is_string() => Input::WalkTo {
            target: text()?,
            paced,
        },
        "walk" => Input::Walk {
            to: field::<Point>(request, key)?,
            paced,
        },
        "nudge" => field(request, key).map(|(cols, rows)| Input::Nudge { cols, rows })?,
        "focus" => Input::Focus(field(request, key)?),
        "press" => Input::Press(field(request, key)?),
        "release" => Input::Release(field(request, key)?),
        "click" => Input::Click {
            target: text()?,
            at: field(request, "at")?,
            paced,
        },
        "activate" => Input::Activate {
            target: text()?,
            paced,
        },
        "create" => Input::Create(field(request, key)?),
        "use" => Input::Use(text()?),
        "drop" => Input::Drop(text()?),
        "tick" => Input::Tick(
            value
                .as_f64()
                .filter(|&ms| ms >= 0.0)
                .ok_or_else(|| bad_request("`tick` is a number of milliseconds, 0 or more"))?
                as u32,
        ),
        "signal" => Input::Signal {
            id: text()?,
            delivery: field::<Option<String>>(request, "delivery")?.unwrap_or_default(),
        },
        _ if value != true => return Err(bad_request(format!("`{key}` must be true"))),
        "start" => Input::Start,
        "continue" => Input::Continue,
        "back" => Input::Back,
        "menu" => Input::Menu,
        "hint" => Input::Hint,
        "wait" => Input::Wait,
        _ => Input::Undo,
    })
}

impl Frontend for Protocol {
    fn open(&mut self, Io { session, out, .. }: Io) {
        let (play, sight) = (&session.play, session.play.sight());
        let languages: Vec<&str> = play.game().languages().collect();
        let game = json!({ "id": play.game().id(), "title": sight.title(), "lang": play.language(), "languages": languages, "credits": sight.credits() });
        send(out, &json!({ "protocol": VERSION, "game": game }));
    }

    fn feed(&mut self, bytes: &[u8], Io { session, out, .. }: Io) -> Flow {
        self.lines
            .feed(bytes)
            .into_iter()
            .for_each(|line| self.answer(line, session, out));
        Flow::Go
    }

    fn end_of_input(&mut self, Io { session, out, .. }: Io) {
        self.lines
            .rest()
            .into_iter()
            .for_each(|line| self.answer(line, session, out));
    }
}
