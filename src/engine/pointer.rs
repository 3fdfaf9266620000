//! The cursor's hooks: in, out, press and release, and a tap with no verb.

use super::machine::Machine;
use super::{Goal, Placed, Pointer, Refusal, Target, World};
use crate::game::{ListId, SceneStyle, Symbol, Thing};
use crate::geometry::Point;

impl<'a> World<'a> {
    /// Anything the cursor can be over: a target, or scenery with hooks.
    fn is_pointable(self, id: Symbol) -> bool {
        self.target(id).is_some()
            || self
                .room()
                .thing(id)
                .is_some_and(|thing| self.is_visible(thing))
    }

    /// Visible things that are not targets, but answer to feet or to the cursor.
    pub fn unmarked_spots(self) -> impl Iterator<Item = &'a Thing> {
        let has_hooks =
            |thing: &Thing| thing.trigger.is_some() || thing.hooks.of_cursor().next().is_some();
        self.room()
            .things
            .iter()
            .filter(move |thing| !thing.is_target && has_hooks(thing) && self.is_visible(thing))
    }

    /// What a click at this point lands on: the frontmost region, or in a layout the smallest box.
    pub fn hit(self, at: Point) -> Option<Symbol> {
        let hoverable = self
            .unmarked_spots()
            .filter(|thing| thing.hooks.of_cursor().next().is_some())
            .map(Target::Thing);
        let placed = self
            .targets()
            .chain(hoverable)
            .filter_map(|target| Some((self.id_of(target), self.place_of(target)?)));
        let under = placed.filter(|(_, placed)| placed.form.contains(at));
        let area = |placed: &Placed| placed.form.bounds().w * placed.form.bounds().h;
        match self.room().scene.style {
            SceneStyle::Regions => under.max_by(|a, b| a.1.depth.total_cmp(&b.1.depth)),
            SceneStyle::Layout { .. } => under.min_by(|a, b| area(&a.1).total_cmp(&area(&b.1))),
        }
        .map(|(id, _)| id)
    }

    /// The hooks that take the pointer from one state to another, in order.
    fn hooks_between(self, from: Pointer, to: Pointer) -> [Option<ListId>; 5] {
        let hooks = |pointer: Pointer| {
            pointer
                .over
                .and_then(|id| self.room().thing(id))
                .map(|thing| &thing.hooks)
        };
        let (old, new, moved) = (hooks(from), hooks(to), from.over != to.over);
        [
            old.and_then(|hooks| hooks.release)
                .filter(|_| moved && from.pressed),
            old.and_then(|hooks| hooks.cursor_out).filter(|_| moved),
            new.and_then(|hooks| hooks.cursor_in).filter(|_| moved),
            new.and_then(|hooks| hooks.press).filter(|_| {
                if moved {
                    from.pressed || to.pressed
                } else {
                    !from.pressed && to.pressed
                }
            }),
            new.and_then(|hooks| hooks.release)
                .filter(|_| from.pressed && !to.pressed),
        ]
    }
}

impl Machine<'_> {
    /// Moves the pointer, then sets the button if `pressed` says how.
    pub(super) fn point_at(
        &mut self,
        over: Option<Symbol>,
        pressed: Option<bool>,
    ) -> Result<(), Refusal> {
        if let Some(id) = over.filter(|&id| !self.world().is_pointable(id)) {
            return Err(Refusal::NotHere(id));
        }
        let from = self.state.pointer;
        let pressed = pressed.unwrap_or(from.pressed);
        let to = Pointer {
            over,
            pressed,
            released: from.pressed && !pressed,
        };
        self.state.pointer = to;
        for hook in self.world().hooks_between(from, to).into_iter().rev() {
            self.push_list(hook, self.room_id());
        }
        self.run()
    }

    /// Naming a thing stands for cursor in, press and release, so no puzzle needs a mouse.
    pub(super) fn tap(&mut self, id: Symbol) -> Result<(), Refusal> {
        let pointer = self.state.pointer;
        if !(pointer.released && pointer.over == Some(id)) {
            self.point_at(Some(id), Some(true))?;
            if self.state.walk.is_some() && self.world().is_pointable(id) {
                self.point_at(Some(id), Some(false))?;
            }
        }
        self.state.pointer = Pointer {
            pressed: false,
            released: false,
            ..self.state.pointer
        };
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
        match world.target(id).and_then(|target| world.tap_intent(target)) {
            Some(intent) => self.act(intent, at, paced),
            None if self.guide_declines(None) => Ok(()),
            None => self.approach(Some(Goal::Thing(id)), at, None, paced),
        }
    }
}
