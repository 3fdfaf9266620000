//! The character sheet.

use super::context::Context;
use super::site::or_empty;
use crate::game::{Perk, Sheet, SlotKind, Stat};
use crate::load::format;

const USUAL_POINTS: u16 = 3;
const USUAL_PERK_POINTS: u16 = 1;
/// No number on a sheet starts further from zero.
const LARGEST: f64 = 999.0;

/// Declares the id of each perk.
pub fn declare(cx: &mut Context, sheet: &format::Sheet) {
    for perk in &sheet.perks {
        let owned = cx.names.slot(SlotKind::Perk, or_empty(&perk.id));
        cx.ids.perks.declare(perk.id.as_ref(), owned);
    }
}

/// The rules by which a character is made.
pub fn sheet(cx: &mut Context, written: &format::Sheet) -> Sheet {
    Sheet {
        points: points(written),
        perk_points: perk_points(written),
        perks: written
            .perks
            .iter()
            .map(|written| perk(cx, written))
            .collect(),
        stats: Stat::ALL.map(|stat| starting_value(written, stat)),
    }
}

/// Whether two sheets give the same points and starting stats, written or not.
pub fn same_numbers(a: &format::Sheet, b: &format::Sheet) -> bool {
    let starts_same = |stat| starting_value(a, stat) == starting_value(b, stat);
    points(a) == points(b)
        && perk_points(a) == perk_points(b)
        && Stat::ALL.into_iter().all(starts_same)
}

fn points(sheet: &format::Sheet) -> u16 {
    sheet.points.map_or(USUAL_POINTS, count)
}

fn perk_points(sheet: &format::Sheet) -> u16 {
    sheet.perk_points.map_or(USUAL_PERK_POINTS, count)
}

fn count(number: f64) -> u16 {
    number.min(LARGEST) as u16
}

fn starting_value(sheet: &format::Sheet, stat: Stat) -> i16 {
    let written = match stat {
        Stat::Strength => sheet.strength,
        Stat::Dexterity => sheet.dexterity,
        Stat::Intelligence => sheet.intelligence,
        Stat::Health => sheet.health,
        Stat::Sanity => sheet.sanity,
    };
    match written {
        Some(value) => value.clamp(-LARGEST, LARGEST) as i16,
        None => Sheet::DEFAULT_STATS[stat as usize],
    }
}

fn perk(cx: &mut Context, written: &format::Perk) -> Perk {
    let id = or_empty(&written.id);
    let path = format!("sheet/perks.{id}.");
    Perk {
        id: cx.names.symbol(id),
        name: cx.texts.add(&written.name, &[&path, "name"]),
        description: cx
            .texts
            .optional(&written.description, &[&path, "description"]),
        owned: cx.names.slot(SlotKind::Perk, id),
    }
}
