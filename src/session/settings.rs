//! A player's preferences, which serve every game. One table declares each of them for the file,
//! the menu, line mode and the flags.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::files;
use super::setting::{Alternative, Field, Flag, Kind, Setting, Value};
use crate::i18n::{Message, Phrase};

const FORMAT: u32 = 1;

/// Makes `Some` of a column that a row has, and `None` of one that it leaves out.
macro_rules! column {
    () => {
        None
    };
    ($value:expr) => {
        Some($value)
    };
}

/// A row's own function if it names one, and otherwise the usual.
macro_rules! own_or {
    ($usual:expr) => {
        $usual
    };
    ($own:expr, $usual:expr) => {
        $own
    };
}

macro_rules! settings {
    ($(
        $(#[$doc:meta])+
        $field:ident: $type:ty = $default:expr
        $(, menu $menu:ident)? $(, report $report:ident)? $(, flag $flag:expr)?
        $(, get $get:path, set $set:path)?;
    )*) => {
        /// A player's preferences, which serve every game.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(default, rename_all = "camelCase")]
        pub struct Settings {
            format: u32,
            /// The language last chosen for each game, by the game's id.
            pub languages: BTreeMap<String, String>,
            $($(#[$doc])+ pub $field: $type,)*
            /// What a later release has added, kept as it is.
            #[serde(flatten)]
            unknown: BTreeMap<String, serde_json::Value>,
        }

        impl Default for Settings {
            fn default() -> Settings {
                Settings {
                    format: FORMAT,
                    languages: BTreeMap::new(),
                    $($field: $default,)*
                    unknown: BTreeMap::new(),
                }
            }
        }

        /// Every setting, in the order of the file.
        pub static SETTINGS: &[Setting<Settings>] = &[$(Setting {
            id: stringify!($field),
            kind: <$type>::KIND,
            get: own_or!($($get,)? |settings| settings.$field.to_value()),
            set: own_or!($($set,)? |settings, value| {
                settings.$field = Field::from_value(value).unwrap_or(settings.$field);
            }),
            menu: column!($(Phrase::$menu)?),
            report: column!($(|value| Message::$report { value })?),
            flag: column!($($flag)?),
        }),*];
    };
}

settings! {
    /// Start in line mode, even on a terminal.
    line_mode: bool = false, report LineModeSetting;
    /// How long the full screen shows each line.
    text_speed: TextSpeed = TextSpeed::Normal, menu TextSpeed;
    /// Letters pick verbs on the full screen.
    verb_keys: bool = true, menu VerbKeys;
    /// Walks and art are animated.
    motion: bool = true, menu Motion,
        flag switch("reduce-motion", "No walking steps or animation");
    /// No walk on the full screen takes much over a second.
    quick_walks: bool = true, menu QuickWalks;
    /// The full screen takes the mouse.
    mouse: bool = true, menu Mouse,
        flag switch("no-mouse", "Leave the mouse to the terminal, for selecting text");
    /// The full screen draws with ASCII signs only.
    ascii: bool = false, menu AsciiOnly,
        flag switch("ascii", "Draw with ASCII signs only");
    /// How many colours the full screen uses.
    colors: Colors = Colors::Auto, menu Colors,
        flag valued("colors", "COUNT", "How many colours to use");
    /// The full screen draws a game's picture files, if it has colours.
    pictures: bool = true, menu Pictures,
        flag switch("no-pictures", "Do not draw a game's picture files");
    /// Line mode describes a room in full on every visit.
    verbose: bool = false, report VerboseSetting;
    /// Line mode lists people, things and exits on entering a room.
    lists: bool = true, report ListsSetting;
    /// Line mode tells each thing's number after its name.
    numbers: bool = true, report NumbersSetting;
    /// Line mode names the player's own character before their lines.
    hero_name: bool = true, report HeroNameSetting;
    /// Line mode lets time pass with each turn, not only on `wait`.
    clock: bool = true, report ClockSetting;
    /// The width that line mode wraps at, or 0 to leave that to `wrap_to_window`.
    wrap: u16 = 0, report WrapSetting,
        flag valued("wrap", "COLUMNS", WRAP_HELP), get wrapping, set set_wrapping;
    /// While `wrap` is 0, line mode wraps at the width of the window, if there is one.
    wrap_to_window: bool = true;
}

const WRAP_HELP: &str =
    "Line mode: wrap at this many columns, at the window's width (on), or not at all (off, 0)";

/// Release 1 wrote a `wrap` of 0 for every player who had not chosen, so that alone is not "off".
fn wrapping(settings: &Settings) -> Value {
    if settings.wrap == 0 && settings.wrap_to_window {
        Value::WindowWidth
    } else {
        settings.wrap.to_value()
    }
}

fn set_wrapping(settings: &mut Settings, value: Value) {
    settings.wrap = Field::from_value(value).unwrap_or(0);
    settings.wrap_to_window = value != Value::Width(0);
}

const fn switch(long: &'static str, help: &'static str) -> Flag {
    Flag {
        long,
        value_name: None,
        help,
    }
}

const fn valued(long: &'static str, value_name: &'static str, help: &'static str) -> Flag {
    Flag {
        long,
        value_name: Some(value_name),
        help,
    }
}

macro_rules! choice {
    (
        $(#[$doc:meta])+
        $name:ident { $(#[doc = $help:literal] $value:ident = $id:literal, $label:ident;)* }
    ) => {
        $(#[$doc])+
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum $name {
            $(#[doc = $help] #[serde(rename = $id)] $value),*
        }

        impl Field for $name {
            const KIND: Kind = Kind::Choice(&[
                $(Alternative { id: $id, label: Phrase::$label, help: $help }),*
            ]);

            fn to_value(&self) -> Value {
                Value::Choice(*self as usize)
            }

            fn from_value(value: Value) -> Option<$name> {
                [$($name::$value),*].into_iter().find(|known| known.to_value() == value)
            }
        }
    };
}

choice! {
    /// How long the full screen shows each line.
    TextSpeed {
        /// Each line waits for a key.
        Manual = "manual", SpeedManual;
        /// For a careful reader.
        Slow = "slow", SpeedSlow;
        /// For most readers.
        Normal = "normal", SpeedNormal;
        /// For a quick reader.
        Fast = "fast", SpeedFast;
        /// All the lines at once.
        Instant = "instant", SpeedInstant;
    }
}

choice! {
    /// How many colours the full screen uses.
    Colors {
        /// Whatever the terminal says it can show.
        Auto = "auto", ColorsAuto;
        /// Only bold, dim, underlined and reversed.
        None = "none", ColorsNone;
        /// The basic ones.
        Basic = "16", Colors16;
        /// The 256 of xterm.
        Indexed = "256", Colors256;
        /// Any red, green and blue.
        Full = "full", ColorsFull;
    }
}

impl Settings {
    /// The usual settings if there is no file. Absent if it is damaged, or from a later release.
    pub(super) fn read(path: &Path) -> Option<Settings> {
        match files::read(path) {
            Ok(text) => {
                let settings: Settings = serde_json::from_str(&text).ok()?;
                (settings.format <= FORMAT).then_some(settings)
            }
            Err(error) => files::is_absent(&error).then(Settings::default),
        }
    }

    /// Edits the file as it is now, since another copy may have changed it. One that cannot be
    /// read is left alone.
    pub(super) fn update(path: &Path, edit: impl Fn(&mut Settings)) -> io::Result<()> {
        let Some(before) = Settings::read(path) else {
            return Ok(());
        };
        let mut after = before.clone();
        edit(&mut after);
        if after == before {
            return Ok(());
        }
        files::write(path, &(serde_json::to_string_pretty(&after)? + "\n"))
    }
}
