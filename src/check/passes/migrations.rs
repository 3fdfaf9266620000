//! Save migrations that leave a gap, or rename to what the game does not have.

use crate::check::checker::Checker;
use crate::game::Game;
use crate::load::Problem;
use crate::load::format::{Entry, Map, Migration, Text};

pub fn check(checker: &mut Checker) {
    let steps = &checker.notes.game.migrations;
    for (index, step) in steps.iter().enumerate() {
        order(checker, step, &steps[..index], steps);
        renames(checker, step, steps);
    }
}

/// The version of the saves that a step applies to.
fn version_of(step: &Migration) -> u32 {
    step.from.value as u32
}

fn has_step_from(steps: &[Migration], version: u32) -> bool {
    steps.iter().any(|step| version_of(step) == version)
}

fn order(checker: &mut Checker, step: &Migration, earlier: &[Migration], all: &[Migration]) {
    let current = checker.game.save_version;
    let version = version_of(step);
    let origin = step.from.origin;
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

/// One of a step's tables of renames, and the test for its kind of id.
struct Table {
    of: fn(&Migration) -> &Map<Text>,
    exists: fn(&Game, &str) -> bool,
}

const TABLES: [Table; 11] = [
    Table {
        of: |step| &step.rename_flag,
        exists: |game, id| game.flag_id(id).is_some(),
    },
    Table {
        of: |step| &step.rename_item,
        exists: is_item,
    },
    Table {
        of: |step| &step.rename_room,
        exists: |game, id| game.room_id(id).is_some(),
    },
    Table {
        of: |step| &step.rename_place,
        exists: |game, id| game.place_id(id).is_some(),
    },
    Table {
        of: |step| &step.rename_script,
        exists: |game, id| game.script_id(id).is_some(),
    },
    Table {
        of: |step| &step.rename_seen,
        exists: |_, id| !id.is_empty(),
    },
    Table {
        of: |step| &step.rename_counter,
        exists: |_, id| !id.is_empty(),
    },
    Table {
        of: |step| &step.rename_prop,
        exists: is_named,
    },
    Table {
        of: |step| &step.rename_actor,
        exists: is_named,
    },
    Table {
        of: |step| &step.rename_character,
        exists: is_named,
    },
    Table {
        of: |step| &step.rename_player,
        exists: is_named,
    },
];

fn is_item(game: &Game, id: &str) -> bool {
    game.names
        .get(id)
        .is_some_and(|item| game.items.contains_key(&item))
}

fn is_named(game: &Game, id: &str) -> bool {
    game.names.get(id).is_some()
}

fn renames(checker: &mut Checker, step: &Migration, all: &[Migration]) {
    for table in TABLES {
        for Entry { value: id, .. } in (table.of)(step) {
            if (table.exists)(checker.game, id) {
                continue;
            }
            let mut later = all
                .iter()
                .filter(|other| version_of(other) > version_of(step));
            let is_renamed_again = later.any(|other| (table.of)(other).get(id).is_some());
            if !is_renamed_again {
                let message = format!("this renames to `{id}`, which the game does not have");
                let fix = "correct the id";
                checker.report(Problem::error("migration-target", id.origin, message, fix));
            }
        }
    }
}
