//! The characters who can be played, and where each begins.

use super::context::Context;
use super::mentions::Mentioned;
use crate::game::{PlayerStart, TextId};
use crate::load::format::{Player, Players, Start};
use crate::load::problem::Problem;

/// Declares the ids of the players besides the hero.
pub fn declare(cx: &mut Context, players: &Players) {
    let Some(ids) = &players.ids else {
        return;
    };
    for id in ids.iter() {
        cx.ids.players.insert(id, cx.names.symbol(id));
    }
    let hero = cx.names.text(cx.hero());
    if !ids.iter().any(|id| id.as_str() == hero) {
        let message = format!("the hero `{hero}` is not among the players");
        let fix = "add the hero to `ids`";
        cx.findings
            .report(Problem::fault("hero-not-player", ids.origin, message, fix));
    }
}

/// Everyone who can be played, the hero first.
pub fn players(cx: &mut Context, written: &Players, start: &Start) -> Vec<PlayerStart> {
    let first_room = cx.ids.rooms.find(&start.room).unwrap_or_default();
    let mut players = vec![PlayerStart {
        id: cx.hero(),
        room: first_room,
        bag: cx.ids.items.find_all(&start.inventory),
    }];
    let Some(ids) = &written.ids else {
        return players;
    };
    for entry in &written.start {
        cx.mention_for_check(Mentioned::Player, &entry.key, None);
    }
    let unplaced = Player::default();
    for key in ids.iter() {
        let id = cx.mention(Mentioned::Character, key, None);
        if players.iter().any(|player| player.id == id) {
            continue;
        }
        let own = written.start.get(key).unwrap_or(&unplaced);
        let room = cx.ids.rooms.find(&own.room).unwrap_or(first_room);
        let mut bag = cx.ids.items.find_all(&own.inventory);
        if written.shared_bag {
            players[0].bag.append(&mut bag);
        }
        players.push(PlayerStart { id, room, bag });
    }
    players
}

/// The line said on handing an item to another player.
pub fn hand_over(cx: &mut Context, written: &Players) -> TextId {
    let path = ["players/give"];
    match &written.give {
        Some(line) => cx.texts.add(line, &path),
        None => cx.texts.supplied(&path, |texts| Some(&texts.hand_over)),
    }
}
