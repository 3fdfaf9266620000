//! A room: what is in it, what has come and gone, and where each thing is.

use std::collections::HashSet;

use super::told::{Reminder, Sighting, Told};
use super::voice::Narrator;
use super::wording::{sentence, series, with_article};
use crate::i18n::{Message, Phrase};
use crate::play::{Figure, Point, TargetKind};

// In scene units.
const NEAR: f32 = 90.0;
const FAR: f32 = 260.0;
const TO_ONE_SIDE: f32 = 12.0;
const IN_FRONT: f32 = 8.0;

/// Makes a sentence of a series of names.
type Heading = fn(&str) -> Message;

fn is_in(sighting: &Sighting, target: &Figure) -> bool {
    sighting.get(&target.id) == Some(&target.name)
}

fn is_fixture(target: &Figure) -> bool {
    target.kind == TargetKind::Thing && target.leads_to.is_none()
}

impl Narrator<'_> {
    fn label(self, target: &Figure) -> String {
        let name = with_article(target.article.as_deref(), &target.name);
        if self.settings.numbers {
            format!("{name} ({})", target.number)
        } else {
            name
        }
    }

    /// Absent if no target is wanted.
    fn list(self, heading: Heading, is_wanted: impl Fn(&Figure) -> bool) -> Option<String> {
        let wanted = self
            .view()
            .targets
            .iter()
            .filter(|target| is_wanted(target));
        let labels: Vec<String> = wanted.map(|target| self.label(target)).collect();
        if labels.is_empty() {
            return None;
        }
        Some(self.say(heading(&series(self.messages(), &labels))))
    }

    fn list_exits(self) -> Option<String> {
        self.list(
            |names| Message::ExitsAre { names },
            |target| target.leads_to.is_some(),
        )
    }

    /// A room's name and, the first time, its description.
    pub(super) fn entrance(self, id: &str, name: &str, told: &mut Told) -> Vec<String> {
        told.owe_arrival();
        let mut lines = vec![sentence(name)];
        if let Some(scene) = &self.view().scene
            && scene.id == id
            && (self.settings.verbose || !told.knows_room(id))
        {
            lines.extend(scene.description.clone());
        }
        lines
    }

    /// After an arrival, what is here. Otherwise only what has come or gone.
    pub(super) fn survey(self, told: &mut Told) -> Vec<String> {
        let has_arrived = told.owes_arrival();
        let known = told.note_room(self.view());
        if !has_arrived {
            return self.changes(&known.unwrap_or_default());
        }
        if !self.settings.lists {
            return Vec::new();
        }
        self.contents(known.filter(|_| !self.settings.verbose), told)
    }

    pub(super) fn whole_room(self, told: &mut Told) -> Vec<String> {
        let Some(scene) = &self.view().scene else {
            return Vec::new();
        };
        told.note_room(self.view());
        let mut lines = vec![sentence(&scene.name)];
        lines.extend(scene.description.clone());
        lines.extend(self.contents(None, told));
        lines
    }

    /// After an undo: the room's name if it is another one.
    pub fn room_returned_to(self, left: Option<&str>, told: &mut Told) -> Option<String> {
        told.note_room(self.view());
        let scene = self.view().scene.as_ref()?;
        (left != Some(&scene.id)).then(|| sentence(&scene.name))
    }

    /// Leaves out the fixtures that are `known` from an earlier visit.
    fn contents(self, known: Option<Sighting>, told: &mut Told) -> Vec<String> {
        let view = self.view();
        let mut lines = Vec::new();
        lines.extend(self.list(
            |names| Message::PeopleHere { names },
            |target| target.kind == TargetKind::Person,
        ));
        lines.extend(match &known {
            None => self.list(|names| Message::YouSee { names }, is_fixture),
            Some(known) => self.list(
                |names| Message::Appeared { names },
                |target| is_fixture(target) && !is_in(known, target),
            ),
        });
        lines.extend(self.list(
            |names| Message::OnTheFloor { names },
            |target| target.kind == TargetKind::Item,
        ));
        lines.extend(self.list_exits());
        if view.is_close_up() {
            let is_new = told.note_reminder(Reminder::CloseUp);
            lines.push(self.say(if is_new {
                Phrase::CloseUpTip
            } else {
                Phrase::CloseUpShort
            }));
        }
        if known.is_none() && !view.spots.is_empty() {
            let is_new = told.note_reminder(Reminder::Explore);
            lines.push(self.say(if is_new {
                Phrase::ExploreTip
            } else {
                Phrase::ExploreShort
            }));
        }
        lines
    }

    fn changes(self, known: &Sighting) -> Vec<String> {
        let view = self.view();
        let mut lines = Vec::new();
        lines.extend(self.list(
            |names| Message::Appeared { names },
            |target| target.kind != TargetKind::Item && !is_in(known, target),
        ));
        let ids: HashSet<&String> = view.targets.iter().map(|target| &target.id).collect();
        let mut names: HashSet<&String> = view.targets.iter().map(|target| &target.name).collect();
        // What went into the bag has been announced.
        names.extend(view.bag.iter().map(|item| &item.name));
        let mut gone = Vec::new();
        for (id, name) in known {
            if !ids.contains(id) && !names.contains(name) {
                gone.push(name.clone());
            }
        }
        if !gone.is_empty() {
            let names = &series(self.messages(), &gone);
            lines.push(self.say(Message::Vanished { names }));
        }
        lines
    }

    pub fn exits(self) -> Vec<String> {
        let view = self.view();
        let mut lines = Vec::from_iter(self.list_exits());
        let elsewhere = view.places.iter().filter(|place| !place.here);
        let places: Vec<String> = elsewhere.map(|place| place.name.clone()).collect();
        if !places.is_empty() {
            let names = &series(self.messages(), &places);
            lines.push(self.say(Message::OnTheMap { names }));
        }
        if view.is_close_up() {
            lines.push(self.say(Phrase::CloseUpTip));
        } else if lines.is_empty() {
            lines.push(self.say(Phrase::NoExits));
        }
        lines
    }

    /// Where the hero stands or, in a scene without one, its front.
    fn viewpoint(self) -> Point {
        let view = self.view();
        match (&view.hero, &view.scene) {
            (Some(hero), _) => hero.position,
            (None, Some(scene)) => Point::new(scene.size.x / 2.0, scene.size.y),
            (None, None) => Point::default(),
        }
    }

    /// "close, on your left".
    pub fn whereabouts(self, figure: &Figure) -> String {
        let Some(bounds) = figure.bounds else {
            return self.say(Phrase::Somewhere);
        };
        let from = self.viewpoint();
        let across = from.x.clamp(bounds.x, bounds.x + bounds.w.max(0.0)) - from.x;
        let along = bounds.y + bounds.h - from.y;
        let distance = match across.hypot(along) {
            ..NEAR => Phrase::Near,
            ..FAR => Phrase::SomeWay,
            _ => Phrase::Far,
        };
        let side = if across < -TO_ONE_SIDE {
            Phrase::OnYourLeft
        } else if across >= TO_ONE_SIDE {
            Phrase::OnYourRight
        } else if along > IN_FRONT {
            Phrase::AtTheFront
        } else {
            Phrase::AtTheBack
        };
        format!("{}, {}", self.say(distance), self.say(side))
    }

    /// Where one thing is, in the room or in the bag.
    pub fn place_of(self, id: &str, name: &str) -> String {
        let place = match self.view().target(id) {
            Some(target) => self.whereabouts(target),
            None => self.say(Phrase::InYourBag),
        };
        self.say(Message::IsPlaced {
            name,
            place: &place,
        })
    }

    /// The room's name, then everything in it from left to right.
    pub fn layout(self) -> Vec<String> {
        let view = self.view();
        let mut lines = Vec::from_iter(view.scene.as_ref().map(|scene| sentence(&scene.name)));
        let mut targets: Vec<&Figure> = view.targets.iter().collect();
        targets.sort_by(|one, other| one.position.x.total_cmp(&other.position.x));
        for target in targets {
            let place = &self.whereabouts(target);
            lines.push(self.say(Message::IsPlaced {
                name: &target.name,
                place,
            }));
        }
        lines
    }
}
