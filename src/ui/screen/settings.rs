//! The rows of the settings menu.

use super::actions::UiAction;
use super::list::Row;
use crate::i18n::Phrase;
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

const SPEEDS: [(TextSpeed, Phrase); 5] = [
    (TextSpeed::Manual, Phrase::SpeedManual),
    (TextSpeed::Slow, Phrase::SpeedSlow),
    (TextSpeed::Normal, Phrase::SpeedNormal),
    (TextSpeed::Fast, Phrase::SpeedFast),
    (TextSpeed::Instant, Phrase::SpeedInstant),
];
const COLORS: [(Colors, Phrase); 5] = [
    (Colors::Auto, Phrase::ColorsAuto),
    (Colors::None, Phrase::ColorsNone),
    (Colors::Basic, Phrase::Colors16),
    (Colors::Indexed, Phrase::Colors256),
    (Colors::Full, Phrase::ColorsFull),
];

fn place_of<T: PartialEq>(values: &[(T, Phrase)], value: &T) -> usize {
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
        let (words, settings) = (session.play.messages(), &session.settings);
        let state = |is_on| phrases::on_or_off(words, is_on);
        let (label, value) = match self {
            Setting::Language => (
                Phrase::Language,
                session
                    .play
                    .game()
                    .languages()
                    .nth(1)
                    .map(|_| crate::i18n::language_name(session.play.language()))?,
            ),
            Setting::TextSpeed => (
                Phrase::TextSpeed,
                words.get(SPEEDS[place_of(&SPEEDS, &settings.text_speed)].1),
            ),
            Setting::VerbKeys => (
                Phrase::VerbKeys,
                session
                    .play
                    .sight()
                    .verbs()
                    .iter()
                    .find_map(|verb| verb.key)
                    .map(|_| state(settings.verb_keys))?,
            ),
            Setting::Motion => (Phrase::Motion, state(settings.motion)),
            Setting::Mouse => (Phrase::Mouse, state(settings.mouse)),
            Setting::Ascii => (Phrase::AsciiOnly, state(settings.ascii)),
            Setting::Colors => (
                Phrase::Colors,
                words.get(COLORS[place_of(&COLORS, &settings.colors)].1),
            ),
            Setting::LineMode => (Phrase::LineMode, ""),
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
