//! A player's choices for a new character.

use std::sync::Arc;

use crate::game::Sheet;

/// The most characters in a hero's name.
pub const LONGEST_NAME: usize = 40;

/// A new character.
#[derive(Clone, Debug, PartialEq)]
pub struct Build {
    /// Absent to keep the name that the game gives its hero.
    pub name: Option<Arc<str>>,
    /// Points spent on strength, dexterity and intelligence.
    pub points: [u16; 3],
    /// Indexes into the sheet's perks.
    pub perks: Vec<usize>,
}

impl Build {
    /// For a player who just wants to begin: points spread evenly, and the first perks.
    pub fn standard(sheet: &Sheet) -> Build {
        let mut points = [sheet.points / 3; 3];
        for share in points.iter_mut().take(usize::from(sheet.points % 3)) {
            *share += 1;
        }
        Build {
            name: None,
            points,
            perks: (0..sheet.perks_to_pick()).collect(),
        }
    }

    /// Whether the sheet allows it, with nothing left to spend.
    pub(super) fn fits(&self, sheet: &Sheet) -> bool {
        if let Some(name) = &self.name
            && !(1..=LONGEST_NAME).contains(&name.chars().count())
        {
            return false;
        }
        let spent: u32 = self.points.iter().copied().map(u32::from).sum();
        if spent != u32::from(sheet.points) || self.perks.len() != sheet.perks_to_pick() {
            return false;
        }
        let mut perks = self.perks.iter().enumerate();
        perks.all(|(place, perk)| *perk < sheet.perks.len() && !self.perks[..place].contains(perk))
    }
}
