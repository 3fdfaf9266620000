//! What a front end asks beyond the view. The engine decides; these only translate ids.

use serde_json::{Value as Json, json};

use super::ViewBuilder;
use crate::game::{self, SlotKind, Symbol};
use crate::geometry::Point;
use crate::i18n::Message;

impl<'a> ViewBuilder<'a> {
    pub fn title(self) -> String {
        self.localizer.show(self.game().title)
    }

    pub fn tagline(self) -> Option<String> {
        self.optional(self.game().tagline)
    }

    pub fn title_art(self) -> Option<&'a game::Art> {
        self.game().title_art.as_ref()
    }

    pub fn credits(self) -> Vec<String> {
        let line = |&crate::game::Credit { role, text }| match role {
            Some(role) => self.messages().format(Message::Says {
                speaker: self.localizer.word(role),
                text: &self.localizer.show(text),
            }),
            None => self.localizer.show(text),
        };
        self.game().credits.iter().map(line).collect()
    }

    pub fn room_name(self, id: &str) -> Option<String> {
        self.game()
            .room_id(id)
            .filter(|_| !self.game().is_gamebook)
            .map(|room| self.localizer.show(self.game().rooms[room].name))
    }

    /// The name of the room that an exit leads to.
    pub fn destination(self, exit: &str) -> Option<String> {
        let exit = self
            .world()
            .room()
            .thing(self.game().names.get(exit)?)?
            .exit
            .as_ref()?;
        Some(self.localizer.show(self.game().rooms[exit.to].name))
    }

    /// The other names that an author gave a thing or an item.
    pub fn aliases(self, id: &str) -> Vec<String> {
        let Some(id) = self.game().names.get(id) else {
            return Vec::new();
        };
        let written = [
            self.world().room().thing(id).map(|thing| thing.wording),
            self.game().items.get(&id).map(|item| item.wording),
        ];
        written
            .into_iter()
            .filter_map(|wording| wording?.aliases)
            .flat_map(|text| self.localizer.raw(text).split(','))
            .map(Into::into)
            .collect()
    }

    pub fn color_of(self, character: &str) -> Option<[u8; 3]> {
        self.game()
            .characters
            .get(&self.game().names.get(character)?)?
            .color
    }

    pub fn hit(self, at: Point) -> Option<String> {
        self.world().hit(at).map(|id| self.localizer.id(id))
    }

    /// The verb for an item that was picked with none, aimed at `target`.
    pub fn item_verb(self, target: &str) -> Option<String> {
        let verb = self
            .world()
            .item_verb(self.game().names.get(target).unwrap_or_default())?;
        Some(self.localizer.id(self.game().verbs[verb].id))
    }

    pub fn wants_second_term(self, verb: &str, item: &str) -> bool {
        self.game()
            .verb_id(verb)
            .zip(self.game().names.get(item))
            .is_some_and(|(verb, item)| self.world().wants_second_term(verb, item))
    }

    /// Whether a single tap does more than walk there.
    pub fn acts_on_tap(self, target: &str) -> bool {
        self.game()
            .names
            .get(target)
            .and_then(|id| self.world().tap_intent(self.world().target(id)?))
            .is_some()
    }

    /// The line of the tutorial step under way.
    pub fn guide_line(self) -> Option<String> {
        if let crate::engine::Waiting::Guide { say, .. } = self.world().waiting() {
            Some(self.localizer.show(say))
        } else {
            None
        }
    }

    pub fn is_idle(self) -> bool {
        self.world().is_idle()
    }

    pub fn is_walking(self) -> bool {
        self.world().state.walk.is_some()
    }

    pub fn bag_is_open(self) -> bool {
        self.world().bag_is_open()
    }

    pub fn has_menu_scene(self) -> bool {
        self.game().menu_scene.is_some()
    }

    /// The state, as the protocol's `--debug` shows it.
    pub fn debug(self) -> Json {
        let (world, game) = (self.world(), self.game());
        let slots = &world.state.slots;
        let moved = game.slots.iter().filter(|&(slot, kind, _)| {
            kind == SlotKind::Prop && slots[slot] != game.slots.initial(slot)
        });
        let done = game
            .objectives
            .iter()
            .filter(|objective| slots[objective.complete] > 0);
        let mut objectives: Vec<&str> = done.map(|objective| game.name(objective.id)).collect();
        objectives.sort_unstable();
        let mut state = json!({
            "room": game.name(world.room().id),
            "player": game.name(world.active()),
            "position": world.pose().at,
            "inventory": world.bag().iter().map(|entry| game.name(entry.item)).collect::<Vec<_>>(),
            "flags": super::save::flags(world),
            "props": moved.map(|(slot, _, key)| (game.name(key), game.name(Symbol(slots[slot].saturating_sub(1))))).collect::<Json>(),
            "unlocked": world.state.unlocked.iter().map(|&place| game.name(game.places[place].id)).collect::<Vec<_>>(),
            "objectives": objectives,
            "ended": world.state.done,
        });
        if game.nodes.len() > 0 {
            state["node"] = json!(world.state.node.map(|node| game.name(game.nodes[node].id)));
        }
        if let Some(sheet) = self.sheet() {
            state["perks"] = sheet.perks.into_iter().map(|perk| perk.id).collect();
            state["stats"] = sheet
                .stats
                .into_iter()
                .map(|stat| (stat.id, stat.value))
                .collect();
        }
        state
    }
}
