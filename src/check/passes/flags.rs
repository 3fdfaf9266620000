//! Flags that are read and never set, or the other way round, and conditions that can never hold.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::check::checker::Checker;
use crate::check::conditions::{conjuncts, lack};
use crate::check::writes::Write;
use crate::game::{
    Cond, FlagId, GateKind, ListId, Origin, Switch, Value, counter_of, fill_braces, is_remix_flag,
};
use crate::load::{Problem, Severity, closest};

/// Each suggestion compares a name with every other, and no more findings of a kind are shown.
const MOST_SUGGESTIONS: usize = 100;

pub fn check(checker: &mut Checker) {
    never_set(checker);
    never_read(checker);
    needs_itself(checker);
    dead_conditions(checker);
}

/// Whether a flag is not the author's to both set and read. One with no name is reported as an
/// empty condition.
fn is_exempt(name: &str) -> bool {
    name.is_empty() || is_remix_flag(name) || name.starts_with("minigame.")
}

fn never_set(checker: &mut Checker) {
    let Checker { game, usage, .. } = *checker;
    let mut unset: Vec<FlagId> = usage.reads.keys().copied().collect();
    unset.retain(|&flag| !usage.writes.contains_key(&flag) && !is_exempt(game.flag_name(flag)));
    unset.sort_by_key(|&flag| (usage.reads[&flag], game.flag_name(flag)));
    for (index, flag) in unset.into_iter().enumerate() {
        let name = game.flag_name(flag);
        let origin = usage.reads[&flag];
        let written = usage.writes.keys().map(|&other| game.flag_name(other));
        let fix = if index < MOST_SUGGESTIONS
            && let Some(near) = closest(name, written)
        {
            format!("write `{near}`")
        } else {
            "set it somewhere".into()
        };
        let message = format!("flag `{name}` is read but never set");
        checker.report(Problem::warning("flag-never-set", origin, message, fix).about(name));
    }
}

fn never_read(checker: &mut Checker) {
    let Checker { game, usage, .. } = *checker;
    let in_texts = flags_in_texts(checker);
    for (&flag, writes) in &usage.writes {
        let name = game.flag_name(flag);
        if usage.reads.contains_key(&flag) || is_exempt(name) || in_texts.contains(name) {
            continue;
        }
        let message = format!("flag `{name}` is set but never read");
        let fix = "test it somewhere, or remove it";
        let mut problem = Problem::warning("flag-never-read", writes.all[0].origin, message, fix);
        // In a book, a flag that nothing reads is a common way to note an ending.
        if game.is_gamebook {
            problem.severity = Severity::Info;
        }
        checker.report(problem.about(name));
    }
}

/// The flags that decide what is written: those of counters and switches in texts, and of the ending's guess.
fn flags_in_texts(checker: &Checker) -> FxHashSet<String> {
    let mut flags = FxHashSet::default();
    if let Some(ending) = checker.notes.game.sealed_ending()
        && let Some(flag) = &ending.guess.flag
    {
        flags.insert(flag.to_string());
    }
    for language in checker.game.languages.values() {
        for text in language.texts.values() {
            fill_braces(text, |inside| {
                flags.insert(counter_of(inside).or(Switch::flag_of(inside))?.to_owned());
                None
            });
        }
    }
    flags
}

fn needs_itself(checker: &mut Checker) {
    for (flag, origin) in self_needing(checker) {
        let name = checker.game.flag_name(flag);
        let message = format!("flag `{name}` is set only by actions that need it");
        let fix = format!("did you mean `!{name}` in the condition?");
        let problem = Problem::warning("flag-needs-itself", origin, message, fix);
        checker.report(problem.about(name));
    }
}

/// The flags that are set only by actions that need them, each with the first place that sets it.
pub(super) fn self_needing(checker: &Checker) -> FxHashMap<FlagId, Origin> {
    let behind = lists_behind_flags(checker);
    let mut flags = FxHashMap::default();
    for (&flag, writes) in &checker.usage.writes {
        let raising: Vec<&Write> = writes
            .all
            .iter()
            .filter(|write| write.value.is_none_or(Value::is_true))
            .collect();
        let Some(first) = raising.first() else {
            continue;
        };
        let mut lists = raising.iter().map(|write| write.list);
        if lists.all(|list| list.is_some_and(|list| behind.contains(&Behind { flag, list }))) {
            flags.insert(flag, first.origin);
        }
    }
    flags
}

/// A list that runs only while a flag is true.
#[derive(PartialEq, Eq, Hash)]
struct Behind {
    flag: FlagId,
    list: ListId,
}

fn lists_behind_flags(checker: &Checker) -> FxHashSet<Behind> {
    let mut behind = FxHashSet::default();
    for gated in &checker.usage.gated {
        for part in conjuncts(gated.cond) {
            if let Cond::Flag(flag) = *part {
                let lists = checker.game.nested(gated.list);
                behind.extend(lists.into_iter().map(|list| Behind { flag, list }));
            }
        }
    }
    behind
}

fn dead_conditions(checker: &mut Checker) {
    for gated in &checker.usage.gated {
        let Some(lack) = lack(checker, gated.cond) else {
            continue;
        };
        let noun = gated.kind.noun();
        let origin = gated.origin;
        let message = format!("this {noun} needs {lack}, which nothing provides");
        let fix = "provide it somewhere, or change the condition";
        let problem = match gated.kind {
            GateKind::Topic => Problem::warning("topic-never-visible", origin, message, fix),
            GateKind::Option => Problem::warning("choice-dead", origin, message, fix),
            GateKind::Listener => Problem::warning("listener-dead", origin, message, fix),
            GateKind::Rule | GateKind::Exit => {
                Problem::error("cond-never-true", origin, message, fix)
            }
        };
        checker.report_on_list(problem, gated.list);
    }
}
