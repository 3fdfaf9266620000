//! The lines that are said when nothing else answers an action.

use rustc_hash::FxHashMap;

use super::context::Context;
use crate::game::{Lines, SlotKind, Symbol, Table, TextId, Verb, VerbId};
use crate::load::format::{Line, Map};

/// A two-term `use` has lines of its own, and topics can be asked for without a `talk` verb.
const BESIDES_VERBS: [&str; 2] = ["use2", "talk"];
/// The verb that lends its lines to those that have none.
const LENDER: &str = "look";

/// Gives every verb its lines: its own, else borrowed ones, or advterm's if the game wrote none.
pub fn fallbacks(
    cx: &mut Context,
    written: Option<&Map<Vec<Line>>>,
    verbs: &Table<VerbId, Verb>,
) -> FxHashMap<Symbol, Lines> {
    let own = written.map(|written| own_lines(cx, written));
    let mut keys: Vec<Symbol> = verbs.values().map(|verb| verb.id).collect();
    keys.extend(BESIDES_VERBS.map(|key| cx.names.symbol(key)));
    let mut fallbacks = FxHashMap::default();
    for symbol in keys {
        let key = cx.names.text(symbol).to_owned();
        let lines = match &own {
            Some(own) => own.get(key.as_str()).or(own.get(LENDER)).cloned(),
            None => Some(supplied_lines(cx, &key)),
        };
        let last = cx.names.slot(SlotKind::Fallback, &key);
        if let Some(lines) = lines {
            fallbacks.insert(symbol, Lines { lines, last });
        }
    }
    fallbacks
}

/// The lists that are not empty, by verb.
fn own_lines<'w>(cx: &mut Context, written: &'w Map<Vec<Line>>) -> FxHashMap<&'w str, Vec<TextId>> {
    let mut own = FxHashMap::default();
    for entry in written {
        let lines = cx
            .texts
            .lines(&entry.value, &["rules/fallbacks.", &entry.key]);
        if !lines.is_empty() {
            own.insert(entry.key.as_str(), lines);
        }
    }
    own
}

fn supplied_lines(cx: &mut Context, key: &str) -> Vec<TextId> {
    let mut lines = Vec::new();
    for index in 0..cx.texts.own_defaults().fallback_lines(key).len() {
        let path = format!("rules/fallbacks.{key}[{index}]");
        lines.push(
            cx.texts
                .supplied(&[&path], |texts| texts.fallback_lines(key).get(index)),
        );
    }
    lines
}
