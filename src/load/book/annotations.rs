//! A choice of a Markdown book: `text -> node`, with annotations in braces.

use super::slices::{Slices, trim};
use crate::load::format::{Choice, EffectItem, Requirements, Text, Written};
use crate::load::problem::correct_or_remove;

const ANNOTATIONS: [&str; 8] = [
    "flags", "health", "sanity", "test", "oneshot", "items", "consume", "requires",
];

/// Reads a list item, without its marker. Absent if it has no arrow.
pub fn choice(file: &mut Slices, line: &str) -> Option<Written<Choice>> {
    let (text, next) = line.split_once("->")?;
    let mut choice = Choice::default();
    choice.text = Some(take_annotations(file, text, &mut choice));
    choice.next = Some(take_annotations(file, next, &mut choice));
    Some(Written {
        value: choice,
        origin: file.origin(line),
    })
}

/// Applies the annotations in one side of a choice, and gives what is left of it.
fn take_annotations(file: &mut Slices, side: &str, choice: &mut Choice) -> Text {
    let mut plain = String::new();
    let mut rest = side;
    while let Some((before, opened)) = rest.split_once('{')
        && let Some((annotation, after)) = opened.split_once('}')
    {
        annotate(file, annotation, choice);
        plain.push_str(before);
        rest = after;
    }
    plain.push_str(rest);
    file.text_at(trim(&plain), trim(side))
}

fn annotate(file: &mut Slices, annotation: &str, choice: &mut Choice) {
    let (key, value) = match annotation.split_once(':') {
        Some((key, value)) => (trim(key), trim(value)),
        None => (trim(annotation), annotation),
    };
    let listed = value.split(',').map(trim).filter(|part| !part.is_empty());
    let effects = &mut choice.effects;
    match key {
        "oneshot" => choice.once = true,
        "health" => effects.health = file.read(&file.number(value)),
        "sanity" => effects.sanity = file.read(&file.number(value)),
        "flags" => effects.flags.extend(listed.map(|flag| file.text(flag))),
        "items" => effects
            .items
            .extend(listed.filter_map(|item| given(file, item))),
        "consume" => effects
            .items
            .extend(listed.map(|item| effect_item(file, item, "consume"))),
        "test" => {
            let (stat, difficulty) = value.split_once(' ').unwrap_or((value, value));
            choice.test.stat = file.read(&file.string(stat, stat));
            choice.test.difficulty = file.read(&file.number(difficulty));
        }
        "requires" => require(file, value, choice.requirements.get_or_insert_default()),
        _ => {
            let message = format!("unknown annotation `{key}`");
            file.warn(annotation, message, correct_or_remove(key, ANNOTATIONS));
        }
    }
}

fn require(file: &Slices, value: &str, needs: &mut Requirements) {
    if let Some(flag) = value.strip_prefix('!') {
        needs.not_flags.push(file.text(trim(flag)));
    } else if let Some(flag) = value.strip_prefix("flag:") {
        needs.flags.push(file.text(trim(flag)));
    } else if let Some(perk) = value.strip_prefix("perk:") {
        needs.perks.push(file.text(trim(perk)));
    } else {
        needs.items.push(file.text(trim(value)));
    }
}

/// `id/Name/type`, of which the type may be left out.
fn given(file: &mut Slices, written: &str) -> Option<EffectItem> {
    if !written.contains('/') {
        let message = format!("item `{written}` has no name, so it is skipped");
        file.warn(written, message, format!("write `{written}/Name`"));
        return None;
    }
    let item_type = written.split('/').nth(2).map_or("permanent", trim);
    Some(effect_item(file, written, item_type))
}

fn effect_item(file: &mut Slices, written: &str, item_type: &str) -> EffectItem {
    let mut parts = written.split('/').map(trim);
    let id = parts.next().unwrap_or(written);
    EffectItem {
        id: Some(file.text(id)),
        name: Some(file.text(parts.next().unwrap_or(id))),
        change: file.read(&file.string(item_type, written)),
    }
}
