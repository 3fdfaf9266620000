//! The rows of the settings menu.

use super::actions::UiAction;
use super::list::Row;
use crate::i18n::{Phrase, language_name};
use crate::session::{SETTINGS, Session};

/// What a row of the menu changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    Language,
    /// By its place in the table of settings.
    Stored(usize),
    LineMode,
}

/// Leaves out what this game gives no choice of.
pub fn rows(session: &Session) -> Vec<Row> {
    let messages = session.play.messages();
    let mut rows = Vec::new();
    if session.play.game().languages().count() > 1 {
        let row = Row::doing(
            messages.get(Phrase::Language),
            UiAction::Change(Setting::Language),
        );
        rows.push(row.aside(language_name(session.play.language())));
    }
    let has_verb_keys = session
        .play
        .current_view()
        .verbs
        .iter()
        .any(|verb| verb.key.is_some());
    for (index, setting) in SETTINGS.iter().enumerate() {
        if let Some(label) = setting.menu
            && (has_verb_keys || label != Phrase::VerbKeys)
        {
            let row = Row::doing(
                messages.get(label),
                UiAction::Change(Setting::Stored(index)),
            );
            rows.push(row.aside(setting.value_text(&session.settings, messages)));
        }
    }
    rows.push(Row::doing(
        messages.get(Phrase::LineMode),
        UiAction::Change(Setting::LineMode),
    ));
    rows
}

impl Setting {
    /// Moves on to the next value.
    pub fn cycle(self, session: &mut Session) {
        match self {
            Setting::Language => {
                let about = session.play.about();
                let present = about.languages.iter().position(|code| *code == about.lang);
                let next = present.map_or(0, |index| index + 1) % about.languages.len();
                let _ = session.set_language(&about.languages[next]);
            }
            Setting::Stored(index) => {
                let setting = &SETTINGS[index];
                let value = setting.next_value(&session.settings);
                session.change(|settings| (setting.set)(settings, value));
            }
            Setting::LineMode => session.change(|settings| settings.line_mode = true),
        }
    }
}
