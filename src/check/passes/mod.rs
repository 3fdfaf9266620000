//! The validator, as small passes that each look for one family of mistakes.

mod access;
mod circles;
mod flags;
mod floors;
mod hints;
mod input;
mod items;
mod languages;
mod layouts;
mod locales;
mod migrations;
mod objectives;
mod passages;
mod reach;
mod rooms;
mod routes;
mod rules;
mod scripts;
mod switches;
mod terms;
mod texts;
mod triggers;

use super::checker::Checker;

/// Every pass. None depends on another having run.
pub const ALL: &[fn(&mut Checker)] = &[
    access::check,
    circles::check,
    flags::check,
    floors::check,
    hints::check,
    input::check,
    items::check,
    languages::check,
    layouts::check,
    locales::check,
    migrations::check,
    objectives::check,
    passages::check,
    reach::check,
    rooms::check,
    routes::check,
    rules::check,
    scripts::check,
    switches::check,
    terms::check,
    texts::check,
];
