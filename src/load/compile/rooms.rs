//! A room, put together from its things, its rules and its scene.

use super::references::Mentioned;
use super::{
    Actor, Compiler, Cond, FxHashMap, Json, Problem, Room, RoomId, Scene, SceneStyle, Site, Slot,
    SlotKind, Symbol, Thing, art, format, layout, regions,
};
use crate::geometry::{Floor, Grid, Point, Rect, ScaleStop, Shape, VIEW_WIDTH, Zone};

const MOST_CELLS: usize = 250_000;

/// A floor with no limit but the scene's edges.
pub(super) fn open_zone(size: Point, scale: Option<[ScaleStop; 2]>) -> Zone {
    Zone {
        area: Shape::Rect(Rect {
            x: 0.0,
            y: 0.0,
            w: size.x,
            h: size.y,
        }),
        holes: Vec::new(),
        elevation: 0.0,
        scale,
    }
}

impl Compiler<'_, '_> {
    pub(super) fn room(&mut self, id: RoomId, json: &Json, layout: &Json, main: &Json) -> Room {
        let key = json["id"].text();
        let site = Site::new(format!("room:{key}/"), format!("{key}:"), Some(id));
        let (mut props, mut looks) = (FxHashMap::default(), FxHashMap::default());
        let mut things = self.things(json, &site, &mut props);
        let mut rules = self.rules(&json["on"], "on", &site);
        self.regions(json, &site, &mut things, &mut rules, &mut looks);
        self.exit_rules(json, &site, &things, &mut rules);
        for member in json["look"].members() {
            let lines = self.lines(&member.value, &format!("{}look.{}", site.path, member.key));
            looks.insert(
                self.mention(Mentioned::Term, &member.key, member.origin, site.room),
                lines,
            );
        }
        let mut scene = self.scene(json, layout, main, &site, &mut things);
        let overrides = self.number(key, &mut things);
        let topics = |member: &crate::load::json::Member| crate::game::Conversation {
            who: self.name(&member.key),
            options: self.topics(&member.value, key, &member.key, &site),
        };
        let topics = json["talk"].members().iter().map(topics).collect();
        let name = self.name(key);
        let is_close_up = self.ids.close_ups.contains(&name);
        // Nobody stands inside a locket, unless the author has put them there.
        let has_walker = things
            .iter()
            .any(|thing| thing.actor().is_some_and(|actor| actor.controllable));
        scene.shows_hero &= !is_close_up || has_walker || json["hero"].is_true();
        Room {
            id: name,
            name: self.text_or(&json["name"], &[&site.path, "name"].concat(), key),
            // In a web-scumm export, the description is a note for the artist.
            description: if json.has("decor") {
                None
            } else {
                self.optional_text(&json["description"], &[&site.path, "description"])
            },
            visited: self.slot(SlotKind::Visited, key),
            things,
            props,
            overrides,
            looks,
            rules,
            topics,
            hints: self.hints(&json["hints"], key, &site),
            listeners: self.listeners(&json["events"], key, &site),
            scripts: self.scripts(&json["scripts"], &site),
            on_enter: self.optional_list(&json["onEnter"], &site, "onEnter", "enter"),
            init: self.optional_list(&json["init"], &site, "init", "init"),
            exit: self.optional_list(&json["exit"], &site, "exit", "exit"),
            scene,
            is_close_up,
            origin: json["id"].origin,
        }
    }

    /// Gives each thing its override slot, and each target its number: those always there first, to leave fewer gaps.
    fn number(&mut self, room: &str, things: &mut [Thing]) -> FxHashMap<Symbol, Slot> {
        let may_be_absent = |thing: &Thing| {
            let moves = |actor: &Actor| {
                let is_mover = self
                    .game
                    .characters
                    .get(&actor.character)
                    .is_some_and(|character| character.whereabouts.is_some());
                is_mover || actor.controllable || self.ids.players.contains_key(&actor.character)
            };
            thing.visible != Cond::Always || thing.actor().is_some_and(moves)
        };
        let mut targets: Vec<&mut Thing> =
            things.iter_mut().filter(|thing| thing.is_target).collect();
        targets.sort_by_key(|thing| {
            (
                thing.actor().is_some_and(|actor| actor.controllable),
                may_be_absent(thing),
            )
        });
        (1..=u16::MAX)
            .zip(targets)
            .for_each(|(number, thing)| thing.number = number);
        let override_of = |thing: &mut Thing| {
            thing.shown = self.slot(
                SlotKind::Shown,
                &format!("{room}.{}", self.game.name(thing.id)),
            );
            (thing.id, thing.shown)
        };
        things.iter_mut().map(override_of).collect()
    }

    fn scene(
        &mut self,
        json: &Json,
        layout: &Json,
        main: &Json,
        site: &Site,
        things: &mut [Thing],
    ) -> Scene {
        let scene_key = json
            .members()
            .iter()
            .find(|member| format::room::SCENE_KEYS.contains(&&*member.key));
        if let Some(member) = scene_key.filter(|_| layout.present().is_some()) {
            let message = format!(
                "room `{}` has both a layout and `{}`",
                json["id"].text(),
                member.key
            );
            self.report(Problem::error(
                "layout-and-regions",
                member.origin,
                message,
                "describe its geometry in one way only",
            ));
        }
        let given = |size: &Json| size.point().filter(|size| size.x > 0.0 && size.y > 0.0);
        let (written, size) = match layout.present() {
            Some(layout) => (
                &layout["width"],
                Point::new(
                    layout["width"].units().unwrap_or(0.0).max(VIEW_WIDTH),
                    400.0,
                ),
            ),
            None => [&json["size"], &main["size"]]
                .into_iter()
                .find_map(|size| Some((size, given(size)?)))
                .unwrap_or((json, Point::new(VIEW_WIDTH, 400.0))),
        };
        let cells = Grid::covering(size)
            .cell_count()
            .saturating_mul(layout["walkZones"].members().len().max(1));
        if cells > MOST_CELLS {
            let message = format!("this scene has {cells} cells, over the limit of 250,000");
            self.report(Problem::error(
                "scene-too-large",
                written.origin,
                message,
                "make it smaller: a cell is 8 by 16 units",
            ));
        }
        let entries = layout["entries"].present().unwrap_or(&json["entries"]);
        let mut scene = Scene {
            size,
            offset: json["offset"].point().unwrap_or_default(),
            background: art::color(&json["background"]),
            image: self.art(&json["image"]),
            floor: Floor::new(
                Grid::covering(size),
                vec![open_zone(size, None)],
                Vec::new(),
            ),
            gates: Vec::new(),
            picture: None,
            music: None,
            entries: entries
                .members()
                .iter()
                .filter_map(|entry| {
                    Some(crate::game::Entry {
                        id: self.name(&entry.key),
                        point: entry.value.point()?,
                    })
                })
                .collect(),
            default_entry: entries["default"]
                .point()
                .unwrap_or(Point::new(size.x.min(VIEW_WIDTH) / 2.0, size.y * 0.9)),
            shows_hero: json["hero"].bool() != Some(false),
            foreshortening: 1.0,
            style: SceneStyle::Layout {
                lowest_approach: layout["floor"].units().unwrap_or(size.y - 5.0),
                actor_gap: main["actorGap"].units(),
            },
        };
        if layout.present().is_some() {
            self.lay_out(&mut scene, layout, things);
        } else if scene_key.is_some() {
            regions::set_stage(&mut scene, json);
        }
        if layout.present().is_none() && json["regions"].list().is_empty() {
            layout::improvise(&mut scene, things, scene_key.is_none());
        }
        self.gates(&mut scene, json, layout, site);
        scene
    }
}
