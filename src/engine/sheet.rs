//! The character sheet: creation, health and sanity, and dice tests.

use super::build::Build;
use super::event::Event;
use super::luck::{chance_of, total};
use super::machine::Machine;
use super::moves::Refusal;
use super::prompts::Waiting;
use super::state::starting_stats;
use super::world::World;
use crate::game::{Sheet, Stat};

impl World<'_> {
    /// The chance of passing a test now, in percent.
    pub fn chance(self, stat: Stat, difficulty: i32) -> u8 {
        let bonus = self.state.stats[stat as usize];
        chance_of(difficulty.saturating_sub(bonus.into()))
    }

    /// Health and sanity rise to 5, or to where they start if that is more.
    pub fn most(self, stat: Stat) -> i16 {
        let start = starting_stats(self.game)[stat as usize];
        start.max(Sheet::DEFAULT_STATS[stat as usize])
    }
}

impl Machine<'_> {
    pub(super) fn create(&mut self, build: &Build) -> Result<(), Refusal> {
        if !matches!(self.world().waiting(), Waiting::Create) {
            return Err(Refusal::NotNow);
        }
        let sheet = self.game.sheet.as_ref().ok_or(Refusal::NotNow)?;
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
        let old = self.state.stats[stat as usize];
        let max = self.world().most(stat);
        let new = old.saturating_add(by).clamp(0, max);
        if new == old {
            return;
        }
        self.state.stats[stat as usize] = new;
        self.emit(|localizer| Event::Stat {
            stat: stat.id().into(),
            name: localizer.word(stat.word()).into(),
            change: i32::from(new) - i32::from(old),
            value: new.into(),
            max: max.into(),
        });
    }

    /// Rolls against a difficulty. True if the hero passes.
    pub(super) fn test(&mut self, stat: Stat, difficulty: i32) -> bool {
        let bonus = i32::from(self.state.stats[stat as usize]);
        let needed = difficulty.saturating_sub(bonus);
        let dice = self.context.luck.roll(&mut self.state.rng, needed);
        let passed = total(dice) >= needed;
        self.emit(|localizer| Event::Dice {
            stat: stat.id().into(),
            name: localizer.word(stat.word()).into(),
            dice,
            bonus,
            difficulty,
            passed,
        });
        passed
    }
}
