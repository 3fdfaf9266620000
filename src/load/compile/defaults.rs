//! What a game gets without asking, in any language. The words are in `lang/`.

use crate::game::Rgb;

pub struct UsualVerb {
    pub id: &'static str,
    pub color: Rgb,
}

pub const VERBS: [UsualVerb; 9] = [
    UsualVerb {
        id: "give",
        color: [230, 110, 140],
    },
    UsualVerb {
        id: "open",
        color: [90, 160, 230],
    },
    UsualVerb {
        id: "close",
        color: [90, 160, 230],
    },
    UsualVerb {
        id: "take",
        color: [210, 170, 60],
    },
    UsualVerb {
        id: "look",
        color: [110, 190, 90],
    },
    UsualVerb {
        id: "talk",
        color: [170, 130, 230],
    },
    UsualVerb {
        id: "use",
        color: [230, 140, 70],
    },
    UsualVerb {
        id: "push",
        color: [70, 190, 190],
    },
    UsualVerb {
        id: "pull",
        color: [70, 190, 190],
    },
];

/// The verbs that go through an exit, and those that never do.
pub const EXIT_VERBS: [&str; 7] = ["use", "open", "walk", "go", "enter", "push", "pull"];
pub const NEVER_EXIT_VERBS: [&str; 4] = ["look", "talk", "give", "take"];
