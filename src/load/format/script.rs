//! The keys of conditions, commands, rules and passages.

use super::Ty::{Bool, Either, Keyed, List, Map, Num, Object, OneOf, Opaque, Str, Tuple};
use super::{AT, Keys, ONE_OR_MORE, STRS, Ty, VALUE, keys};

const PAIR: Ty = Tuple(&[Str, Str]);
pub const STAT: Ty = OneOf(&["strength", "dexterity", "intelligence", "health", "sanity"]);

pub static CONDITIONS: [Keys; 14] = [
    keys(
        "flag",
        1,
        &[("flag", Str), ("eq", VALUE), ("gte", Num), ("lt", Num)],
    ),
    keys("has", 1, &[("has", Str)]),
    keys("not", 1, &[("not", IF)]),
    keys("all", 1, &[("all", List(&IF))]),
    keys("any", 1, &[("any", List(&IF))]),
    keys("room", 1, &[("room", Str)]),
    keys("visited", 1, &[("visited", Str)]),
    keys("prop", 1, &[("prop", PAIR)]),
    keys("unlocked", 1, &[("unlocked", Str)]),
    keys("seen", 1, &[("seen", Str)]),
    keys("actorIn", 1, &[("actorIn", PAIR)]),
    keys("player", 1, &[("player", Str)]),
    keys("perk", 1, &[("perk", Str)]),
    keys("stat", 1, &[("stat", STAT), ("gte", Num), ("lt", Num)]),
];
pub const IF: Ty = Either(&[Str, Keyed("condition", || &CONDITIONS)]);

pub const COMMAND: Ty = Either(&[Str, Keyed("command", || &COMMANDS)]);
pub const DO: Ty = List(&COMMAND);
const BRANCHES: Ty = List(&DO);

pub static COMMANDS: [Keys; 62] = [
    keys("say", 1, &[("say", PAIR), ("id", Str), ("shout", Bool)]).ignoring(&["voice"]),
    keys("set", 1, &[("set", Either(&[Str, Tuple(&[Str, VALUE])]))]),
    keys("gain", 1, &[("gain", Str)]),
    keys("lose", 1, &[("lose", Str)]),
    keys("if", 1, &[("if", IF), ("then", DO), ("else", DO)]),
    keys("toast", 1, &[("toast", Str), ("id", Str)]),
    keys("used", 1, &[("used", ONE_OR_MORE)]),
    keys("unset", 1, &[("unset", Str)]),
    keys("inc", 1, &[("inc", Str), ("by", Num)]),
    keys("prop", 1, &[("prop", PAIR)]),
    keys("show", 1, &[("show", Str)]).ignoring(&["fade"]),
    keys("hide", 1, &[("hide", Str)]).ignoring(&["fade"]),
    keys("unlock", 1, &[("unlock", Str)]),
    keys("goto", 1, &[("goto", Str), ("at", AT)]),
    keys("scene", 1, &[("scene", Str)]),
    keys("map", 1, &[("map", Bool)]),
    keys("moveActor", 1, &[("moveActor", PAIR), ("at", AT)]),
    keys("once", 1, &[("once", DO), ("id", Str), ("key", Str)]),
    keys("nth", 1, &[("nth", BRANCHES), ("id", Str), ("key", Str)]),
    keys(
        "cycle",
        1,
        &[("cycle", BRANCHES), ("id", Str), ("key", Str)],
    ),
    keys(
        "random",
        1,
        &[("random", BRANCHES), ("id", Str), ("key", Str)],
    ),
    keys("choice", 1, &[("choice", List(&Object(&OPTION)))]),
    keys("talk", 1, &[("talk", Str)]),
    keys("hint", 1, &[("hint", Bool)]),
    keys("cutscene", 1, &[("cutscene", DO)]),
    keys("guide", 1, &[("guide", Object(&GUIDE)), ("id", Str)]),
    keys("phone", 1, &[("phone", ONE_OR_MORE), ("do", DO)]),
    keys(
        "minigame",
        1,
        &[("minigame", Str), ("params", Opaque), ("then", DO)],
    ),
    keys("parallel", 1, &[("parallel", BRANCHES)]),
    keys("anim", 1, &[("anim", PAIR), ("ms", Num), ("at", Map(&DO))]),
    keys("play", 1, &[("play", PAIR)]),
    keys("custom", 1, &[("custom", Str), ("args", Opaque)]),
    keys("emit", 1, &[("emit", Str)]),
    keys("wait", 1, &[("wait", Num)]),
    keys("waitEvent", 1, &[("waitEvent", Str)]),
    keys("waitUntil", 1, &[("waitUntil", IF)]),
    keys("startScript", 1, &[("startScript", Str)]),
    keys("stopScript", 1, &[("stopScript", Str)]),
    keys("switchPlayer", 1, &[("switchPlayer", Str)]),
    keys("transfer", 1, &[("transfer", PAIR)]),
    keys("end", 1, &[("end", Bool), ("keepPlaying", Bool)]),
    keys("ending", 1, &[("ending", Bool), ("after", DO)]),
    keys("reveal", 1, &[("reveal", Bool), ("after", DO)]),
    keys(
        "test",
        1,
        &[("test", Object(&TEST)), ("then", DO), ("else", DO)],
    ),
    keys("effects", 1, &[("effects", Object(&EFFECTS))]),
    keys("node", 1, &[("node", Str)]),
    keys("front", 1, &[("front", Str)]),
    keys("walk", 1, &[("walk", AT), ("who", Str)]),
    keys(
        "place",
        1,
        &[("place", Opaque), ("who", Str), ("face", Str)],
    ),
    keys("face", 1, &[("face", Str), ("who", Str)]),
    keys("sfx", 1, &[("sfx", Opaque), ("caption", Str), ("id", Str)]),
    keys("suspendScript", 1, &[("suspendScript", Str)]),
    keys("resumeScript", 1, &[("resumeScript", Str)]),
    decoration(&[("pose", Opaque)]),
    decoration(&[("camera", Opaque)]),
    decoration(&[("music", Opaque)]),
    decoration(&[("shake", Opaque)]),
    decoration(&[("stopAnim", Opaque)]),
    decoration(&[("launch", Opaque)]),
    decoration(&[("spring", Opaque)]),
    decoration(&[("path", Opaque)]),
    decoration(&[("follow", Opaque)]),
];

/// Sound and motion, whose other keys raise no warning.
const fn decoration(used: &'static [(&'static str, Ty)]) -> Keys {
    keys(used[0].0, 1, used).ignoring(&["*"])
}

static GUIDE: Keys = keys("guide", 3, &[("verb", Str), ("target", Str), ("say", Str)]);
static TEST: Keys = keys("test", 2, &[("stat", STAT), ("difficulty", Num)]);
static GIFT: Keys = keys(
    "effect item",
    1,
    &[
        ("id", Str),
        ("name", Str),
        ("type", OneOf(&["permanent", "consumable", "consume"])),
    ],
);
pub static EFFECTS: Keys = keys(
    "effects",
    0,
    &[
        ("health", Num),
        ("sanity", Num),
        ("items", List(&Object(&GIFT))),
        ("flags", STRS),
    ],
);
pub static REQUIREMENTS: Keys = keys(
    "requirements",
    0,
    &[
        ("items", STRS),
        ("flags", STRS),
        ("notFlags", STRS),
        ("perks", STRS),
    ],
);

const NEEDS: (&str, Ty) = ("requirements", Object(&REQUIREMENTS));
const GIVES: (&str, Ty) = ("effects", Object(&EFFECTS));

static OPTION: Keys = keys(
    "option",
    1,
    &[
        ("text", Str),
        ("id", Str),
        ("if", IF),
        ("once", Bool),
        ("do", DO),
        NEEDS,
        GIVES,
    ],
)
.ignoring(&["img"]);
pub static TOPIC: Keys = keys(
    "topic",
    1,
    &[
        ("topic", Str),
        ("id", Str),
        ("if", IF),
        ("do", DO),
        NEEDS,
        GIVES,
    ],
);
const RULE_KEYS: &[(&str, Ty)] = &[
    ("verb", ONE_OR_MORE),
    ("a", ONE_OR_MORE),
    ("b", ONE_OR_MORE),
    ("id", Str),
    ("if", IF),
    ("do", DO),
    NEEDS,
    GIVES,
];
pub static RULE: Keys = keys("rule", 2, RULE_KEYS).ignoring(&["exit"]);
pub static ACTION: Keys = keys("action", 0, RULE_KEYS);
pub static SCRIPT: Keys = keys(
    "script",
    2,
    &[
        ("id", Str),
        ("do", DO),
        ("while", IF),
        ("loop", Bool),
        ("stepIds", STRS),
        ("route", Opaque),
        ("manual", Opaque),
    ],
);
pub static LISTENER: Keys = keys(
    "listener",
    2,
    &[
        ("on", Str),
        ("do", DO),
        ("id", Str),
        ("if", IF),
        ("once", Bool),
    ],
);

static LINE: Keys = keys("line", 1, &[("text", Str), ("id", Str)]).ignoring(&["voice"]);
pub const LINES: Ty = List(&Either(&[Str, Object(&LINE)]));
pub const LOOK: Ty = Either(&[Str, LINES]);

static CHOICE: Keys = keys(
    "choice",
    2,
    &[
        ("text", Str),
        ("next", Str),
        ("oneshot", Bool),
        ("test", Object(&TEST)),
        NEEDS,
        GIVES,
    ],
);
pub static NODE: Keys = keys(
    "node",
    1,
    &[("text", Str), ("choices", List(&Object(&CHOICE)))],
)
.ignoring(&["image", "music", "musicLoop"]);

static CUSTOM: Keys =
    keys("custom command", 0, &[("effects", DO), ("pure", Bool)]).ignoring(&["description"]);
pub const COMMANDS_FILE: Ty = Map(&Either(&[DO, Object(&CUSTOM)]));
