//! Hotspots, exits, props and actors: what a room declares, before it is given a place.

use super::references::Mentioned;
use super::{
    Actor, Command, Compiler, Cond, Exit, FxHashMap, Json, Origin, Problem, Role, RoomId, Rule,
    Rules, Site, Slot, SlotKind, Symbol, Thing, VerbId, defaults,
};
use crate::load::json::Member;

impl Compiler<'_, '_> {
    /// The keys that every sort of thing has. `path` ends with the dot after its id.
    pub(super) fn thing(
        &mut self,
        id: &str,
        json: &Json,
        origin: Origin,
        path: &str,
        room: Option<RoomId>,
    ) -> Thing {
        Thing {
            id: self.name(id),
            name: self.optional_text(&json["name"], &[path, "name"]),
            wording: self.wording(json, path),
            kinds: self.names(&json["kind"]),
            is_target: true,
            visible: self.cond(&json["visible"], room),
            default_verb: self.optional_verb(&json["defaultVerb"]),
            acts_on_tap: json["onTap"].str().map(|tap| tap == "go"),
            origin,
            ..Thing::default()
        }
    }

    fn declared(&mut self, section: &str, member: &Member, site: &Site) -> Thing {
        self.thing(
            &member.key,
            &member.value,
            member.origin,
            &format!("{}{section}.{}.", site.path, member.key),
            site.room,
        )
    }

    /// In the order that targets are offered.
    pub(super) fn things(
        &mut self,
        json: &Json,
        site: &Site,
        props: &mut FxHashMap<Symbol, Slot>,
    ) -> Vec<Thing> {
        let mut things: Vec<Thing> = json["hotspots"]
            .members()
            .iter()
            .map(|member| self.declared("hotspots", member, site))
            .collect();
        for member in json["exits"].members() {
            let mut thing = self.declared("exits", member, site);
            thing.kinds.insert(0, self.name("exit"));
            thing.exit = Some(self.exit(&member.value));
            match things.iter_mut().find(|hotspot| hotspot.id == thing.id) {
                Some(hotspot) if json["hotspots"][&*member.key].has("exit") => {
                    hotspot.exit = thing.exit
                }
                Some(hotspot) => {
                    hotspot.exit = thing.exit;
                    let message = format!("`{}` is both an exit and a hotspot", member.key);
                    self.note(Problem::error(
                        "exit-and-hotspot",
                        member.origin,
                        message,
                        "remove the hotspot: an exit is one already",
                    ));
                }
                None => things.push(thing),
            }
        }
        for member in json["props"].members() {
            let thing = self.prop_thing(member, json["id"].text(), site, props);
            things.push(thing);
        }
        for member in json["actors"].members() {
            let (written, thing) = (&member.value["char"], self.declared("actors", member, site));
            let character = self.who(written, None);
            if !self.game.characters.contains_key(&character) && written.str().is_some() {
                self.report(Problem::fault(
                    "unknown-character",
                    written.origin,
                    format!("unknown character `{}`", written.text()),
                    "add it to `characters`",
                ));
            }
            let body = if self.ids.players.contains_key(&character) {
                character
            } else {
                thing.id
            };
            let angle = [("left", 90), ("right", 270)]
                .iter()
                .find(|way| way.0 == member.value["facing"].text())
                .map_or(0, |way| way.1);
            let role = Role::Actor(Box::new(Actor {
                character,
                body,
                angle,
                ..Actor::default()
            }));
            things.push(Thing {
                role,
                is_target: member.value["interactive"].bool() != Some(false),
                ..thing
            });
        }
        things
    }

    fn exit(&mut self, json: &Json) -> Exit {
        let of_game = |wanted: &dyn Fn(&str) -> bool| -> Vec<VerbId> {
            self.game
                .verbs
                .iter()
                .filter(|(_, verb)| wanted(self.game.name(verb.id)))
                .map(|(id, _)| id)
                .collect()
        };
        let usual: Vec<VerbId> = defaults::EXIT_VERBS
            .iter()
            .filter_map(|id| self.game.verb_id(id))
            .collect();
        let usual = if usual.is_empty() {
            of_game(&|id| !defaults::NEVER_EXIT_VERBS.contains(&id))
        } else {
            usual
        };
        let verbs = if json.has("verbs") {
            json["verbs"]
                .list()
                .iter()
                .filter_map(|verb| self.optional_verb(verb))
                .collect()
        } else {
            usual
        };
        Exit {
            to: self.room_id(&json["to"]).unwrap_or_default(),
            verbs,
            one_way: json["oneWay"].is_true(),
        }
    }

    /// Going through an exit, and being told that it is locked, are ordinary rules.
    pub(super) fn exit_rules(
        &mut self,
        json: &Json,
        site: &Site,
        things: &[Thing],
        rules: &mut Rules,
    ) {
        for member in json["exits"].members() {
            let (written, id, origin) = (&member.value, self.name(&member.key), member.origin);
            let Some(exit) = things
                .iter()
                .find_map(|thing| thing.exit.as_ref().filter(|_| thing.id == id))
            else {
                continue;
            };
            let path = format!("exits.{}.", member.key);
            let go = (
                self.gate(written, site.room),
                Command::Goto(exit.to, self.at(&written["entry"], exit.to)),
                "go",
            );
            let locked = self.optional_text(&written["locked"], &[&site.path, &path, "locked"]);
            let locked = locked.map(|text| {
                (
                    Cond::Always,
                    Command::Say {
                        who: self.game.hero,
                        text,
                        shout: false,
                    },
                    "locked",
                )
            });
            for (cond, command, part) in [go].into_iter().chain(locked) {
                let list = self.made_list(
                    &site.inside(&[&path, part].concat(), ""),
                    origin,
                    vec![command],
                );
                rules.push(Rule {
                    verbs: exit.verbs.clone(),
                    a: vec![id],
                    b: Vec::new(),
                    cond,
                    list,
                    from_exit: true,
                    origin,
                });
            }
        }
    }

    fn prop_thing(
        &mut self,
        member: &Member,
        room: &str,
        site: &Site,
        props: &mut FxHashMap<Symbol, Slot>,
    ) -> Thing {
        let (json, id, key) = (
            &member.value,
            &*member.key,
            format!("{room}.{}", member.key),
        );
        let mut thing = Thing {
            role: Role::Prop,
            is_target: json.has("name"),
            ..self.declared("props", member, site)
        };
        let (slot, key) = (self.slot(SlotKind::Prop, &key), self.name(&key));
        let states: Vec<Symbol> = json["states"]
            .members()
            .iter()
            .map(|state| self.name(&state.key))
            .collect();
        let initial = json["initial"].str().map(|initial| self.name(initial));
        if let Some(initial) = initial {
            self.mention(
                Mentioned::PropInState(initial),
                id,
                json["initial"].origin,
                site.room,
            );
        }
        self.game.slots.set_initial(
            slot,
            initial
                .or(states.first().copied())
                .map_or(0, Symbol::as_slot_value),
        );
        self.ids.states.insert(key, states);
        props.insert(thing.id, slot);
        for animation in json["anims"].members() {
            let site = site.inside(
                &format!("props.{id}.anims.{}", animation.key),
                &format!("prop.{id}.{}", animation.key),
            );
            let mut played = Vec::new();
            for frame in animation.value["at"].members() {
                let list = self.list(
                    &frame.value,
                    &site.inside(&format!(".at[{}]", frame.key), &[".", &frame.key].concat()),
                );
                let exists = frame
                    .key
                    .parse()
                    .is_ok_and(|frame: usize| frame < animation.value["frames"].list().len());
                played.extend(
                    (exists && !animation.value["loop"].is_true()).then_some(Command::Run(list)),
                );
            }
            thing.animations.push(crate::game::Animation {
                id: self.name(&animation.key),
                list: self.made_list(&site, animation.origin, played),
            });
        }
        thing
    }
}
