//! The character sheet: stats and perks.

use super::ids::{Slot, Symbol, TextId};
use crate::i18n::Phrase;

/// A number on the sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stat {
    Strength,
    Dexterity,
    Intelligence,
    Health,
    Sanity,
}

impl Stat {
    /// In the order of their indexes.
    pub const ALL: [Stat; 5] = [
        Stat::Strength,
        Stat::Dexterity,
        Stat::Intelligence,
        Stat::Health,
        Stat::Sanity,
    ];

    /// As games and saves spell it.
    pub fn id(self) -> &'static str {
        match self {
            Stat::Strength => "strength",
            Stat::Dexterity => "dexterity",
            Stat::Intelligence => "intelligence",
            Stat::Health => "health",
            Stat::Sanity => "sanity",
        }
    }

    /// Its name for a player.
    pub fn word(self) -> Phrase {
        match self {
            Stat::Strength => Phrase::Strength,
            Stat::Dexterity => Phrase::Dexterity,
            Stat::Intelligence => Phrase::Intelligence,
            Stat::Health => Phrase::Health,
            Stat::Sanity => Phrase::Sanity,
        }
    }
}

/// The rules by which a character is made.
#[derive(Debug)]
pub struct Sheet {
    pub points: u16,
    pub perk_points: u16,
    pub perks: Vec<Perk>,
    /// Starting values, by `Stat`.
    pub stats: [i16; 5],
}

impl Sheet {
    /// By `Stat`.
    pub const DEFAULT_STATS: [i16; 5] = [0, 0, 0, 5, 5];

    /// How many perks a new character has.
    pub fn perks_to_pick(&self) -> usize {
        self.perks.len().min(self.perk_points.into())
    }
}

/// A talent that a new character may pick.
#[derive(Debug)]
pub struct Perk {
    pub id: Symbol,
    pub name: TextId,
    pub description: Option<TextId>,
    pub owned: Slot,
}
