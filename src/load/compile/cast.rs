//! Verbs, characters, players, items and the sheet.

use super::art::color;
use super::references::Mentioned;
use super::{
    Character, Command, Compiler, Id, Item, Json, KnownVerbs, Origin, Perk, PlayerStart, Problem,
    Sheet, Site, SlotKind, Stat, Verb, VerbId, defaults, effects,
};

impl Compiler<'_, '_> {
    pub(super) fn verbs(&mut self, verbs: &Json) {
        for json in verbs.list() {
            let id = self.declare_once(
                &json["id"],
                "verb",
                VerbId::from_index(self.game.verbs.len()),
                |ids| &mut ids.verbs,
            );
            let path = format!("verb:{}/", json["id"].text());
            let label = self.text(&json["label"], &[&path, "label"].concat());
            let [join, key] =
                ["join", "key"].map(|key| self.optional_text(&json[key], &[&path, key]));
            let aliases = self.untranslated(json, &path, "aliases");
            self.game.verbs.push(Verb {
                aliases,
                id,
                label,
                join,
                key,
                color: color(&json["color"]),
                origin: json.origin,
            });
        }
        for default in defaults::VERBS.iter().filter(|_| verbs.present().is_none()) {
            let id = self.name(default.id);
            let path = format!("verb:{}/", default.id);
            let label = self.supplied(&format!("{path}label"), |texts| {
                Some(&texts.verbs.get(default.id)?.label)
            });
            let key = self.supplied(&format!("{path}key"), |texts| {
                Some(&texts.verbs.get(default.id)?.key)
            });
            let takes_two_terms = matches!(default.id, "give" | "use");
            let join = takes_two_terms.then(|| {
                self.supplied(&format!("{path}join"), |texts| {
                    texts.verbs.get(default.id)?.join.as_ref()
                })
            });
            let verb = Verb {
                aliases: None,
                id,
                label,
                join,
                key: Some(key),
                color: Some(default.color),
                origin: Origin(0),
            };
            self.ids.verbs.insert(id, self.game.verbs.push(verb));
        }
        let [look, talk, give, use_, take] =
            ["look", "talk", "give", "use", "take"].map(|id| self.game.verb_id(id));
        self.game.known_verbs = KnownVerbs {
            look,
            talk,
            give,
            use_,
            take,
        };
    }

    pub(super) fn cast(&mut self, main: &Json) {
        let heights = &main["skin"]["heights"];
        for member in main["characters"].members() {
            let id = self.name(&member.key);
            let usual = if self.ids.players.contains_key(&id) {
                heights["hero"].units().or(Some(84.0))
            } else {
                heights["actor"].units()
            };
            let character = self.character(&member.key, &member.value, usual.unwrap_or(110.0));
            self.game.characters.insert(id, character);
        }
        let hero = self.game.hero;
        if !self.game.characters.contains_key(&hero) {
            let name = self.supplied(&format!("char:{}/name", self.game.name(hero)), |texts| {
                Some(&texts.hero)
            });
            self.game.characters.insert(
                hero,
                Character {
                    name,
                    height: 84.0,
                    ..Character::default()
                },
            );
        }
        self.game.hint_item = self.item_id(&main["hintItem"]);
        self.game.hint_voice = main["hintVoice"]
            .present()
            .map(|voice| self.who(voice, None));
        self.players(&main["players"], &main["start"]);
    }

    fn character(&mut self, id: &str, json: &Json, usual_height: f32) -> Character {
        let path = format!("char:{id}/");
        let whereabouts = self.room_id(&json["room"]).map(|room| {
            let slot = self.slot(SlotKind::Whereabouts, id);
            self.game.slots.set_initial(slot, room.as_slot_value());
            slot
        });
        let variant = |(index, variant): (usize, &Json)| crate::game::Variant {
            cond: self.cond(&variant["if"], None),
            name: self.optional_text(
                &variant["name"],
                &[&format!("{path}variants[{index}].name")],
            ),
        };
        Character {
            variants: json["variants"]
                .list()
                .iter()
                .enumerate()
                .map(variant)
                .collect(),
            name: self.text_or(&json["name"], &[&path, "name"].concat(), id),
            kinds: self.names(&json["kind"]),
            whereabouts,
            picture: None,
            refuse: self.optional_text(&json["refuse"], &[&path, "refuse"]),
            hug: self.optional_text(&json["hug"], &[&path, "hug"]),
            color: color(&json["color"]),
            height: json["height"].units().unwrap_or(usual_height),
        }
    }

    fn players(&mut self, players: &Json, start: &Json) {
        let (hero, first_room) = (
            self.game.hero,
            self.room_id(&start["room"]).unwrap_or_default(),
        );
        let bag = self.item_ids(&start["inventory"]);
        self.game.players.push(PlayerStart {
            id: hero,
            room: first_room,
            bag,
        });
        self.game.shared_bag = players["sharedInventory"].is_true();
        for written in players["ids"].list() {
            let id = self.mention(Mentioned::Character, written.text(), written.origin, None);
            if self.game.player_index(id).is_none() {
                let own = &players["start"][written.text()];
                let (room, mut bag) = (
                    self.room_id(&own["room"]).unwrap_or(first_room),
                    self.item_ids(&own["inventory"]),
                );
                if self.game.shared_bag {
                    self.game.players[0].bag.append(&mut bag);
                }
                self.game.players.push(PlayerStart { id, room, bag });
            }
        }
        if players.has("ids") && !self.names(&players["ids"]).contains(&hero) {
            let message = format!(
                "the hero `{}` is not among the players",
                self.game.name(hero)
            );
            self.report(Problem::fault(
                "hero-not-player",
                players["ids"].origin,
                message,
                "add the hero to `ids`",
            ));
        }
        self.game.hand_over = match self.optional_text(&players["give"], &["players/give"]) {
            Some(written) => written,
            None => self.supplied("players/give", |texts| Some(&texts.hand_over)),
        };
    }

    pub(super) fn items(&mut self, items: &Json) {
        for member in items.members() {
            let (json, path) = (&member.value, format!("item:{}/", member.key));
            let description = self.optional_text(&json["description"], &[&path, "description"]);
            let look = json["look"]
                .present()
                .map(|look| self.lines(look, &[&path, "look"].concat()));
            let site = Site::new([&path, "effects"].concat(), "", None);
            let mut on_use = self.effects(&json["effects"], &site.path);
            on_use.extend(
                self.optional_text(&json["useMessage"], &[&path, "useMessage"])
                    .map(Command::Narrate),
            );
            let item = Item {
                picture: None,
                name: self.text_or(
                    &json["name"],
                    &[&path, "name"].concat(),
                    &member.key.replace('_', " "),
                ),
                wording: self.wording(json, &path),
                look: look.or(description.map(|description| vec![description])),
                kinds: self.names(&json["kind"]),
                icon: json["icon"]
                    .str()
                    .filter(|icon| (1..=2).contains(&unicode_width::UnicodeWidthStr::width(*icon)))
                    .map(Into::into),
                item_type: effects::item_type(&json["type"]).unwrap_or_default(),
                usable: json["usable"].is_true(),
                on_use: (!on_use.is_empty()).then(|| self.made_list(&site, member.origin, on_use)),
                close_up: self.room_id(&json["scene"]),
                floor_id: self.name(&["floor:", &member.key].concat()),
                origin: member.origin,
            };
            let id = self.name(&member.key);
            self.game.items.insert(id, item);
        }
    }

    pub(super) fn sheet(&mut self, sheet: &Json, perks: &Json) {
        if sheet.present().is_none() {
            return;
        }
        let count = |key: &str, usual: u16| {
            sheet[key]
                .number()
                .map_or(usual, |number| number.min(999.0) as u16)
        };
        let stats = Stat::ALL.map(|stat| {
            sheet[stat.id()]
                .number()
                .map_or(Sheet::DEFAULT_STATS[stat as usize], |n| {
                    n.clamp(-999.0, 999.0) as i16
                })
        });
        let perk = |json: &Json| {
            let path = format!("sheet/perks.{}.", json["id"].text());
            Perk {
                id: self.name(json["id"].text()),
                name: self.text(&json["name"], &[&path, "name"].concat()),
                description: self.optional_text(&json["description"], &[&path, "description"]),
                owned: self.slot(SlotKind::Perk, json["id"].text()),
            }
        };
        let perks = perks.list().iter().map(perk).collect();
        self.game.sheet = Some(Sheet {
            points: count("points", 3),
            perk_points: count("perkPoints", 1),
            perks,
            stats,
        });
    }
}
