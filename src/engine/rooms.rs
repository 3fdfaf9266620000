//! Changing room: exits, the map, close-ups, other players, and characters who move.

use super::event::Event;
use super::frame::Frame;
use super::machine::Machine;
use super::state::{Pointer, Pose};
use super::world::World;
use crate::game::{At, PlaceId, RoomId, Symbol};

impl World<'_> {
    /// The unlocked places, in the order of the map.
    pub fn open_places(self) -> impl Iterator<Item = PlaceId> {
        let places = self.game.places.iter().map(|(id, _)| id);
        places.filter(move |id| self.state.unlocked.contains(id))
    }

    /// Whether this is the first place of the map that leads to the player's room.
    pub fn is_here(self, place: PlaceId) -> bool {
        self.game.places.find(|place| place.room == self.room_id()) == Some(place)
    }
}

impl Machine<'_> {
    /// Frames run last to first: the old room's `exit`, then the arrival.
    fn change_room(&mut self, room: RoomId, at: Option<At>) {
        let stack = &mut self.state.stack;
        // An `exit` hook that itself changes room must not start itself again.
        let is_leaving = stack.iter().any(|frame| matches!(frame, Frame::Arrive(..)));
        stack.push(Frame::Arrive(room, at));
        if !is_leaving {
            self.push_here(self.room().exit);
        }
        self.end_walk();
    }

    /// Changes room, then runs `onEnter`.
    fn enter(&mut self, room: RoomId, at: Option<At>) {
        self.state.stack.push(Frame::Welcome(Some(room)));
        self.change_room(room, at);
    }

    pub(super) fn go_to(&mut self, room: RoomId, at: Option<At>) {
        self.state.player_mut().returns.clear();
        self.enter(room, at);
    }

    pub(super) fn open_scene(&mut self, scene: RoomId) {
        let here = self.room_id();
        if !self.game.rooms[scene].is_close_up {
            self.go_to(scene, None);
        } else if scene == here {
            self.close_scene();
        } else {
            let returns = &mut self.state.player_mut().returns;
            match returns.iter().position(|&open| open == scene) {
                Some(depth) => returns.truncate(depth),
                None => returns.push(here),
            }
            self.enter(scene, None);
        }
    }

    pub(super) fn close_scene(&mut self) {
        if let Some(room) = self.state.player_mut().returns.pop() {
            self.change_room(room, None);
        }
    }

    pub(super) fn arrive(&mut self, room: RoomId, at: Option<At>) {
        self.state.player_mut().room = room;
        self.show_room(at);
        self.push_here(self.room().init);
    }

    fn show_room(&mut self, at: Option<At>) {
        let room = self.room();
        self.state.pointer = Pointer::default();
        self.state.walk = None;
        self.enter_at(at);
        if !self.game.is_gamebook {
            let first = self.state.slots[room.visited] == 0;
            self.emit(|localizer| Event::Room {
                id: localizer.id(room.id),
                name: localizer.show(room.name),
                first,
            });
        }
        self.state.stack.push(Frame::Visit(self.room_id()));
    }

    pub(super) fn count_visit(&mut self, room: RoomId) {
        let visits = &mut self.state.slots[self.game.rooms[room].visited];
        *visits = visits.saturating_add(1);
        self.check_objectives();
    }

    pub(super) fn travel(&mut self, place: PlaceId) {
        if !self.world().is_here(place) {
            self.go_to(self.game.places[place].room, None);
        }
    }

    pub(super) fn unlock(&mut self, id: PlaceId) {
        if self.state.unlocked.contains(&id) {
            return;
        }
        self.state.unlocked.push(id);
        let place = &self.game.places[id];
        self.emit(|localizer| Event::Unlocked {
            place: localizer.id(place.id),
            name: localizer.show(place.name),
        });
    }

    /// Hands control to another player.
    pub(super) fn switch(&mut self, player: usize) {
        if player == self.state.active {
            return;
        }
        let Some(start) = self.game.players.get(player) else {
            return;
        };
        self.end_walk();
        self.state.active = player;
        self.emit(|localizer| Event::Player {
            id: localizer.id(start.id),
            name: localizer.character(start.id),
        });
        self.show_room(None);
        let room = self.room();
        if self.state.slots[room.visited] == 0 {
            self.push_here(room.init);
        }
    }

    pub(super) fn move_actor(&mut self, who: Symbol, to: RoomId, at: Option<At>) {
        if let Some(character) = self.game.characters.get(&who)
            && let Some(slot) = character.whereabouts
        {
            self.state.slots[slot] = to.as_slot_value();
        }
        let room = &self.game.rooms[to];
        let Some(thing) = room.actor_of(who) else {
            return;
        };
        let Some(actor) = thing.actor() else {
            return;
        };
        self.state.slots[thing.shown] = 0;
        self.state.poses.remove(&(to, actor.body));
        if let Some(at) = at {
            let at = room.scene.point(at);
            let pose = Pose {
                at,
                zone: room.scene.floor.zone_at(at),
                angle: actor.angle,
            };
            self.state.poses.insert((to, actor.body), pose);
        }
    }
}
