//! Character creation. It opens on "Begin" with the standard character, so one key starts the game.

use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::{Line, Span};

use crate::i18n::{Messages, Phrase};
use crate::play::{Input, NewCharacter, Perk, Prompt, Trait};
use crate::ui::keys::{Key, Mouse};
use crate::ui::screen::action::{Field, UiAction};
use crate::ui::screen::context::Context;
use crate::ui::screen::frame::{Frame, Shown};
use crate::ui::screen::keymap::Shortcut;
use crate::ui::screen::layer::{Hint, Layer, Response};
use crate::ui::screen::list::{List, Row};
use crate::ui::screen::panels::popup;
use crate::ui::screen::text::fitted;
use crate::ui::screen::theme::BOLD;

/// What the game allows, in the language being played.
#[derive(Default)]
struct Rules {
    usual_name: String,
    longest_name: usize,
    points: u16,
    stats: Vec<Trait>,
    perks: Vec<Perk>,
}

#[derive(Default)]
struct CharacterDraft {
    name: String,
    spent: [u16; 3],
    /// Ids, the one picked longest ago first.
    perks: Vec<String>,
}

#[derive(Default)]
pub struct Form {
    rules: Rules,
    /// Absent until the rules have been read.
    draft: Option<CharacterDraft>,
    list: List,
}

fn field_row(label: impl Into<String>, field: Field, tip: impl Into<String>) -> Row {
    Row::doing(label, UiAction::Field(field)).detail(tip)
}

impl CharacterDraft {
    fn points_left(&self, rules: &Rules) -> u16 {
        rules.points.saturating_sub(self.spent.iter().sum())
    }

    /// With no point left, one comes from the highest of the other stats.
    fn raise(&mut self, stat: usize, rules: &Rules) {
        if self.points_left(rules) == 0 {
            let others =
                (0..self.spent.len()).filter(|&other| other != stat && self.spent[other] > 0);
            let Some(giver) = others.max_by_key(|&other| self.spent[other]) else {
                return;
            };
            self.spent[giver] -= 1;
        }
        self.spent[stat] += 1;
    }

    fn pick_perk(&mut self, perk: &Perk) {
        if !self.perks.contains(&perk.id) {
            self.perks.push(perk.id.clone());
            self.perks.remove(0);
        }
    }

    fn character(&self) -> NewCharacter {
        let mut character = NewCharacter::default();
        if !self.name.trim().is_empty() {
            character.name = Some(self.name.clone());
        }
        character.perks = Some(self.perks.clone());
        character.spend(self.spent);
        character
    }

    fn rows(&self, rules: &Rules, messages: &Messages) -> Vec<Row> {
        let name = if self.name.is_empty() {
            &rules.usual_name
        } else {
            &self.name
        };
        let mut rows = vec![
            field_row(
                messages.get(Phrase::Begin),
                Field::Begin,
                messages.get(Phrase::BeginTip),
            ),
            Row::default(),
            field_row(
                messages.get(Phrase::CharacterName),
                Field::Name,
                messages.get(Phrase::NameTip),
            )
            .aside(name),
        ];
        if rules.points > 0 {
            let left = self.points_left(rules).to_string();
            rows.extend([
                Row::default(),
                Row::text(messages.get(Phrase::PointsLeft)).aside(left),
            ]);
            for (index, (stat, spent)) in rules.stats.iter().zip(self.spent).enumerate() {
                let tip = format!("{} {}", messages.get(Phrase::StatTip), stat.description);
                rows.push(
                    field_row(&stat.name, Field::Stat(index), tip).aside(format!("‹ {spent} ›")),
                );
            }
        }
        if !self.perks.is_empty() {
            let picks = self.perks.len().to_string();
            rows.extend([
                Row::default(),
                Row::text(messages.get(Phrase::Perks)).aside(picks),
            ]);
            for (index, perk) in rules.perks.iter().enumerate() {
                let tick = if self.perks.contains(&perk.id) {
                    'x'
                } else {
                    ' '
                };
                let tip = perk.description.as_deref().unwrap_or_default();
                rows.push(field_row(
                    format!("[{tick}] {}", perk.name),
                    Field::Perk(index),
                    tip,
                ));
            }
        }
        rows
    }
}

impl Form {
    /// False if the key is not for the field under the cursor.
    fn edit(&mut self, key: Key) -> bool {
        let action = self.list.current().and_then(|row| row.action.as_ref());
        let (Some(UiAction::Field(field)), Some(draft)) = (action, &mut self.draft) else {
            return false;
        };
        match (*field, key) {
            (Field::Name, Key::Char(letter) | Key::Pasted(letter)) => {
                if !letter.is_control() && draft.name.chars().count() < self.rules.longest_name {
                    draft.name.push(letter);
                }
            }
            (Field::Name, Key::Backspace) => {
                draft.name.pop();
            }
            (Field::Stat(stat), Key::Left | Key::Char('-')) => {
                draft.spent[stat] = draft.spent[stat].saturating_sub(1)
            }
            (Field::Stat(stat), Key::Right | Key::Char('+')) => draft.raise(stat, &self.rules),
            _ => return false,
        }
        true
    }

    /// Carries out the list's answer, if it is that a field was picked.
    fn apply(&mut self, response: Response, context: &Context) -> Response {
        let (Response::Do(UiAction::Field(field)), Some(draft)) = (&response, &mut self.draft)
        else {
            return response;
        };
        match *field {
            Field::Begin if draft.points_left(&self.rules) > 0 => {
                return Response::Refused(context.text(Phrase::SpendPointsFirst));
            }
            Field::Begin => return Response::Do(UiAction::Play(Input::Create(draft.character()))),
            Field::Name => {}
            Field::Stat(stat) => draft.raise(stat, &self.rules),
            Field::Perk(index) => draft.pick_perk(&self.rules.perks[index]),
        }
        Response::Done
    }
}

impl Layer for Form {
    fn press(&mut self, key: Key, context: &mut Context) -> Response {
        if self.edit(key) {
            return Response::Done;
        }
        let response = match key {
            Key::Char(' ') => self.list.pick(),
            key => self.list.press(key, context),
        };
        self.apply(response, context)
    }

    fn point(&mut self, mouse: Mouse, at: Position, context: &mut Context) -> Response {
        let response = self.list.point(mouse, at);
        self.apply(response, context)
    }

    fn sync(&mut self, context: &Context) {
        let play = &context.session().play;
        let Prompt::Create {
            name,
            longest_name,
            points,
            stats,
            standard,
            perks,
            standard_perks,
            ..
        } = play.prompt()
        else {
            return;
        };
        self.rules = Rules {
            usual_name: name,
            longest_name,
            points,
            stats,
            perks,
        };
        let draft = self.draft.get_or_insert(CharacterDraft {
            name: String::new(),
            spent: standard,
            perks: standard_perks,
        });
        let rows = draft.rows(&self.rules, play.messages());
        self.list.update(List::new(
            play.messages().get(Phrase::CharacterCreation),
            rows,
        ));
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, shown: &Shown) {
        let [top, rest] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        frame.render(
            Line::from(Span::styled(
                fitted(&shown.session.play.about().title, top.width),
                BOLD,
            ))
            .centered(),
            top,
        );
        popup::draw(&mut self.list, rest, None, frame, shown.theme);
    }

    fn hints(&self, _: &Shown) -> Option<Vec<Hint>> {
        Some(vec![
            Hint::Arrows,
            Hint::Key(Shortcut::Confirm, Phrase::ToChoose),
            Hint::Key(Shortcut::Cancel, Phrase::ToMenu),
        ])
    }
}
