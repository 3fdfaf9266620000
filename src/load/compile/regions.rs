//! Regions: the things, triggers and characters that are drawn on the room itself.

use super::art::{art, directions, directions_of_image};
use super::characters::{self, Characters};
use super::color::color;
use super::commands::{optional_list, step};
use super::context::{Context, HERO};
use super::pictures;
use super::rules::{rule, rule_site};
use super::shapes::{each_shape, rect, shape};
use super::site::Site;
use super::things::{body, thing};
use super::verbs::two_term_verbs;
use crate::game::{
    Actor, Art, Bitmap, Cond, Hooks, Placement, Role, Rule, Rules, Symbol, TURN, Thing, Wording,
};
use crate::geometry::{Point, Shape};
use crate::load::format::{self, Action, Figure, Image, Images, Region, Text, Toggle, Written};
use crate::load::pictures::UNMEASURED_SIDE;
use crate::load::problem::Problem;
use crate::load::reader::Reader;

/// A character's `distance` is in tenths of a unit.
const TENTHS: f32 = 10.0;

/// The site of a room's region.
pub fn region_site(room: &Site, id: &str) -> Site {
    room.inside(&format!("regions.{id}."), &format!("region.{id}."))
}

/// A region as a thing. If it is a character whom the game does not declare, it adds them.
/// `namesake` is the room's actor with the same id.
pub fn region(
    cx: &mut Context,
    reader: &mut Reader,
    characters: &mut Characters,
    id: &Text,
    written: &Written<Region>,
    namesake: Option<&Actor>,
    room: &Site,
) -> Thing {
    let site = region_site(room, id);
    let mut thing = thing(cx, "regions", id, &written.thing, room);
    thing.hooks = hooks(cx, &written.hooks, &site);
    thing.description = cx
        .texts
        .optional(&written.description, &[&site.path, "description"]);
    thing.is_target =
        thing.name.is_some() || thing.description.is_some() || written.actions.is_some();
    thing.color = color(cx, &written.color);
    thing.picture = pictures::name_of(&written.image);
    if is_character(&written.figure) {
        let character = match namesake {
            Some(actor) if written.figure.character.is_none() => actor.character,
            _ => character_of(cx, characters, &written.figure, &thing, &site),
        };
        thing.role = Role::Actor(Box::new(actor(cx, reader, written, character, &thing)));
        // An actor says for itself whether it is scenery.
        thing.is_target |= namesake.is_none();
        thing.placement = written.position.map(|feet| Placement {
            approaches: approaches(written, feet),
            ..Placement::at_feet(feet)
        });
        return thing;
    }
    if written.image.is_none() && written.shape.is_none() {
        let message = format!("region `{id}` has no `shape` and no `image`");
        let fix = "give it one, such as `\"shape\": {\"rect\": [64, 48]}`";
        cx.findings.report(Problem::error(
            "region-formless",
            written.origin,
            message,
            fix,
        ));
    }
    thing.image = art(reader, &written.image);
    thing.bitmap = pictures::of_image(cx, reader, &written.image);
    place(&mut thing, written);
    thing
}

fn hooks(cx: &mut Context, written: &format::Hooks, site: &Site) -> Hooks {
    let mut hook = |commands, key| optional_list(cx, commands, site, key, key);
    Hooks {
        cursor_in: hook(&written.init, "init"),
        cursor_out: hook(&written.exit, "exit"),
        press: hook(&written.press, "press"),
        release: hook(&written.release, "release"),
        feet_in: hook(&written.feet_in, "in"),
        feet_out: hook(&written.feet_out, "out"),
        start: hook(&written.start, "start"),
        stop: hook(&written.stop, "stop"),
    }
}

/// Gives a region that is not a character its form, and the floor that it blocks.
fn place(thing: &mut Thing, written: &Region) {
    let position = written.position.unwrap_or_default();
    let drawn = written
        .shape
        .as_ref()
        .and_then(|shapes| shape(shapes, position));
    let form = drawn.unwrap_or_else(|| form_of_image(thing).moved(position));
    let on_ground = form.moved(Point::new(0.0, written.distance.unwrap_or(0.0)));
    thing.obstacle = match &written.boundary {
        Some(boundary) => shape(boundary, position),
        None if thing.hooks.has_trigger() => None,
        None => Some(on_ground.clone()),
    };
    thing.blocks_by_default = written.boundary.is_none();
    // A picture is not measured for the sake of a value that nothing asks for.
    let depth = written.distance.map(|_| on_ground.bounds().bottom());
    let mut points = Vec::new();
    if !written.approaches.is_empty() {
        let footing = thing.obstacle.as_ref().unwrap_or(&on_ground);
        points = approaches(written, footing.bounds().centre());
    }
    thing.placement = Some(Placement {
        form,
        anchor: position,
        depth,
        approaches: points,
    });
}

fn form_of_image(thing: &Thing) -> Shape {
    if let Some(art) = &thing.image {
        return art.form();
    }
    if let Some(bitmap) = &thing.bitmap {
        return bitmap.form();
    }
    let size = Point::new(UNMEASURED_SIDE, UNMEASURED_SIDE);
    Shape::Rect(rect(Point::default(), size))
}

fn approaches(written: &Region, centre: Point) -> Vec<Point> {
    written
        .approaches
        .iter()
        .map(|&offset| centre.plus(offset))
        .collect()
}

fn is_character(figure: &Figure) -> bool {
    figure.character.is_some()
        || figure.steered.is_some()
        || figure.standing.is_some()
        || figure.walking.is_some()
}

fn character_of(
    cx: &mut Context,
    characters: &mut Characters,
    figure: &Figure,
    thing: &Thing,
    site: &Site,
) -> Symbol {
    let character = match &figure.character {
        Some(id) if id.as_str() == HERO => cx.hero(),
        Some(id) => cx.names.symbol(id),
        None => thing.id,
    };
    characters.entry(character).or_insert_with(|| {
        let name = match thing.name.or(thing.description) {
            Some(label) => label,
            None => cx
                .texts
                .add_or(None, &[&site.path, "name"], cx.names.text(character)),
        };
        characters::undeclared(name)
    });
    character
}

/// A character's image for each way of facing, as text and as pictures.
#[derive(Default)]
struct Looks {
    art: Vec<Art>,
    bitmaps: Vec<Bitmap>,
}

impl Looks {
    fn of(cx: &mut Context, reader: &mut Reader, images: &Written<Images>) -> Looks {
        Looks {
            art: directions(reader, images),
            bitmaps: pictures::directions(cx, reader, images),
        }
    }

    fn of_image(cx: &mut Context, reader: &mut Reader, image: &Written<Image>) -> Looks {
        Looks {
            art: directions_of_image(reader, image),
            bitmaps: pictures::directions_of_image(cx, reader, image),
        }
    }
}

fn actor(
    cx: &mut Context,
    reader: &mut Reader,
    written: &Region,
    character: Symbol,
    thing: &Thing,
) -> Actor {
    let figure = &written.figure;
    let standing = match (&figure.standing, &written.image) {
        (Some(images), _) => Looks::of(cx, reader, images),
        (None, Some(image)) => Looks::of_image(cx, reader, image),
        (None, None) => Looks::default(),
    };
    let walking = match &figure.walking {
        Some(images) => Looks::of(cx, reader, images),
        None => Looks::default(),
    };
    let outline = written
        .shape
        .as_ref()
        .and_then(|shapes| shape(shapes, Point::default()));
    Actor {
        character,
        body: body(cx, character, thing.id),
        height: outline.map(|outline| outline.bounds().h),
        angle: figure.angle.rem_euclid(TURN.into()) as u16,
        orientation: figure.orientation.rem_euclid(TURN.into()) as u16,
        pose: None,
        standing: standing.art,
        walking: walking.art,
        standing_bitmaps: standing.bitmaps,
        walking_bitmaps: walking.bitmaps,
        footprints: written
            .boundary
            .as_ref()
            .map(each_shape)
            .unwrap_or_default(),
        speed: speed(written),
        controllable: match figure.steered {
            Some(Toggle::Bool(steered)) => steered,
            Some(Toggle::Number(number)) => number == 1.0,
            None => false,
        },
        targets_itself: thing.is_target || thing.hooks.of_cursor().next().is_some(),
    }
}

fn speed(written: &Region) -> Option<f32> {
    let stride = written.distance?;
    let ms = written.figure.stride_ms?;
    (stride > 0.0 && ms > 0.0).then(|| stride / TENTHS / ms)
}

/// Adds rules with the region as their target. Bare commands form one with no verb, tried last.
pub fn add_actions(
    cx: &mut Context,
    actions: &Written<Vec<Action>>,
    region: Symbol,
    site: &Site,
    rules: &mut Rules,
) {
    let bare_site = site.inside("actions", "actions");
    let mut bare = Vec::new();
    for (index, action) in actions.iter().enumerate() {
        match action {
            Action::Step(written) => bare.push(step(cx, written, index, &bare_site)),
            Action::Rule(one) => {
                let site = rule_site(site, "actions", &one.body, index);
                let rule = rule(cx, &one.verbs, &one.first, &one.body, &site, one.origin);
                rules.push(aimed_at(cx, rule, region));
            }
        }
    }
    if !bare.is_empty() {
        rules.push(Rule {
            verbs: Vec::new(),
            a: vec![region],
            b: Vec::new(),
            cond: Cond::Always,
            list: cx.add_list(&bare_site, bare),
            from_exit: false,
            origin: actions.origin,
        });
    }
}

/// The region is the rule's first term, or its second if it has another first.
fn aimed_at(cx: &Context, mut rule: Rule, region: Symbol) -> Rule {
    if rule.a.is_empty() || rule.a == [region] {
        rule.a = vec![region];
        return rule;
    }
    rule.b = vec![region];
    if rule.verbs.is_empty() {
        rule.verbs = two_term_verbs(&cx.ids.verbs);
    }
    rule
}

/// A region with the id of another thing is its shape. What the thing says of itself wins.
pub fn give_shape(thing: Thing, region: Thing) -> Thing {
    Thing {
        role: joined_role(thing.role, region.role),
        name: thing.name.or(region.name),
        wording: Wording {
            article: thing.wording.article.or(region.wording.article),
            aliases: thing.wording.aliases.or(region.wording.aliases),
        },
        kinds: [thing.kinds, region.kinds].concat(),
        is_target: thing.is_target || region.is_target,
        visible: match (thing.visible, region.visible) {
            (Cond::Always, only) | (only, Cond::Always) => only,
            (first, second) => Cond::All(vec![first, second]),
        },
        default_verb: thing.default_verb.or(region.default_verb),
        acts_on_tap: thing.acts_on_tap.or(region.acts_on_tap),
        exit: thing.exit,
        animations: thing.animations,
        picture: thing.picture.or(region.picture),
        state_pictures: thing.state_pictures,
        origin: thing.origin,
        ..region
    }
}

fn joined_role(own: Role, of_region: Role) -> Role {
    let Role::Actor(mut figure) = of_region else {
        return own;
    };
    if let Role::Actor(actor) = own {
        figure.pose = actor.pose;
        if figure.angle == 0 {
            figure.angle = actor.angle;
        }
    }
    Role::Actor(figure)
}
