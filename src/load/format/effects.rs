//! Effects and dice: what gamebooks and room games share.

use crate::game::{ItemType, Stat};
use crate::load::declare::{Text, objects, words};

objects! {
    /// Changes to the sheet, the bag and the flags.
    pub struct Effects("effects") {
        /// A signed change of health.
        "health" => health: Option<f64>,
        /// A signed change of sanity.
        "sanity" => sanity: Option<f64>,
        /// Items to give or to take away. Removals come first.
        "items" => items: Vec<EffectItem>,
        /// Flags to set.
        "flags" => flags: Vec<Text>,
    }

    /// An item that an effect gives or takes.
    pub struct EffectItem("effect item") {
        /// The item.
        "id" required => id: Option<Text>,
        /// A name that replaces the item's own.
        "name" => name: Option<Text>,
        /// A type that replaces the item's own, or `consume` to take the item away.
        "type" => change: Option<ItemChange>,
    }

    /// A roll of two dice.
    pub struct Test("test") {
        /// The stat that is added to the dice.
        "stat" required => stat: Option<Stat>,
        /// The total that passes.
        "difficulty" required => difficulty: Option<f64>,
    }
}

/// What an effect does with its item.
#[derive(Clone, Copy, PartialEq)]
pub enum ItemChange {
    GiveAs(ItemType),
    Consume,
}

words!(ItemChange {
    "permanent" => ItemChange::GiveAs(ItemType::Permanent),
    "consumable" => ItemChange::GiveAs(ItemType::Consumable),
    "consume" => ItemChange::Consume,
});
