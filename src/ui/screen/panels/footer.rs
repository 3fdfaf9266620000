//! The bottom row: the keys that do something now, or why the last one did nothing.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::ui::screen::action::UiAction;
use crate::ui::screen::frame::{Frame, Shown};
use crate::ui::screen::keymap::{Shortcut, key_name};
use crate::ui::screen::layer::Hint;
use crate::ui::screen::text::fitted;
use crate::ui::screen::theme::{BOLD, DIM, WARNING};

const GAP: u16 = 2;

pub fn draw_refusal(area: Rect, frame: &mut Frame, shown: &Shown, reason: &str) {
    frame.write(
        Span::styled(
            fitted(reason, area.width),
            shown.theme.tint(WARNING).patch(BOLD),
        ),
        area,
    );
}

/// Leaves out the hints that do not fit.
pub fn draw_hints(area: Rect, frame: &mut Frame, shown: &Shown, hints: &[Hint]) {
    let messages = shown.messages();
    let mut x = area.x;
    for &hint in hints {
        let line = match hint {
            Hint::Arrows => Line::from(Span::styled("↑↓", BOLD)),
            Hint::Tip(tip) => Line::from(Span::styled(messages.get(tip), DIM)),
            Hint::Key(shortcut, _) if !is_useful(shortcut, shown) => continue,
            Hint::Key(shortcut, what) => Line::from(vec![
                Span::styled(key_name(shortcut.key(), messages), BOLD),
                Span::styled(format!(" {}", messages.get(what)), DIM),
            ]),
        };
        let place = Rect {
            x,
            width: line.width() as u16,
            ..area
        };
        if place.right() > area.right() {
            continue;
        }
        frame.write(line, place);
        if let Hint::Key(shortcut, _) = hint {
            frame.add_button(place, UiAction::Key(shortcut.key()));
        }
        x = place.right() + GAP;
    }
}

/// A layer that names Enter, Esc or Space takes them itself.
fn is_useful(shortcut: Shortcut, shown: &Shown) -> bool {
    matches!(
        shortcut,
        Shortcut::Confirm | Shortcut::Cancel | Shortcut::Advance
    ) || shortcut.is_available(shown.session)
}
