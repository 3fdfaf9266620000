//! Effects and dice, for gamebooks and room games alike.

use super::context::Context;
use crate::game::{Command, ItemGrant, ListId, Stat, Value};
use crate::load::format::{Effects, ItemChange, Test};

/// The commands that apply effects. Removals come before gains, so that a swap fits a full bag.
pub fn effects(cx: &mut Context, effects: &Effects, path: &str) -> Vec<Command> {
    let mut commands = Vec::new();
    if let Some(change) = effects.health {
        commands.push(Command::Adjust(Stat::Health, change as i16));
    }
    if let Some(change) = effects.sanity {
        commands.push(Command::Adjust(Stat::Sanity, change as i16));
    }
    let mut gains = Vec::new();
    for (index, written) in effects.items.iter().enumerate() {
        let Some(item) = cx.ids.items.find(&written.id) else {
            continue;
        };
        let item_type = match written.change {
            None => None,
            Some(ItemChange::GiveAs(item_type)) => Some(item_type),
            Some(ItemChange::Consume) => {
                commands.push(Command::Consume(item));
                continue;
            }
        };
        let key = format!("{path}.items[{index}]");
        let name = cx.texts.optional(&written.name, &[&key, ".name"]);
        let grant = cx.lists.add_grant(ItemGrant {
            item,
            name,
            item_type,
            key,
        });
        gains.push(Command::Give(grant));
    }
    commands.append(&mut gains);
    for flag in &effects.flags {
        commands.push(Command::Set(cx.names.flag(flag), Value::Bool(true)));
    }
    commands
}

/// The command that rolls a test. Absent if a part of it has been reported.
pub fn roll(test: &Test, pass: ListId, fail: Option<ListId>) -> Option<Command> {
    Some(Command::Test {
        stat: test.stat?,
        difficulty: test.difficulty? as i32,
        pass,
        fail,
    })
}
