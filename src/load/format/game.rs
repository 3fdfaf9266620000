//! The keys of `game.json` and of a gamebook.

use super::Ty::{Bool, List, Map, Num, Object, OneOf, Opaque, Str};
use super::room::{IMAGE, ROOM};
use super::script::{DO, EFFECTS, IF, LINES, LISTENER, LOOK, NODE, RULE, SCRIPT};
use super::{COLOR, Keys, ONE_OR_MORE, POINT, STRS, Ty, VALUE, keys};

const PICTURES: &[&str] = &[
    "sprites",
    "mouths",
    "portrait",
    "palette",
    "paletteTolerance",
    "description",
    "offscreen",
    "fps",
    "glow",
];

static VERB: Keys = keys(
    "verb",
    2,
    &[
        ("id", Str),
        ("label", Str),
        ("join", Str),
        ("aliases", Str),
        ("key", Str),
        ("color", COLOR),
    ],
);
static VARIANT: Keys = keys("variant", 1, &[("if", IF), ("name", Str)]).ignoring(PICTURES);
static CHARACTER: Keys = keys(
    "character",
    0,
    &[
        ("name", Str),
        ("kind", ONE_OR_MORE),
        ("room", Str),
        ("refuse", Str),
        ("hug", Str),
        ("variants", List(&Object(&VARIANT))),
        ("color", COLOR),
        ("height", Num),
    ],
)
.ignoring(PICTURES);
static ITEM: Keys = keys(
    "item",
    0,
    &[
        ("name", Str),
        ("article", Str),
        ("aliases", Str),
        ("look", LOOK),
        ("kind", ONE_OR_MORE),
        ("description", Str),
        ("icon", Str),
        ("usable", Bool),
        ("effects", Object(&EFFECTS)),
        ("useMessage", Str),
        ("type", OneOf(&["permanent", "consumable"])),
        ("scene", Str),
    ],
)
.ignoring(&["image"]);
static KIND_RULE: Keys = keys(
    "kind rule",
    2,
    &[
        ("verb", ONE_OR_MORE),
        ("say", Str),
        ("id", Str),
        ("kind", Str),
        ("target", Str),
        ("item", ONE_OR_MORE),
    ],
);
static RULES: Keys = keys(
    "rules",
    0,
    &[
        ("fallbacks", Map(&LINES)),
        ("kinds", List(&Object(&KIND_RULE))),
        ("on", List(&Object(&RULE))),
    ],
);
static START: Keys = keys(
    "start",
    1,
    &[
        ("room", Str),
        ("inventory", STRS),
        ("flags", Map(&VALUE)),
        ("unlocked", STRS),
        ("intro", DO),
    ],
);
static PLAYER: Keys = keys(
    "player",
    0,
    &[("room", Str), ("inventory", STRS), ("used", STRS)],
);
static PLAYERS: Keys = keys(
    "players",
    1,
    &[
        ("ids", STRS),
        ("sharedInventory", Bool),
        ("start", Map(&Object(&PLAYER))),
        ("give", Str),
    ],
);
static MAP_REGION: Keys =
    keys("map region", 1, &[("name", Str), ("parent", Str)]).ignoring(&["image", "frame"]);
static PLACE: Keys = keys(
    "place",
    2,
    &[
        ("name", Str),
        ("room", Str),
        ("region", Str),
        ("news", IF),
        ("joins", Opaque),
    ],
)
.ignoring(&["pos", "portrait", "vehicle"]);
static MAP: Keys = keys(
    "map",
    0,
    &[
        ("start", Str),
        ("regions", Map(&Object(&MAP_REGION))),
        ("places", Map(&Object(&PLACE))),
    ],
)
.ignoring(&["music", "vehicles"]);
static TALK: Keys = keys(
    "globalTalk",
    0,
    &[("hug", Str), ("bye", Str), ("byeLine", Str)],
);
static CHECKPOINT: Keys = keys(
    "checkpoint",
    1,
    &[
        ("room", Str),
        ("inventory", STRS),
        ("flags", Map(&VALUE)),
        ("unlocked", STRS),
        ("props", Map(&Str)),
        ("where", Map(&Str)),
        ("used", STRS),
        ("seen", Opaque),
        ("active", Str),
        ("players", Map(&Object(&PLAYER))),
        ("goals", List(&IF)),
    ],
);
static OBJECTIVE: Keys = keys(
    "objective",
    2,
    &[
        ("title", Str),
        ("done", IF),
        ("optional", Bool),
        ("parent", Str),
    ],
);
const RENAMES: Ty = Map(&Str);
static MIGRATION: Keys = keys(
    "migration",
    1,
    &[
        ("from", Num),
        ("renameFlag", RENAMES),
        ("renameItem", RENAMES),
        ("renameRoom", RENAMES),
        ("renameProp", RENAMES),
        ("renameActor", RENAMES),
        ("renamePlace", RENAMES),
        ("renameCounter", RENAMES),
        ("renameSeen", RENAMES),
        ("renameScript", RENAMES),
        ("renameScriptStep", Map(&RENAMES)),
        ("renameCharacter", RENAMES),
        ("renamePlayer", RENAMES),
        ("dropItem", STRS),
        ("dropFlag", STRS),
        ("dropCounter", STRS),
        ("dropSeen", STRS),
        ("dropScript", STRS),
    ],
);
static SIGNAL: Keys = keys("signal", 1, &[("id", Str), ("once", Bool)]).ignoring(&["*"]);
static REALITY: Keys = keys("reality", 0, &[("signals", List(&Object(&SIGNAL)))]).ignoring(&["*"]);
static PERK: Keys = keys(
    "perk",
    2,
    &[("id", Str), ("name", Str), ("description", Str)],
);
const PERKS: (&str, Ty) = ("perks", List(&Object(&PERK)));
static SHEET: Keys = keys(
    "sheet",
    0,
    &[
        ("points", Num),
        ("perkPoints", Num),
        PERKS,
        ("strength", Num),
        ("dexterity", Num),
        ("intelligence", Num),
        ("health", Num),
        ("sanity", Num),
    ],
);
static INPUT: Keys = keys("input", 0, &[("exitOnTap", Bool)]);
static TITLE_SCREEN: Keys =
    keys("titleScreen", 0, &[("footer", Str), ("art", IMAGE)]).ignoring(&["*"]);
static LINT: Keys = keys("lint", 0, &[("ignore", STRS)]).ignoring(&["*"]);
static I18N: Keys = keys("i18n", 0, &[("same", STRS)]).ignoring(&["*"]);
const ITEMS: (&str, Ty) = ("items", Map(&Object(&ITEM)));
const NODES: (&str, Ty) = ("nodes", Map(&Object(&NODE)));

pub static GAME: Keys = keys(
    "game",
    3,
    &[
        ("id", Str),
        ("title", Str),
        ("start", Object(&START)),
        ("rooms", List(&Object(&ROOM))),
        ("lang", Str),
        ("schemaVersion", Num),
        ("saveVersion", Num),
        ("hero", Str),
        ("players", Object(&PLAYERS)),
        ("hintItem", Str),
        ("hintVoice", Str),
        ("verbs", List(&Object(&VERB))),
        ("characters", Map(&Object(&CHARACTER))),
        ITEMS,
        ("map", Object(&MAP)),
        ("rules", Object(&RULES)),
        ("scripts", List(&Object(&SCRIPT))),
        ("events", List(&Object(&LISTENER))),
        ("globalTalk", Object(&TALK)),
        ("checkpoints", Map(&Object(&CHECKPOINT))),
        ("invariants", List(&IF)),
        ("objectives", Map(&Object(&OBJECTIVE))),
        ("migrations", List(&Object(&MIGRATION))),
        ("input", Object(&INPUT)),
        ("remix", Opaque),
        ("reality", Object(&REALITY)),
        ("sheet", Object(&SHEET)),
        NODES,
        ("size", POINT),
        ("menuScene", Str),
        ("ui", Map(&Opaque)),
        ("credits", STRS),
        ("titleScreen", Object(&TITLE_SCREEN)),
        ("actorGap", Num),
        ("lint", Object(&LINT)),
        ("i18n", Object(&I18N)),
    ],
)
.ignoring(&[
    "renderer",
    "audio",
    "skin",
    "ending",
    "saves",
    "settings",
    "creditsScreen",
    "offline",
    "assetBudgets",
    "speedrun",
    "variant",
]);

pub const BOOKS: Ty = Map(&Object(&BOOK));
static BOOK: Keys = keys(
    "book",
    1,
    &[
        NODES,
        ("title", Str),
        PERKS,
        ITEMS,
        ("ui", Map(&Opaque)),
        ("credits", Map(&VALUE)),
    ],
);
