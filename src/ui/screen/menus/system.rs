//! The menus about advterm itself: the pause menu, help, saving and loading.

use crate::i18n::{Message, Messages, Phrase};
use crate::play::Prompt;
use crate::session::Session;
use crate::ui::screen::action::{MenuKind, UiAction};
use crate::ui::screen::keymap::{KEYMAP, Shortcut, key_name};
use crate::ui::screen::list::{List, Row};

const IN_PAUSE_MENU: [Shortcut; 10] = [
    Shortcut::Bag,
    Shortcut::Map,
    Shortcut::Objectives,
    Shortcut::Sheet,
    Shortcut::Switch,
    Shortcut::MenuScene,
    Shortcut::Scrollback,
    Shortcut::Undo,
    Shortcut::Save,
    Shortcut::Load,
];

/// What can be done in a scene with no key of its own, and how.
const GESTURES: [[Phrase; 2]; 7] = [
    [Phrase::KeyVerbs, Phrase::KeyVerbsName],
    [Phrase::KeyNumbers, Phrase::KeyNumbersName],
    [Phrase::KeyItems, Phrase::KeyItemsName],
    [Phrase::KeyArrows, Phrase::KeyArrowsName],
    [Phrase::KeyClick, Phrase::KeyClickName],
    [Phrase::KeyDoubleClick, Phrase::KeyDoubleClickName],
    [Phrase::KeyVerbMenu, Phrase::KeyRightClickName],
];

fn shortcut_rows(shortcuts: &[Shortcut], session: &Session) -> Vec<Row> {
    let messages = session.play.messages();
    let available = shortcuts
        .iter()
        .filter(|shortcut| shortcut.is_available(session));
    let rows = available.map(|&shortcut| {
        let row = Row::doing(messages.get(shortcut.label()), UiAction::Shortcut(shortcut));
        row.aside(key_name(shortcut.key(), messages))
    });
    rows.collect()
}

pub fn pause(session: &Session) -> List {
    let messages = session.play.messages();
    let mut rows = vec![Row::doing(messages.get(Phrase::Resume), UiAction::Close)];
    rows.extend(shortcut_rows(&[Shortcut::Hint], session));
    if session.play.is_started() && session.play.prompt() != Prompt::End {
        rows.push(Row::doing(
            messages.get(Phrase::Solution),
            UiAction::Solution,
        ));
    }
    rows.extend(shortcut_rows(&IN_PAUSE_MENU, session));
    rows.extend([
        Row::doing(
            messages.get(Phrase::Settings),
            UiAction::Open(MenuKind::Settings),
        ),
        Row::doing(
            messages.get(Phrase::Credits),
            UiAction::Open(MenuKind::Credits),
        ),
        Row::doing(
            messages.get(Phrase::Restart),
            UiAction::Open(MenuKind::ConfirmRestart),
        ),
    ]);
    rows.extend(shortcut_rows(&[Shortcut::Help, Shortcut::Quit], session));
    List::new(messages.get(Phrase::Menu), rows)
}

/// It opens on "No".
pub fn confirmation(question: Message, action: UiAction, messages: &Messages) -> List {
    let rows = [
        Row::text(messages.format(question)),
        Row::default(),
        Row::doing(messages.get(Phrase::No), UiAction::Close),
        Row::doing(messages.get(Phrase::Yes), action),
    ];
    List::new("", rows)
}

pub fn help(session: &Session) -> List {
    let messages = session.play.messages();
    let has_scene = session.play.current_view().scene.is_some();
    let introduction = if has_scene {
        Phrase::ScreenHelp
    } else {
        Phrase::PageHelp
    };
    let mut rows = vec![Row::text(messages.get(introduction)), Row::default()];
    if has_scene {
        rows.extend(
            GESTURES.map(|[what, how]| Row::text(messages.get(what)).aside(messages.get(how))),
        );
    }
    for binding in KEYMAP
        .iter()
        .filter(|binding| has_scene || !binding.shortcut.needs_scene())
    {
        let keys: Vec<String> = binding
            .keys
            .iter()
            .map(|&key| key_name(key, messages))
            .collect();
        rows.push(Row::text(messages.get(binding.label)).aside(keys.join("  ")));
    }
    List::new(messages.get(Phrase::Help), rows)
}

fn save_rows(session: &Session, action: fn(String) -> UiAction) -> Vec<Row> {
    let saves = session.saves().into_iter();
    saves
        .map(|save| Row::doing(&save.name, action(save.name.clone())).aside(save.summary))
        .collect()
}

pub fn save(typed: &str, session: &Session) -> List {
    let messages = session.play.messages();
    let name = if typed.trim().is_empty() {
        messages.get(Phrase::QuickName)
    } else {
        typed
    };
    let new = Row::doing(
        messages.format(Message::SaveAs { name: typed }),
        UiAction::Save(name.into()),
    );
    let mut rows = vec![new.detail(messages.get(Phrase::SaveTip))];
    rows.extend(save_rows(session, UiAction::Save));
    List::new(messages.get(Phrase::Save), rows)
}

/// Its commands are in English, in any language.
pub fn debugger(typed: &str) -> List {
    let run = |label: String, line: &str| Row::doing(label, UiAction::Debug(line.into()));
    let mut rows = Vec::new();
    if typed.is_empty() {
        rows.extend(["why", "flags"].map(|line| run(line.into(), line)));
    } else {
        rows.push(run(format!("{typed}_"), typed));
    }
    rows.push(Row::default());
    rows.push(Row::text(
        "Or type: flag ID, set ID VALUE, unset ID, gain ITEM, goto ROOM.",
    ));
    rows.push(Row::text(
        "Marks: : floor, x obstacle, ~ trigger, @ entry, + goto point.",
    ));
    List::new("Debug", rows)
}

pub fn load(session: &Session) -> List {
    let messages = session.play.messages();
    let mut rows = save_rows(session, UiAction::Load);
    if rows.is_empty() {
        rows.push(Row::text(messages.get(Phrase::NoSaves)));
    } else {
        rows.push(Row::doing(
            messages.get(Phrase::DeleteSave),
            UiAction::Open(MenuKind::Delete),
        ));
    }
    List::new(messages.get(Phrase::Load), rows).numbered()
}

pub fn delete(session: &Session) -> List {
    let ask = |name| UiAction::Open(MenuKind::ConfirmDelete(name));
    let title = session.play.messages().get(Phrase::DeleteSave);
    List::new(title, save_rows(session, ask)).numbered()
}
