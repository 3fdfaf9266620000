//! The keys of rooms, regions and layouts.

use super::Ty::{Action, Bool, Either, Keyed, List, Map, Num, Object, OneOf, Opaque, Str, Tuple};
use super::script::{DO, IF, LINES, LISTENER, LOOK, REQUIREMENTS, RULE, SCRIPT, TOPIC};
use super::{AT, COLOR, Keys, ONE_OR_MORE, POINT, POINTS, STRS, Ty, keys};

static SHAPES: [Keys; 4] = [
    keys("rect", 1, &[("rect", POINT), ("at", POINT)]),
    keys("circle", 1, &[("circle", Num), ("at", POINT)]),
    keys("ellipse", 1, &[("ellipse", POINT), ("at", POINT)]),
    keys("polygon", 1, &[("polygon", POINTS), ("at", POINT)]),
];
const ONE_SHAPE: Ty = Keyed("shape", || &SHAPES);
const SHAPE: Ty = Either(&[ONE_SHAPE, List(&Either(&[ONE_SHAPE, List(&ONE_SHAPE)]))]);

static ANIMATION: Keys = keys(
    "animation",
    1,
    &[("frames", List(&ONE_OR_MORE)), ("ms", Num)],
);
pub const IMAGE: Ty = Either(&[Str, STRS, Object(&ANIMATION)]);
const IMAGES: Ty = Either(&[Str, List(&IMAGE), Object(&ANIMATION)]);

const NAME: (&str, Ty) = ("name", Str);
const ARTICLE: (&str, Ty) = ("article", Str);
const ALIASES: (&str, Ty) = ("aliases", Str);
const KIND: (&str, Ty) = ("kind", ONE_OR_MORE);
const VISIBLE: (&str, Ty) = ("visible", IF);
const DEFAULT_VERB: (&str, Ty) = ("defaultVerb", Str);
const ON_TAP: (&str, Ty) = ("onTap", OneOf(&["go", "walk"]));

static REGION: Keys = keys(
    "region",
    1,
    &[
        ("id", Str),
        NAME,
        ARTICLE,
        ALIASES,
        KIND,
        VISIBLE,
        DEFAULT_VERB,
        ON_TAP,
        ("description", Str),
        ("look", LOOK),
        ("color", COLOR),
        ("position", POINT),
        ("shape", SHAPE),
        ("image", IMAGE),
        ("distance", Num),
        ("boundary", SHAPE),
        ("goto", POINTS),
        ("actions", List(&Action)),
        ("init", DO),
        ("exit", DO),
        ("press", DO),
        ("release", DO),
        ("in", DO),
        ("out", DO),
        ("character", Str),
        ("angle", Num),
        ("orientation", Num),
        ("imageStand", IMAGES),
        ("imageWalk", IMAGES),
        ("time", Num),
        ("mouse", Either(&[Bool, Num])),
        ("start", DO),
        ("stop", DO),
    ],
);

static HOTSPOT: Keys = keys(
    "hotspot",
    0,
    &[NAME, ARTICLE, ALIASES, KIND, VISIBLE, DEFAULT_VERB, ON_TAP],
)
.ignoring(&["exit"]);
static EXIT: Keys = keys(
    "exit",
    1,
    &[
        ("to", Str),
        NAME,
        ARTICLE,
        ALIASES,
        KIND,
        VISIBLE,
        DEFAULT_VERB,
        ON_TAP,
        ("entry", AT),
        ("if", IF),
        ("locked", Str),
        ("verbs", STRS),
        ("oneWay", Bool),
        ("requirements", Object(&REQUIREMENTS)),
    ],
)
.ignoring(&["sfx"]);
static PROP_ANIM: Keys = keys(
    "prop animation",
    0,
    &[("frames", List(&Opaque)), ("loop", Bool), ("at", Map(&DO))],
)
.ignoring(&["fps"]);
static PROP: Keys = keys(
    "prop",
    0,
    &[
        NAME,
        ARTICLE,
        ALIASES,
        KIND,
        VISIBLE,
        DEFAULT_VERB,
        ON_TAP,
        ("states", Map(&Opaque)),
        ("initial", Str),
        ("anims", Map(&Object(&PROP_ANIM))),
    ],
)
.ignoring(&["img"]);
static ACTOR: Keys = keys(
    "actor",
    1,
    &[
        ("char", Str),
        NAME,
        ARTICLE,
        ALIASES,
        VISIBLE,
        DEFAULT_VERB,
        ON_TAP,
        ("interactive", Bool),
        ("facing", Str),
    ],
)
.ignoring(&["pose"]);
static HINT: Keys = keys("hint", 2, &[("until", IF), ("lines", LINES), ("id", Str)]);
static GATE: Keys = keys("stage link", 0, &[("if", IF), ("locked", Str)]).ignoring(&["*"]);
static STAGE: Keys = keys("stage", 0, &[("links", Map(&Object(&GATE)))]).ignoring(&["*"]);

/// The keys that give a room its geometry without a layout.
pub const SCENE_KEYS: [&str; 9] = [
    "regions",
    "boundary",
    "size",
    "offset",
    "frontScale",
    "backScale",
    "perspective",
    "entries",
    "image",
];

pub static ROOM: Keys = keys(
    "room",
    1,
    &[
        ("id", Str),
        NAME,
        ("description", Str),
        ("hero", Bool),
        ("hotspots", Map(&Object(&HOTSPOT))),
        ("props", Map(&Object(&PROP))),
        ("actors", Map(&Object(&ACTOR))),
        ("exits", Map(&Object(&EXIT))),
        ("look", Map(&LOOK)),
        ("on", List(&Object(&RULE))),
        ("talk", Map(&List(&Object(&TOPIC)))),
        ("hints", List(&Object(&HINT))),
        ("onEnter", DO),
        ("init", DO),
        ("exit", DO),
        ("scripts", List(&Object(&SCRIPT))),
        ("events", List(&Object(&LISTENER))),
        ("stage", Object(&STAGE)),
        ("layout", Object(&LAYOUT)),
        ("regions", List(&Object(&REGION))),
        ("boundary", SHAPE),
        ("size", POINT),
        ("offset", POINT),
        ("frontScale", Num),
        ("backScale", Num),
        ("perspective", Num),
        ("entries", Map(&POINT)),
        ("image", IMAGE),
        ("background", COLOR),
    ],
)
.ignoring(&["decor", "music", "renderer", "furniture", "anchors"]);

const SCALE: (&str, Ty) = ("scale", Tuple(&[POINT, POINT]));
static ZONE: Keys = keys(
    "zone",
    1,
    &[
        ("area", POINTS),
        ("holes", List(&POINTS)),
        SCALE,
        ("elevation", Num),
    ],
)
.ignoring(&["zoom"]);
static LINK_END: Keys = keys("link end", 2, &[("zone", Str), ("at", POINT)]);
static LINK: Keys = keys(
    "link",
    2,
    &[
        ("from", Object(&LINK_END)),
        ("to", Object(&LINK_END)),
        ("oneWay", Bool),
    ],
)
.ignoring(&["mode", "ms", "anim", "facing"]);
static AREA: Keys = keys(
    "placed hotspot",
    0,
    &[
        ("rect", Tuple(&[Num, Num, Num, Num])),
        ("poly", POINTS),
        ("approach", POINT),
    ],
)
.ignoring(&["face"]);
static STANDING: Keys = keys(
    "placed prop or actor",
    2,
    &[
        ("x", Num),
        ("y", Num),
        ("h", Num),
        ("z", Num),
        ("on", Opaque),
        ("approach", POINT),
        ("flip", Bool),
        ("flipV", Bool),
        ("states", Map(&Object(&STANDING))),
    ],
)
.ignoring(&["rot"]);

pub static LAYOUT: Keys = keys(
    "layout",
    0,
    &[
        ("width", Num),
        ("floor", Num),
        SCALE,
        ("entries", Map(&POINT)),
        ("walk", Object(&ZONE)),
        ("walkZones", Map(&Object(&ZONE))),
        ("walkLinks", Map(&Object(&LINK))),
        ("hotspots", Map(&Object(&AREA))),
        ("props", Map(&Object(&STANDING))),
        ("actors", Map(&Object(&STANDING))),
    ],
)
.ignoring(&["layers", "occluders", "lights", "emitters"]);

pub static ROOM_FILE: Keys = keys(
    "room file",
    1,
    &[("room", Object(&ROOM)), ("layout", Object(&LAYOUT))],
);
