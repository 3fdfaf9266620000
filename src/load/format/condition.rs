//! Conditions and requirements.

use super::values::Scalar;
use crate::game::Stat;
use crate::load::declare::{Text, Written, either, forms, objects};

either! {
    /// A flag's name, perhaps after `!`, or any other test.
    pub enum Condition {
        Flag(Text),
        Form(Box<Written<ConditionForm>>),
    }
}

forms! {
    /// A condition that is written as an object.
    pub enum ConditionForm("condition") {
        Flag {
            /// Holds if this flag is set to something other than false, 0 or "".
            "flag" => flag: Text,
            /// Holds only if the flag has this type and value.
            "eq" => equals: Option<Scalar>,
            /// Holds only if the flag is a number, and this much or more.
            "gte" => at_least: Option<f64>,
            /// Holds unless the flag is a number, and this much or more.
            "lt" => below: Option<f64>,
        }
        Has {
            /// Holds if this item is in the active player's bag.
            "has" => item: Text,
        }
        Not {
            /// Holds if this condition does not.
            "not" => inner: Condition,
        }
        All {
            /// Holds if every one of these does.
            "all" => parts: Vec<Condition>,
        }
        Any {
            /// Holds if at least one of these does.
            "any" => parts: Vec<Condition>,
        }
        Room {
            /// Holds if the player is in this room.
            "room" => room: Text,
        }
        Visited {
            /// Holds if the player has been in this room.
            "visited" => room: Text,
        }
        Prop {
            /// `[PROP, STATE]`: holds if the prop is in that state. Another room's is `ROOM.PROP`.
            "prop" => prop_and_state: [Text; 2],
        }
        Unlocked {
            /// Holds if this place is on the map.
            "unlocked" => place: Text,
        }
        Seen {
            /// Holds once `topic.ID`, or the `once` option `choice.ID` or listener `event.ID`, ran.
            "seen" => key: Text,
        }
        ActorIn {
            /// `[CHARACTER, ROOM]`: holds if the character is there.
            "actorIn" => who_and_room: [Text; 2],
        }
        StandsIn {
            /// `[WHO, REGION]`: holds if their feet are in it. Another room's is `ROOM.REGION`.
            "standsIn" => who_and_region: [Text; 2],
        }
        CanReach {
            /// Holds if the hero can walk up to this thing of their room.
            "canReach" => target: Text,
        }
        Player {
            /// Holds if this character is being played.
            "player" => who: Text,
        }
        Perk {
            /// Holds if the hero has this perk.
            "perk" => perk: Text,
        }
        Stat {
            /// The stat to compare. With no bound, it must be 1 or more.
            "stat" => stat: Stat,
            /// Holds if the stat is this much or more.
            "gte" => at_least: Option<f64>,
            /// Holds if the stat is less than this.
            "lt" => below: Option<f64>,
        }
    }
}

objects! {
    /// When an option, a topic, a rule or an exit is available.
    pub struct Availability("availability") {
        /// A condition that must hold.
        "if" => condition: Option<Condition>,
        /// Lists of ids, all of which must be met.
        "requirements" => requirements: Option<Requirements>,
    }

    /// A gamebook's way to write a condition.
    pub struct Requirements("requirements") {
        /// Items that must be carried.
        "items" => items: Vec<Text>,
        /// Flags that must be set.
        "flags" => flags: Vec<Text>,
        /// Flags that must not be set.
        "notFlags" => not_flags: Vec<Text>,
        /// Perks that the hero must have.
        "perks" => perks: Vec<Text>,
    }
}
