//! A saved state, fitted to the game as it is now. What is new keeps its default, and what is gone is listed.

use serde_json::Value as Json;

use super::format::{
    ById, SavedAt, SavedCommandRef, SavedEntry, SavedFrame, SavedPlayer, SavedState,
};
use crate::engine::{
    Build, Dropped, Entry, Frame, Intent, Player, Pointer, Pose, State, Waiting, Walk, World,
};
use crate::game::{
    At, CommandRef, Game, HIDDEN, NodeId, RoomId, SCRIPT_DONE, SCRIPT_OFF, SHOWN, SlotKind, Stat,
    Symbol, Value,
};
use crate::geometry::{Cell, Spot};
use crate::load::printable;

/// The state and the ids that are gone; or the one id that the save cannot do without.
pub fn state(game: &Game, saved: &SavedState, seed: u64) -> Result<(State, Vec<String>), String> {
    let mut restorer = Restorer {
        game,
        state: State::new(game, seed),
        gone: Vec::new(),
    };
    restorer.players(saved)?;
    restorer.flags_and_slots(saved);
    restorer.scripts(saved);
    restorer.rooms(saved);
    restorer.paused(saved)?;
    let Restorer {
        mut state, gone, ..
    } = restorer;
    for (stat, value) in Stat::ALL.iter().zip(&mut state.stats) {
        *value = saved.stats.get(stat.id()).copied().unwrap_or(*value);
    }
    state.deliveries = saved
        .deliveries
        .iter()
        .filter_map(|(id, delivery)| Some((game.names.get(id)?, delivery.as_str().into())))
        .collect();
    state.hero_name = saved
        .hero_name
        .as_deref()
        .map(|name| (*printable(name)).into());
    state.rng = saved.random.clone().unwrap_or(state.rng);
    state.done = saved.done;
    Ok((state, gone))
}

/// An author's checkpoint, as the save that it stands for.
pub fn checkpoint(game: &Game, written: &Json) -> SavedState {
    fn field<T: serde::de::DeserializeOwned + Default>(json: &Json) -> T {
        T::deserialize(json).unwrap_or_default()
    }
    let player = |json: &Json| SavedPlayer {
        room: json["room"]
            .as_str()
            .unwrap_or(game.name(game.rooms[game.players[0].room].id))
            .into(),
        inventory: field::<Vec<String>>(&json["inventory"])
            .into_iter()
            .map(|id| SavedEntry { id, from: None })
            .collect(),
        used: field(&json["used"]),
        returns: Vec::new(),
    };
    let active = written["active"]
        .as_str()
        .unwrap_or(game.name(game.hero))
        .to_owned();
    let others = field::<ById<Json>>(&written["players"])
        .into_iter()
        .map(|(id, json)| (id, player(&json)));
    let unset = game
        .start
        .flags
        .iter()
        .map(|start| (game.name(game.flags[start.flag]).to_owned(), Json::Null));
    let seen = field::<Vec<String>>(&written["seen"])
        .into_iter()
        .chain(field::<ById<Json>>(&written["seen"]).into_keys());
    let build = game
        .sheet
        .as_ref()
        .map(|sheet| (sheet, Build::standard(sheet)));
    SavedState {
        players: others.chain([(active.clone(), player(written))]).collect(),
        active,
        flags: unset
            .chain(field::<ById<Json>>(&written["flags"]))
            .collect(),
        unlocked: Option::unwrap_or_else(field(&written["unlocked"]), || {
            game.start
                .unlocked
                .iter()
                .map(|&id| game.name(game.places[id].id).into())
                .collect()
        }),
        props: field(&written["props"]),
        whereabouts: field(&written["where"]),
        seen: seen.map(|key| (key, 1)).collect(),
        stats: build
            .iter()
            .flat_map(|(sheet, build)| {
                (0..3).map(|i| {
                    (
                        Stat::ALL[i].id().into(),
                        sheet.stats[i].saturating_add_unsigned(build.points[i]),
                    )
                })
            })
            .collect(),
        perks: build
            .iter()
            .flat_map(|(sheet, build)| {
                build
                    .perks
                    .iter()
                    .map(|&perk| (game.name(sheet.perks[perk].id).into(), 1))
            })
            .collect(),
        ..SavedState::default()
    }
}

struct Restorer<'a> {
    game: &'a Game,
    state: State,
    gone: Vec<String>,
}

impl Restorer<'_> {
    /// Notes `id` as gone if nothing was found for it.
    fn expect<T>(&mut self, id: &str, found: Option<T>) -> Option<T> {
        if found.is_none() && self.gone.len() < 100 && !self.gone.iter().any(|gone| gone == id) {
            self.gone.push(id.to_owned());
        }
        found
    }

    fn entry(&mut self, saved: &SavedEntry) -> Option<Entry> {
        let game = self.game;
        let item = self.expect(
            &saved.id,
            game.names
                .get(&saved.id)
                .filter(|item| game.items.contains_key(item)),
        )?;
        let exact = |key: &String| {
            game.grants
                .find(|grant| grant.item == item && grant.key == *key)
        };
        Some(Entry {
            item,
            grant: saved
                .from
                .as_ref()
                .and_then(|key| exact(key).or(game.grants.find(|grant| grant.item == item))),
        })
    }

    fn players(&mut self, saved: &SavedState) -> Result<(), String> {
        let game = self.game;
        let index_of = |id: &str| game.player_index(game.names.get(id)?);
        self.state.active = index_of(&saved.active)
            .filter(|_| saved.players.contains_key(&saved.active))
            .ok_or(&saved.active)?;
        for (id, player) in &saved.players {
            let Some(index) = self.expect(id, index_of(id)) else {
                continue;
            };
            let stand_in = (index != self.state.active).then_some(self.state.players[index].room);
            self.state.players[index] = Player {
                room: self
                    .expect(&player.room, game.room_id(&player.room))
                    .or(stand_in)
                    .ok_or(&player.room)?,
                bag: player
                    .inventory
                    .iter()
                    .filter_map(|entry| self.entry(entry))
                    .collect(),
                used: player
                    .used
                    .iter()
                    .filter_map(|item| game.names.get(item))
                    .collect(),
                returns: player
                    .returns
                    .iter()
                    .map(|room| game.room_id(room).unwrap_or(game.players[index].room))
                    .collect(),
            };
        }
        // A checkpoint may give the one shared bag to whoever is active.
        if game.shared_bag && !self.state.player().bag.is_empty() {
            self.state.players[0].bag = std::mem::take(&mut self.state.player_mut().bag);
        }
        self.state.unlocked = saved
            .unlocked
            .iter()
            .filter_map(|place| self.expect(place, game.place_id(place)))
            .collect();
        Ok(())
    }

    fn store(&mut self, kind: SlotKind, key: &str, value: Option<u32>) -> Option<()> {
        self.state.slots[self.game.slots.get(kind, self.game.names.get(key)?)?] = value?;
        Some(())
    }

    fn flags_and_slots(&mut self, saved: &SavedState) {
        let game = self.game;
        for (id, json) in &saved.flags {
            let value = match json {
                Json::Bool(value) => Value::Bool(*value),
                // A text that the game no longer has equals nothing, but the flag is still set.
                Json::String(text) => game.names.get(text).map_or(Value::Bool(true), Value::Text),
                _ => json.as_f64().map_or(Value::Unset, Value::Number),
            };
            match game.flag_id(id) {
                None if json.is_null() => {}
                found => self
                    .expect(id, found)
                    .into_iter()
                    .for_each(|flag| self.state.flags[flag] = value),
            }
        }
        let props = saved.props.iter().map(|(key, state)| {
            (
                SlotKind::Prop,
                key,
                game.names.get(state).map(Symbol::as_slot_value),
            )
        });
        let movers = saved.whereabouts.iter().map(|(key, room)| {
            (
                SlotKind::Whereabouts,
                key,
                game.room_id(room).map(RoomId::as_slot_value),
            )
        });
        for (kind, key, value) in props
            .chain(movers)
            .chain(saved.perks.keys().map(|key| (SlotKind::Perk, key, Some(1))))
        {
            let stored = self.store(kind, key, value);
            self.expect(key, stored);
        }
        // The player never saw these ids, so they go without a notice.
        let counts = [
            (SlotKind::Counter, &saved.counters),
            (SlotKind::Seen, &saved.seen),
            (SlotKind::Visited, &saved.visited),
            (SlotKind::Objective, &saved.objectives),
            (SlotKind::Fallback, &saved.fallbacks),
            (SlotKind::Inside, &saved.inside),
        ];
        for (kind, values) in counts {
            values
                .iter()
                .for_each(|(key, &value)| _ = self.store(kind, key, Some(value)));
        }
        saved.shown.iter().for_each(|(key, &shown)| {
            _ = self.store(
                SlotKind::Shown,
                key,
                Some(if shown { SHOWN } else { HIDDEN }),
            )
        });
    }

    fn scripts(&mut self, saved: &SavedState) {
        let game = self.game;
        for (id, saved) in &saved.scripts {
            let Some(script) = self
                .expect(id, game.script_id(id))
                .map(|id| &game.scripts[id])
            else {
                continue;
            };
            let named = saved
                .step
                .as_ref()
                .and_then(|step| script.step_ids.iter().position(|id| id == step));
            let slots = &mut self.state.slots;
            slots[script.step] = named
                .unwrap_or(saved.pc as usize)
                .min(game.lists[script.list].steps.len()) as u32;
            slots[script.status] = if saved.off {
                SCRIPT_OFF
            } else {
                u32::from(saved.done) * SCRIPT_DONE
            };
            slots[script.timer] = saved.ms;
        }
    }

    fn rooms(&mut self, saved: &SavedState) {
        let game = self.game;
        let pair = |room: &str, id: &str| game.room_id(room).zip(game.names.get(id));
        for (key, &count) in &saved.counters {
            let looked_at = key.strip_prefix("look.").and_then(|rest| {
                rest.match_indices('.')
                    .find_map(|(dot, _)| pair(&rest[..dot], &rest[dot + 1..]))
            });
            self.state.looks.extend(looked_at.map(|key| (key, count)));
        }
        self.state.picked = saved
            .picked
            .iter()
            .filter_map(|(room, text)| pair(room, text))
            .collect();
        self.state.fronts = saved
            .fronts
            .iter()
            .filter_map(|(room, who)| pair(room, who))
            .collect();
        for (room, (body, pose)) in saved
            .positions
            .iter()
            .flat_map(|(room, bodies)| bodies.iter().map(move |body| (room, body)))
        {
            self.state.poses.extend(pair(room, body).map(|key| {
                (
                    key,
                    Pose {
                        at: pose.at,
                        zone: pose.zone,
                        angle: pose.angle,
                    },
                )
            }));
        }
        for lying in &saved.dropped {
            let room = game
                .room_id(&lying.room)
                .unwrap_or(self.state.player().room);
            let entry = self.entry(&lying.item);
            self.state.dropped.extend(entry.map(|entry| Dropped {
                room,
                entry,
                at: lying.at,
                number: lying.number,
            }));
        }
        let (over, pressed, released) = &saved.pointer;
        self.state.pointer = Pointer {
            over: over.as_ref().and_then(|id| game.names.get(id)),
            pressed: *pressed,
            released: *released,
        };
        self.state.walk = saved.walk.as_ref().map(|walk| Walk {
            path: walk
                .path
                .iter()
                .map(|&(zone, col, row)| Spot {
                    zone,
                    cell: Cell { col, row },
                })
                .collect(),
            goal: walk.goal,
            waited_ms: walk.waited_ms,
            closed_link: walk.closed_link,
            moving: walk.moving,
            intent: walk.action.as_ref().and_then(|(verb, a, b)| {
                let verb = verb
                    .as_ref()
                    .map_or(Some(None), |verb| game.verb_id(verb).map(Some))?;
                Some(Intent {
                    verb,
                    a: game.names.get(a)?,
                    b: b.as_ref()
                        .map_or(Some(None), |b| game.names.get(b).map(Some))?,
                })
            }),
        });
    }

    fn node(&self, id: &str) -> Result<NodeId, String> {
        self.game
            .nodes
            .find(|node| self.game.name(node.id) == id)
            .ok_or(id.into())
    }

    fn paused(&mut self, saved: &SavedState) -> Result<(), String> {
        self.state.node = saved
            .node
            .as_deref()
            .map(|node| self.node(node))
            .transpose()?;
        self.state.stack = self.frames(&saved.stack)?;
        for frames in &saved.sleepers {
            match (self.frames(frames), frames.first()) {
                (Ok(frames), _) => self.state.sleepers.push(frames),
                // The script's command has been edited, so it starts that command again.
                (Err(_), Some(SavedFrame::Script(id))) => {
                    if let Some(script) = self.game.script_id(id).map(|id| &self.game.scripts[id]) {
                        self.state.slots[script.step] =
                            self.state.slots[script.step].saturating_sub(1);
                    }
                }
                (Err(missing), _) => _ = self.expect(&missing, None::<()>),
            }
        }
        let world = World {
            game: self.game,
            state: &self.state,
        };
        // An edit may have left a choice with no option that the player could pick.
        if matches!(world.waiting(), Waiting::Choice) && world.picks().is_empty() {
            return Err(saved.active.clone());
        }
        Ok(())
    }

    fn frames(&mut self, frames: &[SavedFrame]) -> Result<Vec<Frame>, String> {
        frames.iter().map(|frame| self.frame(frame)).collect()
    }

    fn frame(&mut self, frame: &SavedFrame) -> Result<Frame, String> {
        let game = self.game;
        let room_of = |id: &String| game.room_id(id).ok_or(id.clone());
        let name = |id: &String| game.names.get(id).ok_or(id.clone());
        let cursor = |at: &SavedCommandRef| {
            let list = game
                .lists
                .iter()
                .filter(|(_, list)| list.key == at.list)
                .nth(at.twin)
                .filter(|(_, list)| list.fingerprint == at.fingerprint);
            list.map(|(list, _)| CommandRef {
                list,
                index: at.index,
            })
            .filter(|&at| at.index == 0 || game.command(at).is_some())
            .ok_or(at.list.clone())
        };
        Ok(match frame {
            SavedFrame::List { at, room } => Frame::List(cursor(at)?, room_of(room)?),
            SavedFrame::Ask { at, room } => Frame::Ask(cursor(at)?, room_of(room)?),
            SavedFrame::Talk { who, room } => Frame::Talk(name(who)?, room_of(room)?),
            SavedFrame::Mark(key) => {
                Frame::Mark(game.slots.get(SlotKind::Seen, name(key)?).ok_or(key)?)
            }
            SavedFrame::Emit { event, tried, room } => {
                Frame::Emit(name(event)?, *tried, room_of(room)?)
            }
            SavedFrame::Arrive { room, at } => {
                let at = at.as_ref().and_then(|at| match at {
                    SavedAt::Named(entry) => game.names.get(entry).map(At::Named),
                    SavedAt::Point(point) => Some(At::Point(*point)),
                });
                Frame::Arrive(room_of(room)?, at)
            }
            SavedFrame::Visit(room) => Frame::Visit(room_of(room)?),
            SavedFrame::Welcome(room) => Frame::Welcome(room.as_ref().map(room_of).transpose()?),
            SavedFrame::Passage { node, room } => Frame::Passage(self.node(node)?, room_of(room)?),
            SavedFrame::Overflow(entry) => Frame::Overflow(self.entry(entry).ok_or(&entry.id)?),
            SavedFrame::Create => game.sheet.as_ref().map(|_| Frame::Create).ok_or("sheet")?,
            SavedFrame::Script(id) => Frame::Script(game.script_id(id).ok_or(id)?),
        })
    }
}
