//! What frames a play-through: the start, the map, objectives, signals, checkpoints and migrations.

use std::collections::BTreeMap;

use super::{
    Compiler, FxHashMap, Json, Migration, Objective, Place, Problem, Signal, Site, SlotKind, Start,
};

impl Compiler<'_, '_> {
    pub(super) fn progress(&mut self, main: &Json) {
        let start = &main["start"];
        self.game.start = Start {
            flags: self.flag_values(&start["flags"]),
            unlocked: start["unlocked"]
                .list()
                .iter()
                .filter_map(|place| self.place_id(place))
                .collect(),
            intro: self.optional_list(
                &start["intro"],
                &Site::new("start/", "game:", None),
                "intro",
                "intro",
            ),
        };
        self.game.menu_scene = self.room_id(&main["menuScene"]);
        self.game.exit_on_tap = main["input"]["exitOnTap"].is_true();
        self.game.save_version = main["saveVersion"]
            .number()
            .map_or(1, |version| version as u32);
        self.game.invariants = main["invariants"]
            .list()
            .iter()
            .map(|cond| crate::game::Invariant {
                cond: self.cond(cond, None),
                origin: cond.origin,
            })
            .collect();
        self.game.migrations = main["migrations"].list().iter().map(migration).collect();
        for json in main["reality"]["signals"].list() {
            let once = (json["once"].bool() != Some(false))
                .then(|| self.memory(&["reality.", json["id"].text()].concat()));
            let id = self.name(json["id"].text());
            self.game.signals.push(Signal { id, once });
        }
        self.map(&main["map"]);
        self.objectives(&main["objectives"]);
        for member in main["checkpoints"].members() {
            self.verify_checkpoint(&member.value);
            self.game
                .checkpoints
                .push((member.key.to_string(), member.value.to_serde()));
        }
    }

    fn flag_values(&mut self, flags: &Json) -> Vec<crate::game::FlagValue> {
        flags
            .members()
            .iter()
            .map(|member| crate::game::FlagValue {
                flag: self.flag(&member.key),
                value: self.value(&member.value),
            })
            .collect()
    }

    fn map(&mut self, map: &Json) {
        let mut regions = FxHashMap::default();
        for member in map["regions"].members() {
            regions.insert(
                &*member.key,
                self.text(
                    &member.value["name"],
                    &format!("map/regions.{}.name", member.key),
                ),
            );
        }
        let parents = map["regions"]
            .members()
            .iter()
            .map(|region| &region.value["parent"]);
        let mentioned = map["places"]
            .members()
            .iter()
            .map(|place| &place.value["region"])
            .chain(parents)
            .chain([&map["start"]]);
        for region in
            mentioned.filter(|region| region.str().is_some_and(|id| !regions.contains_key(id)))
        {
            let message = format!("unknown map region `{}`", region.text());
            self.report(Problem::fault(
                "unknown-region",
                region.origin,
                message,
                "add it to `map.regions`, or correct the id",
            ));
        }
        for member in map["places"].members() {
            let json = &member.value;
            let place = Place {
                id: self.name(&member.key),
                name: self.text(&json["name"], &format!("map/places.{}.name", member.key)),
                room: self.room_id(&json["room"]).unwrap_or_default(),
                region: regions
                    .get(json["region"].text())
                    .copied()
                    .filter(|_| regions.len() > 1),
                news: json["news"].present().map(|news| self.cond(news, None)),
            };
            self.game.places.push(place);
        }
    }

    fn objectives(&mut self, objectives: &Json) {
        let members = objectives.members();
        let index_of: FxHashMap<&str, usize> =
            members.iter().map(|member| &*member.key).zip(0..).collect();
        let parent_of = |index: &usize| {
            index_of
                .get(members[*index].value["parent"].str()?)
                .copied()
        };
        for (index, member) in members.iter().enumerate() {
            const DEEPEST: usize = 128;
            let json = &member.value;
            let depth = std::iter::successors(parent_of(&index), parent_of)
                .take(DEEPEST)
                .count();
            if json.has("parent") && (depth == 0 || depth == DEEPEST) {
                let cause = if depth == 0 {
                    "is not an objective"
                } else {
                    "leads round in a circle"
                };
                let message = format!("the parent `{}` {cause}", json["parent"].text());
                self.report(Problem::error(
                    "objective-parent",
                    json["parent"].origin,
                    message,
                    "name another objective, or remove `parent`",
                ));
            }
            let objective = Objective {
                id: self.name(&member.key),
                title: self.text(&json["title"], &format!("objectives/{}.title", member.key)),
                done: self.cond(&json["done"], None),
                optional: json["optional"].is_true(),
                parent: parent_of(&index),
                depth,
                complete: self.slot(SlotKind::Objective, &member.key),
                origin: member.origin,
            };
            self.game.objectives.push(objective);
        }
    }

    fn verify_checkpoint(&mut self, json: &Json) {
        for player in [json]
            .into_iter()
            .chain(json["players"].members().iter().map(|member| &member.value))
        {
            self.room_id(&player["room"]);
            self.item_ids(&player["inventory"]);
            self.item_ids(&player["used"]);
        }
        self.player_id(&json["active"]);
        self.flag_values(&json["flags"]);
        json["unlocked"]
            .list()
            .iter()
            .for_each(|place| _ = self.place_id(place));
        json["where"]
            .members()
            .iter()
            .for_each(|mover| _ = self.room_id(&mover.value));
        json["goals"]
            .list()
            .iter()
            .for_each(|goal| _ = self.cond(goal, None));
    }
}

fn migration(json: &Json) -> Migration {
    let renames = |map: &Json| -> BTreeMap<String, String> {
        map.members()
            .iter()
            .map(|member| (member.key.to_string(), member.value.text().to_owned()))
            .collect()
    };
    let starting = |prefix: &'static str| {
        json.members()
            .iter()
            .filter(move |member| member.key.starts_with(prefix))
    };
    let ids = |list: &Json| list.list().iter().map(|id| id.text().to_owned()).collect();
    Migration {
        from: json["from"].number().unwrap_or(0.0) as u32,
        renames: starting("rename")
            .map(|member| (member.key.to_string(), renames(&member.value)))
            .collect(),
        step_renames: json["renameScriptStep"]
            .members()
            .iter()
            .map(|script| (script.key.to_string(), renames(&script.value)))
            .collect(),
        drops: starting("drop")
            .map(|member| (member.key.to_string(), ids(&member.value)))
            .collect(),
    }
}
