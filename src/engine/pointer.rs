//! The pointer's hooks: in, out, press and release, and a tap with no verb.

use smallvec::SmallVec;

use super::machine::Machine;
use super::moves::{Goal, Refusal};
use super::state::Pointer;
use super::targets::Target;
use super::world::World;
use crate::game::{Hooks, ListId, SceneStyle, Symbol, Thing};
use crate::geometry::Point;

/// Something under a point, with what decides between several.
struct Hit {
    id: Symbol,
    depth: f32,
    area: f32,
}

fn answers_pointer(thing: &Thing) -> bool {
    thing.hooks.of_cursor().next().is_some()
}

impl<'a> World<'a> {
    /// Anything the pointer can be over: a target, or scenery with hooks.
    fn is_pointable(self, id: Symbol) -> bool {
        self.locate(id).is_some()
    }

    /// Visible things that are not targets, but answer to feet or to the pointer.
    pub fn unmarked_spots(self) -> impl Iterator<Item = &'a Thing> {
        self.room().things.iter().filter(move |thing| {
            !thing.is_target
                && (thing.trigger.is_some() || thing.is_stood_in || answers_pointer(thing))
                && self.is_visible(thing)
        })
    }

    /// What a click at this point lands on: the frontmost region, or in a layout the smallest box.
    pub fn hit(self, at: Point) -> Option<Symbol> {
        let scenery = self.unmarked_spots().filter(|thing| answers_pointer(thing));
        let hits = self
            .targets()
            .chain(scenery.map(Target::Thing))
            .filter_map(|target| self.hit_on(target, at));
        let best = match self.room().scene.style {
            SceneStyle::Regions => hits.max_by(|a, b| a.depth.total_cmp(&b.depth)),
            SceneStyle::Layout { .. } => hits.min_by(|a, b| a.area.total_cmp(&b.area)),
        };
        best.map(|hit| hit.id)
    }

    fn hit_on(self, target: Target<'a>, at: Point) -> Option<Hit> {
        let placed = self.place_of(target)?;
        if !placed.form.contains(at) {
            return None;
        }
        let bounds = placed.form.bounds();
        Some(Hit {
            id: self.id_of(target),
            depth: placed.depth,
            area: bounds.w * bounds.h,
        })
    }

    fn hooks_under(self, pointer: Pointer) -> Option<&'a Hooks> {
        let thing = self.room().thing(pointer.over?)?;
        Some(&thing.hooks)
    }

    /// The hooks that take the pointer from one state to another, in order.
    fn hooks_between(self, from: Pointer, to: Pointer) -> SmallVec<[Option<ListId>; 5]> {
        let mut hooks = SmallVec::new();
        let has_moved = from.over != to.over;
        if has_moved && let Some(old) = self.hooks_under(from) {
            if from.pressed {
                hooks.push(old.release);
            }
            hooks.push(old.cursor_out);
        }
        if let Some(new) = self.hooks_under(to) {
            if has_moved {
                hooks.push(new.cursor_in);
            }
            let is_dragged_in = has_moved && from.pressed;
            if is_dragged_in || (to.pressed && !from.pressed) {
                hooks.push(new.press);
            }
            if from.pressed && !to.pressed {
                hooks.push(new.release);
            }
        }
        hooks
    }
}

impl Machine<'_> {
    /// Moves the pointer, then sets its button.
    pub(super) fn point_at(&mut self, over: Option<Symbol>, pressed: bool) -> Result<(), Refusal> {
        if let Some(id) = over
            && !self.world().is_pointable(id)
        {
            return Err(Refusal::NotHere(id));
        }
        let from = self.state.pointer;
        let to = Pointer {
            over,
            pressed,
            released: from.pressed && !pressed,
        };
        self.state.pointer = to;
        for &hook in self.world().hooks_between(from, to).iter().rev() {
            self.push_here(hook);
        }
        self.run()
    }

    /// Naming a thing stands for pointer in, press and release, so no puzzle needs a mouse.
    pub(super) fn tap(&mut self, id: Symbol) -> Result<(), Refusal> {
        let pointer = self.state.pointer;
        let was_just_clicked = pointer.released && pointer.over == Some(id);
        if !was_just_clicked {
            self.point_at(Some(id), true)?;
            if self.state.walk.is_some() && self.world().is_pointable(id) {
                self.point_at(Some(id), false)?;
            }
        }
        self.state.pointer.pressed = false;
        self.state.pointer.released = false;
        Ok(())
    }

    pub(super) fn click(
        &mut self,
        id: Symbol,
        at: Option<Point>,
        paced: bool,
    ) -> Result<(), Refusal> {
        let world = self.world();
        if !world.is_pointable(id) {
            return Err(Refusal::NotHere(id));
        }
        if let Some(target) = world.target(id)
            && let Some(intent) = world.tap_intent(target)
        {
            return self.act(intent, at, paced);
        }
        if self.guide_declines(None) {
            return Ok(());
        }
        self.approach(Some(Goal::Thing(id)), at, None, paced)
    }
}
