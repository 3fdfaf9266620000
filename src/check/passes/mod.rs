//! The validator, as small passes that each look for one family of mistakes.

mod access;
mod flags;
mod geometry;
mod input;
mod items;
mod locales;
mod rules;
mod scripts;
mod story;
mod texts;
mod world;

use super::Checker;

pub const ALL: [fn(&Checker); 11] = [
    access::check,
    flags::check,
    geometry::check,
    input::check,
    items::check,
    locales::check,
    rules::check,
    scripts::check,
    story::check,
    texts::check,
    world::check,
];
