//! Where everything is: who walks, what stands in the way, and where one goes to act on something.

use std::borrow::Cow;

use super::{Pose, Target, TargetKind, World};
use crate::game::{Actor, Art, Placement, Role, SceneStyle, Symbol, Thing};
use crate::geometry::{CELL_HEIGHT, CELL_WIDTH, Cell, Ground, Point, Rect, Route, Shape, Spot};

/// A character's width, as a share of their height.
const BUILD: f32 = 0.5;
const ACTOR_GAP: f32 = 44.0;
/// A prop or an actor that has moved further than this from its written approach point gets a computed one.
const APPROACH_REACH: f32 = 150.0;
const SCREEN_MIDDLE: f32 = 320.0;

/// Where something is now.
#[derive(Clone, Debug)]
pub struct Placed<'a> {
    pub form: Cow<'a, Shape>,
    /// The top left of a region's image, or the feet of anything else.
    pub anchor: Point,
    pub depth: f32,
}

impl<'a> World<'a> {
    /// The thing in this room that the player moves, if the room declares one.
    pub fn avatar(self) -> Option<&'a Thing> {
        let (room, active) = (self.room(), self.active());
        let is_another_player = |actor: &Actor| {
            active != self.game.hero
                && actor.character != active
                && self.game.player_index(actor.character).is_some()
        };
        let controllable = || {
            room.things.iter().filter(move |thing| {
                thing.actor().is_some_and(|a| a.controllable) && self.is_visible(thing)
            })
        };
        let front = self.state.fronts.get(&self.room_id());
        (controllable().find(|thing| Some(&thing.id) == front))
            .or_else(|| controllable().find(|thing| !thing.actor().is_some_and(is_another_player)))
            .or_else(|| room.actor_of(active))
    }

    pub(super) fn walker(self) -> Symbol {
        self.avatar()
            .and_then(Thing::actor)
            .map_or(self.active(), |actor| actor.body)
    }

    /// The character whom the player moves.
    pub fn walking_character(self) -> Symbol {
        self.avatar()
            .and_then(Thing::actor)
            .map_or(self.active(), |actor| actor.character)
    }

    pub fn pose_of(self, body: Symbol, thing: Option<&Thing>) -> Pose {
        self.state
            .poses
            .get(&(self.room_id(), body))
            .copied()
            .unwrap_or_else(|| {
                let scene = &self.room().scene;
                let at = thing
                    .and_then(|thing| thing.placement.as_ref())
                    .map_or(scene.default_entry, |placement| placement.anchor);
                Pose {
                    at,
                    zone: scene.floor.zone_at(at),
                    angle: thing.and_then(Thing::actor).map_or(0, |actor| actor.angle),
                }
            })
    }

    pub fn pose(self) -> Pose {
        self.pose_of(self.walker(), self.avatar())
    }

    pub fn scale_at(self, pose: Pose) -> f32 {
        self.room().scene.floor.scale(pose.zone, pose.at.y)
    }

    fn height(self, character: Symbol, actor: Option<&Actor>) -> f32 {
        let usual = self
            .game
            .characters
            .get(&character)
            .map_or(84.0, |character| character.height);
        actor.and_then(|actor| actor.height).unwrap_or(usual)
    }

    /// The box of a character who stands like this.
    pub fn figure(self, character: Symbol, actor: Option<&Actor>, pose: Pose) -> Placed<'a> {
        let art = actor.and_then(|actor| actor.facing(&actor.standing, pose.angle));
        let height = self.height(character, actor) * self.scale_at(pose);
        let size = art.map_or(Point::new(height * BUILD, height), Art::size);
        let form = Cow::Owned(Shape::Rect(Rect::standing(pose.at, size.x, size.y)));
        Placed {
            form,
            anchor: pose.at,
            depth: pose.at.y,
        }
    }

    fn placement(self, thing: &'a Thing) -> Option<&'a Placement> {
        let state = self
            .room()
            .props
            .get(&thing.id)
            .map(|&slot| self.state.slots[slot]);
        let of_state = thing
            .state_placements
            .iter()
            .find(|placed| Some(placed.state.as_slot_value()) == state);
        of_state
            .map(|found| &found.placement)
            .or(thing.placement.as_ref())
    }

    pub fn place_of_thing(self, thing: &'a Thing) -> Option<Placed<'a>> {
        let placement = self.placement(thing);
        let Some(actor) = thing.actor() else {
            let Placement {
                form,
                anchor,
                depth,
                ..
            } = placement?;
            return Some(Placed {
                form: Cow::Borrowed(form),
                anchor: *anchor,
                depth: depth.unwrap_or(form.bounds().bottom()),
            });
        };
        let figure = self.figure(
            actor.character,
            Some(actor),
            self.pose_of(actor.body, Some(thing)),
        );
        Some(Placed {
            depth: placement
                .and_then(|placement| placement.depth)
                .unwrap_or(figure.depth),
            ..figure
        })
    }

    pub fn place_of(self, target: Target<'a>) -> Option<Placed<'a>> {
        match target {
            Target::Thing(thing) => self.place_of_thing(thing),
            Target::Guest(player) => {
                let who = self.game.players[player].id;
                let mut pose = self.pose_of(who, None);
                if pose.at.distance(self.pose().at) < 12.0 {
                    pose.at.x += if pose.at.x > SCREEN_MIDDLE {
                        -60.0
                    } else {
                        60.0
                    };
                }
                Some(self.figure(who, None, pose))
            }
            Target::Dropped(dropped) => {
                let form = Shape::Rect(Rect::standing(dropped.at, 2.0 * CELL_WIDTH, CELL_HEIGHT));
                Some(Placed {
                    form: Cow::Owned(form),
                    anchor: dropped.at,
                    depth: dropped.at.y - 1.0,
                })
            }
        }
    }

    /// A target, or any other visible thing.
    pub(super) fn locate(self, id: Symbol) -> Option<Target<'a>> {
        self.target(id).or_else(|| {
            self.room()
                .thing(id)
                .filter(|thing| self.is_visible(thing))
                .map(Target::Thing)
        })
    }

    /// Where the player goes to act on something. Absent when they act from where they stand.
    pub fn approach_point(self, target: Target<'a>, clicked: Option<Point>) -> Option<Point> {
        let (placed, thing) = (self.place_of(target)?, target.thing());
        if thing
            .zip(self.avatar())
            .is_some_and(|(thing, own)| thing.id == own.id)
        {
            return None;
        }
        let style = self.room().scene.style;
        let stays_put = style == SceneStyle::Regions
            || thing.is_some_and(|thing| matches!(thing.role, Role::Hotspot));
        let written = thing
            .and_then(|thing| self.placement(thing))
            .into_iter()
            .flat_map(|placement| &placement.approaches);
        let feet = self.pose().at;
        let written = (written
            .copied()
            .filter(|point| stays_put || point.distance(placed.anchor) <= APPROACH_REACH))
        .min_by(|a, b| a.distance(feet).total_cmp(&b.distance(feet)));
        let bounds = placed.form.bounds();
        written.or(Some(match (target.kind(), style) {
            (TargetKind::Item, _) => placed.anchor,
            (TargetKind::Person, _) => {
                let own_height = self.height(self.active(), None) * self.scale_at(self.pose());
                let gap = match style {
                    SceneStyle::Layout {
                        actor_gap: Some(gap),
                        ..
                    } => (gap * (bounds.h + own_height) / 2.0).round(),
                    SceneStyle::Layout { .. } => ACTOR_GAP,
                    SceneStyle::Regions => ACTOR_GAP.max(bounds.w / 2.0 + 3.0 * CELL_WIDTH),
                };
                Point::new(
                    placed.anchor.x
                        + if placed.anchor.x > SCREEN_MIDDLE {
                            -gap
                        } else {
                            gap
                        },
                    placed.anchor.y,
                )
            }
            (
                _,
                SceneStyle::Layout {
                    lowest_approach, ..
                },
            ) => Point::new(
                bounds.centre().x,
                lowest_approach.min(bounds.bottom() + 12.0),
            ),
            (_, SceneStyle::Regions) => {
                let boundary = thing.and_then(|thing| thing.obstacle.as_ref());
                boundary
                    .map(|boundary| boundary.bounds().centre())
                    .or(clicked)
                    .unwrap_or(bounds.centre())
            }
        }))
    }

    /// The cells that each visible thing takes from the floor.
    fn obstacles(self) -> impl Iterator<Item = Cow<'a, [Cell]>> {
        let floor = &self.room().scene.floor;
        self.room()
            .things
            .iter()
            .filter_map(move |thing| match (&thing.obstacle, thing.actor()) {
                (Some(shape), _) if self.is_visible(thing) => Some(Cow::from(
                    thing.obstacle_cells.get_or_init(|| floor.covered(0, shape)),
                )),
                (None, Some(actor))
                    if !actor.footprints.is_empty()
                        && self.is_visible(thing)
                        && actor.body != self.walker() =>
                {
                    let pose = self.pose_of(actor.body, Some(thing));
                    Some(Cow::from(floor.covered(
                        0,
                        &actor.facing(&actor.footprints, pose.angle)?.moved(pose.at),
                    )))
                }
                _ => None,
            })
    }

    pub(super) fn is_blocked(self, cell: Cell) -> bool {
        self.obstacles().any(|cells| cells.contains(&cell))
    }

    /// The floor as the player's character finds it now.
    pub fn ground(self) -> Ground<'a> {
        let mut ground = Ground::new(&self.room().scene.floor);
        self.obstacles().for_each(|cells| ground.block(&cells));
        if let Some(actor) = self.avatar().and_then(Thing::actor) {
            ground.widen(|angle| actor.facing(&actor.footprints, angle));
        }
        ground
    }

    pub fn route(self, from: Spot, goal: Point) -> Route {
        let gates = &self.room().scene.gates;
        self.ground().route(from, goal, |link| {
            gates.get(link).is_none_or(|gate| self.holds(&gate.cond))
        })
    }

    /// How long a step between two points takes.
    pub(super) fn stride_ms(self, actor: Option<&Actor>, from: Pose, to: Point) -> f32 {
        const UNITS_A_MS: f32 = 0.15;
        let scene = &self.room().scene;
        let scale = if scene.style == SceneStyle::Regions {
            self.scale_at(from).max(0.05)
        } else {
            1.0
        };
        let length = (to.x - from.at.x).hypot((to.y - from.at.y) / scene.foreshortening);
        length / (actor.and_then(|actor| actor.speed).unwrap_or(UNITS_A_MS) * scale)
    }
}
