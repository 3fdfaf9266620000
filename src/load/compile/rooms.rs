//! A room, put together from its things, its rules and its scene.

use rustc_hash::{FxHashMap, FxHashSet};

use super::characters::Characters;
use super::commands::optional_list;
use super::context::Context;
use super::findings::duplicate_id;
use super::mentions::Mentioned;
use super::site::{Site, or_empty};
use super::{exits, regions, rules, scenes, scripts, things};
use crate::game::{
    Actor, Cond, Id, Look, Role, Room, RoomId, Rules, Slot, SlotKind, Symbol, Table, Thing, VerbId,
};
use crate::load::format::{self, Text, Written};
use crate::load::reader::Reader;

/// What a room needs of the game round it.
pub struct Surroundings<'s, 'f> {
    pub main: &'s format::Game,
    /// For the files of its art.
    pub reader: &'s mut Reader<'f>,
    /// A region may add one.
    pub characters: &'s mut Characters,
    /// The verbs that go through an exit that names none.
    pub exit_verbs: Vec<VerbId>,
}

/// A room's things, and what is gathered along with them.
#[derive(Default)]
struct Contents {
    things: Vec<Thing>,
    props: FxHashMap<Symbol, Slot>,
    looks: FxHashMap<Symbol, Look>,
    rules: Rules,
}

/// Every room of the main file, in the order in which they were declared.
pub fn rooms(cx: &mut Context, mut around: Surroundings) -> Table<RoomId, Room> {
    let main = around.main;
    let of_items = main.items.iter().map(|item| &item.value.close_up);
    let close_ups = of_items.chain([&main.menu_scene]).flatten();
    let close_ups: FxHashSet<&str> = close_ups.map(Text::as_str).collect();
    let mut rooms = Table::default();
    for (index, written) in main.rooms.iter().enumerate() {
        let id = or_empty(&written.id);
        let site = Site::of_room(id, RoomId::from_index(index));
        let mut room = room(cx, &mut around, written, &site);
        if close_ups.contains(id) {
            make_close_up(&mut room, written);
        }
        rooms.push(room);
    }
    rooms
}

fn room(
    cx: &mut Context,
    around: &mut Surroundings,
    written: &Written<format::Room>,
    site: &Site,
) -> Room {
    let id = or_empty(&written.id);
    let mut contents = contents(cx, around, written, site);
    let things = &mut contents.things;
    let scene = scenes::scene(cx, around.reader, around.main, written, site, things);
    number_targets(cx, around.characters, things);
    let overrides = add_overrides(cx, id, things);
    let talk = written.talk.iter();
    let topics = talk
        .map(|topics| rules::conversation(cx, topics, id, site))
        .collect();
    Room {
        id: cx.names.symbol(id),
        name: cx
            .texts
            .add_or(written.name.as_ref(), &[&site.path, "name"], id),
        description: match written.decor {
            // In a web-scumm export, the description is a note for the artist.
            Some(_) => None,
            None => cx
                .texts
                .optional(&written.description, &[&site.path, "description"]),
        },
        visited: cx.names.slot(SlotKind::Visited, id),
        things: contents.things,
        thing_index: Default::default(),
        props: contents.props,
        overrides,
        looks: contents.looks,
        rules: contents.rules,
        topics,
        hints: rules::hints(cx, &written.hints, id, site),
        listeners: scripts::listeners(cx, &written.listeners, id, site),
        scripts: scripts::scripts(cx, &written.scripts, site, None),
        on_enter: optional_list(cx, &written.on_enter, site, "onEnter", "enter"),
        init: optional_list(cx, &written.init, site, "init", "init"),
        exit: optional_list(cx, &written.exit, site, "exit", "exit"),
        scene,
        is_close_up: false,
        origin: written.id.as_ref().map_or(written.origin, |id| id.origin),
    }
}

/// Nobody stands inside a locket, unless the author has put them there.
fn make_close_up(room: &mut Room, written: &format::Room) {
    room.is_close_up = true;
    if written.shows_hero.is_none() {
        room.scene.shows_hero = room.things.iter().any(is_steered);
    }
}

fn is_steered(thing: &Thing) -> bool {
    thing.actor().is_some_and(|actor| actor.controllable)
}

fn contents(
    cx: &mut Context,
    around: &mut Surroundings,
    room: &format::Room,
    site: &Site,
) -> Contents {
    let mut contents = Contents::default();
    for hotspot in &room.hotspots {
        let thing = things::thing(cx, "hotspots", &hotspot.key, &hotspot.value.thing, site);
        contents.things.push(thing);
    }
    exits::add_exits(cx, room, &around.exit_verbs, site, &mut contents.things);
    for prop in &room.props {
        let slot = things::prop_slot(cx, prop, or_empty(&room.id), site);
        let thing = things::prop(cx, prop, site);
        contents.props.insert(thing.id, slot);
        contents.things.push(thing);
    }
    for actor in &room.actors {
        contents.things.push(things::actor(cx, actor, site));
    }
    contents.rules = rules::rules(cx, &room.rules, "on", site);
    add_regions(cx, around, room, site, &mut contents);
    contents.things.sort_by_key(offering_order);
    exits::add_rules(cx, room, &contents.things, site, &mut contents.rules);
    for look in &room.looks {
        let lines = cx
            .texts
            .look(&look.value, &[&site.path, "look.", &look.key]);
        let target = cx.mention(Mentioned::Term, &look.key, site.room);
        contents.looks.insert(target, lines);
    }
    contents
}

fn add_regions(
    cx: &mut Context,
    around: &mut Surroundings,
    room: &format::Room,
    room_site: &Site,
    contents: &mut Contents,
) {
    let declared = things::first_indices(&contents.things);
    let mut bodies = FxHashSet::default();
    let mut taken = FxHashSet::default();
    taken.reserve(room.regions().len());
    contents.things.reserve(room.regions().len());
    for written in room.regions() {
        let Some(id) = &written.id else {
            continue;
        };
        let is_new = taken.insert(id.as_str());
        if !is_new {
            cx.findings.report(duplicate_id("region", id));
        }
        let site = regions::region_site(room_site, id);
        let namesake = declared.get(&cx.names.symbol(id)).copied();
        let actor = namesake.and_then(|index| contents.things[index].actor());
        let mut thing = regions::region(
            cx,
            around.reader,
            around.characters,
            id,
            written,
            actor,
            room_site,
        );
        if thing.hooks.has_trigger() {
            let key = format!("{}.{id}", or_empty(&room.id));
            thing.trigger = Some(cx.names.slot(SlotKind::Inside, &key));
        }
        if let Some(look) = &written.look {
            let lines = cx.texts.look(look, &[&site.path, "look"]);
            contents.looks.insert(thing.id, lines);
        }
        if let Some(actions) = &written.actions {
            regions::add_actions(cx, actions, thing.id, &site, &mut contents.rules);
        }
        keep_apart(&mut thing, &bodies);
        if let Some(index) = namesake {
            let shapeless = std::mem::take(&mut contents.things[index]);
            contents.things[index] = regions::give_shape(shapeless, thing);
        } else {
            bodies.extend(thing.actor().map(|actor| actor.body));
            contents.things.push(thing);
        }
    }
}

/// Two characters in one room cannot share a position.
fn keep_apart(region: &mut Thing, taken: &FxHashSet<Symbol>) {
    if let Role::Actor(actor) = &mut region.role
        && taken.contains(&actor.body)
    {
        actor.body = region.id;
    }
}

/// The order in which targets are offered.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Offered {
    Hotspot,
    Exit,
    Prop,
    Actor,
}

fn offering_order(thing: &Thing) -> Offered {
    match thing.role {
        Role::Hotspot if thing.exit.is_some() => Offered::Exit,
        Role::Hotspot => Offered::Hotspot,
        Role::Prop => Offered::Prop,
        Role::Actor(_) => Offered::Actor,
    }
}

/// Those that are always there get the first numbers, to leave fewer gaps.
fn number_targets(cx: &Context, characters: &Characters, things: &mut [Thing]) {
    let mut targets: Vec<&mut Thing> = things.iter_mut().filter(|thing| thing.is_target).collect();
    targets.sort_by_key(|thing| {
        let moves = thing
            .actor()
            .is_some_and(|actor| can_leave(cx, characters, actor));
        (is_steered(thing), moves || thing.visible != Cond::Always)
    });
    for (number, thing) in (1..=u16::MAX).zip(targets) {
        thing.number = number;
    }
}

fn can_leave(cx: &Context, characters: &Characters, actor: &Actor) -> bool {
    let character = characters.get(&actor.character);
    character.is_some_and(|character| character.whereabouts.is_some())
        || actor.controllable
        || cx.is_player(actor.character)
}

/// Gives each thing the slot that `show` and `hide` set, and returns them by id.
fn add_overrides(cx: &mut Context, room: &str, things: &mut [Thing]) -> FxHashMap<Symbol, Slot> {
    let mut overrides = FxHashMap::default();
    for thing in things {
        let key = format!("{room}.{}", cx.names.text(thing.id));
        thing.shown = cx.names.slot(SlotKind::Shown, &key);
        overrides.insert(thing.id, thing.shown);
    }
    overrides
}
