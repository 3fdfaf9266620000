//! The menus of things: the bag, all there is to see, and the verbs for one of them.

use crate::i18n::{Message, Phrase, typed_words};
use crate::play::{Input, Item, VerbRole, View};
use crate::session::Session;
use crate::ui::screen::action::{Focus, MenuKind, Term, UiAction};
use crate::ui::screen::list::{List, Row};
use crate::ui::screen::sentence::name_of;

/// Dropping has a number that no verb can take.
const DROP: usize = 0;

pub fn bag(session: &Session) -> List {
    let messages = session.play.messages();
    let mut rows = Vec::new();
    for item in &session.play.current_view().bag {
        // Terminals disagree on an emoji's width, so the icon stays out of the list's columns.
        let icon = if session.settings.ascii {
            None
        } else {
            item.icon.as_deref()
        };
        let detail: Vec<&str> = [icon, item.description.as_deref()]
            .into_iter()
            .flatten()
            .collect();
        let row = Row::doing(&item.name, UiAction::Sentence(Term::Item(item.id.clone())));
        let row = row.detail(detail.join(" ")).pictured(item.bitmap.clone());
        rows.push(row.dim_if(item.used));
    }
    if rows.is_empty() {
        rows.push(Row::text(messages.get(Phrase::BagEmpty)));
    }
    List::new(messages.get(Phrase::Bag), rows).numbered()
}

/// Whether every typed word is in the name, whatever the case and accents.
fn fits(name: &str, typed: &[String]) -> bool {
    let name = typed_words(name).join(" ");
    typed.iter().all(|word| name.contains(word))
}

/// All there is to see that fits `typed`, under the numbers that the scene shows.
pub fn look(typed: &str, session: &Session) -> List {
    let view = session.play.current_view();
    let messages = session.play.messages();
    let mut rows = Vec::new();
    for target in &view.targets {
        let found = Term::Found(Focus::Target(target.id.clone()));
        rows.push(Row::doing(&target.name, UiAction::Sentence(found)).numbered(target.number));
    }
    for spot in &view.spots {
        let click = Input::Click {
            target: spot.id.clone(),
            at: None,
            paced: session.settings.motion,
        };
        rows.push(Row::doing(
            messages.get(Phrase::ExploreSpot),
            UiAction::Play(click),
        ));
    }
    for item in &view.bag {
        let found = Term::Found(Focus::Item(item.id.clone()));
        rows.push(
            Row::doing(&item.name, UiAction::Sentence(found))
                .aside(messages.get(Phrase::InYourBag)),
        );
    }
    if typed.is_empty() {
        if let Some(description) = view
            .scene
            .as_ref()
            .and_then(|scene| scene.description.as_ref())
        {
            rows.splice(..0, [Row::text(description), Row::default()]);
        }
        return List::new(messages.get(Phrase::LookAround), rows);
    }
    let words = typed_words(typed);
    rows.retain(|row| fits(&row.label, &words));
    if rows.is_empty() {
        rows.push(Row::text(
            messages.format(Message::UnknownThing { word: typed }),
        ));
    }
    List::new(messages.format(Message::Finding { text: typed }), rows)
}

/// A verb has the same number for every thing: its place among the game's verbs.
pub fn verbs(focus: &Focus, session: &Session) -> List {
    let view = session.play.current_view();
    let item = match focus {
        Focus::Item(id) => view.item(id),
        Focus::Target(_) => None,
    };
    let mut rows = Vec::new();
    if view.idle {
        for (number, verb) in (1..).zip(&view.verbs) {
            if verb.one_term || item.is_some() {
                let begin = Term::Begin {
                    verb: verb.id.clone(),
                    first: focus.clone(),
                };
                rows.push(Row::doing(&verb.label, UiAction::Sentence(begin)).numbered(number));
            }
        }
    } else if let Some(description) = item.and_then(|item| item.description.as_ref()) {
        rows.extend([Row::text(description), Row::default()]);
    }
    if let Some(item) = item {
        rows.extend(item_rows(item, view, session));
    }
    let usual = usual_verb(focus, view);
    List::new(name_of(focus, view).unwrap_or_default(), rows).starting_at(|row| match &row.action {
        Some(UiAction::Sentence(Term::Begin { verb, .. })) => Some(verb) == usual,
        _ => false,
    })
}

fn usual_verb<'a>(focus: &Focus, view: &'a View) -> Option<&'a String> {
    let own = focus
        .target()
        .and_then(|id| view.target(id)?.default_verb.as_ref());
    own.or(view.verb_for(VerbRole::Look).map(|verb| &verb.id))
}

/// What can be done with an item without a verb.
fn item_rows(item: &Item, view: &View, session: &Session) -> Vec<Row> {
    let messages = session.play.messages();
    let mut rows = Vec::new();
    let has_verb = view.idle && view.verb_for(VerbRole::Use).is_some();
    if item.usable && !has_verb {
        let row = Row::doing(
            messages.get(Phrase::UseItem),
            UiAction::Play(Input::Use(item.id.clone())),
        );
        rows.push(row.numbered(if view.idle { view.verbs.len() + 1 } else { 1 }));
    }
    if item.droppable {
        // What is dropped in a room can be picked up again, so only a book asks first.
        let action = match view.scene {
            Some(_) => UiAction::Play(Input::Drop(item.id.clone())),
            None => UiAction::Open(MenuKind::ConfirmDrop(item.id.clone())),
        };
        rows.push(Row::doing(messages.get(Phrase::DropItem), action).numbered(DROP));
    }
    rows
}
