//! Lists that no action of the player's runs: scripts, listeners and custom commands. Also the
//! signals that reach them from outside.

use super::commands::{list, steps};
use super::conditions::cond;
use super::context::Context;
use super::site::{Site, element, or_empty};
use crate::game::{Listener, Script, ScriptId, Signal, SlotKind};
use crate::load::format::{self, CustomCommand, Map, Reality, Written};
use crate::load::problem::Problem;

/// The scripts of a room or of the game.
pub fn scripts(
    cx: &mut Context,
    written: &[Written<format::Script>],
    owner: &Site,
) -> Vec<ScriptId> {
    written.iter().map(|one| script(cx, one, owner)).collect()
}

fn script(cx: &mut Context, written: &Written<format::Script>, owner: &Site) -> ScriptId {
    let id = or_empty(&written.id);
    if let Some(route) = &written.route {
        cx.findings.unsupported("route", route.origin);
    }
    if let Some(manual) = &written.manual {
        cx.findings.unsupported("manual", manual.origin);
    }
    let needs_step_ids = cx.findings.wants_stable_ids() || !written.step_ids.is_empty();
    if needs_step_ids && written.step_ids.len() != written.commands.len() {
        let message = format!("script `{id}` lacks an id for each step");
        let fix = "give `stepIds` one id a command";
        cx.findings
            .note(Problem::error("missing-id", written.origin, message, fix));
    }
    let site = owner.inside(&format!("scripts.{id}.do"), &format!("script.{id}"));
    let script = Script {
        id: cx.names.symbol(id),
        room: owner.room,
        only_while: cond(cx, &written.only_while, owner.room),
        loops: written.loops,
        list: list(cx, &written.commands, &site),
        step_ids: written.step_ids.iter().map(ToString::to_string).collect(),
        step: cx.names.slot(SlotKind::ScriptStep, id),
        status: cx.names.slot(SlotKind::ScriptStatus, id),
        timer: cx.names.slot(SlotKind::ScriptTimer, id),
        origin: written.origin,
    };
    cx.lists.add_script(script)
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
