//! The commands that move and turn characters: `walk`, `place` and `face`.

use super::machine::Machine;
use super::{Event, Pose};
use crate::game::{At, SceneStyle, Symbol, Thing};
use crate::geometry::{Ground, Point, heading};

const LEFT: u16 = 90;
const RIGHT: u16 = 270;

impl Machine<'_> {
    /// The body and the thing that a command's `who` stands for here.
    fn performer(&self, who: Symbol) -> Option<(Symbol, Option<&Thing>)> {
        let (world, room) = (self.world(), self.room());
        if world.character(who) == world.active() {
            return Some((world.walker(), world.avatar()));
        }
        let thing = room.thing(who).or(room.actor_of(who))?;
        Some((thing.actor()?.body, Some(thing)))
    }

    pub(super) fn face(&mut self, who: Symbol, toward: Symbol) {
        let Some((body, thing)) = self.performer(who).filter(|_| self.simulates_walks()) else {
            return;
        };
        let world = self.world();
        let pose = world.pose_of(body, thing);
        let angle = match (
            self.game.name(toward),
            world
                .locate(toward)
                .and_then(|target| world.place_of(target)),
        ) {
            (_, Some(placed)) => heading(
                pose.at,
                Point::new(placed.form.bounds().centre().x, placed.depth),
            ),
            ("left", _) => LEFT,
            ("right", _) => RIGHT,
            _ => return,
        };
        self.state
            .poses
            .insert((self.room_id(), body), Pose { angle, ..pose });
    }

    /// In a layout, someone whom the hero has come up to turns to them, unless they stand in line.
    pub(super) fn turn_to_hero(&mut self, who: Symbol) {
        const IN_LINE: f32 = 8.0;
        let is_layout = matches!(self.room().scene.style, SceneStyle::Layout { .. });
        let Some((body, thing)) = self
            .performer(who)
            .filter(|_| is_layout && self.simulates_walks())
        else {
            return;
        };
        let pose = self.world().pose_of(body, thing);
        let across = self.world().pose().at.x - pose.at.x;
        if across.abs() > IN_LINE {
            let angle = if across < 0.0 { LEFT } else { RIGHT };
            self.state
                .poses
                .insert((self.room_id(), body), Pose { angle, ..pose });
        }
    }

    /// A `walk` or `place` command. It is over at once; the hooks it crosses run afterwards, in path order.
    pub(super) fn stroll(&mut self, who: Symbol, to: At, on_foot: bool) {
        let Some((body, thing)) = self.performer(who).filter(|_| self.simulates_walks()) else {
            return;
        };
        let (world, scene) = (self.world(), &self.room().scene);
        let (from, is_walker) = (world.pose_of(body, thing), body == world.walker());
        let near = |id: Symbol| {
            world
                .locate(id)
                .and_then(|target| world.approach_point(target, None))
        };
        let goal = if let At::Named(id) = to {
            near(id)
        } else {
            None
        }
        .unwrap_or(scene.point(to));
        if !is_walker {
            let (character, ms) = (
                thing
                    .and_then(Thing::actor)
                    .map_or(who, |actor| actor.character),
                world.stride_ms(thing.and_then(Thing::actor), from, goal),
            );
            let ground = Ground::new(&scene.floor);
            let route = ground.route(ground.snap(from.at), goal, |_| true).spots;
            if on_foot {
                let path = [from.at]
                    .into_iter()
                    .chain(route.iter().map(|&spot| scene.floor.point(spot)))
                    .collect();
                self.emit(|localizer| Event::Walk {
                    who: localizer.id(character),
                    path,
                });
            }
            let pose = Pose {
                at: goal,
                zone: scene.floor.zone_at(goal),
                angle: heading(from.at, goal),
            };
            self.state.poses.insert((self.room_id(), body), pose);
            return if on_foot {
                self.linger(ms as u32)
            };
        }
        let own_hooks = thing
            .filter(|_| on_foot)
            .map_or([None; 2], |own| [own.hooks.start, own.hooks.stop]);
        let spots = if on_foot {
            world.route(from.spot(), goal).spots
        } else {
            vec![world.ground().snap(goal)]
        };
        self.end_walk();
        let (mut hooks, mut trail) = (Vec::from_iter(own_hooks[0]), None);
        for spot in spots {
            if on_foot {
                self.stride(spot, &mut trail)
            } else {
                self.stand(spot, from.angle)
            }
            hooks.extend(self.cross_triggers());
        }
        hooks.extend(own_hooks[1]);
        self.push_hooks(hooks);
    }
}
