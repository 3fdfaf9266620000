//! Exits: a hotspot, and the rules for going through it.

use rustc_hash::FxHashMap;

use super::conditions::available;
use super::context::Context;
use super::site::Site;
use super::things::{first_indices, thing};
use super::{cues, movement};
use crate::game::{Command, Cond, Exit, ListId, Rule, Rules, Symbol, Thing, VerbId};
use crate::load::format::{self, Entry, Text};
use crate::load::problem::Problem;

/// Adds a room's exits to its hotspots. One with a hotspot's id makes that hotspot the exit.
pub fn add_exits(
    cx: &mut Context,
    room: &format::Room,
    usual_verbs: &[VerbId],
    site: &Site,
    hotspots: &mut Vec<Thing>,
) {
    let indices = first_indices(hotspots);
    let written_hotspots = room.hotspots.by_id();
    for entry in &room.exits {
        let id = &entry.key;
        let mut thing = thing(cx, "exits", id, &entry.value.thing, site);
        thing.kinds.insert(0, cx.names.symbol("exit"));
        thing.exit = Some(exit(cx, &entry.value, usual_verbs));
        let Some(&index) = indices.get(&thing.id) else {
            hotspots.push(thing);
            continue;
        };
        hotspots[index].exit = thing.exit;
        let hotspot = written_hotspots.get(id.as_str());
        if hotspot.is_none_or(|hotspot| hotspot.made_for_exit.is_none()) {
            let message = format!("`{id}` is both an exit and a hotspot");
            let fix = "remove the hotspot: an exit is one already";
            cx.findings
                .note(Problem::error("exit-and-hotspot", id.origin, message, fix));
        }
    }
}

fn exit(cx: &mut Context, written: &format::Exit, usual_verbs: &[VerbId]) -> Exit {
    let verbs = match &written.verbs {
        Some(own) => own
            .iter()
            .filter_map(|verb| cx.ids.verbs.find_or_warn(verb))
            .collect(),
        None => usual_verbs.to_vec(),
    };
    Exit {
        to: cx.ids.rooms.find(&written.to).unwrap_or_default(),
        verbs,
        one_way: written.one_way,
    }
}

/// Going through an exit, and being told that it is locked, are ordinary rules.
pub fn add_rules(
    cx: &mut Context,
    room: &format::Room,
    things: &[Thing],
    site: &Site,
    rules: &mut Rules,
) {
    let mut exits: FxHashMap<Symbol, &Exit> = FxHashMap::default();
    for thing in things {
        if let Some(exit) = &thing.exit {
            exits.insert(thing.id, exit);
        }
    }
    for entry in &room.exits {
        if let Some(exit) = exits.get(&cx.names.symbol(&entry.key)) {
            add_rules_of(cx, entry, exit, site, rules);
        }
    }
}

fn add_rules_of(
    cx: &mut Context,
    entry: &Entry<format::Exit>,
    exit: &Exit,
    room: &Site,
    rules: &mut Rules,
) {
    let id = &entry.key;
    let written = &entry.value;
    let symbol = cx.names.symbol(id);
    let rule = |cond, list| Rule {
        verbs: exit.verbs.clone(),
        a: vec![symbol],
        b: Vec::new(),
        cond,
        list,
        from_exit: true,
        origin: id.origin,
    };
    let is_open = available(cx, &written.availability, room.room);
    let go = Command::Goto(exit.to, movement::arrival(cx, &written.entry, exit.to));
    let go = list_of_one(cx, go, id, "go", room);
    if let Some(sound) = cues::sound(&written.sound, None) {
        cx.lists.set_cue(go, sound);
    }
    rules.push(rule(is_open, go));
    if let Some(text) = cx
        .texts
        .optional(&written.locked, &[&room.path, "exits.", id, ".locked"])
    {
        let who = cx.hero();
        let say = Command::Say {
            who,
            text,
            shout: false,
        };
        rules.push(rule(Cond::Always, list_of_one(cx, say, id, "locked", room)));
    }
}

fn list_of_one(cx: &mut Context, command: Command, exit: &Text, part: &str, room: &Site) -> ListId {
    let site = room.inside(&format!("exits.{exit}.{part}"), "");
    cx.made_list(&site, exit.origin, vec![command])
}
