//! Those commands without a list inside that take more than a line to compile.

use super::conditions;
use super::context::Context;
use super::cues::asset;
use super::site::Site;
use crate::game::{CHAPTER_END, ChoiceScreen, Command, Cue, Finale, SlotKind, Value};
use crate::load::format::{self, Assignment, Text};
use crate::load::problem::Problem;

/// `set`.
pub fn set(cx: &mut Context, assignment: &Assignment) -> Command {
    match assignment {
        Assignment::Flag(flag) => Command::Set(cx.names.flag(flag), Value::Bool(true)),
        Assignment::Value(pair) => {
            let flag = cx.names.flag(&pair.first);
            Command::Set(flag, conditions::value(cx, &pair.second))
        }
    }
}

/// `transfer`.
pub fn transfer(cx: &mut Context, [item, player]: &[Text; 2]) -> Option<Command> {
    Some(Command::Transfer {
        item: cx.ids.items.find(item)?,
        to: cx.player(player)?,
    })
}

/// A call of a command of `commands.json`. Absent if it is not there.
pub fn custom(cx: &mut Context, name: &Text) -> Option<Command> {
    let declared = cx.ids.customs.get(name);
    if declared.is_none() {
        let message = format!("custom command `{name}` does nothing");
        let fix = format!(
            "add `\"{name}\": {{\"effects\": [...]}}`, or `{{\"pure\": true}}`, to commands.json"
        );
        cx.findings.report(Problem::fault(
            "custom-undeclared",
            name.origin,
            message,
            fix,
        ));
    }
    declared.map(Command::Run)
}

/// `end`.
pub fn end(cx: &mut Context, rolls_credits: bool, keep_playing: bool) -> Command {
    Command::End(Finale {
        rolls_credits,
        chapter_mark: keep_playing.then(|| cx.names.slot(SlotKind::Seen, CHAPTER_END)),
    })
}

/// The screen of the choice at `site`.
pub fn choice_screen(
    cx: &mut Context,
    written: &format::ChoiceScreen,
    site: &Site,
) -> ChoiceScreen {
    ChoiceScreen {
        title: cx
            .texts
            .optional(&written.title, &[&site.path, ".screen.title"]),
        picture: asset(&written.picture),
    }
}

/// The command that gives a cue.
pub fn cue(cue: Cue) -> Command {
    Command::Cue(Box::new(cue))
}
