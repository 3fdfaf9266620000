//! Hotspots, props and actors: what a room declares, before it is given a place.

use rustc_hash::FxHashMap;

use super::commands::list;
use super::conditions::cond;
use super::context::{Context, HERO};
use super::cues::asset;
use super::mentions::Mentioned;
use super::site::Site;
use crate::game::{Actor, Animation, Command, Role, Slot, SlotKind, StatePicture, Symbol, Thing};
use crate::load::format::{self, Entry, PropAnimation, Tap, Text};
use crate::load::problem::Problem;

/// The angles at which a figure faces sideways. 0 is toward the player.
pub const FACING_LEFT: u16 = 90;
const FACING_RIGHT: u16 = 270;

/// What every sort of thing has. `section` is the room's key under which it is written.
pub fn thing(
    cx: &mut Context,
    section: &str,
    id: &Text,
    written: &format::Thing,
    room: &Site,
) -> Thing {
    let path = [&room.path, section, ".", id, "."].concat();
    let naming = &written.naming;
    Thing {
        id: cx.names.symbol(id),
        name: cx.texts.optional(&naming.name, &[&path, "name"]),
        wording: cx.texts.wording(naming, &path),
        kinds: cx.names.symbols(&naming.kinds),
        is_target: true,
        visible: cond(cx, &written.visible, room.room),
        default_verb: cx.ids.verbs.find_or_warn(&written.default_verb),
        acts_on_tap: written.on_tap.map(|tap| tap == Tap::Go),
        origin: id.origin,
        ..Thing::default()
    }
}

/// A prop, whose state is kept in the slot that [`prop_slot`] gives.
pub fn prop(cx: &mut Context, entry: &Entry<format::Prop>, room: &Site) -> Thing {
    let written = &entry.value;
    let thing = thing(cx, "props", &entry.key, &written.thing, room);
    let mut state_pictures = Vec::new();
    for state in &written.states {
        if let Some(picture) = asset(&state.value) {
            let state = cx.names.symbol(&state.key);
            state_pictures.push(StatePicture { state, picture });
        }
    }
    let animations = written.animations.iter();
    Thing {
        role: Role::Prop,
        is_target: thing.name.is_some(),
        picture: asset(&written.picture),
        state_pictures,
        animations: animations
            .map(|one| animation(cx, &entry.key, one, room))
            .collect(),
        ..thing
    }
}

/// The slot for the state of a prop of the room whose id is `room`, with its states declared.
pub fn prop_slot(cx: &mut Context, entry: &Entry<format::Prop>, room: &str, site: &Site) -> Slot {
    let written = &entry.value;
    let slot = cx
        .names
        .slot(SlotKind::Prop, &format!("{room}.{}", entry.key));
    let states: Vec<Symbol> = written
        .states
        .iter()
        .map(|state| cx.names.symbol(&state.key))
        .collect();
    let mut initial = states.first().copied();
    if let Some(named) = &written.initial {
        let state = cx.names.symbol(named);
        let prop = Text::new(&entry.key, named.origin);
        cx.mention(Mentioned::PropInState(state), &prop, site.room);
        initial = Some(state);
    }
    cx.names
        .set_initial(slot, initial.map_or(0, Symbol::as_slot_value));
    cx.mentions.declare_states(slot, states);
    slot
}

fn animation(cx: &mut Context, prop: &str, entry: &Entry<PropAnimation>, room: &Site) -> Animation {
    let name = &entry.key;
    let written = &entry.value;
    let site = room.inside(
        &format!("props.{prop}.anims.{name}"),
        &format!("prop.{prop}.{name}"),
    );
    let mut played = Vec::new();
    for frame in &written.at {
        let number = &frame.key;
        let site = site.inside(&format!(".at[{number}]"), &format!(".{number}"));
        let list = list(cx, &frame.value, &site);
        let exists = number
            .parse()
            .is_ok_and(|number: usize| number < written.frames.len());
        if exists && !written.loops {
            played.push(Command::Run(list));
        }
    }
    Animation {
        id: cx.names.symbol(name),
        list: cx.made_list(&site, name.origin, played),
    }
}

/// A character in a room.
pub fn actor(cx: &mut Context, entry: &Entry<format::Actor>, room: &Site) -> Thing {
    let written = &entry.value;
    let thing = thing(cx, "actors", &entry.key, &written.thing, room);
    let character = match &written.character {
        Some(id) if id.as_str() != HERO => cx.mention(Mentioned::DeclaredCharacter, id, None),
        _ => cx.hero(),
    };
    let actor = Actor {
        character,
        body: body(cx, character, thing.id),
        angle: starting_angle(cx, &written.facing),
        pose: asset(&written.pose),
        ..Actor::default()
    };
    Thing {
        role: Role::Actor(Box::new(actor)),
        is_target: written.interactive.unwrap_or(true),
        ..thing
    }
}

fn starting_angle(cx: &mut Context, facing: &Option<Text>) -> u16 {
    let Some(side) = facing else {
        return 0;
    };
    let angle = side_angle(side);
    if angle.is_none() && side.as_str() != "front" {
        let message = format!("an actor cannot face `{side}`");
        let fix = "write `left` or `right`";
        cx.findings
            .note(Problem::warning("wrong-value", side.origin, message, fix));
    }
    angle.unwrap_or(0)
}

/// The angle of a figure that faces `left` or `right`.
pub fn side_angle(side: &str) -> Option<u16> {
    match side {
        "left" => Some(FACING_LEFT),
        "right" => Some(FACING_RIGHT),
        _ => None,
    }
}

/// What an actor's position is kept under: the character for a player, else the thing.
pub fn body(cx: &Context, character: Symbol, thing: Symbol) -> Symbol {
    if cx.is_player(character) {
        character
    } else {
        thing
    }
}

/// The index of the first thing with each id.
pub fn first_indices(things: &[Thing]) -> FxHashMap<Symbol, usize> {
    let mut indices = FxHashMap::default();
    for (index, thing) in things.iter().enumerate() {
        indices.entry(thing.id).or_insert(index);
    }
    indices
}
