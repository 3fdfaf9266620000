//! Geometry written on the room itself: regions, characters and the scene's own keys.

use super::art::{color, shape};
use super::rooms::open_zone;
use super::{
    Actor, Character, Compiler, Cond, FxHashMap, FxHashSet, Hooks, Json, Look, Placement, Problem,
    Role, Rule, Rules, Scene, SceneStyle, Site, SlotKind, Symbol, Thing, Wording, element, format,
};
use crate::geometry::{Floor, Point, Rect, ScaleStop, Shape, Zone};

pub(super) fn set_stage(scene: &mut Scene, json: &Json) {
    let percent = |key: &str| json[key].units().unwrap_or(100.0) / 100.0;
    let open = open_zone(
        scene.size,
        Some([
            ScaleStop {
                y: 0.0,
                factor: percent("backScale"),
            },
            ScaleStop {
                y: scene.size.y,
                factor: percent("frontScale"),
            },
        ]),
    );
    let zone = Zone {
        area: shape(&json["boundary"], Point::default()).unwrap_or(open.area),
        ..open
    };
    scene.floor = Floor::new(scene.floor.grid, vec![zone], Vec::new());
    scene.foreshortening = (json["perspective"]
        .units()
        .unwrap_or(60.0)
        .clamp(0.0, 179.0)
        .to_radians()
        / 2.0)
        .tan()
        .clamp(0.1, 1.0);
    scene.style = SceneStyle::Regions;
}

impl Compiler<'_, '_> {
    pub(super) fn regions(
        &mut self,
        room: &Json,
        site: &Site,
        things: &mut Vec<Thing>,
        rules: &mut Rules,
        looks: &mut FxHashMap<Symbol, Look>,
    ) {
        let declared = things.len();
        let mut ids = FxHashSet::default();
        for json in room["regions"]
            .list()
            .iter()
            .filter(|json| json["id"].str().is_some())
        {
            let id = json["id"].text();
            if !ids.insert(id) {
                self.report(Problem::error(
                    "duplicate-id",
                    json["id"].origin,
                    format!("two regions have the id `{id}`"),
                    "give each its own id",
                ));
            }
            let site = site.inside(&format!("regions.{id}."), &format!("region.{id}."));
            let mut thing = self.region(json, &site);
            if thing.hooks.feet_in.or(thing.hooks.feet_out).is_some() {
                thing.trigger =
                    Some(self.slot(SlotKind::Inside, &format!("{}.{id}", room["id"].text())));
            }
            if let Role::Actor(actor) = &mut thing.role {
                // Two characters in one room cannot share a position.
                if things[declared..]
                    .iter()
                    .filter_map(Thing::actor)
                    .any(|other| other.body == actor.body)
                {
                    actor.body = thing.id;
                }
            }
            looks.extend(
                json["look"]
                    .present()
                    .map(|look| (thing.id, self.lines(look, &[&site.path, "look"].concat()))),
            );
            self.actions(&json["actions"], thing.id, &site, rules);
            match things[..declared]
                .iter_mut()
                .find(|other| other.id == thing.id)
            {
                Some(other) => *other = give_shape(std::mem::take(other), thing),
                None => things.push(thing),
            }
        }
        things.sort_by_key(|thing| match thing.role {
            Role::Hotspot => u8::from(thing.exit.is_some()),
            Role::Prop => 2,
            Role::Actor(_) => 3,
        });
    }

    fn region(&mut self, json: &Json, site: &Site) -> Thing {
        let mut thing = self.thing(
            json["id"].text(),
            json,
            json["id"].origin,
            &site.path,
            site.room,
        );
        let mut hook = |key: &str| self.optional_list(&json[key], site, key, key);
        thing.hooks = Hooks {
            cursor_in: hook("init"),
            cursor_out: hook("exit"),
            press: hook("press"),
            release: hook("release"),
            feet_in: hook("in"),
            feet_out: hook("out"),
            start: hook("start"),
            stop: hook("stop"),
        };
        thing.description = self.optional_text(&json["description"], &[&site.path, "description"]);
        thing.is_target = ["name", "description", "actions"]
            .iter()
            .any(|key| json.has(key));
        thing.color = color(&json["color"]);
        if ["character", "mouse", "imageStand", "imageWalk"]
            .iter()
            .any(|key| json.has(key))
        {
            self.character_region(json, site, &mut thing);
        } else {
            self.place_region(json, &mut thing);
        }
        thing
    }

    fn place_region(&mut self, json: &Json, thing: &mut Thing) {
        let (position, distance) = (
            json["position"].point().unwrap_or_default(),
            json["distance"].units().unwrap_or(0.0),
        );
        thing.image = self.art(&json["image"]);
        let form = shape(&json["shape"], position).or(thing
            .image
            .as_ref()
            .map(|image| image.form().moved(position)));
        if form.is_none() && !json.has("image") && !json.has("shape") {
            let message = format!(
                "region `{}` has no `shape` and no `image`",
                json["id"].text()
            );
            self.report(Problem::error(
                "region-formless",
                json.origin,
                message,
                "give it one, such as `\"shape\": {\"rect\": [64, 48]}`",
            ));
        }
        // A picture file cannot be measured, so its region gets a small box.
        let form = form.unwrap_or(Shape::Rect(Rect {
            x: position.x,
            y: position.y,
            w: 48.0,
            h: 48.0,
        }));
        let on_ground = form.moved(Point::new(0.0, distance));
        thing.obstacle = match json["boundary"].present() {
            Some(boundary) => shape(boundary, position),
            None => (!json.has("in") && !json.has("out")).then(|| on_ground.clone()),
        };
        let centre = thing
            .obstacle
            .as_ref()
            .unwrap_or(&on_ground)
            .bounds()
            .centre();
        let approaches = json["goto"]
            .list()
            .iter()
            .filter_map(Json::point)
            .map(|offset| centre.plus(offset))
            .collect();
        thing.placement = Some(Placement {
            depth: Some(on_ground.bounds().bottom()),
            form,
            anchor: position,
            approaches,
        });
    }

    fn character_region(&mut self, json: &Json, site: &Site, thing: &mut Thing) {
        let controllable = json["mouse"].is_true();
        let character = match json["character"].str() {
            Some("hero") => self.game.hero,
            Some(id) => self.name(id),
            None => thing.id,
        };
        if !self.game.characters.contains_key(&character) {
            let id = self.game.name(character).to_owned();
            let name = thing.name.or(thing.description).unwrap_or_else(|| {
                self.text_or(&json["name"], &[&site.path, "name"].concat(), &id)
            });
            self.game.characters.insert(
                character,
                Character {
                    name,
                    height: 84.0,
                    ..Character::default()
                },
            );
        }
        let angle = |key: &str| json[key].number().unwrap_or(0.0).rem_euclid(360.0) as u16;
        let standing = self.arts(json["imageStand"].present().unwrap_or(&json["image"]));
        let stride = json["distance"]
            .units()
            .zip(json["time"].units())
            .filter(|&(distance, time)| distance > 0.0 && time > 0.0);
        thing.role = Role::Actor(Box::new(Actor {
            character,
            body: if self.ids.players.contains_key(&character) {
                character
            } else {
                thing.id
            },
            height: shape(&json["shape"], Point::default()).map(|shape| shape.bounds().h),
            angle: angle("angle"),
            orientation: angle("orientation"),
            standing,
            pose: None,
            walking: self.arts(&json["imageWalk"]),
            footprints: json["boundary"]
                .each()
                .iter()
                .filter_map(|boundary| shape(boundary, Point::default()))
                .collect(),
            speed: stride.map(|(distance, time)| distance / 10.0 / time),
            controllable,
            targets_itself: thing.is_target || thing.hooks.of_cursor().next().is_some(),
        }));
        thing.is_target = true;
        thing.placement = json["position"].point().map(|feet| Placement {
            form: Shape::Rect(Rect::standing(feet, 0.0, 0.0)),
            anchor: feet,
            depth: None,
            approaches: json["goto"]
                .list()
                .iter()
                .filter_map(Json::point)
                .map(|offset| feet.plus(offset))
                .collect(),
        });
    }

    /// Rules with the region as their target. Bare commands form one rule with no verb, tried last.
    fn actions(&mut self, actions: &Json, region: Symbol, site: &Site, rules: &mut Rules) {
        let (mut bare, bare_site) = (Vec::new(), site.inside("actions", "actions"));
        for (index, json) in actions.list().iter().enumerate() {
            if !format::is_rule(json) {
                bare.push(self.step(json, index, &bare_site));
                continue;
            }
            let mut rule = self.rule(
                json,
                &site.inside(
                    &["actions", &element(json, index)].concat(),
                    &format!("on{index}"),
                ),
            );
            if rule.a.is_empty() || rule.a == [region] {
                rule.a = vec![region];
            } else {
                rule.b = vec![region];
                if rule.verbs.is_empty() {
                    rule.verbs.extend(
                        [self.game.known_verbs.use_, self.game.known_verbs.give]
                            .into_iter()
                            .flatten(),
                    );
                }
            }
            rules.push(rule);
        }
        if !bare.is_empty() {
            let list = self.add_list(&bare_site, bare);
            rules.push(Rule {
                verbs: Vec::new(),
                a: vec![region],
                b: Vec::new(),
                cond: Cond::Always,
                list,
                from_exit: false,
                origin: actions.origin,
            });
        }
    }
}

/// A region with the id of an exit, hotspot, prop or actor is its shape. What the thing says of itself wins.
fn give_shape(thing: Thing, region: Thing) -> Thing {
    Thing {
        role: if region.actor().is_some() {
            region.role
        } else {
            thing.role
        },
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
        origin: thing.origin,
        ..region
    }
}
