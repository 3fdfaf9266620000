//! The game's verbs, or the usual nine, whose words are in `lang/`.

use super::color::color;
use super::context::Context;
use super::ids::Catalog;
use super::names::Names;
use super::site::or_empty;
use crate::game::{KnownVerbs, Origin, Rgb, Table, Verb, VerbId};
use crate::load::format::{self, Written};

const ROSE: Rgb = [230, 110, 140];
const BLUE: Rgb = [90, 160, 230];
const GOLD: Rgb = [210, 170, 60];
const GREEN: Rgb = [110, 190, 90];
const VIOLET: Rgb = [170, 130, 230];
const ORANGE: Rgb = [230, 140, 70];
const TEAL: Rgb = [70, 190, 190];

const USUAL_VERBS: [(&str, Rgb); 9] = [
    ("give", ROSE),
    ("open", BLUE),
    ("close", BLUE),
    ("take", GOLD),
    ("look", GREEN),
    ("talk", VIOLET),
    ("use", ORANGE),
    ("push", TEAL),
    ("pull", TEAL),
];
const TWO_TERM_VERBS: [&str; 2] = ["use", "give"];
const EXIT_VERBS: [&str; 7] = ["use", "open", "walk", "go", "enter", "push", "pull"];
const NEVER_EXIT_VERBS: [&str; 4] = ["look", "talk", "give", "take"];

/// Compiles the verbs, and declares their ids.
pub fn verbs(cx: &mut Context, written: Option<&[Written<format::Verb>]>) -> Table<VerbId, Verb> {
    if let Some(written) = written {
        cx.ids
            .verbs
            .declare_in_order(written.iter().map(|verb| verb.id.as_ref()));
        return written.iter().map(|verb| own_verb(cx, verb)).collect();
    }
    let mut verbs = Table::default();
    for (id, color) in USUAL_VERBS {
        let verb = verbs.push(usual_verb(cx, id, color));
        cx.ids.verbs.insert(id, verb);
    }
    verbs
}

fn own_verb(cx: &mut Context, verb: &Written<format::Verb>) -> Verb {
    let id = or_empty(&verb.id);
    Verb {
        id: cx.names.symbol(id),
        label: cx.texts.add(&verb.label, &["verb:", id, "/label"]),
        join: cx.texts.optional(&verb.join, &["verb:", id, "/join"]),
        key: cx.texts.optional(&verb.key, &["verb:", id, "/key"]),
        aliases: cx
            .texts
            .per_language(&verb.aliases, &["verb:", id, "/aliases"]),
        color: color(cx, &verb.color),
        origin: verb.origin,
    }
}

fn usual_verb(cx: &mut Context, id: &str, color: Rgb) -> Verb {
    let texts = &mut cx.texts;
    let label = texts.supplied(&["verb:", id, "/label"], |all| {
        Some(&all.verbs.get(id)?.label)
    });
    let key = texts.supplied(&["verb:", id, "/key"], |all| Some(&all.verbs.get(id)?.key));
    let join = TWO_TERM_VERBS.contains(&id).then(|| {
        texts.supplied(&["verb:", id, "/join"], |all| {
            all.verbs.get(id)?.join.as_ref()
        })
    });
    Verb {
        id: cx.names.symbol(id),
        label,
        join,
        key: Some(key),
        aliases: texts.per_language(&None, &["verb:", id, "/aliases"]),
        color: Some(color),
        origin: Origin::default(),
    }
}

/// The verbs that mean something to the engine.
pub fn known_verbs(declared: &Catalog<VerbId>) -> KnownVerbs {
    KnownVerbs {
        look: declared.get("look"),
        talk: declared.get("talk"),
        give: declared.get("give"),
        use_: declared.get("use"),
        take: declared.get("take"),
    }
}

/// The verbs that can take a second term.
pub fn two_term_verbs(declared: &Catalog<VerbId>) -> Vec<VerbId> {
    TWO_TERM_VERBS
        .iter()
        .filter_map(|id| declared.get(id))
        .collect()
}

/// The verbs that go through an exit that names none. A game that has none of the usual ones gets
/// all that could.
pub fn exit_verbs(
    declared: &Catalog<VerbId>,
    verbs: &Table<VerbId, Verb>,
    names: &Names,
) -> Vec<VerbId> {
    let mut found: Vec<VerbId> = EXIT_VERBS
        .iter()
        .filter_map(|id| declared.get(id))
        .collect();
    if found.is_empty() {
        for (id, verb) in verbs.iter() {
            if !NEVER_EXIT_VERBS.contains(&names.text(verb.id)) {
                found.push(id);
            }
        }
    }
    found
}
