//! Rules, topics, hints, listeners and scripts, of a room or of the whole game.

use super::references::Mentioned;
use super::{
    Command, Compiler, FxHashMap, GlobalTalk, Hint, Json, KindRule, Lines, Listener, MenuOption,
    Problem, RoomId, Rule, Rules, Script, ScriptId, SeenKey, Site, SlotKind, Symbol, element,
};

impl Compiler<'_, '_> {
    pub(super) fn terms(&mut self, ids: &Json, room: Option<RoomId>) -> Vec<Symbol> {
        ids.each()
            .iter()
            .map(|id| self.mention(Mentioned::Term, id.text(), id.origin, room))
            .collect()
    }

    pub(super) fn rule(&mut self, json: &Json, site: &Site) -> Rule {
        self.stable_id(json, "rule");
        Rule {
            verbs: self.verb_ids(&json["verb"]),
            a: self.terms(&json["a"], site.room),
            b: self.terms(&json["b"], site.room),
            cond: self.gate(json, site.room),
            list: self.outcome(json, site),
            from_exit: false,
            origin: json.origin,
        }
    }

    /// `owner` is the site of the room, or of the game.
    pub(super) fn rules(&mut self, rules: &Json, path: &str, owner: &Site) -> Rules {
        let mut compiled = Rules::default();
        for (index, json) in rules.list().iter().enumerate() {
            compiled.push(self.rule(
                json,
                &owner.inside(
                    &[path, &element(json, index)].concat(),
                    &format!("on{index}"),
                ),
            ));
        }
        compiled
    }

    pub(super) fn topics(
        &mut self,
        topics: &Json,
        room: &str,
        actor: &str,
        owner: &Site,
    ) -> Vec<MenuOption> {
        let topic = |(index, json): (usize, &Json)| {
            let site = owner.inside(
                &format!("talk.{actor}{}", element(json, index)),
                &format!("talk.{actor}.{index}"),
            );
            let key = self.stable_id(json, "topic").map_or_else(
                || format!("{room}.{actor}.{index}"),
                |id| format!("topic.{}", self.game.name(id)),
            );
            MenuOption {
                id: json["id"].str().map(|id| self.name(id)),
                picture: None,
                text: self.text(&json["topic"], &[&site.path, ".topic"].concat()),
                cond: self.gate(json, site.room),
                seen: Some(SeenKey::Global(self.memory(&key))),
                list: self.outcome(json, &site),
                origin: json.origin,
            }
        };
        topics.list().iter().enumerate().map(topic).collect()
    }

    pub(super) fn hints(&mut self, hints: &Json, room: &str, owner: &Site) -> Vec<Hint> {
        let hint = |(index, json): (usize, &Json)| {
            let lines = self.lines(
                &json["lines"],
                &format!("{}hints{}.lines", owner.path, element(json, index)),
            );
            let last = self.slot(SlotKind::Counter, &format!("hint.{room}.{index}"));
            Hint {
                until: self.cond(&json["until"], owner.room),
                lines: Lines { lines, last },
                origin: json.origin,
            }
        };
        hints.list().iter().enumerate().map(hint).collect()
    }

    pub(super) fn listeners(
        &mut self,
        listeners: &Json,
        scope: &str,
        owner: &Site,
    ) -> Vec<Listener> {
        let listener = |(index, json): (usize, &Json)| {
            let key = self.stable_id(json, "listener").map_or_else(
                || format!("event.{scope}.{index}"),
                |id| format!("event.{}", self.game.name(id)),
            );
            Listener {
                event: self.name(json["on"].text()),
                cond: self.cond(&json["if"], owner.room),
                once: json["once"].is_true().then(|| self.memory(&key)),
                list: self.list(
                    &json["do"],
                    &owner.inside(
                        &format!("events{}.do", element(json, index)),
                        &format!("event{index}"),
                    ),
                ),
                origin: json.origin,
            }
        };
        listeners.list().iter().enumerate().map(listener).collect()
    }

    pub(super) fn scripts(&mut self, scripts: &Json, owner: &Site) -> Vec<ScriptId> {
        scripts
            .list()
            .iter()
            .map(|json| self.script(json, owner))
            .collect()
    }

    fn script(&mut self, json: &Json, owner: &Site) -> ScriptId {
        let id = json["id"].text();
        for key in ["route", "manual"] {
            self.unsupported(json, key);
        }
        let step_ids: Vec<String> = json["stepIds"]
            .list()
            .iter()
            .map(|id| id.text().into())
            .collect();
        if (self.wants_stable_ids || !step_ids.is_empty())
            && step_ids.len() != json["do"].list().len()
        {
            self.note(Problem::error(
                "missing-id",
                json.origin,
                format!("script `{id}` lacks an id for each step"),
                "give `stepIds` one id a command",
            ));
        }
        let script = Script {
            id: self.name(id),
            room: owner.room,
            only_while: self.cond(&json["while"], owner.room),
            loops: json["loop"].is_true(),
            list: self.list(
                &json["do"],
                &owner.inside(&format!("scripts.{id}.do"), &format!("script.{id}")),
            ),
            step_ids,
            step: self.slot(SlotKind::ScriptStep, id),
            status: self.slot(SlotKind::ScriptStatus, id),
            timer: self.slot(SlotKind::ScriptTimer, id),
            origin: json.origin,
        };
        let (list, id) = (script.list, self.game.scripts.push(script));
        for step in &self.game.lists[list].steps {
            if let Command::WaitEvent(event) = step.command {
                let waiters = self.game.event_waiters.entry(event).or_default();
                waiters.extend((waiters.last() != Some(&id)).then_some(id));
            }
        }
        id
    }

    pub(super) fn game_rules(&mut self, main: &Json) {
        let (rules, site) = (&main["rules"], Site::new("", "game:", None));
        self.game.rules = self.rules(&rules["on"], "rules/on", &site);
        self.game.listeners = self.listeners(&main["events"], "game", &site);
        self.game.world_scripts = self.scripts(&main["scripts"], &site);
        self.game.kind_rules = rules["kinds"]
            .list()
            .iter()
            .enumerate()
            .map(|(index, json)| self.kind_rule(json, index))
            .collect();
        self.fallbacks(&rules["fallbacks"]);
        let [hug, bye, bye_line] = ["hug", "bye", "byeLine"]
            .map(|key| self.optional_text(&main["globalTalk"][key], &["globalTalk/", key]));
        self.game.talk = GlobalTalk { hug, bye, bye_line };
    }

    fn kind_rule(&mut self, json: &Json, index: usize) -> KindRule {
        if !json.has("kind") && !json.has("target") {
            self.report(Problem::fault(
                "kind-rule-aimless",
                json.origin,
                "this kind rule has no `kind` or `target`",
                "add one of them",
            ));
        }
        let items = self.names(&json["item"]);
        for (written, _) in json["item"]
            .each()
            .iter()
            .zip(&items)
            .filter(|(_, item)| !self.ids.items.contains_key(item))
        {
            let problem = Problem::warning(
                "unknown-item",
                written.origin,
                format!("unknown item `{}`", written.text()),
                "add the item, or correct the id",
            );
            self.notes.problems.push(problem);
        }
        KindRule {
            verbs: self.verb_ids(&json["verb"]),
            kind: self.names(&json["kind"]).pop(),
            target: json["target"].str().map(|target| self.name(target)),
            items,
            say: self.text(
                &json["say"],
                &format!("rules/kinds{}.say", element(json, index)),
            ),
        }
    }

    /// Gives every verb its list: its own, else the `look` list, or advterm's if the game wrote none at all.
    fn fallbacks(&mut self, fallbacks: &Json) {
        let mut written = FxHashMap::default();
        for member in fallbacks.members() {
            written.insert(
                &*member.key,
                self.lines(&member.value, &["rules/fallbacks.", &member.key].concat()),
            );
        }
        let verbs: Vec<String> = self
            .game
            .verbs
            .values()
            .map(|verb| self.game.name(verb.id).to_owned())
            .collect();
        for key in verbs.iter().map(String::as_str).chain(["use2", "talk"]) {
            let lines = if fallbacks.present().is_some() {
                ([key, "look"]
                    .iter()
                    .find_map(|key| written.get(key).filter(|lines| !lines.is_empty())))
                .cloned()
            } else {
                let own = self.game.languages[crate::game::LangId(0)]
                    .messages
                    .pack()
                    .defaults();
                let mut lines = Vec::new();
                for index in 0..own.fallback_lines(key).len() {
                    let path = format!("rules/fallbacks.{key}[{index}]");
                    lines.push(self.supplied(&path, |texts| texts.fallback_lines(key).get(index)));
                }
                Some(lines)
            };
            let (name, last) = (self.name(key), self.slot(SlotKind::Fallback, key));
            self.game
                .fallbacks
                .extend(lines.map(|lines| (name, Lines { lines, last })));
        }
    }
}
