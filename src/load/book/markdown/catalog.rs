//! The perks and the items of a Markdown book.

use super::file::{BookFile, trim};
use super::lines::{Kind, Line, joined};
use super::outline::Part;
use crate::load::declare::Partial;
use crate::load::format::{Effects, Entry, Item, Perk};
use crate::load::problem::correct_or_remove;

const QUOTES: [(char, char); 4] = [('"', '"'), ('“', '”'), ('\'', '\''), ('‘', '’')];

/// `## id | Name`, then its description.
pub fn perk(file: &mut BookFile, part: &Part) -> Perk {
    file.move_to(part.heading.written);
    let description = joined(part.lines);
    Perk {
        id: Some(file.text(part.id())),
        name: Some(file.text(part.detail(0).unwrap_or(part.id()))),
        description: (!description.is_empty()).then(|| file.text(&description)),
    }
}

#[derive(Default)]
struct ItemDraft {
    fields: Partial<Item>,
    effects: Effects,
    usable: bool,
}

/// `## id | Name | icon`, then `> description` and `- key: value` lines. The name is not used.
pub fn item(file: &mut BookFile, part: &Part) -> Entry<Item> {
    file.move_to(part.heading.written);
    let key = file.text(part.id());
    let mut draft = ItemDraft::default();
    if let Some(icon) = part.detail(1) {
        file.set(&mut draft.fields, "icon", icon);
    }
    let (fields, prose): (Vec<&[Line]>, Vec<&[Line]>) = part
        .lines
        .chunk_by(continues)
        .partition(|lines| matches!(lines[0].kind, Kind::Item(_)));
    describe(file, &mut draft, prose.into_iter().flatten().collect());
    for lines in fields {
        file.move_to(lines[0].written);
        draft.add_field(file, &joined(lines));
    }
    let value = Item {
        usable: draft.usable,
        effects: draft.effects,
        ..draft.fields.finish()
    };
    Entry { key, value }
}

/// A note straight under a finished field is no part of it.
fn continues(line: &Line, next: &Line) -> bool {
    let is_finished =
        line.text.ends_with(['"', '”']) || line.text.to_lowercase().starts_with("usable");
    next.is_continuation() && (next.is_indented() || !is_finished)
}

/// The quotation, or else the plain text.
fn describe(file: &mut BookFile, draft: &mut ItemDraft, mut lines: Vec<&Line>) {
    if let Some(picture) = lines.iter().find_map(|line| line.pictures.first()) {
        file.set(&mut draft.fields, "image", picture);
    }
    lines.retain(|line| !line.is_blank());
    if lines.iter().any(|line| line.is_quoted) {
        lines.retain(|line| line.is_quoted);
    }
    if let Some(first) = lines.first() {
        file.move_to(first.written);
        file.set(&mut draft.fields, "description", &joined(lines));
    }
}

impl ItemDraft {
    fn add_field(&mut self, file: &mut BookFile, field: &str) {
        let (key, value) = field.split_once(':').unwrap_or((field, ""));
        let key = key.trim();
        let value = unquoted(trim(value));
        match key.to_lowercase().as_str() {
            "usable" => self.usable = file.truth(value),
            "effects" => {
                for effect in value
                    .split([',', ';'])
                    .filter(|effect| !effect.trim().is_empty())
                {
                    self.add_effect(file, effect.trim());
                }
            }
            "type" => file.set(&mut self.fields, key, &value.to_lowercase()),
            _ => file.set(&mut self.fields, key, value),
        }
    }

    /// `health +2`.
    fn add_effect(&mut self, file: &mut BookFile, effect: &str) {
        let change = effect.trim_start_matches(char::is_alphabetic);
        let stat = &effect[..effect.len() - change.len()];
        let change = change.trim_start().trim_start_matches(':');
        match stat.to_lowercase().as_str() {
            "health" => self.effects.health = file.number(change),
            "sanity" => self.effects.sanity = file.number(change),
            "" => file.warn(
                effect,
                "this effect names no stat",
                "write it as `health +2`",
            ),
            _ => {
                let fix = correct_or_remove(stat, ["health", "sanity"]);
                file.warn(stat, format!("unknown effect `{stat}`"), fix);
            }
        }
    }
}

fn unquoted(value: &str) -> &str {
    let inside = |(open, close): &(char, char)| value.strip_prefix(*open)?.strip_suffix(*close);
    QUOTES.iter().find_map(inside).unwrap_or(value)
}
