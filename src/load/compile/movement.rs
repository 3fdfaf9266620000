//! Commands that move someone, or turn them.

use super::context::{Context, HERO};
use super::mentions::Mentioned;
use super::site::Site;
use crate::game::{At, Command, Origin, RoomId, Symbol};
use crate::load::format::{self, Placing, Text};
use crate::load::problem::Problem;

/// Where to arrive in a room: one of its entries, or a point.
pub fn arrival(cx: &mut Context, at: &Option<format::At>, room: RoomId) -> Option<At> {
    Some(match at.as_ref()? {
        format::At::Point(point) => At::Point(*point),
        format::At::Named(entry) => At::Named(cx.mention(Mentioned::Entry, entry, Some(room))),
    })
}

/// A thing, an entry or a point of whichever room the command runs in.
fn spot(cx: &mut Context, at: &format::At) -> At {
    match at {
        format::At::Point(point) => At::Point(*point),
        format::At::Named(name) => At::Named(landmark(cx, Mentioned::Destination, name)),
    }
}

/// It may be in any room, since the hero may have left that of the list.
fn landmark(cx: &mut Context, what: Mentioned, id: &Text) -> Symbol {
    if id.as_str() == HERO {
        return cx.names.symbol(id);
    }
    cx.mention_for_check(what, id, None)
}

/// `goto`.
pub fn go_to(cx: &mut Context, room: &Text, at: &Option<format::At>) -> Option<Command> {
    let room = cx.ids.rooms.find(room)?;
    Some(Command::Goto(room, arrival(cx, at, room)))
}

/// `moveActor`.
pub fn move_actor(
    cx: &mut Context,
    [who, room]: &[Text; 2],
    at: &Option<format::At>,
) -> Option<Command> {
    let who = cx.mention(Mentioned::Character, who, None);
    let room = cx.ids.rooms.find(room)?;
    let at = arrival(cx, at, room);
    Some(Command::MoveActor { who, room, at })
}

/// `walk`.
pub fn walk(cx: &mut Context, who: &Option<Text>, to: &format::At) -> Command {
    Command::Walk {
        who: cx.who(who),
        to: spot(cx, to),
    }
}

/// `face`.
pub fn face(cx: &mut Context, who: &Option<Text>, toward: &Text) -> Command {
    Command::Face {
        who: cx.who(who),
        toward: landmark(cx, Mentioned::Direction, toward),
    }
}

/// `place`. With a `face` it is still one step, since saves count steps.
pub fn place(
    cx: &mut Context,
    placing: Option<&Placing>,
    who: &Option<Text>,
    toward: &Option<Text>,
    site: &Site,
    origin: Origin,
) -> Command {
    let Some(placing) = placing else {
        let message = "this `place` names nowhere, so it does nothing";
        let fix = "write a thing, an entry, `[X, Y]` or `[WHO, TO]`";
        cx.findings
            .note(Problem::warning("wrong-type", origin, message, fix));
        return Command::Nothing;
    };
    let who = cx.who(placing.who.as_ref().or(who.as_ref()));
    let at = spot(cx, &placing.at);
    let put = Command::Put { who, at };
    let Some(toward) = toward else {
        return put;
    };
    let toward = landmark(cx, Mentioned::Direction, toward);
    let commands = vec![put, Command::Face { who, toward }];
    Command::Run(cx.made_list(&site.inside(".place", ""), origin, commands))
}
