//! The rows of the settings menu.

use super::action::{SettingRow, UiAction};
use super::list::Row;
use crate::i18n::{Phrase, language_name};
use crate::session::{SETTINGS, Session};

/// Leaves out what this game gives no choice of.
pub fn rows(session: &Session) -> Vec<Row> {
    let messages = session.play.messages();
    let mut rows = Vec::new();
    if session.play.game().languages().count() > 1 {
        let row = Row::doing(
            messages.get(Phrase::Language),
            UiAction::Change(SettingRow::Language),
        );
        rows.push(row.aside(language_name(session.play.language())));
    }
    for (index, setting) in SETTINGS.iter().enumerate() {
        if let Some(label) = setting.menu
            && matters(label, session)
        {
            let row = Row::doing(
                messages.get(label),
                UiAction::Change(SettingRow::Stored(index)),
            );
            rows.push(row.aside(setting.value_text(&session.settings, messages)));
        }
    }
    rows.push(Row::doing(
        messages.get(Phrase::LineMode),
        UiAction::Change(SettingRow::LineMode),
    ));
    rows
}

fn matters(setting: Phrase, session: &Session) -> bool {
    match setting {
        Phrase::VerbKeys | Phrase::QuickWalks => session.play.current_view().scene.is_some(),
        Phrase::Pictures => session.play.game().has_pictures(),
        _ => true,
    }
}

/// Moves a setting on to its next value.
pub fn cycle(row: SettingRow, session: &mut Session) {
    match row {
        SettingRow::Language => {
            let about = session.play.about();
            let present = about.languages.iter().position(|code| *code == about.lang);
            let next = present.map_or(0, |index| index + 1) % about.languages.len();
            let _ = session.set_language(&about.languages[next]);
        }
        SettingRow::Stored(index) => {
            let setting = &SETTINGS[index];
            let value = setting.next_value(&session.settings);
            session.change(|settings| (setting.set)(settings, value));
        }
        SettingRow::LineMode => session.keep_line_mode(),
    }
}
