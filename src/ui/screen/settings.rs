//! The rows of the settings menu.

use super::actions::UiAction;
use super::list::Row;
use crate::i18n::Word;
use crate::session::{Colors, Session, Settings, TextSpeed};
use crate::ui::phrases;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Language,
    TextSpeed,
    VerbKeys,
    Motion,
    Mouse,
    Ascii,
    Colors,
    LineMode,
}

const SPEEDS: [(TextSpeed, Word); 5] = [
    (TextSpeed::Manual, Word::SpeedManual),
    (TextSpeed::Slow, Word::SpeedSlow),
    (TextSpeed::Normal, Word::SpeedNormal),
    (TextSpeed::Fast, Word::SpeedFast),
    (TextSpeed::Instant, Word::SpeedInstant),
];
const COLORS: [(Colors, Word); 5] = [
    (Colors::Auto, Word::ColorsAuto),
    (Colors::None, Word::ColorsNone),
    (Colors::Basic, Word::Colors16),
    (Colors::Indexed, Word::Colors256),
    (Colors::Full, Word::ColorsFull),
];

fn place_of<T: PartialEq>(values: &[(T, Word)], value: &T) -> usize {
    values
        .iter()
        .position(|entry| entry.0 == *value)
        .unwrap_or(0)
}

impl Setting {
    pub const ALL: [Setting; 8] = {
        use Setting::{Ascii, Colors, Language, LineMode, Motion, Mouse, TextSpeed, VerbKeys};
        [
            Language, TextSpeed, VerbKeys, Motion, Mouse, Ascii, Colors, LineMode,
        ]
    };

    /// Absent where this game gives nothing to choose.
    pub fn row(self, session: &Session) -> Option<Row> {
        let (words, settings) = (session.play.words(), &session.settings);
        let state = |is_on| phrases::on_or_off(words, is_on);
        let (label, value) = match self {
            Setting::Language => (
                Word::Language,
                session
                    .play
                    .game()
                    .languages()
                    .nth(1)
                    .map(|_| phrases::language(session.play.language()))?,
            ),
            Setting::TextSpeed => (
                Word::TextSpeed,
                words.get(SPEEDS[place_of(&SPEEDS, &settings.text_speed)].1),
            ),
            Setting::VerbKeys => (
                Word::VerbKeys,
                session
                    .play
                    .sight()
                    .verbs()
                    .iter()
                    .find_map(|verb| verb.key)
                    .map(|_| state(settings.verb_keys))?,
            ),
            Setting::Motion => (Word::Motion, state(settings.motion)),
            Setting::Mouse => (Word::Mouse, state(settings.mouse)),
            Setting::Ascii => (Word::AsciiOnly, state(settings.ascii)),
            Setting::Colors => (
                Word::Colors,
                words.get(COLORS[place_of(&COLORS, &settings.colors)].1),
            ),
            Setting::LineMode => (Word::LineMode, ""),
        };
        Some(Row::doing(words.get(label), UiAction::Change(self)).aside(value))
    }

    /// Moves on to the next value.
    pub fn cycle(self, session: &mut Session) {
        let now = session.settings.clone();
        if self == Setting::Language {
            let codes = || session.play.game().languages();
            let next = codes()
                .skip_while(|&code| code != session.play.language())
                .nth(1)
                .or(codes().next())
                .unwrap_or("")
                .to_owned();
            let _ = session.set_language(&next);
        }
        session.change(|settings: &mut Settings| match self {
            Setting::TextSpeed => {
                settings.text_speed =
                    SPEEDS[(place_of(&SPEEDS, &now.text_speed) + 1) % SPEEDS.len()].0
            }
            Setting::Colors => {
                settings.colors = COLORS[(place_of(&COLORS, &now.colors) + 1) % COLORS.len()].0
            }
            Setting::VerbKeys => settings.verb_keys = !now.verb_keys,
            Setting::Motion => settings.motion = !now.motion,
            Setting::Mouse => settings.mouse = !now.mouse,
            Setting::Ascii => settings.ascii = !now.ascii,
            Setting::Language | Setting::LineMode => {}
        });
    }
}
