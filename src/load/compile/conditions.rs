//! Conditions and requirements, and the values and props that they test.

use super::context::Context;
use super::mentions::Mentioned;
use crate::game::{Cond, FlagValue, Origin, RoomId, Slot, SlotKind, Symbol, Value};
use crate::load::format::{
    Availability, Condition, ConditionForm, Map, Requirements, Scalar, Text,
};
use crate::load::problem::Problem;

const COMPARISONS: [&str; 3] = ["eq", "gte", "lt"];

/// A prop and a state, as a condition or a command names them.
pub enum PropState {
    /// The prop's slot, and the state as a slot holds it.
    InRoom { slot: Slot, value: u32 },
    /// A prop of whichever room the list is running in.
    InContext { prop: Symbol, state: Symbol },
}

/// What a flag is set to, or compared with.
pub fn value(cx: &mut Context, written: &Scalar) -> Value {
    match written {
        Scalar::Bool(value) => Value::Bool(*value),
        Scalar::Number(number) => Value::Number(*number),
        Scalar::Text(text) => Value::Text(cx.names.symbol(&cx.texts.flag_value(text))),
    }
}

/// The flags of a start or a checkpoint.
pub fn flag_values(cx: &mut Context, flags: &Map<Scalar>) -> Vec<FlagValue> {
    let mut values = Vec::new();
    for entry in flags {
        values.push(FlagValue {
            flag: cx.names.flag(&entry.key),
            value: value(cx, &entry.value),
        });
    }
    values
}

/// An id that was written after that of its room.
pub struct InRoom {
    pub room: RoomId,
    pub id: Text,
}

/// Splits `ROOM.ID`. Either may hold dots, so each dot is tried.
pub fn with_room(cx: &Context, written: &Text) -> Option<InRoom> {
    written.match_indices('.').find_map(|(dot, _)| {
        Some(InRoom {
            room: cx.ids.rooms.get(&written[..dot])?,
            id: Text::new(&written[dot + 1..], written.origin),
        })
    })
}

/// `[PROP, STATE]`, where an id with a dot may name its room too.
pub fn prop_state(cx: &mut Context, [id, state]: &[Text; 2], room: Option<RoomId>) -> PropState {
    let state = cx.names.symbol(state);
    if let Some(InRoom { room, id }) = with_room(cx, id) {
        return prop_of_room(cx, &id, state, room);
    }
    match room {
        Some(room) => prop_of_room(cx, id, state, room),
        None => PropState::InContext {
            prop: cx.mention(Mentioned::PropInState(state), id, None),
            state,
        },
    }
}

fn prop_of_room(cx: &mut Context, prop: &Text, state: Symbol, room: RoomId) -> PropState {
    cx.mention(Mentioned::PropInState(state), prop, Some(room));
    let key = format!("{}.{prop}", cx.room_name(room));
    PropState::InRoom {
        slot: cx.names.slot(SlotKind::Prop, &key),
        value: state.as_slot_value(),
    }
}

/// A condition. One that is absent, or has been reported, always holds.
pub fn cond<'c>(
    cx: &mut Context,
    written: impl Into<Option<&'c Condition>>,
    room: Option<RoomId>,
) -> Cond {
    match written.into() {
        None => Cond::Always,
        Some(Condition::Flag(flag)) => bare_flag(cx, flag),
        Some(Condition::Form(form)) => of_form(cx, form, form.origin, room).unwrap_or_default(),
    }
}

fn bare_flag(cx: &mut Context, flag: &Text) -> Cond {
    if flag.trim_start_matches('!').is_empty() {
        let message = "this condition names no flag";
        let fix = "name a flag, or remove it";
        cx.findings
            .report(Problem::fault("empty-condition", flag.origin, message, fix));
    }
    match flag.strip_prefix('!') {
        Some(flag) => Cond::Flag(cx.names.flag(flag)).negated(),
        None => Cond::Flag(cx.names.flag(flag)),
    }
}

fn of_form(
    cx: &mut Context,
    form: &ConditionForm,
    origin: Origin,
    room: Option<RoomId>,
) -> Option<Cond> {
    Some(match form {
        ConditionForm::Flag {
            flag,
            equals,
            at_least,
            below,
        } => {
            let comparisons = [equals.is_some(), at_least.is_some(), below.is_some()];
            report_extra_comparison(cx, comparisons, origin);
            let flag = cx.names.flag(flag);
            match equals {
                Some(wanted) => Cond::Equals(flag, value(cx, wanted)),
                None => bounded(*at_least, *below, |bound| Cond::AtLeast(flag, bound))
                    .unwrap_or(Cond::Flag(flag)),
            }
        }
        ConditionForm::Stat {
            stat,
            at_least,
            below,
        } => {
            report_extra_comparison(cx, [false, at_least.is_some(), below.is_some()], origin);
            let compare = |bound| Cond::StatAtLeast(*stat, bound);
            bounded(*at_least, *below, compare).unwrap_or(compare(1.0))
        }
        ConditionForm::Has { item } => Cond::Has(cx.ids.items.find(item)?),
        ConditionForm::Not { inner } => cond(cx, inner, room).negated(),
        ConditionForm::All { parts } => {
            if parts.is_empty() {
                let message = "this `all` is empty";
                let fix = "fill it, or remove it";
                cx.findings
                    .report(Problem::fault("empty-condition", origin, message, fix));
            }
            Cond::All(each(cx, parts, room))
        }
        ConditionForm::Any { parts } => Cond::Any(each(cx, parts, room)),
        ConditionForm::Room { room } => Cond::Room(cx.ids.rooms.find(room)?),
        ConditionForm::Visited { room } => {
            cx.ids.rooms.find(room)?;
            Cond::Marked(cx.names.slot(SlotKind::Visited, room))
        }
        ConditionForm::Prop { prop_and_state } => match prop_state(cx, prop_and_state, room) {
            PropState::InRoom { slot, value } => Cond::Is(slot, value),
            PropState::InContext { prop, state } => Cond::Prop(prop, state),
        },
        ConditionForm::Unlocked { place } => Cond::Unlocked(cx.ids.places.find(place)?),
        ConditionForm::Seen { key } => {
            cx.mention(Mentioned::Seen, key, None);
            Cond::Marked(cx.names.slot(SlotKind::Seen, key))
        }
        ConditionForm::ActorIn { who_and_room } => actor_in(cx, who_and_room)?,
        ConditionForm::StandsIn { who_and_region } => stands_in(cx, who_and_region, room),
        ConditionForm::CanReach { target } => {
            cx.tests_positions = true;
            Cond::CanReach(cx.mention(Mentioned::Thing, target, None))
        }
        ConditionForm::Player { who } => Cond::Player(cx.player(who)?),
        ConditionForm::Perk { perk } => Cond::Marked(cx.ids.perks.find(perk)?),
        ConditionForm::Unreadable => return None,
    })
}

fn each(cx: &mut Context, parts: &[Condition], room: Option<RoomId>) -> Vec<Cond> {
    parts.iter().map(|part| cond(cx, part, room)).collect()
}

/// `are_written` says which of the comparisons a condition has, in the order in which they win.
fn report_extra_comparison(cx: &mut Context, are_written: [bool; 3], origin: Origin) {
    let keys = COMPARISONS.into_iter().zip(are_written);
    let mut written = keys.filter_map(|(key, is_written)| is_written.then_some(key));
    if let (Some(first), Some(second)) = (written.next(), written.next()) {
        let message =
            format!("a condition takes one comparison: `{first}` counts, and `{second}` does not");
        let fix = "write a condition for each, inside `{\"all\": [...]}`";
        cx.findings
            .report(Problem::warning("two-comparisons", origin, message, fix));
    }
}

/// A condition takes one comparison, and `gte` wins over `lt`.
fn bounded(
    at_least: Option<f64>,
    below: Option<f64>,
    reaches: impl Fn(f64) -> Cond,
) -> Option<Cond> {
    match at_least {
        Some(bound) => Some(reaches(bound)),
        None => Some(reaches(below?).negated()),
    }
}

fn stands_in(cx: &mut Context, [who, region]: &[Text; 2], own: Option<RoomId>) -> Cond {
    cx.tests_positions = true;
    let named = with_room(cx, region);
    let room = named.as_ref().map(|named| named.room).or(own);
    let region = named.as_ref().map_or(region, |named| &named.id);
    Cond::StandsIn {
        who: cx.who(who),
        room,
        region: cx.mention(Mentioned::Thing, region, room),
    }
}

fn actor_in(cx: &mut Context, [who, room]: &[Text; 2]) -> Option<Cond> {
    cx.mention(Mentioned::Character, who, None);
    let whereabouts = cx.names.slot(SlotKind::Whereabouts, who);
    Some(Cond::Is(
        whereabouts,
        cx.ids.rooms.find(room)?.as_slot_value(),
    ))
}

/// The `if` and the `requirements` of an option, a topic, a rule or an exit, as one condition.
pub fn available(cx: &mut Context, written: &Availability, room: Option<RoomId>) -> Cond {
    let condition = cond(cx, &written.condition, room);
    with_requirements(cx, condition, &written.requirements)
}

/// A condition, with any requirements as well.
pub fn with_requirements(
    cx: &mut Context,
    condition: Cond,
    requirements: &Option<Requirements>,
) -> Cond {
    let Some(needs) = requirements else {
        return condition;
    };
    let mut all = Vec::new();
    for item in cx.ids.items.find_all(&needs.items) {
        all.push(Cond::Has(item));
    }
    for flag in &needs.flags {
        all.push(Cond::Flag(cx.names.flag(flag)));
    }
    for flag in &needs.not_flags {
        all.push(Cond::Flag(cx.names.flag(flag)).negated());
    }
    for perk in cx.ids.perks.find_all(&needs.perks) {
        all.push(Cond::Marked(perk));
    }
    all.push(condition);
    Cond::All(all)
}
