//! The sentence being built: a verb, perhaps an item in hand, and whatever has the focus.

use super::action::Focus;
use crate::i18n::{Messages, Phrase};
use crate::play::{Figure, Input, TargetKind, Verb, VerbRole, View};

/// Absent if it is no longer there.
pub fn name_of<'a>(focus: &Focus, view: &'a View) -> Option<&'a str> {
    match focus {
        Focus::Target(id) => Some(&view.target(id)?.name),
        Focus::Item(id) => Some(&view.item(id)?.name),
    }
}

/// The verb with which this thing has taken the player to another room. It has an exit's border, so
/// Enter should go through it.
fn verb_of_way_out(target: &Figure) -> Option<&String> {
    target.leads_to.as_ref()?.verb.as_ref()
}

#[derive(Default)]
pub struct Sentence {
    verb: Option<String>,
    item: Option<String>,
    focus: Option<Focus>,
}

impl Sentence {
    /// The id of the verb that the player has picked.
    pub fn verb(&self) -> Option<&str> {
        self.verb.as_deref()
    }

    /// The id of the item in hand.
    pub fn item(&self) -> Option<&str> {
        self.item.as_deref()
    }

    pub fn focus(&self) -> Option<&Focus> {
        self.focus.as_ref()
    }

    pub fn set_focus(&mut self, focus: Option<Focus>) {
        self.focus = focus;
    }

    pub fn is_begun(&self) -> bool {
        self.verb.is_some() || self.item.is_some()
    }

    /// Keeps the focus.
    pub fn clear(&mut self) {
        self.verb = None;
        self.item = None;
    }

    /// An item stays in hand for a verb that takes two terms.
    pub fn toggle_verb(&mut self, verb: &Verb) {
        if self.verb() == Some(&verb.id) {
            return self.clear();
        }
        self.verb = Some(verb.id.clone());
        if !verb.two_terms {
            self.item = None;
        }
    }

    /// Whether it has an item and a target, and no verb yet, and this verb can join the two.
    pub fn lacks_only(&self, verb: &Verb) -> bool {
        let is_aimed = self.item.is_some() && matches!(self.focus, Some(Focus::Target(_)));
        is_aimed && self.verb.is_none() && verb.two_terms
    }

    /// Whether nothing but an item can come next, as after "Give".
    pub fn wants_item(&self, view: &View) -> bool {
        self.item.is_none()
            && self
                .verb()
                .and_then(|id| view.verb(id))
                .is_some_and(|verb| !verb.one_term)
    }

    /// Whether the item in hand has yet to be aimed, and can be used alone.
    pub fn is_aiming(&self, view: &View) -> bool {
        let is_unaimed = self.item.is_some() && self.item() == self.focus().map(Focus::id);
        is_unaimed && self.verb_in_force(view).is_some_and(|verb| verb.one_term)
    }

    pub fn forget_what_is_gone(&mut self, view: &View) {
        self.focus.take_if(|focus| name_of(focus, view).is_none());
        self.item.take_if(|item| view.item(item).is_none());
    }

    /// The verb that Enter would use on the focus.
    fn verb_in_force<'a>(&self, view: &'a View) -> Option<&'a Verb> {
        if let Some(id) = self.verb() {
            return view.verb(id);
        }
        match (&self.item, &self.focus) {
            (None, None) => None,
            (None, Some(Focus::Target(id))) => {
                let target = view.target(id)?;
                view.verb(verb_of_way_out(target).or(target.default_verb.as_ref())?)
            }
            (Some(_), Some(Focus::Target(id))) => view.verb(view.target(id)?.item_verb.as_ref()?),
            _ => view.verb_for(VerbRole::Use),
        }
    }

    /// Adds the focus to the sentence, and gives the input if that finishes it.
    pub fn confirm(&mut self, view: &View, paced: bool) -> Option<Input> {
        let focus = self.focus.clone()?;
        let id = focus.id().to_owned();
        let is_learned_way = view.target(&id).and_then(verb_of_way_out).is_some();
        let input = match (self.item.clone(), self.verb_in_force(view), focus) {
            (Some(a), Some(verb), _) => Input::Act {
                verb: verb.id.clone(),
                a,
                b: Some(id),
                paced,
            },
            (None, _, Focus::Target(_)) if self.verb.is_none() && !is_learned_way => {
                Input::Activate { target: id, paced }
            }
            (None, Some(verb), Focus::Item(_)) if verb.two_terms => {
                self.item = Some(id);
                return None;
            }
            (None, Some(verb), _) => Input::Act {
                verb: verb.id.clone(),
                a: id,
                b: None,
                paced,
            },
            (item, None, _) => Input::Use(item.unwrap_or(id)),
        };
        self.clear();
        Some(input)
    }

    /// What Enter would do, such as "Use rope with barrel".
    pub fn reading(&self, view: &View, messages: &Messages) -> String {
        let verb = self.verb_in_force(view);
        let aim = self.focus().filter(|focus| Some(focus.id()) != self.item());
        let target = aim.and_then(|aim| view.target(aim.target()?));
        let is_leaving =
            !self.is_begun() && target.is_some_and(|target| target.kind == TargetKind::Exit);
        let mut words = Vec::new();
        match verb {
            Some(verb) if !is_leaving => words.push(verb.label.as_str()),
            _ if view.hero.is_some() => words.push(messages.get(Phrase::WalkTo)),
            _ => {}
        }
        if let Some(item) = self.item().and_then(|id| view.item(id)) {
            words.push(&item.name);
            if let Some(join) = verb.and_then(|verb| verb.join.as_deref()) {
                words.push(join);
            }
        }
        if let Some(name) = aim.and_then(|aim| name_of(aim, view)) {
            words.push(name);
        }
        words.join(" ")
    }
}

/// An order that has been given, in words.
pub fn order_text(input: &Input, view: &View, messages: &Messages) -> String {
    let mut sentence = Sentence::default();
    match input {
        Input::Act { verb, a, b, .. } => {
            sentence.verb = Some(verb.clone());
            sentence.item = b.is_some().then(|| a.clone());
            let last = b.as_ref().unwrap_or(a).clone();
            sentence.focus = Some(if view.target(&last).is_some() {
                Focus::Target(last)
            } else {
                Focus::Item(last)
            });
        }
        Input::Activate { target, .. } => sentence.focus = Some(Focus::Target(target.clone())),
        Input::Click { target, .. } => match view.target(target) {
            Some(figure) if figure.acts_on_click => {
                sentence.focus = Some(Focus::Target(target.clone()))
            }
            Some(figure) => return format!("{} {}", messages.get(Phrase::WalkTo), figure.name),
            None => {}
        },
        _ => {}
    }
    sentence.reading(view, messages)
}
