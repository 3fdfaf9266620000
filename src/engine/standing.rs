//! Where the walker's feet are, and the triggers that they enter and leave.

use super::event::Event;
use super::machine::Machine;
use super::moves::Refusal;
use super::state::Pose;
use crate::game::{At, ListId, RoomId, Symbol};
use crate::geometry::{Spot, heading};

/// Finding and walking one cell of a route takes about as long as this many commands.
const STRIDE_EFFORT: u64 = 40;

impl Machine<'_> {
    pub(super) fn simulates_walks(&self) -> bool {
        let rooms = self.context.walks_in.as_ref();
        !self.game.is_gamebook && rooms.is_none_or(|rooms| rooms[self.room_id()])
    }

    pub(super) fn set_pose(&mut self, body: Symbol, pose: Pose) {
        self.state.poses.insert((self.room_id(), body), pose);
    }

    pub(super) fn stand(&mut self, spot: Spot, angle: u16) {
        let pose = Pose {
            at: self.room().scene.floor.point(spot),
            zone: spot.zone,
            angle,
        };
        self.set_pose(self.world().walker(), pose);
    }

    /// Moves one cell. `trail` is the index of the event that tells this walk, once there is one.
    pub(super) fn stride(&mut self, next: Spot, trail: &mut Option<usize>) {
        if trail.is_none() {
            *trail = Some(self.context.events.len());
            self.emit(|localizer| Event::Walk {
                who: localizer.id(localizer.world.walking_character()),
                path: vec![localizer.world.pose().at],
            });
        }
        self.pass_through(&[next], *trail);
    }

    /// Moves along some cells, with no look at what is there, and adds them to the event `trail`.
    pub(super) fn pass_through(&mut self, spots: &[Spot], trail: Option<usize>) {
        let floor = &self.room().scene.floor;
        let (from, last) = match *spots {
            [] => return,
            [only] => (self.world().pose().at, only),
            [.., before, last] => (floor.point(before), last),
        };
        self.context.effort += STRIDE_EFFORT * spots.len() as u64;
        self.stand(last, heading(from, floor.point(last)));
        if let Some(index) = trail
            && let Some(Event::Walk { path, .. }) = self.context.events.get_mut(index)
        {
            path.extend(spots.iter().map(|&spot| floor.point(spot)));
        }
    }

    /// Puts the walker on the floor of a room just entered. Triggers under their feet do not fire.
    pub(super) fn enter_at(&mut self, at: Option<At>) {
        self.burn_for_floor();
        if !self.simulates_walks() {
            return;
        }
        let pose = self.world().pose();
        let ground = self.world().ground();
        let spot = match at {
            Some(at) => ground.snap(self.room().scene.point(at)),
            None if ground.is_open(pose.spot()) => pose.spot(),
            None => ground.snap(pose.at),
        };
        self.stand(spot, pose.angle);
        let feet = self.world().pose().at;
        for thing in self.room().triggers() {
            if let Some(slot) = thing.trigger {
                let inside = self.world().is_visible(thing) && thing.is_underfoot(feet);
                self.state.slots[slot] = inside.into();
            }
        }
    }

    /// After a load: a checkpoint has no position, and an edit of the game may have moved the
    /// floor.
    pub(super) fn stand_on_floor(&mut self) {
        let world = self.world();
        let key = (self.room_id(), world.walker());
        let is_placed = self.state.poses.contains_key(&key);
        if !is_placed || !world.ground().is_open(world.pose().spot()) {
            self.state.walk = None;
            self.enter_at(None);
        }
    }

    /// Something solid may have appeared where the walker stands.
    pub(super) fn step_clear_of_obstacles(&mut self) -> Result<(), Refusal> {
        if !self.simulates_walks() {
            return Ok(());
        }
        let pose = self.world().pose();
        if !self.world().is_blocked(pose.spot().cell) {
            return Ok(());
        }
        let clear = self.world().ground().snap(pose.at);
        self.stand(clear, pose.angle);
        self.fire_triggers();
        self.run()
    }

    /// Makes a controllable character the one that the player moves in a room.
    pub(super) fn bring_to_front(&mut self, who: Symbol, context: RoomId) {
        self.end_walk();
        let thing = self.game.rooms[context].performer(who);
        let id = thing.map_or(who, |thing| thing.id);
        self.state.fronts.insert(context, id);
        self.enter_at(None);
    }

    /// Notes which triggers the feet have left and entered, and gives their hooks in that order.
    pub(super) fn cross_triggers(&mut self) -> Vec<ListId> {
        let mut left = Vec::new();
        let mut entered = Vec::new();
        for thing in self.room().triggers() {
            let Some(slot) = thing.trigger else { continue };
            let world = self.world();
            let inside = thing.is_underfoot(world.pose().at);
            let was_inside = self.state.slots[slot] != 0;
            if inside == was_inside || !world.is_visible(thing) {
                continue;
            }
            self.state.slots[slot] = inside.into();
            if inside && let Some(hook) = thing.hooks.feet_in {
                entered.push(hook);
            }
            if was_inside && let Some(hook) = thing.hooks.feet_out {
                left.push(hook);
            }
        }
        left.append(&mut entered);
        left
    }

    /// Makes the hooks of the triggers just crossed the next things to run.
    pub(super) fn fire_triggers(&mut self) {
        let hooks = self.cross_triggers();
        self.push_hooks(&hooks);
    }

    /// Makes these the next things to run, in their order.
    pub(super) fn push_hooks(&mut self, hooks: &[ListId]) {
        for &hook in hooks.iter().rev() {
            self.push_here(hook);
        }
    }
}
