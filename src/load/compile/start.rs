//! What is true of a new game.

use super::commands::optional_list;
use super::conditions::flag_values;
use super::context::Context;
use super::site::Site;
use crate::game::Start;
use crate::load::format;

/// All of `start` but the hero's room and bag, which go with the players.
pub fn start(cx: &mut Context, written: &format::Start) -> Start {
    Start {
        flags: flag_values(cx, &written.flags),
        unlocked: cx.ids.places.find_all(&written.unlocked),
        intro: optional_list(cx, &written.intro, &Site::of_game(), "start/intro", "intro"),
    }
}
