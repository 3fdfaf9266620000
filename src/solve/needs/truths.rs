//! The simple conditions that needs are made of, and the changes that can make them true.

use crate::engine::World;
use crate::game::{Cond, FlagId, Game, PlaceId, Slot, SlotKind, Stat, Symbol, Value};

/// A condition with no parts, and whether it is wanted to hold or to fail.
#[derive(Clone, Debug)]
pub struct Truth {
    pub cond: Cond,
    pub holds: bool,
    /// Once it is so, nothing can undo it.
    pub is_lasting: bool,
}

/// The part of a state that a truth is about.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subject {
    Flag(FlagId),
    Slot(Slot),
    Item(Symbol),
    Place(PlaceId),
    Stat(usize),
    /// Who is played, and where they stand. The player can change it at will.
    Position,
}

/// What a command does to a subject.
#[derive(Clone, Copy)]
pub enum Write {
    Flag(Value),
    Add(f64),
    Slot(u32),
    /// Gains an item, or unlocks a place.
    Put,
    Take,
    Anything,
}

impl Subject {
    pub fn of(cond: &Cond) -> Subject {
        match *cond {
            Cond::Flag(flag) | Cond::Equals(flag, _) | Cond::AtLeast(flag, _) => {
                Subject::Flag(flag)
            }
            Cond::Marked(slot) | Cond::Is(slot, _) => Subject::Slot(slot),
            Cond::Has(item) => Subject::Item(item),
            Cond::Unlocked(place) => Subject::Place(place),
            Cond::StatAtLeast(stat, _) => Subject::of_stat(stat),
            _ => Subject::Position,
        }
    }

    pub fn of_stat(stat: Stat) -> Subject {
        Subject::Stat(stat as usize)
    }
}

impl Write {
    /// Whether this can leave a condition on its subject as `holds` says.
    pub fn can_make(self, cond: &Cond, holds: bool) -> bool {
        match (self, cond) {
            (Write::Flag(value), Cond::Flag(_)) => value.is_true() == holds,
            (Write::Flag(value), Cond::Equals(_, wanted)) => (value == *wanted) == holds,
            (Write::Flag(value), Cond::AtLeast(_, least)) => {
                matches!(value, Value::Number(number) if number >= *least) == holds
            }
            (Write::Add(_), Cond::Equals(_, wanted)) => {
                !holds || matches!(wanted, Value::Number(_))
            }
            // A flag that was no number counts from zero.
            (Write::Add(amount), Cond::AtLeast(_, least)) if holds => {
                amount > 0.0 || amount >= *least
            }
            (Write::Add(amount), Cond::AtLeast(..)) => amount < 0.0,
            (Write::Slot(value), Cond::Marked(_)) => (value > 0) == holds,
            (Write::Slot(value), Cond::Is(_, wanted)) => (value == *wanted) == holds,
            (Write::Put, _) => holds,
            (Write::Take, _) => !holds,
            _ => true,
        }
    }
}

impl Truth {
    pub fn is_so(&self, world: World) -> bool {
        world.holds(&self.cond) == self.holds
    }

    /// Present if it is about a flag.
    pub fn flag(&self) -> Option<FlagId> {
        match Subject::of(&self.cond) {
            Subject::Flag(flag) => Some(flag),
            _ => None,
        }
    }

    /// Whether it is about who is played or where they stand, which says little of progress.
    pub fn is_of_position(&self) -> bool {
        Subject::of(&self.cond) == Subject::Position
    }

    /// Whether it is about a thing's being shown or hidden by a command.
    pub fn is_of_showing(&self, game: &Game) -> bool {
        matches!(self.cond, Cond::Is(slot, _) if game.slots.kind(slot) == SlotKind::Shown)
    }

    /// The number that a counter must get to, if that is what it asks.
    pub fn count_wanted(&self) -> Option<(FlagId, f64)> {
        match self.cond {
            Cond::AtLeast(flag, number) | Cond::Equals(flag, Value::Number(number)) => {
                self.holds.then_some((flag, number))
            }
            _ => None,
        }
    }
}
