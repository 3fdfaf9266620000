//! Colours and borders, within what the terminal can show.

use ratatui::style::{Color, Modifier, Style};

use crate::play::{Bitmap, TargetKind};
use crate::session::{Colors, Settings};

pub const ACCENT: [u8; 3] = [70, 150, 220];
pub const NOTE: [u8; 3] = [70, 160, 90];
pub const WARNING: [u8; 3] = [220, 110, 40];

pub const DIM: Style = Style::new().add_modifier(Modifier::DIM);
pub const BOLD: Style = Style::new().add_modifier(Modifier::BOLD);
pub const PICKED: Style = Style::new().add_modifier(Modifier::REVERSED.union(Modifier::BOLD));

/// Top left, top right, bottom left, bottom right, top and bottom, left, right.
pub type Border = [char; 7];

#[derive(Clone, Copy)]
pub struct Theme {
    pub colors: Colors,
    pub ascii: bool,
    /// The player has not turned picture files off.
    pub pictures: bool,
}

fn linear(channel: u8) -> f32 {
    (f32::from(channel) / 255.0).powf(2.2)
}

pub fn luminance(rgb: [u8; 3]) -> f32 {
    let [red, green, blue] = rgb.map(linear);
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// The same hue, at a lightness that has a contrast of at least 3 to 1 with both black and white.
pub fn legible(rgb: [u8; 3]) -> [u8; 3] {
    const DARKEST: f32 = 0.18;
    const LIGHTEST: f32 = 0.28;
    let light = luminance(rgb);
    let adjust = |channel: f32| match light {
        LIGHTEST.. => channel * LIGHTEST / light,
        ..DARKEST => channel + (1.0 - channel) * (DARKEST - light) / (1.0 - light),
        _ => channel,
    };
    rgb.map(|channel| (adjust(linear(channel)).powf(1.0 / 2.2) * 255.0).round() as u8)
}

impl Theme {
    /// `offered` is what the terminal can show, for when the setting leaves it open.
    pub fn new(settings: &Settings, offered: Colors) -> Theme {
        let colors = match settings.colors {
            Colors::Auto => offered,
            chosen => chosen,
        };
        Theme {
            colors,
            ascii: settings.ascii,
            pictures: settings.pictures,
        }
    }

    fn color(self, [red, green, blue]: [u8; 3]) -> Color {
        let sixth = |channel: u8| {
            if channel < 48 {
                0
            } else {
                (channel.max(75) - 35) / 40
            }
        };
        let (high, low) = (red.max(green).max(blue), red.min(green).min(blue));
        let is_on = |channel: u8| u8::from(channel - low > (high - low) / 2);
        match self.colors {
            Colors::Full => Color::Rgb(red, green, blue),
            Colors::Indexed => {
                Color::Indexed(16 + 36 * sixth(red) + 6 * sixth(green) + sixth(blue))
            }
            Colors::Basic | Colors::Auto if high - low >= 40 => {
                Color::Indexed(is_on(red) + 2 * is_on(green) + 4 * is_on(blue))
            }
            _ => Color::Reset,
        }
    }

    pub fn tint(self, rgb: impl Into<Option<[u8; 3]>>) -> Style {
        rgb.into().map_or(Style::new(), |rgb| {
            Style::new().fg(self.color(legible(rgb)))
        })
    }

    /// A scene's background, with black or white on it. Sixteen colours are too few to do it justice.
    pub fn backdrop(self, rgb: Option<[u8; 3]>) -> Style {
        let Some(rgb) = rgb.filter(|_| matches!(self.colors, Colors::Full | Colors::Indexed))
        else {
            return Style::new();
        };
        Style::new()
            .bg(self.color(rgb))
            .fg(self.color(if luminance(rgb) > 0.18 {
                [0; 3]
            } else {
                [235; 3]
            }))
    }

    /// Whether pictures are drawn at all. Half blocks need colours, and are not ASCII.
    pub fn draws_pictures(self) -> bool {
        self.pictures && !self.ascii && self.colors != Colors::None
    }

    /// The picture, if it is to be drawn. Only then is it decoded.
    pub fn drawn(self, bitmap: Option<&Bitmap>) -> Option<&Bitmap> {
        bitmap.filter(|bitmap| self.draws_pictures() && bitmap.is_drawable())
    }

    /// The nearest that the terminal has to a colour of a picture.
    pub fn pixel(self, rgb: [u8; 3]) -> Color {
        if matches!(self.colors, Colors::Full | Colors::Indexed) {
            return self.color(rgb);
        }
        let [red, green, blue] = rgb.map(|channel| u8::from(channel > u8::MAX / 2));
        Color::Indexed(red + 2 * green + 4 * blue)
    }

    /// Things, people and exits differ by their border, not only by colour.
    pub fn border(self, kind: TargetKind) -> Border {
        match (kind, self.ascii) {
            (TargetKind::Person, false) => ['╭', '╮', '╰', '╯', '─', '│', '│'],
            (TargetKind::Exit, false) => ['╔', '╗', '╚', '╝', '═', '║', '║'],
            (_, false) => ['┌', '┐', '└', '┘', '─', '│', '│'],
            (TargetKind::Person, true) => ['.', '.', '\'', '\'', '-', '(', ')'],
            (TargetKind::Exit, true) => ['#', '#', '#', '#', '=', '#', '#'],
            (_, true) => ['+', '+', '+', '+', '-', '|', '|'],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #[test]
        fn any_colour_can_be_read_on_black_and_on_white(rgb: [u8; 3]) {
            let light = luminance(legible(rgb)) + 0.05;
            proptest::prop_assert!(light / 0.05 >= 3.0 && 1.05 / light >= 3.0);
        }
    }
}
