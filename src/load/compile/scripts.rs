//! Lists that no action of the player's runs: scripts, listeners and custom commands. Also the
//! signals that reach them from outside.

use super::commands::{list, steps};
use super::conditions::cond;
use super::context::Context;
use super::routes::{self, ScriptBody, Stage};
use super::site::{Site, element, or_empty};
use crate::game::{Listener, Script, ScriptId, Signal, SlotKind};
use crate::load::format::{self, CustomCommand, Map, Reality, Written};
use crate::load::problem::Problem;

/// The scripts of a room or of the game. Only the game's have a `stage`, and can be routes.
pub fn scripts(
    cx: &mut Context,
    written: &[Written<format::Script>],
    owner: &Site,
    stage: Option<Stage>,
) -> Vec<ScriptId> {
    routes::report_rivals(cx, written);
    written
        .iter()
        .map(|one| script(cx, one, owner, stage))
        .collect()
}

fn script(
    cx: &mut Context,
    written: &Written<format::Script>,
    owner: &Site,
    stage: Option<Stage>,
) -> ScriptId {
    let id = or_empty(&written.id);
    let site = owner.inside(&format!("scripts.{id}.do"), &format!("script.{id}"));
    let only_while = cond(cx, &written.only_while, owner.room);
    let body = match (&written.route, stage) {
        (Some(route), Some(stage)) if !has_commands(written) => {
            routes::route(cx, written, route, stage)
        }
        _ => commands_of(cx, written, &site),
    };
    let script = Script {
        id: cx.names.symbol(id),
        room: owner.room,
        only_while,
        loops: written.loops,
        list: cx.add_list(&site, body.steps),
        step_ids: body.step_ids,
        step: cx.names.slot(SlotKind::ScriptStep, id),
        status: cx.names.slot(SlotKind::ScriptStatus, id),
        timer: cx.names.slot(SlotKind::ScriptTimer, id),
        paused: cx.names.slot(SlotKind::ScriptPaused, id),
        route: body.route,
        origin: written.origin,
    };
    cx.lists.add_script(script)
}

fn has_commands(script: &format::Script) -> bool {
    script
        .commands
        .as_ref()
        .is_some_and(|commands| !commands.is_empty())
}

fn commands_of(cx: &mut Context, written: &Written<format::Script>, site: &Site) -> ScriptBody {
    report_keys_of_routes(cx, written);
    let Some(commands) = &written.commands else {
        return ScriptBody::default();
    };
    let needs_step_ids = cx.findings.wants_stable_ids() || !written.step_ids.is_empty();
    if needs_step_ids && written.step_ids.len() != commands.len() {
        let message = format!(
            "script `{}` lacks an id for each step",
            or_empty(&written.id)
        );
        let fix = "give `stepIds` one id a command";
        cx.findings
            .note(Problem::error("missing-id", written.origin, message, fix));
    }
    ScriptBody {
        steps: steps(cx, commands, site),
        step_ids: written.step_ids.iter().map(ToString::to_string).collect(),
        route: None,
    }
}

/// For a script that is no route, or cannot be one.
fn report_keys_of_routes(cx: &mut Context, written: &Written<format::Script>) {
    if let Some(route) = &written.route {
        cx.findings.report(if has_commands(written) {
            let message = "this script has a `do`, so its route is not followed";
            let fix = "move the commands to the `do` of a step";
            Problem::fault("route-shape", route.origin, message, fix)
        } else {
            let message = "a room's script cannot be a route";
            let fix = "move it to the game's `scripts`";
            Problem::error("route-in-room", route.origin, message, fix)
        });
        return;
    }
    if written.commands.is_none() {
        let message = "this script has no `do`";
        let fix = "add `do`: a list; or add a `route`";
        cx.findings
            .report(Problem::error("missing-key", written.origin, message, fix));
    }
    if let Some(manual) = written.manual.as_ref().filter(|manual| manual.value) {
        let message = "`manual` holds back only a route, so this script starts by itself";
        let fix = "remove it, and begin the script with `waitEvent` or `waitUntil`";
        cx.findings.report(Problem::warning(
            "manual-script",
            manual.origin,
            message,
            fix,
        ));
    }
}

/// The listeners of a room or of the game. `scope` is the room's id, or `game`.
pub fn listeners(
    cx: &mut Context,
    written: &[Written<format::Listener>],
    scope: &str,
    owner: &Site,
) -> Vec<Listener> {
    let mut listeners = Vec::new();
    for (index, listener) in written.iter().enumerate() {
        let id = listener.id.as_ref();
        cx.findings.check_stable_id("listener", id, listener.origin);
        let key = match id {
            Some(id) => format!("event.{id}"),
            None => format!("event.{scope}.{index}"),
        };
        let path = format!("events{}.do", element(id, index));
        let site = owner.inside(&path, &format!("event{index}"));
        listeners.push(Listener {
            event: cx.names.symbol(or_empty(&listener.event)),
            cond: cond(cx, &listener.condition, owner.room),
            once: listener.once.then(|| cx.seen_slot(&key)),
            list: list(cx, &listener.commands, &site),
            origin: listener.origin,
        });
    }
    listeners
}

/// The events that may come from outside the game.
pub fn signals(cx: &mut Context, reality: &Reality) -> Vec<Signal> {
    let mut signals = Vec::new();
    for signal in &reality.signals {
        let is_once = signal.once.unwrap_or(true);
        signals.push(Signal {
            once: is_once.then(|| cx.seen_slot(&format!("reality.{}", signal.id))),
            id: cx.names.symbol(&signal.id),
        });
    }
    signals
}

/// Reserves a list for each custom command, so that any list may call it.
pub fn declare_customs(cx: &mut Context, customs: &Map<CustomCommand>) {
    for custom in customs {
        cx.ids.customs.insert(&custom.key, cx.lists.reserve());
    }
}

/// Fills the lists that [`declare_customs`] reserved.
pub fn customs(cx: &mut Context, customs: &Map<CustomCommand>) {
    for custom in customs {
        let name = &custom.key;
        let site = Site::roomless(format!("commands/{name}.effects"), format!("custom:{name}"));
        let commands = match &custom.value {
            CustomCommand::Bare(commands) => commands,
            CustomCommand::Described(described) => &described.commands,
        };
        let steps = steps(cx, commands, &site);
        if let Some(id) = cx.ids.customs.get(name) {
            cx.lists.fill(id, &site, steps, &cx.names);
        }
    }
}
