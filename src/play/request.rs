//! An [`Input`] as JSON: one key says what is asked, and `paced`, `at` or `delivery` may stand
//! beside it.

use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value, json};
use strum::VariantNames;

use super::input::{Input, NewCharacter};
use crate::geometry::Point;

/// The key of a request, with its value.
#[derive(Deserialize, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
enum Request {
    Start(True),
    Act(Sentence),
    Choose(usize),
    Continue(True),
    Minigame(Outcome),
    Travel(String),
    Switch(String),
    Walk(Aim),
    Focus(Option<String>),
    Press(Option<String>),
    Release(Option<String>),
    Click(Aim),
    Activate(String),
    Nudge([i8; 2]),
    Back(True),
    Menu(True),
    Create(NewCharacter),
    Use(String),
    Drop(String),
    Hint(True),
    Tick(f64),
    Wait(True),
    Signal(String),
    Undo(True),
    Script(String),
}

#[derive(Deserialize)]
#[serde(try_from = "bool")]
struct True;

impl TryFrom<bool> for True {
    type Error = &'static str;

    fn try_from(value: bool) -> Result<True, Self::Error> {
        if value {
            Ok(True)
        } else {
            Err("it must be true")
        }
    }
}

#[derive(Deserialize)]
struct Sentence {
    verb: String,
    a: String,
    b: Option<String>,
    paced: Option<bool>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Outcome {
    Win,
    Skip,
    Fail,
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected an id or [x, y]")]
enum Aim {
    Target(String),
    Point(Point),
}

impl Input {
    /// The keys of the JSON objects that an input deserializes from. Each has exactly one.
    pub const KEYS: &[&str] = Request::VARIANTS;

    /// The request that reads as this input. Absent for those that no solution asks for.
    pub fn to_request(&self) -> Option<Value> {
        let mut request = self.bare_request()?;
        match self {
            Input::Click { at: Some(at), .. } => request["at"] = json!(at),
            Input::Create(NewCharacter {
                name: Some(name), ..
            }) => request["create"]["name"] = json!(name),
            _ => {}
        }
        if self.is_paced() {
            request["paced"] = json!(true);
        }
        Some(request)
    }

    fn is_paced(&self) -> bool {
        match *self {
            Input::Act { paced, .. }
            | Input::Activate { paced, .. }
            | Input::Click { paced, .. }
            | Input::ClickAt { paced, .. }
            | Input::Walk { paced, .. }
            | Input::WalkTo { paced, .. } => paced,
            _ => false,
        }
    }

    /// Without the keys that are written only when they are set.
    fn bare_request(&self) -> Option<Value> {
        Some(match self {
            Input::Act {
                verb, a, b: None, ..
            } => json!({ "act": { "verb": verb, "a": a } }),
            Input::Act { verb, a, b, .. } => json!({ "act": { "verb": verb, "a": a, "b": b } }),
            Input::Activate { target, .. } => json!({ "activate": target }),
            Input::Click { target, .. } => json!({ "click": target }),
            Input::WalkTo { target, .. } => json!({ "walk": target }),
            Input::Choose(index) => json!({ "choose": index }),
            Input::Continue => json!({ "continue": true }),
            Input::Minigame { won } => json!({ "minigame": if *won { "win" } else { "skip" } }),
            Input::LoseMinigame => json!({ "minigame": "fail" }),
            Input::Create(character) => json!({ "create": {
                "strength": character.strength,
                "dexterity": character.dexterity,
                "intelligence": character.intelligence,
                "perks": character.perks,
            } }),
            Input::Travel(place) => json!({ "travel": place }),
            Input::Switch(who) => json!({ "switch": who }),
            Input::Back => json!({ "back": true }),
            Input::Menu => json!({ "menu": true }),
            Input::Use(item) => json!({ "use": item }),
            Input::Drop(item) => json!({ "drop": item }),
            Input::Wait => json!({ "wait": true }),
            _ => return None,
        })
    }
}

impl<'de> Deserialize<'de> for Input {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Input, D::Error> {
        decode(Map::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}

fn decode(mut object: Map<String, Value>) -> Result<Input, String> {
    let mut entries = Input::KEYS
        .iter()
        .filter_map(|&key| object.remove_entry(key));
    let (Some((key, value)), None) = (entries.next(), entries.next()) else {
        return Err(format!(
            "an input has exactly one of these keys: {}",
            Input::KEYS.join(", ")
        ));
    };
    let tagged = Map::from_iter([(key.clone(), value)]);
    let request = Request::deserialize(tagged).map_err(|error| explain(&key, &error))?;
    input(request, &object)
}

fn explain(key: &str, error: &serde_json::Error) -> String {
    let cause = error.to_string();
    match cause.strip_prefix("missing field ") {
        Some(field) => format!("{field} is missing"),
        None => format!("`{key}`: {cause}"),
    }
}

/// A key beside the request's own. It is read only where it means something.
fn beside<T: DeserializeOwned>(
    object: &Map<String, Value>,
    key: &str,
) -> Result<Option<T>, String> {
    let value = object.get(key).unwrap_or(&Value::Null);
    Option::deserialize(value).map_err(|error| explain(key, &error))
}

fn input(request: Request, rest: &Map<String, Value>) -> Result<Input, String> {
    let pace: Option<bool> = beside(rest, "paced")?;
    let paced = pace.unwrap_or(false);
    Ok(match request {
        Request::Start(True) => Input::Start,
        Request::Act(sentence) => Input::Act {
            verb: sentence.verb,
            a: sentence.a,
            b: sentence.b,
            paced: pace.or(sentence.paced).unwrap_or(false),
        },
        Request::Choose(index) => Input::Choose(index),
        Request::Continue(True) => Input::Continue,
        Request::Minigame(Outcome::Win) => Input::Minigame { won: true },
        Request::Minigame(Outcome::Skip) => Input::Minigame { won: false },
        Request::Minigame(Outcome::Fail) => Input::LoseMinigame,
        Request::Minigame(Outcome::Other) => {
            return Err("`minigame` is \"win\", \"skip\" or \"fail\"".into());
        }
        Request::Travel(place) => Input::Travel(place),
        Request::Switch(who) => Input::Switch(who),
        Request::Walk(Aim::Target(target)) => Input::WalkTo { target, paced },
        Request::Walk(Aim::Point(to)) => Input::Walk { to, paced },
        Request::Focus(over) => Input::Focus(over),
        Request::Press(over) => Input::Press(over),
        Request::Release(over) => Input::Release(over),
        Request::Click(Aim::Target(target)) => Input::Click {
            target,
            at: beside(rest, "at")?,
            paced,
        },
        Request::Click(Aim::Point(at)) => Input::ClickAt { at, paced },
        Request::Activate(target) => Input::Activate { target, paced },
        Request::Nudge([cols, rows]) => Input::Nudge { cols, rows },
        Request::Back(True) => Input::Back,
        Request::Menu(True) => Input::Menu,
        Request::Create(character) => Input::Create(character),
        Request::Use(item) => Input::Use(item),
        Request::Drop(item) => Input::Drop(item),
        Request::Hint(True) => Input::Hint,
        Request::Tick(ms) if ms >= 0.0 => Input::Tick(ms as u32),
        Request::Tick(_) => return Err("`tick` is a number of milliseconds, 0 or more".into()),
        Request::Wait(True) => Input::Wait,
        Request::Signal(id) => Input::Signal {
            id,
            delivery: beside(rest, "delivery")?.unwrap_or_default(),
        },
        Request::Undo(True) => Input::Undo,
        Request::Script(id) => Input::StepScript(id),
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::Input;

    #[test]
    fn a_request_is_written_as_it_was_read() {
        for request in [
            json!({ "act": { "verb": "use", "a": "key", "b": "door" }, "paced": true }),
            json!({ "activate": "door" }),
            json!({ "activate": "door", "paced": true }),
            json!({ "click": "door", "at": [3, 4], "paced": true }),
            json!({ "walk": "door", "paced": true }),
            json!({ "create": {
                "name": "Ida", "strength": 1, "dexterity": 2, "intelligence": 0, "perks": [],
            } }),
        ] {
            let input: Input = serde_json::from_value(request.clone()).unwrap();
            assert_eq!(input.to_request(), Some(request));
        }
    }
}
