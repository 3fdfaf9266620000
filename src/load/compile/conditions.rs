//! Conditions and requirements.

use super::references::Mentioned;
use super::{
    Compiler, Cond, Id, Json, Problem, RoomId, Slot, SlotKind, Stat, Symbol, Value, format,
};
use crate::load::json::Kind;

pub(super) fn stat(json: &Json) -> Option<Stat> {
    Stat::ALL.into_iter().find(|stat| stat.id() == json.text())
}

/// A prop, as a condition or a command names it.
pub(super) enum PropRef {
    InRoom(Slot),
    InContext(Symbol),
}

impl Compiler<'_, '_> {
    pub(super) fn value(&mut self, json: &Json) -> Value {
        match &json.kind {
            Kind::Bool(value) => Value::Bool(*value),
            Kind::Number(number) => Value::Number(*number),
            Kind::String(text) => Value::Text(self.name(&self.remixed(text, 0))),
            _ => Value::Unset,
        }
    }

    /// `[id, state]`, where an id with a dot names its room too.
    pub(super) fn prop(&mut self, pair: &Json, room: Option<RoomId>) -> Option<(PropRef, Symbol)> {
        let (id, state) = (pair[0].str()?, self.name(pair[1].str()?));
        let room_of = |dot: usize| {
            Some((
                *self.ids.rooms.get(&self.game.names.get(&id[..dot])?)?,
                &id[dot + 1..],
            ))
        };
        let (room, prop) = id
            .match_indices('.')
            .find_map(|(dot, _)| room_of(dot))
            .map_or((room, id), |(room, prop)| (Some(room), prop));
        let prop = self.mention(Mentioned::PropInState(state), prop, pair[0].origin, room);
        let key = room.map(|room| {
            format!(
                "{}.{}",
                self.game.name(self.ids.room_names[room.index()]),
                self.game.name(prop)
            )
        });
        Some((
            key.map_or(PropRef::InContext(prop), |key| {
                PropRef::InRoom(self.slot(SlotKind::Prop, &key))
            }),
            state,
        ))
    }

    /// An absent condition always holds.
    pub(super) fn cond(&mut self, json: &Json, room: Option<RoomId>) -> Cond {
        self.written_cond(json, room).unwrap_or_default()
    }

    fn written_cond(&mut self, json: &Json, room: Option<RoomId>) -> Option<Cond> {
        if let Some(flag) = json.str() {
            if flag.trim_start_matches('!').is_empty() {
                self.report(Problem::fault(
                    "empty-condition",
                    json.origin,
                    "this condition names no flag",
                    "name a flag, or remove it",
                ));
            }
            return Some(match flag.strip_prefix('!') {
                Some(flag) => Cond::Flag(self.flag(flag)).negated(),
                None => Cond::Flag(self.flag(flag)),
            });
        }
        let head = format::form_of(json, &format::script::CONDITIONS)?.head();
        let value = &json[head];
        if head == "all" && value.list().is_empty() {
            self.report(Problem::fault(
                "empty-condition",
                json.origin,
                "this `all` is empty",
                "fill it, or remove it",
            ));
        }
        let bounded = |at_least: &dyn Fn(f64) -> Cond| {
            json["gte"]
                .number()
                .map(at_least)
                .or(json["lt"].number().map(|n| at_least(n).negated()))
        };
        Some(match head {
            "flag" => {
                let flag = self.flag(value.str()?);
                let equals = json["eq"]
                    .present()
                    .map(|wanted| Cond::Equals(flag, self.value(wanted)));
                equals
                    .or(bounded(&|n| Cond::AtLeast(flag, n)))
                    .unwrap_or(Cond::Flag(flag))
            }
            "stat" => {
                let stat = stat(value)?;
                bounded(&|n| Cond::StatAtLeast(stat, n)).unwrap_or(Cond::StatAtLeast(stat, 1.0))
            }
            "has" => Cond::Has(self.item_id(value)?),
            "not" => self.cond(value, room).negated(),
            "all" => Cond::All(
                value
                    .list()
                    .iter()
                    .map(|part| self.cond(part, room))
                    .collect(),
            ),
            "any" => Cond::Any(
                value
                    .list()
                    .iter()
                    .map(|part| self.cond(part, room))
                    .collect(),
            ),
            "room" => Cond::Room(self.room_id(value)?),
            "visited" => Cond::Marked(
                self.room_id(value)
                    .map(|_| self.slot(SlotKind::Visited, value.text()))?,
            ),
            "prop" => match self.prop(value, room)? {
                (PropRef::InRoom(slot), state) => Cond::Is(slot, state.as_slot_value()),
                (PropRef::InContext(prop), state) => Cond::Prop(prop, state),
            },
            "unlocked" => Cond::Unlocked(self.place_id(value)?),
            "seen" => {
                self.mention(Mentioned::Seen, value.str()?, value.origin, None);
                Cond::Marked(self.slot(SlotKind::Seen, value.text()))
            }
            "actorIn" => {
                self.mention(Mentioned::Character, value[0].str()?, value[0].origin, None);
                Cond::Is(
                    self.slot(SlotKind::Whereabouts, value[0].text()),
                    self.room_id(&value[1])?.as_slot_value(),
                )
            }
            "player" => Cond::Player(self.player_id(value)?),
            _ => Cond::Marked(self.perk_slot(value)?),
        })
    }

    /// The `if` and the `requirements` of an option, a topic, a rule or an exit.
    pub(super) fn gate(&mut self, json: &Json, room: Option<RoomId>) -> Cond {
        let (written, needs) = (self.cond(&json["if"], room), &json["requirements"]);
        if needs.present().is_none() {
            return written;
        }
        let mut all: Vec<Cond> = self
            .item_ids(&needs["items"])
            .into_iter()
            .map(Cond::Has)
            .collect();
        all.extend(
            needs["flags"]
                .list()
                .iter()
                .map(|flag| Cond::Flag(self.flag(flag.text()))),
        );
        all.extend(
            needs["notFlags"]
                .list()
                .iter()
                .map(|flag| Cond::Flag(self.flag(flag.text())).negated()),
        );
        all.extend(
            needs["perks"]
                .list()
                .iter()
                .filter_map(|perk| self.perk_slot(perk).map(Cond::Marked)),
        );
        all.push(written);
        Cond::All(all)
    }
}
