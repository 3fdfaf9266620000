//! The top row: where the player is, and how they are.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::i18n::Phrase;
use crate::ui::screen::action::{MenuKind, UiAction};
use crate::ui::screen::frame::{Frame, Shown};
use crate::ui::screen::text::{fitted, width};
use crate::ui::screen::theme::{ACCENT, BOLD};

const GAP: u16 = 3;

struct Gauge {
    text: String,
    opens: MenuKind,
}

fn gauges(shown: &Shown) -> Vec<Gauge> {
    let view = &shown.view;
    let mut gauges = Vec::new();
    if view.players.len() > 1
        && let Some(player) = view.players.iter().find(|player| player.active)
    {
        gauges.push(Gauge {
            text: player.name.clone(),
            opens: MenuKind::Players,
        });
    }
    let Some(sheet) = &view.sheet else {
        return gauges;
    };
    for stat in &sheet.stats {
        if let Some(max) = stat.max {
            gauges.push(Gauge {
                text: format!("{} {}/{max}", stat.name, stat.value),
                opens: MenuKind::Sheet,
            });
        }
    }
    let bag = shown.messages().get(Phrase::Bag);
    gauges.push(Gauge {
        text: format!("{bag} {}/{}", view.bag.len(), sheet.capacity),
        opens: MenuKind::Bag,
    });
    gauges
}

/// With the gap before each.
fn total_width(gauges: &[Gauge]) -> usize {
    gauges
        .iter()
        .map(|gauge| usize::from(width(&gauge.text)) + usize::from(GAP))
        .sum()
}

pub fn draw(area: Rect, frame: &mut Frame, shown: &Shown) {
    let name = match &shown.view.scene {
        Some(scene) => fitted(&scene.name, area.width),
        None => fitted(&shown.session.play.about().title, area.width),
    };
    let mut gauges = gauges(shown);
    while total_width(&gauges) > usize::from(area.width - width(&name)) {
        gauges.pop();
    }
    frame.write(
        Span::styled(name, shown.theme.tint(ACCENT).patch(BOLD)),
        area,
    );
    let mut x = area.right() - total_width(&gauges) as u16;
    for gauge in gauges {
        let place = Rect {
            x: x + GAP,
            width: width(&gauge.text),
            ..area
        };
        frame.write(Span::raw(fitted(&gauge.text, place.width)), place);
        frame.add_button(place, UiAction::Open(gauge.opens));
        x = place.right();
    }
}
