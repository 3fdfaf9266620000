//! The character sheet: creation, health and sanity, and dice tests.

use std::sync::Arc;

use super::machine::Machine;
use super::{Event, Localizer, Refusal, Waiting, World};
use crate::game::{Sheet, Stat};

const LONGEST_NAME: usize = 40;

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
        let points = [0, 1, 2].map(|stat| sheet.points / 3 + u16::from(stat < sheet.points % 3));
        Build {
            name: None,
            points,
            perks: (0..sheet.perks_to_pick()).collect(),
        }
    }

    fn fits(&self, sheet: &Sheet) -> bool {
        let is_new_perk = |(place, perk): (usize, &usize)| {
            *perk < sheet.perks.len() && !self.perks[..place].contains(perk)
        };
        self.name
            .as_deref()
            .is_none_or(|name| (1..=LONGEST_NAME).contains(&name.chars().count()))
            && self
                .points
                .iter()
                .map(|&points| u32::from(points))
                .sum::<u32>()
                == u32::from(sheet.points)
            && self.perks.len() == sheet.perks_to_pick()
            && self.perks.iter().enumerate().all(is_new_perk)
    }
}

impl World<'_> {
    /// Health and sanity rise to 5, or to where they start if that is more.
    pub fn most(self, stat: Stat) -> i16 {
        self.game
            .sheet
            .as_ref()
            .map_or(Sheet::DEFAULT_STATS, |sheet| sheet.stats)[stat as usize]
            .max(Sheet::DEFAULT_STATS[stat as usize])
    }
}

impl Machine<'_> {
    pub(super) fn create(&mut self, build: &Build) -> Result<(), Refusal> {
        let is_asked = matches!(self.world().waiting(), Waiting::Create);
        let sheet = self
            .game
            .sheet
            .as_ref()
            .filter(|_| is_asked)
            .ok_or(Refusal::NotNow)?;
        if !build.fits(sheet) {
            return Err(Refusal::BadBuild);
        }
        self.state.stack.pop();
        self.state.hero_name = build.name.clone();
        for (stat, points) in self.state.stats.iter_mut().zip(build.points) {
            *stat = stat.saturating_add_unsigned(points);
        }
        for &perk in &build.perks {
            self.state.slots[sheet.perks[perk].owned] = 1;
        }
        self.spill_surplus();
        Ok(())
    }

    pub(super) fn adjust(&mut self, stat: Stat, by: i16) {
        let (old, max) = (self.state.stats[stat as usize], self.world().most(stat));
        let new = old.saturating_add(by).clamp(0, max);
        self.state.stats[stat as usize] = new;
        if new != old {
            let (change, value, max) = (i32::from(new) - i32::from(old), new.into(), max.into());
            self.emit(|localizer| Event::Stat {
                stat: stat.id().into(),
                name: localizer.word(stat.word()).into(),
                change,
                value,
                max,
            });
        }
    }

    pub(super) fn test(&mut self, stat: Stat, difficulty: i32) -> bool {
        let bonus = i32::from(self.state.stats[stat as usize]);
        let needed = difficulty.saturating_sub(bonus);
        let dice = self.roll(needed);
        let passed = i32::from(dice[0]) + i32::from(dice[1]) >= needed;
        let name = |localizer: Localizer| localizer.word(stat.word()).into();
        self.emit(|localizer| Event::Dice {
            stat: stat.id().into(),
            name: name(localizer),
            dice,
            bonus,
            difficulty,
            passed,
        });
        passed
    }
}
