//! The player's walks: cell by cell, firing hooks on the way, with the pending action run on
//! arrival.

use super::event::Event;
use super::machine::Machine;
use super::moves::{Goal, Refusal};
use super::state::{Intent, Walk};
use crate::geometry::Point;

/// Time enough for any walk.
const UNTIL_ARRIVAL: f32 = f32::INFINITY;

impl Machine<'_> {
    pub(super) fn walk_to(&mut self, goal: Goal, paced: bool) -> Result<(), Refusal> {
        if let Goal::Thing(id) = goal
            && self.world().locate(id).is_none()
        {
            return Err(Refusal::NotHere(id));
        }
        if self.guide_declines(None) {
            return Ok(());
        }
        self.begin_walk(None);
        self.set_off(Some(goal), None, paced)
    }

    /// Holds the pending action in the state, where any hook that interrupts will drop it.
    fn begin_walk(&mut self, intent: Option<Intent>) -> &mut Walk {
        let moving = self.state.walk.as_ref().is_some_and(|walk| walk.moving);
        self.state.walk.insert(Walk {
            intent,
            moving,
            ..Walk::default()
        })
    }

    /// Points at a thing, goes there, and acts.
    pub(super) fn approach(
        &mut self,
        goal: Option<Goal>,
        clicked: Option<Point>,
        intent: Option<Intent>,
        paced: bool,
    ) -> Result<(), Refusal> {
        self.begin_walk(intent);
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
        if let Some(goal) = goal
            && self.simulates_walks()
            && self.room().scene.shows_hero
            && let Some(point) = self.goal_point(goal, clicked)
        {
            self.plan(point);
        }
        self.advance_walk(if paced { 0.0 } else { UNTIL_ARRIVAL })
    }

    fn goal_point(&self, goal: Goal, clicked: Option<Point>) -> Option<Point> {
        let world = self.world();
        match goal {
            Goal::Point(point) => Some(point),
            Goal::Thing(id) => world.approach_point(world.locate(id)?, clicked),
        }
    }

    fn plan(&mut self, goal: Point) {
        let world = self.world();
        let route = world.route(world.pose().spot(), goal);
        if let Some(walk) = &mut self.state.walk {
            walk.path = route.spots;
            walk.path.reverse();
            walk.goal = goal;
            walk.closed_link = route.closed_link;
        }
    }

    pub(super) fn nudge(&mut self, cols: i32, rows: i32) -> Result<(), Refusal> {
        if self.guide_declines(None) || !self.room().scene.shows_hero {
            return Ok(());
        }
        let ground = self.world().ground();
        let from = self.world().pose().spot();
        let mut path = ground.slide(from, cols.signum(), rows.signum());
        // Cells are twice as tall as wide, so a sideways push goes two of them.
        if rows == 0
            && let [first] = path[..]
        {
            path.extend(ground.slide(first, cols.signum(), 0));
        }
        let walk = self.begin_walk(None);
        if let Some(last) = path.last() {
            walk.goal = last.cell.centre();
        }
        path.reverse();
        walk.path = path;
        self.advance_walk(UNTIL_ARRIVAL)
    }

    /// Spends time on the walk under way. Any hook that runs may change the walk or end it.
    pub(super) fn advance_walk(&mut self, mut ms: f32) -> Result<(), Refusal> {
        let mut trail: Option<usize> = None;
        let is_hurried = ms == UNTIL_ARRIVAL && self.is_way_uneventful();
        while let Some(walk) = &mut self.state.walk {
            let Some(&next) = walk.path.last() else {
                return self.finish_walk();
            };
            if !walk.moving {
                walk.moving = true;
                let start = self.world().avatar().and_then(|own| own.hooks.start);
                self.push_here(start);
                self.run()?;
                continue;
            }
            let goal = walk.goal;
            if !self.room().scene.floor.holds(next) || self.world().is_blocked(next.cell) {
                self.burn()?;
                self.plan(goal);
                continue;
            }
            let Some(left) = self.spend_on_stride(ms) else {
                break;
            };
            ms = left;
            self.stride(next, &mut trail);
            self.fire_triggers();
            self.run()?;
            if is_hurried {
                self.stride_to_last_cell(trail);
            }
        }
        Ok(())
    }

    /// Whether nothing can happen, or change the way, from one cell to the next.
    fn is_way_uneventful(&self) -> bool {
        let start_hook = self.world().avatar().and_then(|own| own.hooks.start);
        start_hook.is_none()
            && self.state.stack.is_empty()
            && !self.game.tests_positions
            && self.state.sleepers.is_empty()
            && self.room().triggers().next().is_none()
    }

    /// Takes all the strides but the last at once.
    fn stride_to_last_cell(&mut self, trail: Option<usize>) {
        let Some(walk) = &mut self.state.walk else {
            return;
        };
        let mut crossed = walk.path.split_off(walk.path.len().min(1));
        crossed.reverse();
        self.pass_through(&crossed, trail);
    }

    /// Puts time toward the next cell. If it is enough, takes that cell off the path and gives the
    /// time that is left.
    fn spend_on_stride(&mut self, ms: f32) -> Option<f32> {
        let needed = self.world().next_stride_ms()?;
        let walk = self.state.walk.as_mut()?;
        if needed > ms {
            walk.waited_ms += ms;
            return None;
        }
        walk.waited_ms = 0.0;
        walk.path.pop();
        Some(ms - needed.max(0.0))
    }

    fn finish_walk(&mut self) -> Result<(), Refusal> {
        let Some(walk) = &mut self.state.walk else {
            return Ok(());
        };
        let closed_link = walk.closed_link.take();
        if walk.moving {
            walk.moving = false;
            self.push_stop_hook();
        }
        if let Some(link) = closed_link
            && let Some(gate) = self.room().scene.gates.get(link)
            && let Some(refusal) = gate.refusal
        {
            self.emit(|localizer| Event::Notice {
                text: localizer.show(refusal),
            });
        }
        self.run()?;
        let walk = self.state.walk.take();
        let Some(intent) = walk.and_then(|walk| walk.intent) else {
            return Ok(());
        };
        self.face(self.game.hero, intent.last_term());
        self.turn_to_hero(intent.last_term());
        self.perform(intent);
        self.run()
    }
}
