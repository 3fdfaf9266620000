//! Geometry from a web-scumm layout.

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::conditions::cond;
use super::context::Context;
use super::shapes::{open_zone, polygon};
use super::site::Site;
use super::things::FACING_LEFT;
use crate::game::{Gate, Placement, Role, StatePlacement, Symbol, Thing};
use crate::geometry::{Floor, Grid, Link, LinkEnd, Point, Rect, ScaleStop, Shape, Zone};
use crate::load::format::{self, Layout, PlacedHotspot, PlacedUpright};
use crate::load::problem::Problem;
use crate::load::reader::Reader;

/// What a link calls the floor of a layout that has no `walkZones`.
const ONLY_ZONE: &str = "main";
const USUAL_HEIGHT: f32 = 32.0;
/// The proportions of a prop with no picture to measure.
const SQUARE: f32 = 1.0;
/// How far in front of its own feet a prop is drawn when it rests on furniture.
const ON_FURNITURE: f32 = 200.0;

/// The floor of a scene of this size.
pub fn floor(cx: &mut Context, layout: &Layout, size: Point) -> Floor {
    let named = layout.named_zones().iter().take(u16::MAX.into());
    let mut zones: Vec<Zone> = named.map(|entry| zone(&entry.value, layout)).collect();
    if zones.is_empty() {
        zones.push(match &layout.walk {
            Some(walk) => zone(walk, layout),
            None => open_zone(size, layout.scale.map(scale)),
        });
    }
    let ids = layout.named_zones().iter().map(|zone| zone.key.as_str());
    let numbers: FxHashMap<&str, usize> = ids.zip(0..).collect();
    let mut links = Vec::new();
    for entry in &layout.links {
        let link = &entry.value;
        links.push(Link {
            ends: [&link.from, &link.to].map(|end| link_end(cx, end, &numbers)),
            one_way: link.one_way,
        });
    }
    Floor::new(Grid::covering(size), zones, links)
}

fn scale(stops: [Point; 2]) -> [ScaleStop; 2] {
    stops.map(|Point { x: y, y: factor }| ScaleStop { y, factor })
}

fn zone(written: &format::Zone, layout: &Layout) -> Zone {
    let origin = Point::default();
    Zone {
        area: polygon(&written.area, origin),
        holes: written
            .holes
            .iter()
            .map(|hole| polygon(hole, origin))
            .collect(),
        elevation: written.elevation,
        scale: written.scale.or(layout.scale).map(scale),
    }
}

fn link_end(cx: &mut Context, end: &format::LinkEnd, zones: &FxHashMap<&str, usize>) -> LinkEnd {
    let mut zone = 0;
    if let Some(id) = &end.zone {
        if let Some(&index) = zones.get(id.as_str()) {
            zone = index as u16;
        } else if !zones.is_empty() || id.as_str() != ONLY_ZONE {
            let message = format!("unknown zone `{id}`");
            let fix = "name one of `walkZones`";
            cx.findings
                .report(Problem::error("unknown-zone", id.origin, message, fix));
        }
    }
    LinkEnd { zone, at: end.at }
}

/// A gate for each of the layout's links, from the room's `stage`.
pub fn gates(cx: &mut Context, room: &format::Room, site: &Site) -> Vec<Gate> {
    let mut written = FxHashMap::default();
    for entry in &room.stage.links {
        let path = [&site.path, "stage.links.", &entry.key, ".locked"];
        let gate = Gate {
            refusal: cx.texts.optional(&entry.value.locked, &path),
            cond: cond(cx, &entry.value.condition, site.room),
        };
        written.insert(entry.key.as_str(), gate);
    }
    let Some(layout) = &room.layout else {
        return Vec::new();
    };
    let links = layout.links.iter();
    links
        .map(|link| written.remove(link.key.as_str()).unwrap_or_default())
        .collect()
}

/// Gives each thing the place that the layout has for it, if it has one.
pub fn place(cx: &mut Context, reader: &mut Reader, layout: &Layout, things: &mut [Thing]) {
    let hotspots = layout.hotspots.by_id();
    let props = layout.props.by_id();
    let actors = layout.actors.by_id();
    for thing in things {
        let id = cx.names.text(thing.id);
        match &mut thing.role {
            Role::Hotspot => thing.placement = hotspots.get(id).copied().and_then(hotspot),
            Role::Prop => {
                if let Some(&usual) = props.get(id) {
                    place_prop(cx, reader, usual, thing);
                }
            }
            Role::Actor(actor) => {
                let Some(&placed) = actors.get(id) else {
                    continue;
                };
                actor.height = placed.height;
                if actor.angle == 0 && placed.faces_left {
                    actor.angle = FACING_LEFT;
                }
                thing.placement = upright(placed, placed, SQUARE);
            }
        }
    }
}

/// A state has a place of its own if the layout moves it, or if its picture has another shape.
fn place_prop(cx: &mut Context, reader: &mut Reader, usual: &PlacedUpright, prop: &mut Thing) {
    let mut ratio_of = |asset: &str| reader.gallery.ratio(&mut reader.finder, asset);
    let usual_ratio = prop.picture.as_deref().and_then(&mut ratio_of);
    let usual_ratio = usual_ratio.unwrap_or(SQUARE);
    prop.placement = upright(usual, usual, usual_ratio);

    let mut states: IndexMap<Symbol, (&PlacedUpright, f32)> = IndexMap::new();
    for entry in &usual.states {
        states.insert(cx.names.symbol(&entry.key), (&entry.value, usual_ratio));
    }
    for shown in &prop.state_pictures {
        if let Some(ratio) = ratio_of(&shown.picture) {
            states.entry(shown.state).or_insert((usual, ratio)).1 = ratio;
        }
    }
    for (state, (placed, ratio)) in states {
        if let Some(placement) = upright(usual, placed, ratio) {
            prop.state_placements
                .push(StatePlacement { state, placement });
        }
    }
}

fn hotspot(placed: &PlacedHotspot) -> Option<Placement> {
    let form = match &placed.polygon {
        Some(points) => polygon(points, Point::default()),
        None => {
            let [x, y, w, h] = placed.rect?;
            Shape::Rect(Rect { x, y, w, h })
        }
    };
    Some(Placement {
        anchor: form.bounds().centre(),
        form,
        // A hotspot is part of the backdrop, behind everything that stands in the room.
        depth: Some(0.0),
        approaches: Vec::from_iter(placed.approach),
    })
}

/// A prop or an actor, `ratio` times as wide as it is tall. `state` may replace some of the fields
/// of `usual`.
fn upright(usual: &PlacedUpright, state: &PlacedUpright, ratio: f32) -> Option<Placement> {
    let anchor = Point::new(state.x.or(usual.x)?, state.y.or(usual.y)?);
    let height = state.height.or(usual.height).unwrap_or(USUAL_HEIGHT);
    let mut base = anchor;
    if state.hangs.or(usual.hangs) == Some(true) {
        base.y += height;
    }
    let mut depth = state.depth.or(usual.depth);
    let rests_on_furniture = usual
        .rests_on
        .as_ref()
        .is_some_and(|on| **on != Some(false));
    if depth.is_none() && rests_on_furniture {
        depth = usual.y.map(|y| y + ON_FURNITURE);
    }
    Some(Placement {
        form: Shape::Rect(Rect::standing(base, height * ratio, height)),
        anchor,
        depth,
        approaches: Vec::from_iter(state.approach.or(usual.approach)),
    })
}
