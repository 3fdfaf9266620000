//! Command lists.

use super::conditions::{PropRef, stat};
use super::references::Mentioned;
use super::{
    At, Command, Compiler, Game, Id, Json, List, ListId, MenuOption, Origin, Problem, RoomId,
    SeenKey, Sequence, Site, Slot, SlotKind, Step, TextId, Value, element, format,
};

/// Changes when a list's commands do, but not when only their texts are reworded.
fn fingerprint(game: &Game, steps: &[Step]) -> u32 {
    let mix = |hash: u32, text: &str| {
        text.bytes().fold(hash.wrapping_mul(31), |hash, byte| {
            hash.wrapping_mul(31).wrapping_add(byte.into())
        })
    };
    steps
        .iter()
        .fold(steps.len() as u32, |hash, step| match step.command {
            Command::Gain(item) => mix(mix(hash, "gain"), game.name(item)),
            Command::Lose(item) => mix(mix(hash, "lose"), game.name(item)),
            Command::Set(flag, _) | Command::Add(flag, _) => {
                mix(mix(hash, "set"), game.name(game.flags[flag]))
            }
            Command::Choice(_) => mix(hash, "choice"),
            Command::Guide { target, .. } => mix(mix(hash, "guide"), game.name(target)),
            Command::Map => mix(hash, "map"),
            Command::Phone(..) => mix(hash, "phone"),
            Command::Minigame(_) => mix(hash, "minigame"),
            Command::WaitUntil(_) => mix(hash, "waitUntil"),
            Command::Say { .. } => mix(hash, "say"),
            _ => mix(hash, ""),
        })
}

impl Compiler<'_, '_> {
    pub(super) fn seal(&self, site: &Site, steps: Vec<Step>) -> List {
        List {
            cue: None,
            key: site.path.clone(),
            fingerprint: fingerprint(&self.game, &steps),
            room: site.room,
            steps,
        }
    }

    pub(super) fn add_list(&mut self, site: &Site, steps: Vec<Step>) -> ListId {
        let list = self.seal(site, steps);
        self.game.lists.push(list)
    }

    /// A list that the author did not write as one.
    pub(super) fn made_list(
        &mut self,
        site: &Site,
        origin: Origin,
        commands: Vec<Command>,
    ) -> ListId {
        self.add_list(
            site,
            commands
                .into_iter()
                .map(|command| Step { command, origin })
                .collect(),
        )
    }

    pub(super) fn steps(&mut self, list: &Json, site: &Site) -> Vec<Step> {
        list.list()
            .iter()
            .enumerate()
            .map(|(index, json)| self.step(json, index, site))
            .collect()
    }

    pub(super) fn list(&mut self, list: &Json, site: &Site) -> ListId {
        let steps = self.steps(list, site);
        self.add_list(site, steps)
    }

    pub(super) fn optional_list(
        &mut self,
        list: &Json,
        site: &Site,
        path: &str,
        counter: &str,
    ) -> Option<ListId> {
        list.present()
            .map(|list| self.list(list, &site.inside(path, counter)))
    }

    /// The `effects` of a rule, a topic or an option, then its `do`. `site` is the owner's.
    pub(super) fn outcome(&mut self, owner: &Json, site: &Site) -> ListId {
        let effects = owner["effects"]
            .present()
            .map(|effects| self.effects(effects, &[&site.path, ".effects"].concat()));
        let mut steps: Vec<Step> = effects
            .into_iter()
            .flatten()
            .map(|command| Step {
                command,
                origin: owner["effects"].origin,
            })
            .collect();
        let site = site.inside(".do", "");
        steps.extend(self.steps(&owner["do"], &site));
        self.add_list(&site, steps)
    }

    pub(super) fn step(&mut self, json: &Json, index: usize, list: &Site) -> Step {
        let command = if json.str().is_some() {
            Some(Command::Say {
                who: self.game.hero,
                text: self.text(json, &format!("{}[{index}]", list.path)),
                shout: false,
            })
        } else {
            format::form_of(json, &format::script::COMMANDS)
                .and_then(|form| self.command(form.head(), json, index, list))
        };
        Step {
            command: command.unwrap_or(Command::Nothing),
            origin: json.origin,
        }
    }

    fn line(&mut self, json: &Json, text: &Json, head: &str, index: usize, list: &Site) -> TextId {
        self.stable_id(json, "line");
        self.text(
            text,
            &[&list.path, &element(json, index), ".", head].concat(),
        )
    }

    pub(super) fn at(&mut self, json: &Json, room: RoomId) -> Option<At> {
        json.point().map(At::Point).or_else(|| {
            Some(At::Named(self.mention(
                Mentioned::Entry,
                json.str()?,
                json.origin,
                Some(room),
            )))
        })
    }

    /// Absent for a command that does nothing here, or that has been reported.
    fn command(&mut self, head: &str, json: &Json, index: usize, list: &Site) -> Option<Command> {
        let (value, room) = (&json[head], list.room);
        let site = || list.inside(&format!("[{index}]"), &format!(".{index}"));
        Some(match head {
            "say" => Command::Say {
                who: self.who(&value[0], None),
                text: self.line(json, &value[1], head, index, list),
                shout: json["shout"].is_true(),
            },
            "toast" => Command::Toast(self.line(json, value, head, index, list)),
            "guide" => Command::Guide {
                say: self.line(json, &value["say"], head, index, list),
                verb: self.verb_id(&value["verb"])?,
                target: self.mention(
                    Mentioned::Term,
                    value["target"].str()?,
                    value["target"].origin,
                    None,
                ),
            },
            "sfx" => Command::Cue(Box::new(crate::game::Cue::Sound {
                name: value.text().into(),
                caption: self.optional_text(&json["caption"], &[&site().path, ".caption"]),
            })),
            "gain" => Command::Gain(self.item_id(value)?),
            "lose" => Command::Lose(self.item_id(value)?),
            "used" => Command::MarkUsed(self.item_ids(value)),
            "transfer" => Command::Transfer {
                item: self.item_id(&value[0])?,
                to: self.player_id(&value[1])?,
            },
            "set" if value.str().is_some() => {
                Command::Set(self.flag(value.text()), Value::Bool(true))
            }
            "set" => Command::Set(self.flag(value[0].str()?), self.value(&value[1])),
            "unset" => Command::Set(self.flag(value.str()?), Value::Unset),
            "inc" => Command::Add(self.flag(value.str()?), json["by"].number().unwrap_or(1.0)),
            "prop" => match self.prop(value, room)? {
                (PropRef::InRoom(slot), state) => Command::Store(slot, state.as_slot_value()),
                (PropRef::InContext(prop), state) => Command::SetProp(prop, state),
            },
            "show" | "hide" => Command::Show(
                self.mention(Mentioned::Thing, value.str()?, value.origin, room),
                head == "show",
            ),
            "unlock" => Command::Unlock(self.place_id(value)?),
            "goto" => self
                .room_id(value)
                .map(|to| Command::Goto(to, self.at(&json["at"], to)))?,
            "scene" => Command::Scene(self.room_id(value)?),
            "map" if value.is_true() => Command::Map,
            "hint" if value.is_true() => Command::Hint,
            "moveActor" => {
                let who =
                    self.mention(Mentioned::Character, value[0].str()?, value[0].origin, None);
                self.room_id(&value[1]).map(|room| Command::MoveActor {
                    who,
                    room,
                    at: self.at(&json["at"], room),
                })?
            }
            "switchPlayer" => Command::SwitchPlayer(self.player_id(value)?),
            "talk" => {
                Command::Talk(self.mention(Mentioned::Topics, value.str()?, value.origin, room))
            }
            "emit" => Command::Emit(self.name(value.str()?)),
            "wait" => Command::Wait(value.number()? as u32),
            "waitEvent" => Command::WaitEvent(self.name(value.str()?)),
            "waitUntil" => Command::WaitUntil(self.cond(value, room)),
            "startScript" => Command::StartScript(self.script_id(value)?),
            "stopScript" => Command::StopScript(self.script_id(value)?),
            "suspendScript" | "resumeScript" => return self.unsupported(json, head),
            "front" => {
                Command::Front(self.mention(Mentioned::Character, value.str()?, value.origin, room))
            }
            "node" => Command::Node(self.node_id(value, "")?),
            "end" if value.is_true() => {
                self.unsupported(json, "keepPlaying");
                Command::End
            }
            _ => return self.block(head, json, &site()),
        })
    }

    /// Reports a key of a later web-scumm, if the object has it.
    pub(super) fn unsupported(&mut self, json: &Json, key: &str) -> Option<Command> {
        let message = format!("`{key}` comes from a later web-scumm, and does nothing here");
        self.report(Problem::warning(
            "unsupported",
            json[key].present()?.origin,
            message,
            "do without it",
        ));
        None
    }

    fn counter(&mut self, json: &Json, site: &Site) -> Slot {
        self.stable_id(json, "counting block");
        self.slot(
            SlotKind::Counter,
            json["key"]
                .str()
                .or(json["id"].str())
                .unwrap_or(&site.counter),
        )
    }

    /// A command that holds lists. `site` is the command's own.
    fn block(&mut self, head: &str, json: &Json, site: &Site) -> Option<Command> {
        let value = &json[head];
        Some(match head {
            "if" | "test" => {
                let then = self.list(&json["then"], &site.inside(".then", "t"));
                let otherwise = self.optional_list(&json["else"], site, ".else", "e");
                match head {
                    "if" => Command::If(self.cond(value, site.room), then, otherwise),
                    _ => Command::Test {
                        stat: stat(&value["stat"])?,
                        difficulty: value["difficulty"].number()? as i32,
                        pass: then,
                        fail: otherwise,
                    },
                }
            }
            "once" => Command::Once(
                self.counter(json, site),
                self.list(value, &site.inside(".once", "")),
            ),
            "nth" | "cycle" | "random" => {
                let branch = |(index, branch): (usize, &Json)| {
                    self.list(
                        branch,
                        &site.inside(&format!(".{head}[{index}]"), &format!(".{index}")),
                    )
                };
                let branches = value.list().iter().enumerate().map(branch).collect();
                let order = match head {
                    "nth" => Sequence::Nth,
                    "cycle" => Sequence::Cycle,
                    _ => Sequence::Random,
                };
                Command::Sequence(order, self.counter(json, site), branches)
            }
            "choice" => Command::Choice(
                value
                    .list()
                    .iter()
                    .enumerate()
                    .map(|(index, option)| self.option(option, index, site))
                    .collect(),
            ),
            "cutscene" => Command::Run(self.list(value, &site.inside(".cutscene", "c"))),
            "phone" => {
                let callers = value
                    .each()
                    .iter()
                    .map(|caller| self.who(caller, None))
                    .collect();
                Command::Phone(callers, self.list(&json["do"], &site.inside(".do", "ph")))
            }
            "effects" => {
                let site = site.inside(".effects", "");
                let effects = self.effects(value, &site.path);
                Command::Run(self.made_list(&site, json.origin, effects))
            }
            _ => return self.spectacle(head, json, site),
        })
    }

    pub(super) fn memory(&mut self, key: &str) -> Slot {
        let name = self.name(key);
        self.ids.memories.insert(name);
        self.slot(SlotKind::Seen, key)
    }

    fn option(&mut self, json: &Json, index: usize, choice: &Site) -> MenuOption {
        let site = choice.inside(
            &[".choice", &element(json, index)].concat(),
            &format!(".o{index}"),
        );
        let (id, text) = (self.stable_id(json, "option"), json["text"].text());
        let room = site
            .room
            .map(|room| self.game.name(self.ids.room_names[room.index()]));
        let key = id
            .map(|id| format!("choice.{}", self.game.name(id)))
            .or(room.map(|room| format!("choice.{room}.{text}")));
        let seen = json["once"].is_true().then(|| match key {
            Some(key) => SeenKey::Global(self.memory(&key)),
            None => SeenKey::PerRoom(self.name(text)),
        });
        let text = self.text(&json["text"], &[&site.path, ".text"].concat());
        MenuOption {
            id,
            picture: None,
            text,
            cond: self.gate(json, site.room),
            seen,
            list: self.outcome(json, &site),
            origin: json.origin,
        }
    }

    pub(super) fn custom_commands(&mut self, customs: &Json) {
        for member in customs.members() {
            let site = Site::new(
                format!("commands/{}.effects", member.key),
                format!("custom:{}", member.key),
                None,
            );
            let steps = self.steps(
                member.value["effects"].present().unwrap_or(&member.value),
                &site,
            );
            let name = self.name(&member.key);
            if let Some(&id) = self.ids.customs.get(&name) {
                self.game.lists[id] = self.seal(&site, steps);
            }
        }
    }
}
