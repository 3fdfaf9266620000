//! The `?` lines. One that matches nothing fails, so that a misspelt path cannot pass as `null`.

use libtest_mimic::Failed;
use serde_json::{Value, json};

use crate::rig::Rig;

/// The fields that a reply leaves out when they do not apply.
const OPTIONAL: [&str; 3] = ["source", "view", "nextTick"];

/// Like a JSON pointer, but a list may also be indexed by `last` or an entry's `id`, or mapped
/// with `*`.
fn find(value: &Value, path: &[&str]) -> Option<Value> {
    let [key, rest @ ..] = path else {
        return Some(value.clone());
    };
    let Some(list) = value.as_array() else {
        return find(value.get(key)?, rest);
    };
    let entry = match (*key, key.parse::<usize>()) {
        ("*", _) => return list.iter().map(|entry| find(entry, rest)).collect(),
        ("last", _) => list.last(),
        (_, Ok(index)) => list.get(index),
        (id, _) => list.iter().find(|entry| entry["id"] == id),
    };
    find(entry?, rest)
}

fn find_path(value: &Value, path: &str) -> Option<Value> {
    find(value, &path.split('/').collect::<Vec<_>>())
}

pub fn of_reply(reply: &Value, path: &str) -> String {
    match find_path(reply, path) {
        Some(found) => found.to_string(),
        None if reply.is_object() && OPTIONAL.contains(&path) => "null".into(),
        None => panic!("`? {path}` matches nothing"),
    }
}

pub fn of_state(rig: &Rig, path: &str) -> String {
    let state = json!({ "state": rig.session.play.debug_state() });
    match find_path(&state, path) {
        Some(found) => found.to_string(),
        None => panic!("`? {path}` matches nothing"),
    }
}

pub fn of_screen(rig: &Rig, query: &str) -> String {
    let (name, argument) = query.split_once(' ').unwrap_or((query, ""));
    match name {
        "screen" => rig.rows().iter().map(|row| format!("\n|{row}")).collect(),
        "row" => rig.rows()[argument.parse::<usize>().unwrap()].clone(),
        "shows" => rig
            .rows()
            .iter()
            .any(|row| row.contains(argument))
            .to_string(),
        "cursor" => cursor(rig.terminal.screen()),
        "cell" => cell(rig.terminal.screen(), argument),
        _ => of_state(rig, query),
    }
}

fn cursor(screen: &vt100::Screen) -> String {
    if screen.hide_cursor() {
        return "hidden".into();
    }
    let (row, column) = screen.cursor_position();
    format!("{column},{row}")
}

fn cell(screen: &vt100::Screen, place: &str) -> String {
    let (column, row) = place.split_once(',').unwrap();
    let cell = screen
        .cell(row.parse().unwrap(), column.parse().unwrap())
        .unwrap();
    let mut text = format!(
        "{:?} {:?} on {:?}",
        cell.contents(),
        cell.fgcolor(),
        cell.bgcolor()
    );
    for (is_set, name) in [
        (cell.bold(), " bold"),
        (cell.underline(), " underlined"),
        (cell.inverse(), " reversed"),
    ] {
        if is_set {
            text += name;
        }
    }
    text
}

pub fn self_test() -> Result<(), Failed> {
    let reply = json!({ "bag": [{ "id": "cup", "icon": null }] });
    assert_eq!(find_path(&reply, "bag/cup/icon"), Some(Value::Null));
    for path in [
        "bog",
        "bag/mug",
        "bag/1",
        "bag/cup/ikon",
        "bag/*/ikon",
        "bag/cup/icon/size",
    ] {
        assert_eq!(find_path(&reply, path), None, "{path}");
    }
    Ok(())
}
