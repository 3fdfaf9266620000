//! Builds the [`Figure`]s of a view: targets, scenery, spots and the hero.

use super::view::{Destination, Figure};
use crate::engine::{Localizer, Placed, Target, TargetKind, WayOut};
use crate::game::{Actor, Role, Symbol, TextId, Thing, VerbId};
use crate::geometry::{Point, Shape};

/// A text that the author may have left out, or left empty.
pub(super) fn optional(localizer: Localizer, text: Option<TextId>) -> Option<String> {
    Some(localizer.show(text?)).filter(|text| !text.is_empty())
}

/// The names in a text that has commas between them.
pub(super) fn aliases(localizer: Localizer, text: Option<TextId>) -> Vec<String> {
    let Some(text) = text else {
        return Vec::new();
    };
    let names = localizer.raw(text).split(',').map(str::trim);
    names
        .filter(|name| !name.is_empty())
        .map(String::from)
        .collect()
}

/// In order of number.
pub(super) fn targets(localizer: Localizer) -> Vec<Figure> {
    let mut figures: Vec<Figure> = localizer
        .world
        .targets()
        .map(|found| target(localizer, found))
        .collect();
    figures.sort_by_key(|figure| figure.number);
    figures
}

/// Builds anew the targets that go with the hero: himself, and other players, who make way for him.
pub(super) fn follow_hero(localizer: Localizer, figures: &mut [Figure]) {
    let world = localizer.world;
    let own = world.avatar().and_then(|thing| world.target(thing.id));
    for found in world.guests().chain(own) {
        let moved = target(localizer, found);
        if let Some(figure) = figures
            .iter_mut()
            .find(|figure| figure.number == moved.number)
        {
            *figure = moved;
        }
    }
}

/// Unseen triggers are left out: they have nothing to draw.
pub(super) fn scenery(localizer: Localizer) -> Vec<Figure> {
    let world = localizer.world;
    let avatar = world.avatar().map(|own| own.id);
    let mut figures = Vec::new();
    for thing in &world.room().things {
        let has_looks = thing.image.is_some()
            || thing.bitmap.is_some()
            || thing.picture.is_some()
            || thing.obstacle.is_some()
            || !matches!(thing.role, Role::Hotspot);
        if has_looks && !thing.is_target && avatar != Some(thing.id) && world.is_visible(thing) {
            figures.push(of_thing(localizer, thing));
        }
    }
    figures
}

pub(super) fn spots(localizer: Localizer) -> Vec<Figure> {
    localizer
        .world
        .unmarked_spots()
        .map(|thing| of_thing(localizer, thing))
        .collect()
}

pub(super) fn hero(localizer: Localizer) -> Option<Figure> {
    let world = localizer.world;
    let scene = &world.room().scene;
    if !scene.shows_hero || world.game.is_gamebook {
        return None;
    }
    let who = world.walking_character();
    let avatar = world.avatar();
    let mut figure = match avatar {
        Some(thing) => described(localizer, thing),
        None => named(localizer, who),
    };
    figure.name = localizer.character(who);
    embody(localizer, &mut figure, who, avatar);
    place(
        &mut figure,
        Some(world.figure(who, avatar.and_then(Thing::actor), world.pose())),
    );
    if let Some(walk) = &world.state.walk {
        figure.path = walk
            .path
            .iter()
            .rev()
            .map(|&spot| scene.floor.point(spot))
            .collect();
    }
    Some(figure)
}

fn target(localizer: Localizer, target: Target) -> Figure {
    let world = localizer.world;
    let id = world.id_of(target);
    let mut figure = match target {
        Target::Thing(thing) => of_thing(localizer, thing),
        Target::Guest(_) => {
            let mut figure = named(localizer, id);
            embody(localizer, &mut figure, id, None);
            place(&mut figure, world.place_of(target));
            figure
        }
        Target::Dropped(dropped) => {
            let mut figure = blank(localizer.id(id), localizer.entry(dropped.entry));
            if let Some(item) = world.game.items.get(&dropped.entry.item) {
                figure.article = optional(localizer, item.wording.article);
                figure.aliases = aliases(localizer, item.wording.aliases);
                figure.picture = item.picture.as_deref().map(String::from);
            }
            place(&mut figure, world.place_of(target));
            figure
        }
    };
    figure.kind = target.kind();
    figure.number = world.number_of(target);
    figure.default_verb = verb_id(localizer, world.default_intent(target).verb);
    figure.item_verb = verb_id(localizer, world.item_verb(target));
    figure.acts_on_click = world.tap_intent(target).is_some();
    figure
}

fn verb_id(localizer: Localizer, verb: Option<VerbId>) -> Option<String> {
    verb.map(|verb| localizer.id(localizer.world.game.verbs[verb].id))
}

fn of_thing(localizer: Localizer, thing: &Thing) -> Figure {
    let mut figure = described(localizer, thing);
    if let Some(actor) = thing.actor() {
        embody(localizer, &mut figure, actor.character, Some(thing));
    }
    place(&mut figure, localizer.world.place_of_thing(thing));
    figure
}

fn named(localizer: Localizer, id: Symbol) -> Figure {
    blank(localizer.id(id), localizer.name(id))
}

fn blank(id: String, name: String) -> Figure {
    Figure {
        id,
        name,
        article: None,
        description: None,
        kind: TargetKind::Thing,
        character: None,
        number: 0,
        default_verb: None,
        bounds: None,
        outline: Vec::new(),
        position: Point::default(),
        depth: 0.0,
        scale: 1.0,
        angle: 0,
        path: Vec::new(),
        image: None,
        walking_image: None,
        bitmap: None,
        walking_bitmap: None,
        color: None,
        aliases: Vec::new(),
        leads_to: None,
        acts_on_click: false,
        item_verb: None,
        picture: None,
        pose: None,
    }
}

/// All that the author wrote of a thing, but not where it is.
fn described(localizer: Localizer, thing: &Thing) -> Figure {
    Figure {
        article: optional(localizer, thing.wording.article),
        description: optional(localizer, thing.description),
        image: thing.image.clone(),
        bitmap: thing.bitmap.clone(),
        color: thing.color,
        aliases: aliases(localizer, thing.wording.aliases),
        leads_to: destination(localizer, thing),
        picture: picture(localizer, thing).map(String::from),
        ..blank(localizer.id(thing.id), localizer.thing(thing))
    }
}

fn destination(localizer: Localizer, thing: &Thing) -> Option<Destination> {
    let world = localizer.world;
    let way = match &thing.exit {
        Some(exit) => WayOut {
            to: exit.to,
            verb: None,
        },
        None => *world
            .state
            .journal
            .ways_out
            .get(&(world.room_id(), thing.id))?,
    };
    let room = &world.game.rooms[way.to];
    Some(Destination {
        id: localizer.id(room.id),
        name: localizer.show(room.name),
        verb: verb_id(localizer, way.verb),
    })
}

/// The picture of the state that a prop is in, or else the thing's own.
fn picture<'t>(localizer: Localizer, thing: &'t Thing) -> Option<&'t str> {
    let world = localizer.world;
    let state = world
        .room()
        .props
        .get(&thing.id)
        .map(|&slot| world.state.slots[slot]);
    match thing
        .state_pictures
        .iter()
        .find(|found| Some(found.state.as_slot_value()) == state)
    {
        Some(found) => Some(&found.picture),
        None => thing.picture.as_deref(),
    }
}

/// Makes a figure show a character. `thing` is their actor, if the room declares one.
fn embody(localizer: Localizer, figure: &mut Figure, who: Symbol, thing: Option<&Thing>) {
    let world = localizer.world;
    let actor: Option<&Actor> = thing.and_then(Thing::actor);
    let pose = world.pose_of(actor.map_or(who, |actor| actor.body), thing);
    figure.kind = TargetKind::Person;
    figure.character = Some(localizer.id(who));
    figure.scale = world.scale_at(pose);
    figure.angle = pose.angle;
    if let Some(actor) = actor {
        figure.image = actor.facing(&actor.standing, pose.angle).cloned();
        figure.walking_image = actor.facing(&actor.walking, pose.angle).cloned();
        figure.bitmap = actor.facing(&actor.standing_bitmaps, pose.angle).cloned();
        figure.walking_bitmap = actor.facing(&actor.walking_bitmaps, pose.angle).cloned();
        figure.pose = actor.pose.as_deref().map(String::from);
    }
    if let Some(character) = world.game.characters.get(&who) {
        figure.color = figure.color.or(character.color);
        if figure.picture.is_none() {
            figure.picture = character.picture.as_deref().map(String::from);
        }
    }
}

fn place(figure: &mut Figure, placed: Option<Placed>) {
    let Some(placed) = placed else {
        return;
    };
    figure.bounds = Some(placed.form.bounds());
    figure.position = placed.anchor;
    figure.depth = placed.depth;
    if !matches!(*placed.form, Shape::Rect(_)) {
        figure.outline = placed.form.outlines();
    }
}
