//! The menus that tell of the game: its map, objectives, sheet, players and credits.

use crate::i18n::{Messages, Phrase};
use crate::play::{Input, Player, Stat, View};
use crate::session::Session;
use crate::ui::phrases;
use crate::ui::screen::action::UiAction;
use crate::ui::screen::list::{List, Row};

const LONGEST_GAUGE: i32 = 10;
const DEEPEST_INDENT: usize = 8;

pub fn map(session: &Session) -> List {
    let messages = session.play.messages();
    let rows = session.play.current_view().places.iter().map(|place| {
        let travel = UiAction::Play(Input::Travel(place.id.clone()));
        Row::doing(phrases::place(messages, place), travel).dim_if(place.here)
    });
    List::new(messages.get(Phrase::MapTitle), rows).numbered()
}

pub fn objectives(session: &Session) -> List {
    let messages = session.play.messages();
    let rows = session
        .play
        .current_view()
        .objectives
        .iter()
        .map(|objective| {
            let indent = "  ".repeat(objective.depth.min(DEEPEST_INDENT));
            let tick = if objective.done { 'x' } else { ' ' };
            let title = phrases::objective(messages, objective);
            Row::text(format!("{indent}[{tick}] {title}")).dim_if(objective.done)
        });
    List::new(messages.get(Phrase::Objectives), rows)
}

fn gauge(stat: &Stat) -> String {
    let Some(max) = stat.max else {
        return stat.value.to_string();
    };
    let length = max.clamp(0, LONGEST_GAUGE);
    // Rounded up, so that the last point always shows.
    let full = (stat.value * length + max - 1) / max.max(1);
    let bar: String = (0..length)
        .map(|place| if place < full { '█' } else { '░' })
        .collect();
    format!("{bar} {}/{max}", stat.value)
}

/// The stats, what the bag holds, and the perks.
pub fn sheet(view: &View, messages: &Messages) -> List {
    let Some(sheet) = &view.sheet else {
        return List::default();
    };
    let mut rows: Vec<Row> = sheet
        .stats
        .iter()
        .map(|stat| Row::text(&stat.name).aside(gauge(stat)))
        .collect();
    rows.push(Row::text(messages.get(Phrase::Bag)).aside(format!(
        "{}/{}",
        view.bag.len(),
        sheet.capacity
    )));
    rows.extend(
        view.bag
            .iter()
            .map(|item| Row::text(format!("- {}", item.name))),
    );
    for perk in &sheet.perks {
        rows.extend([Row::default(), Row::text(phrases::perk(messages, perk))]);
    }
    List::new(&sheet.name, rows)
}

/// Whoever is being played comes last.
pub fn players(session: &Session) -> List {
    let mut players: Vec<&Player> = session.play.current_view().players.iter().collect();
    players.sort_by_key(|player| player.active);
    let rows = players.into_iter().map(|player| {
        let switch = UiAction::Play(Input::Switch(player.id.clone()));
        Row::doing(&player.name, switch)
            .aside(&player.room)
            .dim_if(player.active)
    });
    List::new(session.play.messages().get(Phrase::SwitchTitle), rows).numbered()
}

pub fn credits(session: &Session) -> List {
    let about = session.play.about();
    let lines = if about.credits.is_empty() {
        vec![about.title]
    } else {
        about.credits
    };
    List::new(
        session.play.messages().get(Phrase::Credits),
        lines.into_iter().map(Row::text),
    )
}
