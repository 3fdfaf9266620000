//! Walks: cell by cell, firing hooks on the way, with the pending action run on arrival.

use super::machine::Machine;
use super::{Event, Goal, Intent, Pose, Refusal, Walk, World};
use crate::game::{At, ListId, RoomId, Symbol, Thing};
use crate::geometry::{Point, Spot, heading};

impl World<'_> {
    /// In how many milliseconds the walk under way reaches its next cell.
    pub fn next_stride_ms(self) -> Option<f32> {
        let walk = self.state.walk.as_ref()?;
        let to = walk
            .path
            .last()
            .map_or(self.pose().at, |&spot| self.room().scene.floor.point(spot));
        Some(self.stride_ms(self.avatar().and_then(Thing::actor), self.pose(), to) - walk.waited_ms)
    }

    fn is_inside(self, thing: &Thing, at: Point) -> bool {
        thing
            .placement
            .as_ref()
            .is_some_and(|placement| placement.form.contains(at))
    }
}

impl Machine<'_> {
    pub(super) fn simulates_walks(&self) -> bool {
        !self.game.is_gamebook
            && self
                .context
                .walks_in
                .as_ref()
                .is_none_or(|rooms| rooms[self.room_id()])
    }

    pub(super) fn stand(&mut self, spot: Spot, angle: u16) {
        let pose = Pose {
            at: self.room().scene.floor.point(spot),
            zone: spot.zone,
            angle,
        };
        self.state
            .poses
            .insert((self.room_id(), self.world().walker()), pose);
    }

    /// Puts the walker on the floor of a room just entered. Triggers under their feet do not fire.
    pub(super) fn enter_at(&mut self, at: Option<At>) {
        if !self.simulates_walks() {
            return;
        }
        let (pose, ground) = (self.world().pose(), self.world().ground());
        let stays = at.is_none() && ground.is_open(pose.spot());
        let spot = if stays {
            pose.spot()
        } else {
            ground.snap(at.map_or(pose.at, |at| self.room().scene.point(at)))
        };
        self.stand(spot, pose.angle);
        let feet = self.world().pose().at;
        for thing in &self.room().things {
            if let Some(inside) = thing.trigger {
                self.state.slots[inside] = u32::from(
                    self.world().is_visible(thing) && self.world().is_inside(thing, feet),
                );
            }
        }
    }

    /// After a load: a checkpoint has no position, and an edit of the game may have moved the floor.
    pub(super) fn stand_on_floor(&mut self) {
        let world = self.world();
        let is_placed = self
            .state
            .poses
            .contains_key(&(self.room_id(), world.walker()));
        if !is_placed || !world.ground().is_open(world.pose().spot()) {
            self.state.walk = None;
            self.enter_at(None);
        }
    }

    /// Something solid may have appeared where the walker stands.
    pub(super) fn step_clear_of_obstacles(&mut self) -> Result<(), Refusal> {
        if !self.simulates_walks() || !self.world().is_blocked(self.world().pose().spot().cell) {
            return Ok(());
        }
        let pose = self.world().pose();
        self.stand(self.world().ground().snap(pose.at), pose.angle);
        let hooks = self.cross_triggers();
        self.push_hooks(hooks);
        self.run()
    }

    pub(super) fn bring_to_front(&mut self, who: Symbol, context: RoomId) {
        self.end_walk();
        let room = &self.game.rooms[context];
        self.state.fronts.insert(
            context,
            room.thing(who)
                .or(room.actor_of(who))
                .map_or(who, |thing| thing.id),
        );
        self.enter_at(None);
    }

    /// Notes which triggers the feet have left and entered, and gives their hooks in that order.
    pub(super) fn cross_triggers(&mut self) -> Vec<ListId> {
        let (mut left, mut entered) = (Vec::new(), Vec::new());
        for (thing, slot) in self
            .room()
            .things
            .iter()
            .filter_map(|thing| Some((thing, thing.trigger?)))
        {
            let world = self.world();
            let inside = world.is_inside(thing, world.pose().at);
            if world.is_visible(thing) && inside != (self.state.slots[slot] != 0) {
                self.state.slots[slot] = inside.into();
                if inside {
                    entered.extend(thing.hooks.feet_in)
                } else {
                    left.extend(thing.hooks.feet_out)
                }
            }
        }
        left.extend(entered);
        left
    }

    pub(super) fn push_hooks(&mut self, hooks: Vec<ListId>) {
        hooks
            .into_iter()
            .rev()
            .for_each(|hook| self.push_list(hook, self.room_id()));
    }

    /// Drops the walk and its pending action.
    pub(super) fn end_walk(&mut self) {
        if self.state.walk.take().is_some_and(|walk| walk.moving) {
            self.push_list(
                self.world().avatar().and_then(|own| own.hooks.stop),
                self.room_id(),
            );
        }
    }

    pub(super) fn walk_to(&mut self, goal: Goal, paced: bool) -> Result<(), Refusal> {
        if let Goal::Thing(id) = goal {
            self.world().locate(id).ok_or(Refusal::NotHere(id))?;
        }
        if self.guide_declines(None) {
            return Ok(());
        }
        self.await_arrival(None);
        self.set_off(Some(goal), None, paced)
    }

    /// Holds the pending action in the state, where any hook that interrupts will drop it.
    fn await_arrival(&mut self, intent: Option<Intent>) {
        let moving = self.state.walk.as_ref().is_some_and(|walk| walk.moving);
        self.state.walk = Some(Walk {
            intent,
            moving,
            ..Walk::default()
        });
    }

    /// Points at a thing, goes there, and acts.
    pub(super) fn approach(
        &mut self,
        goal: Option<Goal>,
        clicked: Option<Point>,
        intent: Option<Intent>,
        paced: bool,
    ) -> Result<(), Refusal> {
        self.await_arrival(intent);
        if let Some(Goal::Thing(id)) = goal {
            self.tap(id)?;
        }
        self.set_off(goal, clicked, paced)
    }

    fn set_off(
        &mut self,
        goal: Option<Goal>,
        clicked: Option<Point>,
        paced: bool,
    ) -> Result<(), Refusal> {
        let world = self.world();
        let point = match goal.filter(|_| self.simulates_walks() && self.room().scene.shows_hero) {
            Some(Goal::Point(point)) => Some(point),
            Some(Goal::Thing(id)) => world
                .locate(id)
                .and_then(|target| world.approach_point(target, clicked)),
            None => None,
        };
        if let Some(point) = point {
            self.plan(point);
        }
        self.advance_walk(if paced { 0.0 } else { f32::INFINITY })
    }

    fn plan(&mut self, goal: Point) {
        let mut route = self.world().route(self.world().pose().spot(), goal);
        route.spots.reverse();
        if let Some(walk) = &mut self.state.walk {
            (walk.path, walk.goal, walk.closed_link) = (route.spots, goal, route.closed_link);
        }
    }

    pub(super) fn nudge(&mut self, cols: i32, rows: i32) -> Result<(), Refusal> {
        if self.guide_declines(None) || !self.room().scene.shows_hero {
            return Ok(());
        }
        let (ground, from) = (self.world().ground(), self.world().pose().spot());
        let mut path = ground.slide(from, cols.signum(), rows.signum());
        // Cells are twice as tall as wide, so a sideways push goes two of them.
        if let (&[first], 0) = (path.as_slice(), rows) {
            path.extend(ground.slide(first, cols.signum(), 0));
        }
        path.reverse();
        let goal = path
            .first()
            .map_or(Point::default(), |spot| spot.cell.centre());
        self.await_arrival(None);
        self.state.walk = self
            .state
            .walk
            .take()
            .map(|walk| Walk { path, goal, ..walk });
        self.advance_walk(f32::INFINITY)
    }

    /// Spends time on the walk under way. Infinite time finishes it.
    pub(super) fn advance_walk(&mut self, mut ms: f32) -> Result<(), Refusal> {
        let mut trail: Option<usize> = None;
        while let Some(walk) = &mut self.state.walk {
            let Some(&next) = walk.path.last() else {
                return self.finish_walk();
            };
            if !std::mem::replace(&mut walk.moving, true) {
                self.push_list(
                    self.world().avatar().and_then(|own| own.hooks.start),
                    self.room_id(),
                );
                self.run()?;
                continue;
            }
            let goal = walk.goal;
            if !self.room().scene.floor.holds(next) || self.world().is_blocked(next.cell) {
                self.burn()?;
                self.plan(goal);
                continue;
            }
            let needed = self.world().next_stride_ms().unwrap_or(0.0);
            let Some(walk) = &mut self.state.walk else {
                break;
            };
            if needed > ms {
                walk.waited_ms += ms;
                break;
            }
            ms -= needed.max(0.0);
            walk.waited_ms = 0.0;
            walk.path.pop();
            self.stride(next, &mut trail);
            let hooks = self.cross_triggers();
            self.push_hooks(hooks);
            self.run()?;
        }
        Ok(())
    }

    /// Moves one cell. `trail` is the event that tells this walk, once there is one.
    pub(super) fn stride(&mut self, next: Spot, trail: &mut Option<usize>) {
        let (from, to) = (self.world().pose().at, self.room().scene.floor.point(next));
        if trail.is_none() {
            *trail = Some(self.context.events.len());
            self.emit(|localizer| Event::Walk {
                who: localizer.id(localizer.world.walking_character()),
                path: vec![from],
            });
        }
        self.stand(next, heading(from, to));
        if let Some(Event::Walk { path, .. }) =
            trail.and_then(|index| self.context.events.get_mut(index))
        {
            path.push(to);
        }
    }

    fn finish_walk(&mut self) -> Result<(), Refusal> {
        let Some(walk) = &mut self.state.walk else {
            return Ok(());
        };
        let closed_link = walk.closed_link.take();
        if std::mem::take(&mut walk.moving) {
            self.push_list(
                self.world().avatar().and_then(|own| own.hooks.stop),
                self.room_id(),
            );
        }
        if let Some(refusal) =
            closed_link.and_then(|link| self.room().scene.gates.get(link)?.refusal)
        {
            self.emit(|localizer| Event::Notice {
                text: localizer.show(refusal),
            });
        }
        self.run()?;
        let Some(intent) = self.state.walk.take().and_then(|walk| walk.intent) else {
            return Ok(());
        };
        self.face(self.game.hero, intent.last_term());
        self.turn_to_hero(intent.last_term());
        self.perform(intent);
        self.run()
    }
}
