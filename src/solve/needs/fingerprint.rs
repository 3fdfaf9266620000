//! A hash for conditions, which hold floats and so cannot be keys themselves.

use std::hash::{Hash, Hasher};
use std::mem::discriminant;

use rustc_hash::FxHasher;

use crate::game::{Cond, Value};

/// The same for equal conditions, and seldom for others.
pub fn fingerprint(cond: &Cond) -> u64 {
    let mut hasher = FxHasher::default();
    hash_cond(cond, &mut hasher);
    hasher.finish()
}

fn hash_cond(cond: &Cond, hasher: &mut FxHasher) {
    discriminant(cond).hash(hasher);
    match cond {
        Cond::Always => {}
        Cond::Flag(flag) => flag.hash(hasher),
        Cond::Equals(flag, Value::Number(number)) | Cond::AtLeast(flag, number) => {
            (flag, bits(*number)).hash(hasher);
        }
        Cond::Equals(flag, Value::Text(text)) => (flag, text).hash(hasher),
        Cond::Equals(flag, Value::Bool(_) | Value::Unset) => flag.hash(hasher),
        Cond::Has(id) | Cond::Player(id) | Cond::CanReach(id) => id.hash(hasher),
        Cond::Room(room) => room.hash(hasher),
        Cond::Marked(slot) => slot.hash(hasher),
        Cond::Is(slot, value) => (slot, value).hash(hasher),
        Cond::Prop(prop, state) => (prop, state).hash(hasher),
        Cond::Unlocked(place) => place.hash(hasher),
        Cond::StatAtLeast(stat, least) => (*stat as usize, bits(*least)).hash(hasher),
        Cond::StandsIn { who, room, region } => (who, room, region).hash(hasher),
        Cond::Not(inner) => hash_cond(inner, hasher),
        Cond::All(parts) | Cond::Any(parts) => {
            for part in parts {
                hash_cond(part, hasher);
            }
        }
    }
}

/// Adding zero turns -0 into 0, which it equals.
fn bits(number: f64) -> u64 {
    (number + 0.0).to_bits()
}
