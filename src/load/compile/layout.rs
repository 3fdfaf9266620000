//! Geometry from a web-scumm layout, or made up for a room that has none.

use super::art::polygon;
use super::rooms::open_zone;
use super::{Compiler, FxHashMap, Json, Placement, Problem, Role, Scene, Site, Thing};
use crate::geometry::{Floor, Grid, Link, LinkEnd, Point, Rect, ScaleStop, Shape, Zone};

fn scale(json: &Json) -> Option<[ScaleStop; 2]> {
    let pairs = [json["scale"][0].point()?, json["scale"][1].point()?];
    Some(pairs.map(|pair| ScaleStop {
        y: pair.x,
        factor: pair.y,
    }))
}

fn zone(json: &Json, layout: &Json) -> Zone {
    Zone {
        area: polygon(&json["area"], Point::default()),
        holes: json["holes"]
            .list()
            .iter()
            .map(|hole| polygon(hole, Point::default()))
            .collect(),
        elevation: json["elevation"].units().unwrap_or(0.0),
        scale: scale(json).or(scale(layout)),
    }
}

fn placed_hotspot(json: &Json) -> Option<Placement> {
    let rect = || {
        Some(Rect {
            x: json["rect"][0].units()?,
            y: json["rect"][1].units()?,
            w: json["rect"][2].units()?,
            h: json["rect"][3].units()?,
        })
    };
    let form = json["poly"]
        .present()
        .map(|points| polygon(points, Point::default()))
        .or(rect().map(Shape::Rect))?;
    // A hotspot is part of the backdrop, behind everything that stands in the room.
    Some(Placement {
        anchor: form.bounds().centre(),
        form,
        depth: Some(0.0),
        approaches: json["approach"].point().into_iter().collect(),
    })
}

/// A prop or an actor. `state` may replace some of the fields of `usual`.
fn placed_upright(usual: &Json, state: &Json) -> Option<Placement> {
    let field = |key: &str| state[key].present().unwrap_or(&usual[key]);
    let (anchor, height) = (
        Point::new(field("x").units()?, field("y").units()?),
        field("h").units().unwrap_or(32.0),
    );
    let hang = if field("flipV").is_true() {
        height
    } else {
        0.0
    };
    Some(Placement {
        // With no picture to measure, a prop counts as square.
        form: Shape::Rect(Rect::standing(
            Point::new(anchor.x, anchor.y + hang),
            height,
            height,
        )),
        anchor,
        depth: field("z").units().or(usual["on"]
            .present()
            .filter(|on| on.bool() != Some(false))
            .and(usual["y"].units())
            .map(|y| y + 200.0)),
        approaches: field("approach").point().into_iter().collect(),
    })
}

impl Compiler<'_, '_> {
    pub(super) fn lay_out(&mut self, scene: &mut Scene, layout: &Json, things: &mut [Thing]) {
        let written = layout["walkZones"].members();
        let mut zones: Vec<Zone> = written
            .iter()
            .take(u16::MAX.into())
            .map(|member| zone(&member.value, layout))
            .collect();
        if zones.is_empty() {
            zones.push(
                layout["walk"]
                    .present()
                    .map_or(open_zone(scene.size, scale(layout)), |walk| {
                        zone(walk, layout)
                    }),
            );
        }
        let mut end = |end: &Json| {
            let id = end["zone"].text();
            let number = written
                .iter()
                .position(|zone| *zone.key == *id)
                .or((written.is_empty() && id == "main").then_some(0));
            if number.is_none() && end.has("zone") {
                self.report(Problem::error(
                    "unknown-zone",
                    end["zone"].origin,
                    format!("unknown zone `{id}`"),
                    "name one of `walkZones`",
                ));
            }
            LinkEnd {
                zone: number.unwrap_or(0) as u16,
                at: end["at"].point().unwrap_or_default(),
            }
        };
        let links = layout["walkLinks"].members().iter().map(|link| &link.value);
        let links = links
            .map(|link| Link {
                ends: [end(&link["from"]), end(&link["to"])],
                one_way: link["oneWay"].is_true(),
            })
            .collect();
        scene.floor = Floor::new(scene.floor.grid, zones, links);
        for thing in things {
            let id = self.game.name(thing.id);
            match &mut thing.role {
                Role::Hotspot => thing.placement = placed_hotspot(&layout["hotspots"][id]),
                Role::Prop => {
                    let json = &layout["props"][id];
                    thing.placement = placed_upright(json, json);
                    let states = json["states"].members().iter();
                    thing.state_placements = states
                        .filter_map(|state| {
                            Some(crate::game::StatePlacement {
                                state: self.name(&state.key),
                                placement: placed_upright(json, &state.value)?,
                            })
                        })
                        .collect();
                }
                Role::Actor(actor) => {
                    let json = &layout["actors"][id];
                    actor.height = json["h"].units();
                    if actor.angle == 0 && json["flip"].is_true() {
                        actor.angle = 90;
                    }
                    thing.placement = placed_upright(json, json);
                }
            }
        }
    }

    pub(super) fn gates(&mut self, scene: &mut Scene, room: &Json, layout: &Json, site: &Site) {
        let mut gates = FxHashMap::default();
        for member in room["stage"]["links"].members() {
            let refusal = self.optional_text(
                &member.value["locked"],
                &[&site.path, "stage.links.", &member.key, ".locked"],
            );
            gates.insert(
                &member.key,
                crate::game::Gate {
                    cond: self.cond(&member.value["if"], site.room),
                    refusal,
                },
            );
        }
        scene.gates = layout["walkLinks"]
            .members()
            .iter()
            .map(|link| gates.remove(&link.key).unwrap_or_default())
            .collect();
    }
}

/// Things along the back wall in two rows, exits as doors, and people on the floor. A crowded room gets wider.
pub(super) fn improvise(scene: &mut Scene, things: &mut [Thing], makes_floor: bool) {
    const COLUMN: f32 = 128.0;
    const WIDEST: f32 = 64_000.0;
    let is_person = |thing: &&mut Thing| thing.actor().is_some();
    let (people, mut others): (Vec<_>, Vec<_>) = things
        .iter_mut()
        .filter(|thing| thing.is_target || thing.actor().is_some())
        .partition(is_person);
    others.sort_by_key(|thing| thing.exit.is_some());
    let doors = others.iter().filter(|thing| thing.exit.is_some()).count();
    let on_wall = others.len() - doors;
    let wall_columns = if others.len() <= 5 {
        on_wall
    } else {
        on_wall.div_ceil(2)
    };
    let columns = (wall_columns + doors).max(1);
    if makes_floor {
        scene.size.x = scene
            .size
            .x
            .max(columns.max(people.len()) as f32 * COLUMN)
            .min(WIDEST);
        let (top, scale) = (
            scene.size.y * 0.6,
            Some([
                ScaleStop {
                    y: scene.size.y * 0.6,
                    factor: 0.8,
                },
                ScaleStop {
                    y: scene.size.y,
                    factor: 1.0,
                },
            ]),
        );
        let area = Shape::Rect(Rect {
            x: 0.0,
            y: top,
            w: scene.size.x,
            h: scene.size.y - top,
        });
        scene.floor = Floor::new(
            Grid::covering(scene.size),
            vec![Zone {
                area,
                ..open_zone(scene.size, scale)
            }],
            Vec::new(),
        );
    }
    let Point {
        x: width,
        y: height,
    } = scene.size;
    let place = |rect: Rect, anchor| {
        Some(Placement {
            form: Shape::Rect(rect),
            anchor,
            depth: None,
            approaches: Vec::new(),
        })
    };
    for (index, thing) in others.into_iter().enumerate() {
        let (column, bottom, tall) = match index.checked_sub(on_wall) {
            Some(door) => (wall_columns + door, 0.6, 0.42),
            None => (
                index % wall_columns,
                if index < wall_columns { 0.58 } else { 0.28 },
                0.22,
            ),
        };
        let feet = Point::new(
            (column as f32 + 0.5) * width / columns as f32,
            height * bottom,
        );
        thing.placement = place(
            Rect::standing(
                feet,
                (width / columns as f32 - 16.0).clamp(8.0, COLUMN + 16.0),
                height * tall,
            ),
            feet,
        );
    }
    let crowd = people.len() as f32;
    for (index, thing) in people.into_iter().enumerate() {
        let feet = Point::new((index as f32 + 0.25) * width / crowd, height * 0.88);
        thing.placement = place(Rect::standing(feet, 0.0, 0.0), feet);
    }
}
