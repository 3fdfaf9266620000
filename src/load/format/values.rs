//! Small values that many objects share.

use crate::game::{ItemType, Stat};
use crate::geometry::Point;
use crate::load::declare::{Text, either, objects, words};

either! {
    /// What a flag can hold.
    pub enum Scalar {
        Bool(bool),
        Number(f64),
        Text(Text),
    }

    /// A name or a point.
    pub enum At {
        Named(Text),
        Point(Point),
    }

    /// A colour as CSS writes it, such as `#336699` or `teal`; or red, green and blue.
    pub enum Color {
        Named(Box<str>),
        Parts([f64; 3]),
    }

    /// A line in a list of lines.
    pub enum Line {
        Bare(Text),
        Named(NamedLine),
    }

    /// What is said on looking at something.
    pub enum Look {
        One(Text),
        InTurn(Vec<Line>),
    }
}

objects! {
    /// A line with more to it than its text.
    pub struct NamedLine("line") {
        /// What is said.
        "text" required => text: Option<Text>,
        /// A stable name, so that translations survive reordering.
        "id" => id: Option<Text>,
        ignoring ["voice"],
    }
}

words!(Stat {
    Stat::Strength.id() => Stat::Strength,
    Stat::Dexterity.id() => Stat::Dexterity,
    Stat::Intelligence.id() => Stat::Intelligence,
    Stat::Health.id() => Stat::Health,
    Stat::Sanity.id() => Stat::Sanity,
});

words!(ItemType {
    "permanent" => ItemType::Permanent,
    "consumable" => ItemType::Consumable,
});
