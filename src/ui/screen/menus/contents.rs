//! The list for each menu, for the title, and for the game's own questions.

use super::{game, system, things};
use crate::i18n::{Message, Phrase};
use crate::play::{Choice, Input, Prompt};
use crate::session::Session;
use crate::ui::phrases;
use crate::ui::screen::action::{MenuKind, SettingRow, UiAction};
use crate::ui::screen::context::Context;
use crate::ui::screen::keymap::Shortcut;
use crate::ui::screen::list::{List, Row};
use crate::ui::screen::settings;

/// `typed` is what has been typed into a menu that takes text.
pub fn contents(kind: &MenuKind, typed: &str, context: &Context) -> List {
    let session = context.session();
    let messages = session.play.messages();
    match kind {
        MenuKind::Pause => system::pause(session),
        MenuKind::Verbs(focus) => things::verbs(focus, session),
        MenuKind::Look => things::look(typed, session),
        MenuKind::Bag => things::bag(session),
        MenuKind::ConfirmDrop(item) => {
            let drop = UiAction::Play(Input::Drop(item.clone()));
            system::confirmation(Phrase::ConfirmDrop.into(), drop, messages)
        }
        MenuKind::ConfirmRestart => {
            let restart = UiAction::Play(Input::Start);
            system::confirmation(Phrase::ConfirmRestart.into(), restart, messages)
        }
        MenuKind::ConfirmDelete(name) => {
            let delete = UiAction::Delete(name.clone());
            system::confirmation(Message::ConfirmDelete { name }, delete, messages)
        }
        MenuKind::Delete => system::delete(session),
        MenuKind::Map => game::map(session),
        MenuKind::Objectives => game::objectives(session),
        MenuKind::Sheet => game::sheet(session.play.current_view(), messages),
        MenuKind::Players => game::players(session),
        MenuKind::Help => system::help(session),
        MenuKind::Settings => List::new(messages.get(Phrase::Settings), settings::rows(session)),
        MenuKind::Save => system::save(typed, session),
        MenuKind::Load => system::load(session),
        MenuKind::Credits => game::credits(session),
        MenuKind::Debugger => system::debugger(typed),
        MenuKind::Scrollback => {
            let rows = context
                .log()
                .lines()
                .iter()
                .map(|line| Row::text(&*line.text));
            List::new(messages.get(Phrase::Scrollback), rows).scrolled_to_end()
        }
    }
}

fn row(session: &Session, label: Phrase, action: UiAction) -> Row {
    Row::doing(session.play.messages().get(label), action)
}

pub fn title_menu(session: &Session) -> List {
    let mut rows = vec![row(session, Phrase::NewGame, UiAction::Play(Input::Start))];
    if !session.saves().is_empty() {
        rows.push(row(session, Phrase::Load, UiAction::Open(MenuKind::Load)));
    }
    rows.extend([
        row(
            session,
            Phrase::Settings,
            UiAction::Open(MenuKind::Settings),
        ),
        row(
            session,
            Phrase::LineMode,
            UiAction::Change(SettingRow::LineMode),
        ),
        row(session, Phrase::Credits, UiAction::Open(MenuKind::Credits)),
        row(session, Phrase::Quit, UiAction::Shortcut(Shortcut::Quit)),
    ]);
    List::new("", rows)
}

/// The game's own question, other than character creation.
pub fn question(prompt: &Prompt, session: &Session) -> Option<List> {
    let messages = session.play.messages();
    let list = match prompt {
        Prompt::Choice { title, options, .. } if options.is_empty() => {
            List::new(title, [Row::text(messages.get(Phrase::NoOptions))])
        }
        Prompt::Choice { title, options, .. } => List::new(
            title,
            options
                .iter()
                .enumerate()
                .map(|(index, option)| option_row(index, option, session)),
        ),
        Prompt::Continue { label, .. } => {
            List::new("", [Row::doing(label, UiAction::Play(Input::Continue))])
        }
        &Prompt::Minigame {
            skippable, losable, ..
        } => {
            let answers = phrases::minigame_answers(skippable, losable).into_iter();
            let rows =
                answers.map(|answer| row(session, answer.label, UiAction::Play(answer.input)));
            List::new(messages.get(Phrase::MinigameTitle), rows)
        }
        Prompt::End => ending(session),
        _ => return None,
    };
    Some(list.numbered())
}

fn option_row(index: usize, option: &Choice, session: &Session) -> Row {
    let odds = phrases::odds(session.play.messages(), option);
    let label = phrases::noted(&option.text, [odds.as_deref()]);
    Row::doing(label, UiAction::Play(Input::Choose(index))).dim_if(option.seen)
}

fn ending(session: &Session) -> List {
    let card = phrases::ending_card(&session.play)
        .into_iter()
        .map(Row::text);
    let mut ways_on = vec![
        row(session, Phrase::Credits, UiAction::Open(MenuKind::Credits)),
        row(session, Phrase::Undo, UiAction::Shortcut(Shortcut::Undo)),
        row(
            session,
            Phrase::PlayAgain,
            UiAction::Open(MenuKind::ConfirmRestart),
        ),
        row(session, Phrase::Quit, UiAction::Shortcut(Shortcut::Quit)),
    ];
    if phrases::is_at_chapter_end(&session.play) {
        ways_on.insert(
            0,
            row(
                session,
                Phrase::KeepPlaying,
                UiAction::Play(Input::Continue),
            ),
        );
    }
    List::new(
        session.play.messages().get(Phrase::TheEnd),
        card.chain(ways_on),
    )
}
