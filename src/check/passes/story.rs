//! Objectives and save migrations.

use crate::check::Checker;
use crate::check::usage::conjuncts;
use crate::game::{Command, Cond, Objective};
use crate::load::{Json, Problem};

pub fn check(checker: &Checker) {
    checker
        .game
        .objectives
        .iter()
        .for_each(|goal| objective(checker, goal));
    migrations(checker);
}

fn objective(checker: &Checker, objective: &Objective) {
    let Checker { game, usage, .. } = checker;
    let (name, origin) = (game.name(objective.id), objective.origin);
    if name.is_empty()
        || !name
            .chars()
            .all(|letter| letter.is_alphanumeric() || "_.-".contains(letter))
    {
        checker.report(Problem::error(
            "objective-id",
            origin,
            format!("`{name}` is not a usable id"),
            "use letters, digits, `_`, `.` and `-`",
        ));
    }
    if let Some(lack) = usage.lack(game, &objective.done, true) {
        checker.report(
            Problem::error(
                "objective-impossible",
                origin,
                format!("objective `{name}` needs {lack}, which nothing provides"),
                "provide it, or change `done`",
            )
            .about(name),
        );
    }
    let can_be_undone = |part: &Cond| {
        match part {
        Cond::Flag(flag) => usage
            .writes
            .get(flag)
            .into_iter()
            .flatten()
            .any(|write| write.list.is_some() && write.value.is_some_and(|value| !value.is_true())),
        Cond::Has(item) => game
            .steps()
            .any(|(_, step)| matches!(step.command, Command::Lose(lost) | Command::Consume(lost) if lost == *item)),
        _ => false,
    }
    };
    if !objective.optional && conjuncts(&objective.done).into_iter().any(can_be_undone) {
        checker.report(
            Problem::warning(
                "objective-undone",
                origin,
                format!("the `done` of objective `{name}` can stop holding"),
                "test a flag that stays set",
            )
            .about(name),
        );
    }
}

fn migrations(checker: &Checker) {
    let (game, steps) = (checker.game, checker.notes.game["migrations"].list());
    let from = |step: &Json| step["from"].number().unwrap_or(0.0) as u32;
    let is_any = |version: u32| steps.iter().any(|step| from(step) == version);
    for (index, step) in steps.iter().enumerate() {
        let (version, origin) = (from(step), step["from"].origin);
        if version >= game.save_version
            || steps[..index]
                .iter()
                .any(|earlier| from(earlier) == version)
        {
            let message = format!(
                "a migration from {version} is repeated, or not below `saveVersion` {}",
                game.save_version
            );
            checker.report(Problem::error(
                "migration-from",
                origin,
                message,
                "write one step for each earlier version",
            ));
        } else if version + 1 < game.save_version && !is_any(version + 1) {
            checker.report(Problem::warning(
                "migration-gap",
                origin,
                format!("no migration leads on from version {}", version + 1),
                "add one, even if it is empty",
            ));
        }
        for table in step
            .members()
            .iter()
            .filter(|member| member.key.starts_with("rename") && &*member.key != "renameScriptStep")
        {
            let is_renamed_later = |id: &str| {
                steps
                    .iter()
                    .any(|later| from(later) > version && later[&*table.key].has(id))
            };
            let exists = |id: &str| match &*table.key {
                "renameItem" => game
                    .names
                    .get(id)
                    .is_some_and(|item| game.items.contains_key(&item)),
                "renameRoom" => game.room_id(id).is_some(),
                "renameFlag" => game.flag_id(id).is_some(),
                "renamePlace" => game.place_id(id).is_some(),
                "renameScript" => game.script_id(id).is_some(),
                "renameSeen" | "renameCounter" => !id.is_empty(),
                _ => game.names.get(id).is_some(),
            };
            for new in table
                .value
                .members()
                .iter()
                .map(|member| &member.value)
                .filter(|new| !exists(new.text()) && !is_renamed_later(new.text()))
            {
                checker.report(Problem::error(
                    "migration-target",
                    new.origin,
                    format!(
                        "this renames to `{}`, which the game does not have",
                        new.text()
                    ),
                    "correct the id",
                ));
            }
        }
    }
}
