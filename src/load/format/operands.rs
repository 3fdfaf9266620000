//! What some commands take, besides lists of commands.

use serde_json::{Value, json};

use super::values::{At, Scalar};
use crate::geometry::Point;
use crate::load::declare::{
    ANY_OTHER_KEY, Declared, Definitions, Pair, Text, either, objects, read,
};
use crate::load::json::{Json, Kind};
use crate::load::problem::Problem;

either! {
    /// A flag that is set to true, or a flag and its value.
    pub enum Assignment {
        Flag(Text),
        Value(Pair<Text, Scalar>),
    }

    /// The name of a piece of music, or another change to what is playing.
    pub enum Music {
        Named(Text),
        Change(MusicChange),
    }
}

objects! {
    /// An action that the player is led to.
    pub struct Guide("guide") {
        /// The verb to wait for.
        "verb" required => verb: Option<Text>,
        /// The thing or item to use it on.
        "target" required => target: Option<Text>,
        /// Said at first, and again when the player tries something else.
        "say" required => say: Option<Text>,
    }

    /// A change to the music, for graphical clients.
    pub struct MusicChange("music change") {
        /// Stops the music.
        "stop" => stop: bool,
        /// The name of a short sound to play over it.
        "stinger" => stinger: Option<Text>,
        ignoring ANY_OTHER_KEY,
    }
}

/// Where `place` puts someone: `TO`, or `[WHO, TO]`.
pub struct Placing {
    pub who: Option<Text>,
    pub at: At,
}

impl Declared for Placing {
    fn admits(kind: Kind) -> bool {
        At::admits(kind)
    }

    fn expected() -> String {
        At::expected()
    }

    fn schema(definitions: &mut Definitions) -> Value {
        json!({ "anyOf": [At::schema(definitions), Pair::<Text, At>::schema(definitions)] })
    }

    /// Whatever follows the first two values of a list is a graphical player's.
    fn convert(json: Json, problems: &mut Vec<Problem>) -> Option<Self> {
        if json.kind() != Kind::List {
            let at = read(json, problems)?;
            return Some(Placing { who: None, at });
        }
        let mut elements = json.elements();
        let first = elements.next()?;
        let second = elements.next()?;
        if first.kind() == Kind::String {
            let who = read(first, problems);
            let at = read(second, problems)?;
            return Some(Placing { who, at });
        }
        let at = At::Point(Point::new(read(first, problems)?, read(second, problems)?));
        Some(Placing { who: None, at })
    }
}
