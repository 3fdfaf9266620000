//! Builds the [`View`] of a state.

use rustc_hash::FxHashSet;

use super::figures::{self, aliases, optional};
use super::view::{
    Item, Objective, Page, Perk, Place, Player, Scene, Sheet, Stat, Verb, VerbRole, View,
};
use crate::engine::{Entry, Localizer, World};
use crate::game::{self, Game, PlaceId, Symbol, VerbId, paragraphs};

/// What a gamebook shows for an item that has no icon.
const USUAL_ICON: &str = "📦";

/// One state of a game, seen in one language.
#[derive(Clone, Copy)]
pub(super) struct ViewBuilder<'a>(pub Localizer<'a>);

impl<'a> ViewBuilder<'a> {
    fn world(self) -> World<'a> {
        self.0.world
    }

    fn game(self) -> &'a Game {
        self.0.world.game
    }

    pub fn view(self) -> View {
        let world = self.world();
        let node = world.state.node.map(|node| &self.game().nodes[node]);
        View {
            scene: self.scene(),
            targets: figures::targets(self.0),
            scenery: figures::scenery(self.0),
            hero: figures::hero(self.0),
            passage: node.map(|node| self.0.spans(node)),
            bag: self.bag(),
            verbs: self
                .game()
                .verbs
                .iter()
                .map(|(id, _)| self.verb(id))
                .collect(),
            sheet: self.sheet(),
            places: world.open_places().map(|id| self.place(id)).collect(),
            objectives: self.objectives(),
            players: self.players(),
            spots: figures::spots(self.0),
            page: node.map(|node| self.page(node)),
            idle: world.is_idle(),
            walking: world.state.walk.is_some(),
            bag_open: world.bag_is_open(),
            menu_scene: self.game().menu_scene.is_some(),
        }
    }

    /// Brings a view up to date after `Change::Steps`.
    pub fn follow_steps(self, view: &mut View) {
        view.hero = figures::hero(self.0);
        view.walking = self.world().state.walk.is_some();
        view.spots = figures::spots(self.0);
        figures::follow_hero(self.0, &mut view.targets);
    }

    fn scene(self) -> Option<Scene> {
        if self.game().is_gamebook {
            return None;
        }
        let room = self.world().room();
        Some(Scene {
            id: self.0.id(room.id),
            name: self.0.show(room.name),
            description: optional(self.0, room.description),
            size: room.scene.size,
            offset: room.scene.offset,
            background: room.scene.background,
            image: room.scene.image.clone(),
            bitmap: room.scene.bitmap.clone(),
            floor: self.world().floor_rows(),
            close_up: !self.world().state.player().returns.is_empty(),
            picture: room.scene.picture.as_deref().map(String::from),
            music: room.scene.music.as_deref().map(String::from),
        })
    }

    fn page(self, node: &game::Node) -> Page {
        Page {
            node: self.0.id(node.id),
            paragraphs: paragraphs(&self.0.spans(node)),
            bitmap: node.bitmap.clone(),
            picture: node.picture.as_deref().map(String::from),
            music: node.music.as_deref().map(String::from),
        }
    }

    fn bag(self) -> Vec<Item> {
        let used: FxHashSet<Symbol> = self.world().used_items().iter().copied().collect();
        let entries = self.world().bag().iter();
        entries
            .map(|&entry| self.item(entry, used.contains(&entry.item)))
            .collect()
    }

    fn item(self, entry: Entry, used: bool) -> Item {
        let world = self.world();
        let item = self.game().items.get(&entry.item);
        let wording = item.map(|item| item.wording).unwrap_or_default();
        let first_look = item.and_then(|item| item.look.as_ref()?.first().copied());
        let icon = item.and_then(|item| item.icon.as_deref());
        Item {
            id: self.0.id(entry.item),
            name: self.0.entry(entry),
            article: optional(self.0, wording.article),
            description: optional(self.0, first_look),
            icon: icon
                .or(self.game().is_gamebook.then_some(USUAL_ICON))
                .map(String::from),
            bitmap: item.and_then(|item| item.bitmap.clone()),
            used,
            usable: world.does_something(entry.item),
            droppable: world.can_drop(entry),
            aliases: aliases(self.0, wording.aliases),
            picture: item
                .and_then(|item| item.picture.as_deref())
                .map(String::from),
        }
    }

    fn verb(self, id: VerbId) -> Verb {
        let verb = &self.game().verbs[id];
        let key = verb.key.map(|key| self.0.raw(key).to_lowercase());
        let key = key.and_then(|key| key.parse::<char>().ok());
        Verb {
            id: self.0.id(verb.id),
            label: self.0.show(verb.label),
            join: optional(self.0, verb.join),
            key: key.filter(|key| !key.is_whitespace()),
            color: verb.color,
            role: self.role(id),
            one_term: self.world().takes_one_term(id),
            two_terms: self.world().takes_two_terms(id),
            aliases: aliases(self.0, verb.aliases),
        }
    }

    fn role(self, id: VerbId) -> Option<VerbRole> {
        let known = &self.game().known_verbs;
        match Some(id) {
            verb if verb == known.look => Some(VerbRole::Look),
            verb if verb == known.talk => Some(VerbRole::Talk),
            verb if verb == known.take => Some(VerbRole::Take),
            verb if verb == known.use_ => Some(VerbRole::Use),
            verb if verb == known.give => Some(VerbRole::Give),
            _ => None,
        }
    }

    pub fn perk(self, perk: &game::Perk) -> Perk {
        Perk {
            id: self.0.id(perk.id),
            name: self.0.show(perk.name),
            description: optional(self.0, perk.description),
        }
    }

    fn sheet(self) -> Option<Sheet> {
        let world = self.world();
        let perks = &self.game().sheet.as_ref()?.perks;
        let owned = perks
            .iter()
            .filter(|perk| world.state.slots[perk.owned] > 0);
        Some(Sheet {
            name: self.0.character(self.game().hero),
            stats: game::Stat::ALL.map(|stat| self.stat(stat)).into(),
            perks: owned.map(|perk| self.perk(perk)).collect(),
            capacity: world.capacity()?,
        })
    }

    fn stat(self, stat: game::Stat) -> Stat {
        let is_gauge = matches!(stat, game::Stat::Health | game::Stat::Sanity);
        Stat {
            id: stat.id().into(),
            name: self.0.language.messages.format(stat.word()),
            value: self.world().state.stats[stat as usize].into(),
            max: is_gauge.then(|| self.world().most(stat).into()),
        }
    }

    fn place(self, id: PlaceId) -> Place {
        let place = &self.game().places[id];
        Place {
            id: self.0.id(place.id),
            name: self.0.show(place.name),
            region: optional(self.0, place.region),
            here: self.world().is_here(id),
            news: place
                .news
                .as_ref()
                .is_some_and(|news| self.world().holds(news)),
        }
    }

    /// The known ones. Each is followed by those under it.
    fn objectives(self) -> Vec<Objective> {
        let all = &self.game().objectives;
        let mut order: Vec<usize> = (0..all.len()).collect();
        order.retain(|&index| self.world().is_known(&all[index]));
        order.sort_by_cached_key(|&index| lineage(all, index));
        order
            .into_iter()
            .map(|index| self.objective(index))
            .collect()
    }

    fn objective(self, index: usize) -> Objective {
        let all = &self.game().objectives;
        let objective = &all[index];
        // A step may be done before its parent is known.
        let listed_above = lineage(all, index)
            .into_iter()
            .filter(|&other| other != index && self.world().is_known(&all[other]));
        Objective {
            id: self.0.id(objective.id),
            title: self.0.show(objective.title),
            depth: listed_above.count(),
            done: self.world().is_done(objective),
            optional: objective.optional,
        }
    }

    fn players(self) -> Vec<Player> {
        let World { game, state } = self.world();
        let mut players = Vec::new();
        for (index, start) in game.players.iter().enumerate() {
            players.push(Player {
                id: self.0.id(start.id),
                name: self.0.character(start.id),
                room: self.0.show(game.rooms[state.players[index].room].name),
                active: index == state.active,
            });
        }
        players
    }
}

/// The indexes from an objective's outermost parent down to itself.
fn lineage(all: &[game::Objective], index: usize) -> Vec<usize> {
    let mut line: Vec<usize> =
        std::iter::successors(Some(index), |&child| all[child].parent).collect();
    line.reverse();
    line
}
