//! Words the content that a proof never reached.

use super::checker::about_list;
use super::findings::locate;
use crate::game::Game;
use crate::load::{Diagnostic, Loaded, Problem};
use crate::solve::Unseen;

/// A warning for each piece of content, at its place in the files that `game` was loaded from.
pub fn unreached(game: &Game, loaded: &Loaded, unseen: &[Unseen]) -> Vec<Diagnostic> {
    let problems = unseen.iter().map(|&content| warning(game, content));
    locate(loaded, problems.collect())
}

fn warning(game: &Game, content: Unseen) -> Problem {
    match content {
        Unseen::Room(room) => {
            let room = &game.rooms[room];
            let name = game.name(room.id);
            let message = format!("no play reaches room `{name}`");
            let fix = "open a way to it, or remove it";
            Problem::warning("room-never-reached", room.origin, message, fix).about(name)
        }
        Unseen::List { kind, list, origin } => {
            let message = format!("no play reaches this {}", kind.noun());
            let fix = "check its condition and what comes before it, or remove it";
            let problem = Problem::warning("rule-never-run", origin, message, fix);
            about_list(game, problem, list)
        }
    }
}
