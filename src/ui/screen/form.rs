//! Character creation. It opens on "Begin" with the standard character, so one key starts the game.

use super::actions::UiAction;
use super::list::{List, Row};
use crate::i18n::Phrase;
use crate::play::{Input, NewCharacter, Prompt};
use crate::session::Session;
use crate::ui::keys::Key;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    Begin,
    Name,
    Stat(usize),
    Perk(usize),
}

/// What the player has changed from the standard character.
#[derive(Default)]
pub struct Form {
    name: String,
    points: Option<[u16; 3]>,
    perks: Option<Vec<usize>>,
}

impl Form {
    pub fn list(&self, prompt: &Prompt, session: &Session) -> Option<List> {
        let Prompt::Create {
            name,
            points,
            picks,
            perks,
            standard,
            stats,
            ..
        } = prompt
        else {
            return None;
        };
        let (words, spent) = (session.play.messages(), self.points.unwrap_or(*standard));
        let row = |label: String, field, tip: &str| Row {
            detail: Some(tip.into()),
            ..Row::doing(label, UiAction::Form(field))
        };
        let typed = if self.name.is_empty() {
            name
        } else {
            &self.name
        };
        let mut rows = vec![
            row(
                words.get(Phrase::Begin).into(),
                Field::Begin,
                words.get(Phrase::BeginTip),
            ),
            Row::default(),
            row(
                words.get(Phrase::CharacterName).into(),
                Field::Name,
                words.get(Phrase::NameTip),
            )
            .aside(typed),
        ];
        if *points > 0 {
            let left = points - spent.iter().sum::<u16>();
            rows.extend([
                Row::default(),
                Row::text(words.get(Phrase::PointsLeft)).aside(left.to_string()),
            ]);
            let stats = stats.iter().enumerate();
            rows.extend(stats.map(|(index, stat)| {
                row(
                    stat.name.clone(),
                    Field::Stat(index),
                    &format!("{} {}", words.get(Phrase::StatTip), stat.description),
                )
                .aside(format!("‹ {} ›", spent[index]))
            }));
        }
        if *picks > 0 {
            rows.extend([
                Row::default(),
                Row::text(words.get(Phrase::Perks)).aside(picks.to_string()),
            ]);
            for (index, perk) in perks.iter().enumerate() {
                let is_picked = self
                    .perks
                    .as_ref()
                    .map_or(index < *picks, |picked| picked.contains(&index));
                rows.push(row(
                    format!("[{}] {}", if is_picked { 'x' } else { ' ' }, perk.name),
                    Field::Perk(index),
                    perk.description.as_deref().unwrap_or(""),
                ));
            }
        }
        Some(List::new(words.get(Phrase::CharacterCreation), rows))
    }

    /// True if the key was for this field.
    pub fn edit(&mut self, field: Field, key: Key, prompt: &Prompt) -> bool {
        let Prompt::Create {
            standard,
            longest_name,
            ..
        } = prompt
        else {
            return false;
        };
        match (field, key) {
            (Field::Name, Key::Char(letter)) => self
                .name
                .extend((self.name.chars().count() < *longest_name).then_some(letter)),
            (Field::Name, Key::Backspace) => _ = self.name.pop(),
            (Field::Stat(stat), Key::Left | Key::Char('-')) => {
                let spent = &mut self.points.get_or_insert(*standard)[stat];
                *spent = spent.saturating_sub(1);
            }
            (Field::Stat(_), Key::Right | Key::Char('+')) => _ = self.pick(field, prompt),
            _ => return false,
        }
        true
    }

    /// Enter, or a click.
    pub fn pick(&mut self, field: Field, prompt: &Prompt) -> Option<Input> {
        let Prompt::Create {
            points,
            picks,
            perks,
            standard,
            ..
        } = prompt
        else {
            return None;
        };
        let (spent, picked) = (
            self.points.get_or_insert(*standard),
            self.perks.get_or_insert_with(|| (0..*picks).collect()),
        );
        match field {
            Field::Stat(stat) => {
                // With no point left, one comes from the highest of the other stats.
                let giver = (0..3)
                    .filter(|&other| other != stat && spent[other] > 0)
                    .max_by_key(|&other| spent[other]);
                if spent.iter().sum::<u16>() == *points {
                    spent[giver?] -= 1;
                }
                spent[stat] += 1;
            }
            Field::Perk(perk) if !picked.contains(&perk) => {
                picked.push(perk);
                picked.remove(0);
            }
            Field::Perk(_) | Field::Name => {}
            Field::Begin => {
                let name = Some(self.name.clone()).filter(|name| !name.trim().is_empty());
                let mut character = NewCharacter::default();
                character.name = name;
                character.perks = Some(
                    picked
                        .iter()
                        .filter_map(|&perk| Some(perks.get(perk)?.id.clone()))
                        .collect(),
                );
                character.spend(*spent);
                return Some(Input::Create(character));
            }
        }
        None
    }
}
