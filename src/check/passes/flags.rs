//! Flags that are read and never set, or the other way round, and conditions that can never hold.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::check::Checker;
use crate::check::usage::conjuncts;
use crate::game::{Cond, FlagId, ListId, Switch, Value, fill_braces};
use crate::load::{Problem, closest};

pub fn check(checker: &Checker) {
    reads_and_writes(checker);
    needs_itself(checker);
    dead_conditions(checker);
}

fn reads_and_writes(checker: &Checker) {
    let Checker {
        game, usage, notes, ..
    } = checker;
    let name = |flag: FlagId| game.name(game.flags[flag]);
    let mut reads = FxHashMap::default();
    for &(cond, origin) in &usage.conds {
        cond.each_test(true, &mut |test, _| {
            reads.extend(
                test.flag()
                    .filter(|flag| !reads.contains_key(flag))
                    .map(|flag| (flag, origin)),
            )
        });
    }
    // A flag with no name is reported as an empty condition.
    let is_outside = |flag: FlagId| {
        name(flag).is_empty()
            || name(flag).starts_with("remix.")
            || name(flag).starts_with("minigame.")
    };
    for (&flag, &origin) in reads
        .iter()
        .filter(|&(flag, _)| !usage.writes.contains_key(flag) && !is_outside(*flag))
    {
        let fix = closest(name(flag), usage.writes.keys().map(|&flag| name(flag)))
            .map_or("set it somewhere".into(), |near| format!("write `{near}`"));
        checker.report(
            Problem::warning(
                "flag-never-set",
                origin,
                format!("flag `{}` is read but never set", name(flag)),
                fix,
            )
            .about(name(flag)),
        );
    }
    let mut in_texts: FxHashSet<String> = [notes.game["ending"]["guess"]["flag"].text().into()]
        .into_iter()
        .collect();
    for text in game
        .languages
        .values()
        .flat_map(|language| language.texts.values())
    {
        fill_braces(text, |inside| {
            Switch::flag_of(inside).and_then(|flag| in_texts.replace(flag.into()))
        });
    }
    for (&flag, writes) in usage.writes.iter().filter(|&(flag, _)| {
        !reads.contains_key(flag) && !is_outside(*flag) && !in_texts.contains(name(*flag))
    }) {
        // In a book, a flag that nothing reads is a common way to note an ending.
        let report = if game.is_gamebook {
            Problem::info
        } else {
            Problem::warning
        };
        checker.report(
            report(
                "flag-never-read",
                writes[0].origin,
                format!("flag `{}` is set but never read", name(flag)),
                "test it somewhere, or remove it",
            )
            .about(name(flag)),
        );
    }
}

fn needs_itself(checker: &Checker) {
    let Checker { game, usage, .. } = checker;
    let mut behind: FxHashSet<(FlagId, ListId)> = FxHashSet::default();
    for gated in &usage.gated {
        for flag in conjuncts(gated.cond).into_iter().filter_map(|part| {
            if let Cond::Flag(flag) = part {
                Some(*flag)
            } else {
                None
            }
        }) {
            behind.extend(game.nested(gated.list).into_iter().map(|list| (flag, list)));
        }
    }
    for (&flag, writes) in &usage.writes {
        let setting: Vec<_> = writes
            .iter()
            .filter(|write| write.value.is_none_or(Value::is_true))
            .collect();
        if let Some(first) = setting.first().filter(|_| {
            setting.iter().all(|write| {
                write
                    .list
                    .is_some_and(|list| behind.contains(&(flag, list)))
            })
        }) {
            let name = game.name(game.flags[flag]);
            let message = format!("flag `{name}` is set only by actions that need it");
            checker.report(
                Problem::warning(
                    "flag-needs-itself",
                    first.origin,
                    message,
                    format!("did you mean `!{name}` in the condition?"),
                )
                .about(name),
            );
        }
    }
}

fn dead_conditions(checker: &Checker) {
    let Checker { game, usage, .. } = checker;
    let fix = "provide it somewhere, or change the condition";
    for gated in &usage.gated {
        let Some(lack) = usage.lack(game, gated.cond, true) else {
            continue;
        };
        let message = format!("this {} needs {lack}, which nothing provides", gated.what);
        let problem = match gated.what {
            "topic" => Problem::warning("topic-never-visible", gated.origin, message, fix),
            "option" => Problem::warning("choice-dead", gated.origin, message, fix),
            "listener" => Problem::warning("listener-dead", gated.origin, message, fix),
            _ => Problem::error("cond-never-true", gated.origin, message, fix),
        };
        checker.report(game.about_list(problem, gated.list));
    }
    for room in game.rooms.values() {
        for (index, hint) in room.hints.iter().enumerate() {
            let Some(lack) = usage.lack(game, &hint.until, true) else {
                continue;
            };
            // A last hint that never ends hides no other.
            let report = if index + 1 == room.hints.len() {
                Problem::warning
            } else {
                Problem::error
            };
            checker.report(
                report(
                    "hint-stuck",
                    hint.origin,
                    format!("this hint lasts until {lack}, which nothing provides"),
                    fix,
                )
                .about(game.name(room.id)),
            );
        }
    }
}
