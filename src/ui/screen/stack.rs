//! The layers that are up, and what comes of the actions that they ask for.

use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};

use super::action::{Focus, MenuKind, SettingRow, Term, UiAction};
use super::context::Context;
use super::frame::{Button, Frame, Shown, button_at};
use super::keymap::{DEBUGGER_KEY, Shortcut, plain_key, shortcut_of};
use super::layer::{Layer, Response};
use super::layers::{Form, Menu, Page, Question, Scene, Telling, Title};
use super::panels::footer;
use super::settings;
use crate::i18n::Phrase;
use crate::play::{self, Input, Prompt};
use crate::ui::frontend::Flow;
use crate::ui::keys::{Key, Mouse};

/// What is at the bottom of the stack.
#[derive(Clone, Copy, PartialEq)]
enum Base {
    Title,
    Form,
    Page,
    Scene,
}

impl Base {
    fn wanted(context: &Context) -> Base {
        let play = &context.session().play;
        let is_asking = !context.log().is_telling();
        match play.prompt() {
            _ if !play.is_started() => Base::Title,
            Prompt::Create { .. } if is_asking => Base::Form,
            Prompt::Choice {
                menu: play::Menu::Passage,
                ..
            } if is_asking => Base::Page,
            _ if play.current_view().scene.is_none() => Base::Page,
            _ => Base::Scene,
        }
    }

    /// From the bottom up.
    fn layers(self) -> Vec<Box<dyn Layer>> {
        match self {
            Base::Title => vec![Box::<Title>::default()],
            Base::Form => vec![Box::<Form>::default()],
            Base::Page => vec![Box::<Page>::default(), Box::new(Telling)],
            Base::Scene => vec![
                Box::<Scene>::default(),
                Box::<Question>::default(),
                Box::new(Telling),
            ],
        }
    }
}

#[derive(Default)]
pub struct Stack {
    base: Option<Base>,
    /// From the bottom up.
    layers: Vec<Box<dyn Layer>>,
    /// Over those, the top one last.
    menus: Vec<Menu>,
    /// Those of the last frame.
    buttons: Vec<Button<UiAction>>,
    /// Why the last key did nothing.
    refusal: Option<String>,
}

impl Stack {
    /// Whether the world waits, as it does for a menu and before it has begun.
    pub fn is_paused(&self) -> bool {
        !self.menus.is_empty() || self.base == Some(Base::Title)
    }

    /// Brings the layers into line with the game, after anything has happened.
    pub fn sync(&mut self, context: &mut Context) {
        if !context.view().idle {
            context.release_last_line();
        }
        let wanted = Base::wanted(context);
        if self.base != Some(wanted) {
            self.base = Some(wanted);
            self.layers = wanted.layers();
        }
        for layer in &mut self.layers {
            layer.sync(context);
        }
    }

    /// Offers something to each layer from the top, until one does not pass it on.
    fn offer(&mut self, mut ask: impl FnMut(&mut dyn Layer) -> Response) -> Response {
        if let Some(menu) = self.menus.last_mut() {
            return ask(menu);
        }
        for layer in self.layers.iter_mut().rev() {
            let response = ask(layer.as_mut());
            if response != Response::Pass {
                return response;
            }
        }
        Response::Unused
    }

    fn response_to(&mut self, key: Key, context: &mut Context) -> Response {
        let response = self.offer(|layer| layer.press(key, context));
        if response == Response::Unused
            && key == DEBUGGER_KEY
            && context.session().play.is_debugging()
        {
            return Response::Do(UiAction::Open(MenuKind::Debugger));
        }
        match shortcut_of(key) {
            Some(shortcut) if response == Response::Unused => {
                Response::Do(UiAction::Shortcut(shortcut))
            }
            _ => response,
        }
    }

    pub fn press(&mut self, key: Key, context: &mut Context) -> Flow {
        if let Key::Mouse(mouse, column, row) = key {
            return self.point(mouse, Position::new(column, row), context);
        }
        self.refusal = None;
        let mut response = self.response_to(key, context);
        if response == Response::Unused
            && let Some(meant) = plain_key(key)
        {
            response = self.response_to(meant, context);
        }
        if response == Response::Unused {
            let reason = if matches!(key, Key::Pasted(_)) {
                Phrase::PasteIgnored
            } else {
                Phrase::KeyDoesNothing
            };
            response = Response::Refused(context.text(reason));
        }
        self.follow(response, context)
    }

    fn point(&mut self, mouse: Mouse, at: Position, context: &mut Context) -> Flow {
        if !context.session().settings.mouse {
            return Flow::Go;
        }
        if mouse == Mouse::Down {
            self.refusal = None;
        }
        let response = match (mouse, button_at(&self.buttons, at)) {
            (Mouse::Down, Some(_)) => Response::Done,
            (Mouse::Up, Some(action)) => Response::Do(action.clone()),
            _ => self.offer(|layer| layer.point(mouse, at, context)),
        };
        self.follow(response, context)
    }

    fn follow(&mut self, response: Response, context: &mut Context) -> Flow {
        match response {
            Response::Do(action) => return self.carry_out(action, context),
            Response::Refused(reason) => self.refusal = Some(reason),
            Response::Pass | Response::Unused | Response::Done => {}
        }
        Flow::Go
    }

    fn carry_out(&mut self, action: UiAction, context: &mut Context) -> Flow {
        if matches!(
            action,
            UiAction::Play(_)
                | UiAction::Save(_)
                | UiAction::Load(_)
                | UiAction::Delete(_)
                | UiAction::Sentence(_)
                | UiAction::Solution
                | UiAction::Debug(_)
        ) {
            self.menus.clear();
        }
        match action {
            UiAction::Play(input) => {
                // A new game begins with new layers, even on the one that is up.
                if input == Input::Start {
                    self.base = None;
                }
                context.send(input);
            }
            UiAction::Open(kind) => self.open(kind, context),
            UiAction::Close => {
                self.menus.pop();
            }
            UiAction::Shortcut(shortcut) => return self.perform(shortcut, context),
            UiAction::Key(key) => return self.press(key, context),
            UiAction::Change(row) => return self.change(row, context),
            UiAction::Save(name) => context.save(&name),
            UiAction::Load(name) => context.load(&name),
            UiAction::Delete(name) => context.delete(&name),
            UiAction::Solution => context.tell_solution(),
            UiAction::Debug(line) => context.debug(&line),
            UiAction::Sentence(term) => return self.hand_down(term, context),
            // The form takes these before they leave it.
            UiAction::Field(_) => {}
        }
        Flow::Go
    }

    fn open(&mut self, kind: MenuKind, context: &mut Context) {
        context.skip_lines();
        self.menus.retain(|menu| *menu.kind() != kind);
        self.menus.push(Menu::new(kind, context));
    }

    fn change(&mut self, row: SettingRow, context: &mut Context) -> Flow {
        settings::cycle(row, context.session_mut());
        for menu in &mut self.menus {
            menu.relist(context);
        }
        if row == SettingRow::LineMode {
            Flow::SwitchMode
        } else {
            Flow::Go
        }
    }

    /// Where no sentence can be built, as in a book, an item offers what can be done with it alone.
    fn hand_down(&mut self, term: Term, context: &mut Context) -> Flow {
        match (self.offer(|layer| layer.receive(&term, context)), term) {
            (Response::Unused, Term::Item(id)) => {
                self.carry_out(UiAction::Open(MenuKind::Verbs(Focus::Item(id))), context)
            }
            (response, _) => self.follow(response, context),
        }
    }

    /// A shortcut that no layer has taken.
    fn perform(&mut self, shortcut: Shortcut, context: &mut Context) -> Flow {
        let action = match shortcut {
            Shortcut::Quit => return Flow::Quit,
            Shortcut::Suspend => return Flow::Suspend,
            Shortcut::LineMode => return self.change(SettingRow::LineMode, context),
            _ if !shortcut.is_available(context.session()) => None,
            Shortcut::Undo => {
                self.menus.clear();
                context.undo();
                return Flow::Go;
            }
            Shortcut::Hint => Some(UiAction::Play(Input::Hint)),
            Shortcut::MenuScene => Some(UiAction::Play(Input::Menu)),
            Shortcut::QuickSave => Some(UiAction::Save(context.text(Phrase::QuickName))),
            Shortcut::QuickLoad => Some(UiAction::Load(context.text(Phrase::QuickName))),
            _ => menu_of(shortcut).map(|kind| self.toggle(kind)),
        };
        let response = match action {
            Some(action) => Response::Do(action),
            None => Response::Refused(context.text(Phrase::KeyDoesNothing)),
        };
        self.follow(response, context)
    }

    fn toggle(&self, kind: MenuKind) -> UiAction {
        match self.menus.last() {
            Some(top) if *top.kind() == kind => UiAction::Close,
            _ => UiAction::Open(kind),
        }
    }

    pub fn draw(&mut self, area: Rect, frame: &mut Frame, shown: &Shown) {
        let [body, bottom] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(area);
        for layer in &mut self.layers {
            layer.draw(body, frame, shown);
        }
        let mut hints = self
            .layers
            .iter()
            .rev()
            .find_map(|layer| layer.hints(shown));
        if let Some(menu) = self.menus.last_mut() {
            menu.draw(body, frame, shown);
            hints = menu.hints(shown);
        }
        let bottom = bottom.inner(Margin::new(1, 0));
        match &self.refusal {
            Some(reason) => footer::draw_refusal(bottom, frame, shown, reason),
            None => footer::draw_hints(bottom, frame, shown, &hints.unwrap_or_default()),
        }
        self.buttons = std::mem::take(&mut frame.buttons);
    }
}

fn menu_of(shortcut: Shortcut) -> Option<MenuKind> {
    Some(match shortcut {
        Shortcut::Cancel => MenuKind::Pause,
        Shortcut::VerbMenu | Shortcut::LookMenu => MenuKind::Look,
        Shortcut::Bag => MenuKind::Bag,
        Shortcut::Help => MenuKind::Help,
        Shortcut::Map => MenuKind::Map,
        Shortcut::Objectives => MenuKind::Objectives,
        Shortcut::Switch => MenuKind::Players,
        Shortcut::Sheet => MenuKind::Sheet,
        Shortcut::Scrollback => MenuKind::Scrollback,
        Shortcut::Save => MenuKind::Save,
        Shortcut::Load => MenuKind::Load,
        _ => return None,
    })
}
