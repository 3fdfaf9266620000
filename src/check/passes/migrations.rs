//! Save migrations that leave a gap, or rename to what the game does not have.

use crate::check::checker::Checker;
use crate::game::Game;
use crate::load::{Json, Problem};

pub fn check(checker: &mut Checker) {
    let steps = checker.notes.game["migrations"].list();
    for (index, step) in steps.iter().enumerate() {
        order(checker, step, &steps[..index], steps);
        renames(checker, step, steps);
    }
}

/// The version of the saves that a step applies to.
fn version_of(step: &Json) -> u32 {
    step["from"].number().unwrap_or(0.0) as u32
}

fn has_step_from(steps: &[Json], version: u32) -> bool {
    steps.iter().any(|step| version_of(step) == version)
}

fn order(checker: &mut Checker, step: &Json, earlier: &[Json], all: &[Json]) {
    let current = checker.game.save_version;
    let version = version_of(step);
    let origin = step["from"].origin;
    if version >= current || has_step_from(earlier, version) {
        let message =
            format!("a migration from {version} is repeated, or not below `saveVersion` {current}");
        let fix = "write one step for each earlier version";
        checker.report(Problem::error("migration-from", origin, message, fix));
        return;
    }
    let next = version + 1;
    if next < current && !has_step_from(all, next) {
        let message = format!("no migration leads on from version {next}");
        let fix = "add one, even if it is empty";
        checker.report(Problem::warning("migration-gap", origin, message, fix));
    }
}

fn renames(checker: &mut Checker, step: &Json, all: &[Json]) {
    for table in step.members() {
        let key: &str = &table.key;
        if !key.starts_with("rename") || key == "renameScriptStep" {
            continue;
        }
        for rename in table.value.members() {
            let id = rename.value.text();
            let mut later = all
                .iter()
                .filter(|other| version_of(other) > version_of(step));
            if !exists(checker.game, key, id) && !later.any(|other| other[key].has(id)) {
                let message = format!("this renames to `{id}`, which the game does not have");
                let origin = rename.value.origin;
                let fix = "correct the id";
                checker.report(Problem::error("migration-target", origin, message, fix));
            }
        }
    }
}

/// Whether the game has `id`, as the kind of thing that a table of renames is about.
fn exists(game: &Game, table: &str, id: &str) -> bool {
    let symbol = game.names.get(id);
    match table {
        "renameItem" => symbol.is_some_and(|item| game.items.contains_key(&item)),
        "renameRoom" => game.room_id(id).is_some(),
        "renameFlag" => game.flag_id(id).is_some(),
        "renamePlace" => game.place_id(id).is_some(),
        "renameScript" => game.script_id(id).is_some(),
        "renameSeen" | "renameCounter" => !id.is_empty(),
        _ => symbol.is_some(),
    }
}
