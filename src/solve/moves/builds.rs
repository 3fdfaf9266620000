//! Every character that a sheet allows.

use crate::engine::{Build, Move};
use crate::game::{Game, Sheet};

/// More character builds than this cannot be searched.
const MOST_BUILDS: usize = 100_000;

/// Whether a search must leave some builds out.
pub fn has_too_many_builds(game: &Game) -> bool {
    let sheet = game.sheet.as_ref();
    sheet.is_some_and(|sheet| builds(sheet).nth(MOST_BUILDS).is_some())
}

/// Adds a move that creates each character.
pub fn creations(game: &Game, moves: &mut Vec<Move>) {
    if let Some(sheet) = &game.sheet {
        for build in builds(sheet).take(MOST_BUILDS) {
            moves.push(Move::Create(Box::new(build)));
        }
    }
}

/// The standard build comes first, so that a path uses it where any would do.
fn builds(sheet: &Sheet) -> impl Iterator<Item = Build> {
    let all = spreads(sheet.points).flat_map(move |points| {
        perk_sets(sheet).map(move |perks| Build {
            name: None,
            points,
            perks,
        })
    });
    std::iter::once(Build::standard(sheet)).chain(all)
}

/// Each way to spend points on strength, dexterity and intelligence.
fn spreads(total: u16) -> impl Iterator<Item = [u16; 3]> {
    (0..=total).flat_map(move |strength| {
        let rest = total - strength;
        (0..=rest).map(move |dexterity| [strength, dexterity, rest - dexterity])
    })
}

/// Each way to pick perks, as rising indexes.
fn perk_sets(sheet: &Sheet) -> impl Iterator<Item = Vec<usize>> {
    let first: Vec<usize> = (0..sheet.perks_to_pick()).collect();
    std::iter::successors(Some(first), |perks| next_set(perks, sheet.perks.len()))
}

/// Raises the last index that has room to rise, and packs the later ones in after it.
fn next_set(perks: &[usize], offered: usize) -> Option<Vec<usize>> {
    let spare = offered - perks.len();
    let place = (0..perks.len()).rfind(|&place| perks[place] < place + spare)?;
    let mut next = perks[..place].to_vec();
    next.extend((perks[place] + 1..).take(perks.len() - place));
    Some(next)
}
