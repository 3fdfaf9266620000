//! Where a key goes: to the top menu, the line being told, the game's question, or the scene.

use std::time::Instant;

use super::actions::UiAction;
use super::keymap::{Action, action_of};
use super::menus::Overlay;
use super::{Screen, draw};
use crate::play::{Input, Prompt};
use crate::session::{LONGEST_SAVE_NAME, Session};
use crate::ui::frontend::Flow;
use crate::ui::keys::Key;
use crate::ui::phrases::way_out;

const MOST_HURRIED_STEPS: usize = 1_000;

impl Screen {
    pub(super) fn press(&mut self, key: Key, session: &mut Session, now: Instant) -> Flow {
        match (key, action_of(key)) {
            (Key::Mouse(mouse, column, row), _) => self.mouse(mouse, column, row, session, now),
            (Key::Ctrl(_) | Key::Function(_), Some(action)) => self.perform(action, session, now),
            (Key::Enter, _) if draw::is_too_small(self.options.size) => Flow::SwitchMode,
            _ if !self.overlays.is_empty() => self.press_in_overlay(key, session, now),
            _ if self.story.is_telling() => self.press_while_telling(key, session, now),
            _ if self.question.is_some() => self.press_in_question(key, session, now),
            _ => self.press_in_scene(key, session, now),
        }
    }

    fn press_in_overlay(&mut self, key: Key, session: &mut Session, now: Instant) -> Flow {
        let Some((overlay, list)) = self.overlays.last_mut() else {
            return Flow::Go;
        };
        let deed = match (overlay, key, action_of(key)) {
            (Overlay::Save(name), Key::Char(_) | Key::Backspace, _) => {
                match key {
                    Key::Char(letter) => {
                        name.extend((name.chars().count() < LONGEST_SAVE_NAME).then_some(letter))
                    }
                    _ => _ = name.pop(),
                }
                list.cursor = 0;
                self.relist(session);
                None
            }
            (_, _, Some(Action::Cancel)) | (_, Key::Char('q'), _) => Some(UiAction::Close),
            (_, _, Some(Action::Confirm | Action::Advance)) => {
                list.deed().or(Some(UiAction::Close))
            }
            (Overlay::Settings, Key::Left | Key::Right, _) => list
                .deed()
                .filter(|deed| *deed != UiAction::Change(super::menus::Setting::LineMode)),
            (_, Key::Char(_), Some(action)) => Some(UiAction::Key(action)),
            _ => list.press(key),
        };
        deed.map_or(Flow::Go, |deed| self.carry_out(deed, session, now))
    }

    fn press_while_telling(&mut self, key: Key, session: &mut Session, now: Instant) -> Flow {
        match (key, action_of(key)) {
            (_, Some(Action::Advance | Action::Confirm)) => {
                self.story.advance(&session.settings, now)
            }
            (_, Some(Action::Cancel)) => self.story.skip(),
            (_, Some(action @ (Action::Help | Action::Scrollback))) => {
                return self.perform(action, session, now);
            }
            // Verb keys do nothing while a line is on screen. Any other key moves on from the last line.
            _ if self.story.has_more() || self.verb_of(key, session).is_some() => {}
            _ => {
                self.story.skip();
                return self.press(key, session, now);
            }
        }
        Flow::Go
    }

    fn press_in_question(&mut self, key: Key, session: &mut Session, now: Instant) -> Flow {
        const PAGE: usize = 6;
        let (prompt, Some(list)) = (session.play.prompt(), &mut self.question) else {
            return Flow::Go;
        };
        if let Some(UiAction::Form(field)) = list.deed()
            && self.form.edit(field, key, &prompt)
        {
            return Flow::Go;
        }
        let deed = match (key, action_of(key), &prompt) {
            (Key::PageDown | Key::Char(' '), ..) if self.layout.page_overflow > 0 => {
                self.page_scroll = (self.page_scroll + PAGE).min(self.layout.page_overflow);
                None
            }
            (Key::PageUp, ..) if self.page_scroll > 0 => {
                self.page_scroll = self.page_scroll.saturating_sub(PAGE);
                None
            }
            (_, Some(Action::Cancel), _) if way_out(&prompt).is_some() => {
                way_out(&prompt).map(UiAction::Play)
            }
            // Space is pressed in a hurry to get through lines, so it must not pick an option.
            (_, Some(Action::Advance), Prompt::Continue { .. } | Prompt::Create { .. }) => {
                list.deed()
            }
            (
                _,
                Some(action @ (Action::Cancel | Action::Bag | Action::Help | Action::Scrollback)),
                _,
            ) => Some(UiAction::Key(action)),
            _ => list.press(key),
        };
        deed.map_or(Flow::Go, |deed| self.carry_out(deed, session, now))
    }

    fn verb_of(&self, key: Key, session: &Session) -> Option<String> {
        let Key::Char(letter) = key else { return None };
        let verb = session
            .play
            .current_view()
            .verbs
            .iter()
            .cloned()
            .find(|verb| verb.key.is_some_and(|own| letter.to_lowercase().eq([own])));
        verb.map(|verb| verb.id)
            .filter(|_| session.settings.verb_keys)
    }

    fn press_in_scene(&mut self, key: Key, session: &mut Session, now: Instant) -> Flow {
        if let Some(verb) = self.verb_of(key, session) {
            self.sentence.toggle_verb(verb);
            return Flow::Go;
        }
        let view = &session.play.current_view().clone();
        match (key, action_of(key)) {
            (Key::Left, _) => self.send(Input::Nudge { cols: -1, rows: 0 }, session, now),
            (Key::Right, _) => self.send(Input::Nudge { cols: 1, rows: 0 }, session, now),
            (Key::Up, _) => self.send(Input::Nudge { cols: 0, rows: -1 }, session, now),
            (Key::Down, _) => self.send(Input::Nudge { cols: 0, rows: 1 }, session, now),
            (Key::Char(digit @ '0'..='9'), _) => {
                let focus = self
                    .sentence
                    .numbered(digit as usize - '0' as usize, view, now);
                self.focus_on(focus, session, now);
            }
            (_, Some(Action::NextTarget)) => {
                self.focus_on(self.sentence.neighbour(1, view), session, now)
            }
            (_, Some(Action::PreviousTarget)) => {
                self.focus_on(self.sentence.neighbour(-1, view), session, now)
            }
            // Nobody should have to watch a walk to the end.
            (_, Some(Action::Advance)) if view.walking => {
                for _ in 0..MOST_HURRIED_STEPS {
                    let Some(ms) = session.play.next_tick().filter(|_| {
                        session.play.current_view().walking && !self.story.is_telling()
                    }) else {
                        break;
                    };
                    self.send(Input::Tick(ms.max(1)), session, now);
                }
            }
            (_, Some(Action::Advance)) | (_, None) => {}
            (_, Some(Action::Confirm)) if self.sentence.focus.is_none() => {
                self.focus_on(self.sentence.neighbour(1, view), session, now)
            }
            (_, Some(Action::Confirm)) => self.confirm(session, now),
            (_, Some(Action::Cancel)) if self.sentence.is_begun() => self.sentence.clear(),
            (_, Some(Action::Cancel)) if view.scene.clone().is_some_and(|scene| scene.close_up) => {
                self.send(Input::Back, session, now)
            }
            (_, Some(action)) => return self.perform(action, session, now),
        }
        Flow::Go
    }
}
