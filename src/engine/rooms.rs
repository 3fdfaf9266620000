//! Changing room: exits, the map, close-ups, other players, and characters who move.

use super::machine::Machine;
use super::{Event, Frame, Pointer, Pose, World};
use crate::game::{At, PlaceId, RoomId, Symbol};

impl<'a> World<'a> {
    /// The unlocked places, in the order of the map.
    pub fn open_places(self) -> impl Iterator<Item = PlaceId> {
        self.game
            .places
            .iter()
            .map(|(id, _)| id)
            .filter(move |id| self.state.unlocked.contains(id))
    }

    pub fn is_here(self, place: PlaceId) -> bool {
        self.game.places.find(|place| place.room == self.room_id()) == Some(place)
    }
}

impl Machine<'_> {
    /// Frames run last to first: the old room's `exit`, the arrival, then `onEnter` if `welcome`.
    fn change_room(&mut self, room: RoomId, at: Option<At>, welcome: bool) {
        self.state
            .stack
            .extend(welcome.then_some(Frame::Welcome(Some(room))));
        self.state.stack.push(Frame::Arrive(room, at));
        // An `exit` hook that itself changes room must not start itself again.
        let is_leaving = self
            .state
            .stack
            .iter()
            .rev()
            .skip(1)
            .any(|frame| matches!(frame, Frame::Arrive(..)));
        self.push_list(self.room().exit.filter(|_| !is_leaving), self.room_id());
        self.end_walk();
    }

    pub(super) fn go_to(&mut self, room: RoomId, at: Option<At>) {
        self.state.player_mut().returns.clear();
        self.change_room(room, at, true);
    }

    pub(super) fn open_scene(&mut self, scene: RoomId) {
        let here = self.room_id();
        let returns = &mut self.state.player_mut().returns;
        if !self.game.rooms[scene].is_close_up {
            self.go_to(scene, None);
        } else if scene == here {
            self.close_scene();
        } else {
            match returns.iter().position(|&open| open == scene) {
                Some(depth) => returns.truncate(depth),
                None => returns.push(here),
            }
            self.change_room(scene, None, true);
        }
    }

    pub(super) fn close_scene(&mut self) {
        if let Some(room) = self.state.player_mut().returns.pop() {
            self.change_room(room, None, false);
        }
    }

    pub(super) fn arrive(&mut self, room: RoomId, at: Option<At>) {
        self.state.player_mut().room = room;
        self.show_room(at);
        self.push_list(self.room().init, room);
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
        if !self.state.unlocked.contains(&id) {
            self.state.unlocked.push(id);
            let place = &self.game.places[id];
            self.emit(|localizer| Event::Unlocked {
                place: localizer.id(place.id),
                name: localizer.show(place.name),
            });
        }
    }

    pub(super) fn switch(&mut self, player: usize) {
        let Some(start) = self
            .game
            .players
            .get(player)
            .filter(|_| player != self.state.active)
        else {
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
        self.push_list(
            room.init.filter(|_| self.state.slots[room.visited] == 0),
            self.room_id(),
        );
    }

    pub(super) fn move_actor(&mut self, who: Symbol, to: RoomId, at: Option<At>) {
        if let Some(slot) = self
            .game
            .characters
            .get(&who)
            .and_then(|character| character.whereabouts)
        {
            self.state.slots[slot] = to.as_slot_value();
        }
        let room = &self.game.rooms[to];
        let Some((thing, actor)) = room
            .actor_of(who)
            .and_then(|thing| Some((thing, thing.actor()?)))
        else {
            return;
        };
        self.state.slots[thing.shown] = 0;
        self.state.poses.remove(&(to, actor.body));
        if let Some(at) = at.map(|at| room.scene.point(at)) {
            self.state.poses.insert(
                (to, actor.body),
                Pose {
                    at,
                    zone: room.scene.floor.zone_at(at),
                    angle: actor.angle,
                },
            );
        }
    }
}
