//! Builds the view, whole or a part at a time.

use super::view::{Figure, Item, Objective, Perk, Place, Player, Scene, Sheet, Stat, Verb, View};
use crate::engine::{Localizer, Placed, State, Target, TargetKind, World};
use crate::game::{self, Game, LangId, Span, Symbol, TextId, Thing};
use crate::geometry::{Cell, Point, Shape, Spot};
use crate::i18n::Messages;

/// One state of a game, seen in one language.
#[derive(Clone, Copy)]
pub struct ViewBuilder<'a> {
    pub(super) localizer: Localizer<'a>,
}

impl<'a> ViewBuilder<'a> {
    pub(super) fn new(game: &'a Game, state: &'a State, lang: LangId) -> Self {
        ViewBuilder {
            localizer: World { game, state }.localizer(lang),
        }
    }

    pub(super) fn world(self) -> World<'a> {
        self.localizer.world
    }

    pub(super) fn game(self) -> &'a Game {
        self.localizer.world.game
    }

    pub(super) fn optional(self, text: Option<TextId>) -> Option<String> {
        text.map(|text| self.localizer.show(text))
            .filter(|text| !text.is_empty())
    }

    pub fn messages(self) -> &'a Messages {
        &self.localizer.language.messages
    }

    pub fn view(self) -> View {
        View {
            scene: self.scene().map(|scene| Scene {
                floor: self.floor(),
                ..scene
            }),
            targets: self.targets(),
            scenery: self.scenery(),
            hero: self.hero(),
            passage: self.passage(),
            bag: self.bag(),
            verbs: self.verbs(),
            sheet: self.sheet(),
            places: self.places(),
            objectives: self.objectives(),
            players: self.players(),
        }
    }

    /// Without its floor.
    pub fn scene(self) -> Option<Scene> {
        let room = Some(self.world().room()).filter(|_| !self.game().is_gamebook)?;
        Some(Scene {
            id: self.localizer.id(room.id),
            name: self.localizer.show(room.name),
            description: self.optional(room.description),
            size: room.scene.size,
            offset: room.scene.offset,
            background: room.scene.background,
            image: room.scene.image.clone(),
            floor: Vec::new(),
            close_up: !self.world().state.player().returns.is_empty(),
        })
    }

    fn floor(self) -> Vec<String> {
        let (floor, ground) = (&self.world().room().scene.floor, self.world().ground());
        let is_open = |cell: Cell| {
            (0..floor.zones.len() as u16).any(|zone| ground.is_open(Spot { zone, cell }))
        };
        let row = |row| {
            (0..floor.grid.cols)
                .map(|col| if is_open(Cell { col, row }) { '.' } else { ' ' })
                .collect()
        };
        (0..floor.grid.rows).map(row).collect()
    }

    fn figure(
        self,
        id: Symbol,
        thing: Option<&Thing>,
        character: Option<Symbol>,
        placed: Option<Placed>,
    ) -> Figure {
        let (world, actor) = (self.world(), thing.and_then(Thing::actor));
        let pose = character.map(|who| world.pose_of(actor.map_or(who, |actor| actor.body), thing));
        let facing = |images: &[game::Art]| actor?.facing(images, pose?.angle).cloned();
        let image = actor.map_or(thing.and_then(|thing| thing.image.clone()), |actor| {
            facing(&actor.standing)
        });
        let is_shaped =
            |placed: &&Placed| image.is_none() && !matches!(*placed.form, Shape::Rect(_));
        Figure {
            id: self.localizer.id(id),
            name: thing.map_or_else(
                || self.localizer.name(id),
                |thing| self.localizer.thing(thing),
            ),
            article: self.optional(thing.and_then(|thing| thing.wording.article)),
            description: self.optional(thing.and_then(|thing| thing.description)),
            kind: if character.is_some() {
                TargetKind::Person
            } else {
                TargetKind::Thing
            },
            character: character.map(|who| self.localizer.id(who)),
            number: 0,
            default_verb: None,
            bounds: placed.as_ref().map(|placed| placed.form.bounds()),
            outline: placed
                .as_ref()
                .filter(is_shaped)
                .map(|placed| placed.form.outlines())
                .unwrap_or_default(),
            position: placed
                .as_ref()
                .map_or(Point::default(), |placed| placed.anchor),
            depth: placed.as_ref().map_or(0.0, |placed| placed.depth),
            scale: pose.map_or(1.0, |pose| world.scale_at(pose)),
            angle: pose.map_or(0, |pose| pose.angle),
            path: Vec::new(),
            walking_image: actor.and_then(|actor| facing(&actor.walking)),
            image,
            color: thing
                .and_then(|thing| thing.color)
                .or(character.and_then(|who| self.game().characters.get(&who)?.color)),
        }
    }

    fn thing(self, thing: &'a Thing) -> Figure {
        self.figure(
            thing.id,
            Some(thing),
            thing.actor().map(|actor| actor.character),
            self.world().place_of_thing(thing),
        )
    }

    pub fn targets(self) -> Vec<Figure> {
        let world = self.world();
        let figure = |target: Target<'a>| {
            let id = world.id_of(target);
            let figure = match target {
                Target::Thing(thing) => self.thing(thing),
                Target::Guest(_) => self.figure(id, None, Some(id), world.place_of(target)),
                Target::Dropped(dropped) => Figure {
                    article: self.item(dropped.entry).article,
                    ..self.figure(id, None, None, world.place_of(target))
                },
            };
            let default_verb = world
                .default_intent(target)
                .verb
                .map(|verb| self.localizer.id(self.game().verbs[verb].id));
            Figure {
                kind: target.kind(),
                number: world.number_of(target),
                default_verb,
                ..figure
            }
        };
        let mut targets: Vec<Figure> = world.targets().map(figure).collect();
        targets.sort_by_key(|target| target.number);
        targets
    }

    /// Unseen triggers are left out: they have nothing to draw.
    fn scenery(self) -> Vec<Figure> {
        let world = self.world();
        let is_drawn = |thing: &&Thing| {
            let is_seen = thing.image.is_some()
                || thing.obstacle.is_some()
                || !matches!(thing.role, game::Role::Hotspot);
            is_seen
                && !thing.is_target
                && world.is_visible(thing)
                && world.avatar().is_none_or(|own| own.id != thing.id)
        };
        world
            .room()
            .things
            .iter()
            .filter(is_drawn)
            .map(|thing| self.thing(thing))
            .collect()
    }

    pub fn unmarked_spots(self) -> Vec<Figure> {
        self.world()
            .unmarked_spots()
            .map(|thing| self.thing(thing))
            .collect()
    }

    pub fn hero(self) -> Option<Figure> {
        let world = Some(self.world())
            .filter(|world| world.room().scene.shows_hero && !world.game.is_gamebook)?;
        let (who, own) = (world.walking_character(), world.avatar());
        let placed = world.figure(who, own.and_then(Thing::actor), world.pose());
        let ahead = world
            .state
            .walk
            .iter()
            .flat_map(|walk| walk.path.iter().rev());
        let path = ahead
            .map(|&spot| world.room().scene.floor.point(spot))
            .collect();
        Some(Figure {
            path,
            name: self.localizer.character(who),
            ..self.figure(own.map_or(who, |own| own.id), own, Some(who), Some(placed))
        })
    }

    pub fn passage(self) -> Option<Vec<Span>> {
        self.world()
            .state
            .node
            .map(|node| self.localizer.spans(&self.game().nodes[node]))
    }

    fn item(self, entry: crate::engine::Entry) -> Item {
        let (world, item) = (self.world(), self.game().items.get(&entry.item));
        Item {
            id: self.localizer.id(entry.item),
            name: self.localizer.entry(entry),
            article: self.optional(item.and_then(|item| item.wording.article)),
            description: self.optional(item.and_then(|item| item.look.as_ref()?.first().copied())),
            icon: item
                .and_then(|item| item.icon.clone())
                .or_else(|| self.game().is_gamebook.then(|| "📦".into())),
            used: world.is_used(entry.item),
            usable: world.can_use(entry.item),
            droppable: world.can_drop(entry),
        }
    }

    pub fn bag(self) -> Vec<Item> {
        self.world()
            .bag()
            .iter()
            .map(|&entry| self.item(entry))
            .collect()
    }

    pub fn verbs(self) -> Vec<Verb> {
        let verb = |verb: &game::Verb| {
            let key = verb
                .key
                .map(|key| self.localizer.raw(key).to_lowercase())
                .and_then(|key| key.parse::<char>().ok());
            Verb {
                id: self.localizer.id(verb.id),
                label: self.localizer.show(verb.label),
                join: self.optional(verb.join),
                key: key.filter(|key| !key.is_whitespace()),
                color: verb.color,
            }
        };
        self.game().verbs.values().map(verb).collect()
    }

    pub(super) fn perk(self, perk: &game::Perk) -> Perk {
        Perk {
            id: self.localizer.id(perk.id),
            name: self.localizer.show(perk.name),
            description: self.optional(perk.description),
        }
    }

    pub fn sheet(self) -> Option<Sheet> {
        let (world, sheet) = (self.world(), self.game().sheet.as_ref()?);
        let stat = |stat: game::Stat| Stat {
            id: stat.id().into(),
            name: self.localizer.word(stat.word()).into(),
            value: world.state.stats[stat as usize].into(),
            max: matches!(stat, game::Stat::Health | game::Stat::Sanity)
                .then(|| world.most(stat).into()),
        };
        Some(Sheet {
            name: self.localizer.character(self.game().hero),
            stats: game::Stat::ALL.map(stat).into(),
            perks: sheet
                .perks
                .iter()
                .filter(|perk| world.state.slots[perk.owned] > 0)
                .map(|perk| self.perk(perk))
                .collect(),
            capacity: world.capacity()?,
        })
    }

    pub fn places(self) -> Vec<Place> {
        let world = self.world();
        let place = |id| {
            let place: &game::Place = &self.game().places[id];
            let news = place.news.as_ref().is_some_and(|news| world.holds(news));
            Place {
                id: self.localizer.id(place.id),
                name: self.localizer.show(place.name),
                region: self.optional(place.region),
                here: world.is_here(id),
                news,
            }
        };
        world.open_places().map(place).collect()
    }

    pub fn objectives(self) -> Vec<Objective> {
        let all = &self.game().objectives;
        let lineage = |&index: &usize| {
            std::iter::successors(Some(index), |&child| all[child].parent)
                .collect::<Vec<_>>()
                .into_iter()
                .rev()
                .collect::<Vec<_>>()
        };
        let mut order: Vec<usize> = (0..all.len()).collect();
        order.sort_by_cached_key(lineage);
        let objective = |game::Objective {
                             id,
                             title,
                             depth,
                             optional,
                             complete,
                             ..
                         }: &game::Objective| Objective {
            id: self.localizer.id(*id),
            title: self.localizer.show(*title),
            depth: *depth,
            done: self.world().state.slots[*complete] > 0,
            optional: *optional,
        };
        order
            .into_iter()
            .map(|index| objective(&all[index]))
            .collect()
    }

    pub fn players(self) -> Vec<Player> {
        let World { game, state } = self.world();
        let player = |(index, start): (usize, &game::PlayerStart)| Player {
            id: self.localizer.id(start.id),
            name: self.localizer.character(start.id),
            room: self
                .localizer
                .show(game.rooms[state.players[index].room].name),
            active: index == state.active,
        };
        game.players.iter().enumerate().map(player).collect()
    }
}
