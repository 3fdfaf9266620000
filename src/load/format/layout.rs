//! web-scumm's layouts, which place the things that a room declares.

use crate::geometry::Point;
use crate::load::declare::{Entry, Map, Quiet, Text, Written, objects};

objects! {
    /// The geometry of one room.
    pub struct Layout("layout") {
        /// The room's width: 640 or more.
        "width" => width: Option<Written<f32>>,
        /// The lowest y of an approach point that advterm works out; 395 by default.
        "floor" => floor: Option<f32>,
        /// `[[Y, FACTOR], [Y, FACTOR]]`: the size of characters at the back and at the front.
        "scale" => scale: Option<[Point; 2]>,
        /// Named arrival points, `default` among them.
        "entries" => entries: Map<Point>,
        /// Named points that routes walk to.
        "points" => points: Map<Point>,
        /// The floor.
        "walk" => walk: Option<Written<Zone>>,
        /// Several floors by id, in place of `walk`.
        "walkZones" => zones: Option<Map<Zone>>,
        /// The only ways between zones, by id.
        "walkLinks" => links: Map<Link>,
        /// The place of each hotspot and exit.
        "hotspots" => hotspots: Map<PlacedHotspot>,
        /// The place of each prop.
        "props" => props: Map<PlacedUpright>,
        /// The place of each actor.
        "actors" => actors: Map<PlacedUpright>,
        ignoring ["layers", "occluders", "lights", "emitters"],
    }

    /// A floor.
    pub struct Zone("zone") {
        /// Its outline, as a polygon.
        "area" required => area: Vec<Point>,
        /// Polygons that cannot be walked on.
        "holes" => holes: Vec<Vec<Point>>,
        /// Replaces the layout's `scale` on this floor.
        "scale" => scale: Option<[Point; 2]>,
        /// Its height. Where floors overlap, the highest takes a click.
        "elevation" => elevation: f32,
        ignoring ["zoom"],
    }

    /// A way between two zones.
    pub struct Link("link") {
        /// Where it starts.
        "from" required => from: LinkEnd,
        /// Where it ends.
        "to" required => to: LinkEnd,
        /// It cannot be taken backward.
        "oneWay" => one_way: bool,
        ignoring ["mode", "ms", "anim", "facing"],
    }

    /// One end of a link.
    pub struct LinkEnd("link end") {
        /// The id of the zone.
        "zone" required => zone: Option<Text>,
        /// The point in it.
        "at" required => at: Point,
    }

    /// Where a hotspot or an exit is.
    pub struct PlacedHotspot("placed hotspot") {
        /// Its outline, as `[X, Y, W, H]`.
        "rect" => rect: Option<[f32; 4]>,
        /// Its outline as a polygon, in place of `rect`.
        "poly" => polygon: Option<Vec<Point>>,
        /// Where the hero stands to act on it.
        "approach" => approach: Option<Point>,
        ignoring ["face"],
    }

    /// Where a prop or an actor is.
    pub struct PlacedUpright("placed prop or actor") {
        /// The x of the middle of its base.
        "x" required => x: Option<f32>,
        /// The y of its base.
        "y" required => y: Option<f32>,
        /// Its height.
        "h" => height: Option<f32>,
        /// Its depth, in place of its y.
        "z" => depth: Option<f32>,
        /// Anything but false draws it in front of the furniture that it rests on.
        "on" => rests_on: Option<Quiet<bool>>,
        /// Where the hero stands to act on it.
        "approach" => approach: Option<Point>,
        /// An actor faces left.
        "flip" => faces_left: bool,
        /// It hangs down from its point.
        "flipV" => hangs: Option<bool>,
        /// A prop's place in some of its states.
        "states" => states: Map<PlacedUpright>,
        ignoring ["rot"],
    }
}

impl Layout {
    /// The floors that have ids. There are none if it has only `walk`.
    pub fn named_zones(&self) -> &[Entry<Zone>] {
        self.zones.as_deref().unwrap_or_default()
    }
}
