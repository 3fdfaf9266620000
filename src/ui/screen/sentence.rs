//! The sentence being built: a verb, perhaps an item in hand, and whatever has the focus.

use std::time::{Duration, Instant};

use crate::i18n::{Messages, Phrase};
use crate::play::{Input, VerbRole, View};

/// A second digit this soon after the first makes one number with it.
const DIGIT_GAP: Duration = Duration::from_millis(900);

#[derive(Clone, Debug, PartialEq)]
pub enum Focus {
    Target(String),
    Item(String),
}

impl Focus {
    pub fn id(&self) -> &str {
        let (Focus::Target(id) | Focus::Item(id)) = self;
        id
    }

    pub fn target(&self) -> Option<String> {
        if let Focus::Target(id) = self {
            Some(id.clone())
        } else {
            None
        }
    }

    /// Its name, and its description if it has one for the status line.
    pub fn describe(&self, view: &View) -> Option<(String, Option<String>)> {
        match self {
            Focus::Target(id) => view
                .targets
                .iter()
                .cloned()
                .find(|target| target.id == *id)
                .map(|target| (target.name, target.description)),
            Focus::Item(id) => view
                .bag
                .iter()
                .cloned()
                .find(|item| item.id == *id)
                .map(|item| (item.name, None)),
        }
    }
}

#[derive(Default)]
pub struct Sentence {
    pub verb: Option<String>,
    pub item: Option<String>,
    pub focus: Option<Focus>,
    digits: Option<(usize, Instant)>,
    /// The room that the focus belongs to.
    room: String,
}

impl Sentence {
    pub fn is_begun(&self) -> bool {
        self.verb.is_some() || self.item.is_some()
    }

    pub fn clear(&mut self) {
        (self.verb, self.item, self.digits) = (None, None, None);
    }

    pub fn toggle_verb(&mut self, verb: String) {
        self.verb = (self.verb.as_ref() != Some(&verb)).then_some(verb);
        self.item = None;
    }

    pub fn forget_what_is_gone(&mut self, view: &View) {
        let room = view.scene.clone().map(|scene| scene.id).unwrap_or_default();
        if self.room != room {
            *self = Sentence {
                room,
                ..Sentence::default()
            };
        }
        self.focus.take_if(|focus| focus.describe(view).is_none());
        self.item
            .take_if(|item| Focus::Item(item.clone()).describe(view).is_none());
    }

    /// The next or the previous of the targets, then the bag.
    pub fn neighbour(&self, step: isize, view: &View) -> Option<Focus> {
        let targets = view
            .targets
            .iter()
            .cloned()
            .map(|target| Focus::Target(target.id));
        let mut all: Vec<Focus> = Vec::new();
        for focus in targets.chain(view.bag.iter().cloned().map(|item| Focus::Item(item.id))) {
            all.extend((!all.contains(&focus)).then_some(focus));
        }
        let place = all
            .iter()
            .position(|focus| Some(focus) == self.focus.as_ref())
            .map_or(step.min(0), |place| place as isize + step);
        all.get(place.checked_rem_euclid(all.len() as isize)? as usize)
            .cloned()
    }

    pub fn numbered(&mut self, digit: usize, view: &View, now: Instant) -> Option<Focus> {
        let (longer, targets) = (
            self.digits
                .take()
                .filter(|(_, at)| now - *at < DIGIT_GAP)
                .map(|(first, _)| first * 10 + digit),
            view.targets.clone(),
        );
        self.digits = Some((digit, now));
        let target = longer
            .into_iter()
            .chain([digit])
            .find_map(|number| targets.iter().find(|target| target.number == number))?;
        self.digits = Some((target.number, now));
        Some(Focus::Target(target.id.clone()))
    }

    /// The verb that Enter would use on the focus.
    fn verb_in_force(&self, view: &View) -> Option<String> {
        self.verb
            .clone()
            .or_else(|| match (&self.item, &self.focus) {
                (None, Some(Focus::Target(id))) => {
                    view.targets
                        .iter()
                        .cloned()
                        .find(|target| target.id == *id)?
                        .default_verb
                }
                (None, None) => None,
                (_, Some(Focus::Target(id))) => view.target(id)?.item_verb.clone(),
                _ => Some(view.verb_for(VerbRole::Use)?.id.clone()),
            })
    }

    /// Adds the focus to the sentence, and gives the input if that finishes it.
    pub fn confirm(&mut self, view: &View, paced: bool) -> Option<Input> {
        let (focus, verb) = (self.focus.clone()?, self.verb_in_force(view));
        let id = focus.id().to_owned();
        let input = match (self.item.clone(), verb, &focus) {
            (Some(a), Some(verb), _) => Input::Act {
                verb,
                a,
                b: Some(id),
                paced,
            },
            (None, _, Focus::Target(_)) if self.verb.is_none() => {
                Input::Activate { target: id, paced }
            }
            (None, Some(verb), Focus::Item(_))
                if view.verb(&verb).is_some_and(|verb| verb.two_terms) =>
            {
                self.item = Some(id);
                return None;
            }
            (None, Some(verb), _) => Input::Act {
                verb,
                a: id,
                b: None,
                paced,
            },
            (_, None, _) => Input::Use(id),
        };
        self.clear();
        Some(input)
    }

    /// What Enter would do, such as "Use rope with barrel".
    pub fn reading(&self, view: &View, messages: &Messages) -> String {
        let verb = self
            .verb_in_force(view)
            .and_then(|id| view.verbs.iter().cloned().find(|verb| verb.id == id));
        let name = |focus: &Focus| focus.describe(view).map(|described| described.0);
        let item = self.item.clone().and_then(|item| name(&Focus::Item(item)));
        let aim = self
            .focus
            .as_ref()
            .filter(|focus| Some(focus.id()) != self.item.as_deref());
        let join = verb
            .as_ref()
            .and_then(|verb| verb.join.clone())
            .filter(|_| item.is_some());
        let is_exit = |id: String| {
            !self.is_begun()
                && view
                    .target(&id)
                    .is_some_and(|target| target.leads_to.is_some())
        };
        let label = verb
            .map(|verb| verb.label)
            .filter(|_| !aim.and_then(Focus::target).is_some_and(is_exit));
        let parts = [
            label.or(view
                .hero
                .clone()
                .map(|_| messages.get(Phrase::WalkTo).into())),
            item,
            join,
            aim.and_then(name),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
