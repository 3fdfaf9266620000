//! Boxes, art and people, from the back of the scene to the front.

use std::time::Duration;

use ratatui::style::Style;

use super::canvas::{Area, width};
use super::stage::Projection;
use super::{Drawing, Hit};
use crate::play::Art;
use crate::play::Point;
use crate::play::TargetKind;
use crate::play::{Figure, View};
use crate::ui::screen::theme::{BOLD, DIM};

/// No animation is drawn faster than this, whatever it asks for.
const FASTEST_FRAME_MS: u32 = 60;

/// Where figures ended up on the terminal.
#[derive(Default)]
pub struct Drawn {
    /// By place in `View::targets`.
    pub boxes: Vec<Option<Area>>,
    /// The hero, if they are standing still.
    pub hero: Option<Area>,
}

/// A person with no art of their own, three cells wide.
fn stick_figure(rows: i32, angle: u16, mid_stride: bool) -> Vec<&'static str> {
    let head = match angle {
        45..135 => "<O ",
        225..315 => " O>",
        _ => " O ",
    };
    let legs = if mid_stride { " | " } else { "/ \\" };
    match rows {
        ..=2 => vec![" o ", if mid_stride { " | " } else { "/|\\" }],
        3 => vec![head, "/|\\", legs],
        4 | 5 => vec![head, "/|\\", " | ", legs],
        _ => vec![" _ ", head, "/|\\", " | ", legs],
    }
}

impl Drawing<'_> {
    /// The frame due now. All art shares one clock, so turning round keeps the frame number.
    pub(super) fn frame_of<'a>(&mut self, art: &'a Art) -> &'a [String] {
        let mut index = 0;
        if art.frames.len() > 1 && self.session.settings.motion {
            let ms = u64::from(art.ms.max(FASTEST_FRAME_MS));
            let shown = (self.now - self.screen.opened).as_millis() as u64 / ms;
            self.wake_at(self.screen.opened + Duration::from_millis((shown + 1) * ms));
            index = shown as usize % art.frames.len();
        }
        art.frames.get(index).map_or(&[], Vec::as_slice)
    }

    fn wake_at(&mut self, due: std::time::Instant) {
        self.layout.next_frame = self.layout.next_frame.into_iter().chain([due]).min();
    }

    pub(super) fn figures(&mut self, view: &View, projection: Projection) -> Drawn {
        let is_hero = |figure: &Figure| view.hero.as_ref().is_some_and(|hero| hero.id == figure.id);
        let others = view
            .scenery
            .iter()
            .chain(&view.targets)
            .filter(|figure| !is_hero(figure));
        let mut order: Vec<&Figure> = others.chain(&view.hero).collect();
        let size = |figure: &Figure| figure.bounds.map_or(0.0, |bounds| bounds.w * bounds.h);
        order.sort_by(|a, b| {
            a.depth.total_cmp(&b.depth).then(if a.depth == 0.0 {
                size(b).total_cmp(&size(a))
            } else {
                std::cmp::Ordering::Equal
            })
        });
        let mut drawn = Drawn {
            boxes: vec![None; view.targets.len()],
            hero: None,
        };
        let mut head = None;
        for figure in order {
            let area = match figure.character {
                Some(_) => self.person(figure, is_hero(figure), projection),
                None => self.object(figure, projection),
            };
            let Some(area) = area else { continue };
            if let Some(index) = view
                .targets
                .iter()
                .position(|target| target.id == figure.id)
            {
                drawn.boxes[index] = Some(area);
                self.mark(area, Hit::Frame(figure.id.clone()));
            }
            if is_hero(figure) {
                drawn.hero = Some(area).filter(|_| figure.path.is_empty());
                head = Some((area, figure.color));
            } else if let Some((hero, color)) = head.filter(|(hero, _)| hero.within(area) == *hero)
            {
                // Wholly behind something, the hero still shows where they are.
                self.canvas.sign(
                    hero.x + hero.w / 2,
                    hero.y,
                    'o',
                    self.theme.tint(color).patch(DIM),
                );
            }
        }
        drawn
    }

    fn frame_style(&self, figure: &Figure) -> Style {
        let is_focused = self
            .screen
            .sentence
            .focus
            .as_ref()
            .and_then(|focus| focus.target())
            .is_some_and(|id| id == figure.id);
        let is_speaking = figure.character.is_some()
            && figure.character.as_deref() == self.screen.story.speaker();
        self.theme
            .tint(figure.color)
            .patch(if is_focused || is_speaking { BOLD } else { DIM })
    }

    fn object(&mut self, figure: &Figure, projection: Projection) -> Option<Area> {
        let (bounds, is_target) = (figure.bounds?, figure.number > 0);
        let mut area = projection.rect(bounds);
        if let Some(art) = &figure.image {
            let (x, y) = projection.at(Point::new(
                figure.position.x + 0.01,
                figure.position.y + 0.01,
            ));
            let rows = self.frame_of(art);
            // Where the scene is squeezed, art keeps its feet on the ground.
            let y = y.min(
                projection
                    .at(Point::new(0.0, figure.position.y + art.size().y - 0.01))
                    .1
                    + 1
                    - rows.len() as i32,
            );
            self.canvas.sweep(area.grown(i32::from(is_target), 0));
            self.canvas.art(x, y, rows, self.theme.tint(figure.color));
            area = Area {
                y: area.y.min(y),
                h: area.bottom() - area.y.min(y),
                ..area
            }
            .grown(1, 1);
        } else {
            area = Area {
                y: area.y - i32::from(area.h < 2),
                h: area.h.max(2),
                ..area.grown(i32::from(area.w < 3), 0)
            };
            // The backdrop's hotspots are only outlined, so that the floor shows through.
            if figure.depth > 0.0 {
                self.canvas.clear(area);
            }
        }
        if is_target || figure.image.is_none() {
            self.canvas.border(
                area,
                self.theme.border(figure.kind),
                self.frame_style(figure),
            );
        }
        Some(area)
    }

    fn person(&mut self, figure: &Figure, is_hero: bool, projection: Projection) -> Option<Area> {
        let acting = self
            .screen
            .story
            .walker(self.now)
            .filter(|(who, ..)| Some(*who) == figure.character.as_deref());
        acting.into_iter().for_each(|(.., next)| self.wake_at(next));
        let (x, feet) = projection.at(acting.map_or(figure.position, |(_, at, _)| at));
        let is_walking = acting.is_some() || !figure.path.is_empty();
        let rows: Vec<&str> = match figure
            .walking_image
            .as_ref()
            .filter(|_| is_walking)
            .or(figure.image.as_ref())
        {
            Some(art) => self.frame_of(art).iter().map(String::as_str).collect(),
            None => {
                let tall = projection.rows_of(figure.bounds?.h).round() as i32;
                stick_figure(
                    if is_hero { tall } else { tall - 2 },
                    figure.angle,
                    is_walking && x % 2 == 0,
                )
            }
        };
        let (w, h) = (
            rows.iter().map(|row| width(row)).max().unwrap_or(0),
            rows.len() as i32,
        );
        let mut area = Area {
            x: x - w / 2,
            y: feet + 1 - h,
            w,
            h,
        };
        let body = area;
        if !is_hero && figure.number > 0 {
            area = area.grown(1, 1);
            if figure.image.is_none() {
                self.canvas.clear(area);
            }
            self.canvas.border(
                area,
                self.theme.border(TargetKind::Person),
                self.frame_style(figure),
            );
        }
        self.canvas.sweep(body.grown(i32::from(is_hero), 0));
        self.canvas.art(
            body.x,
            body.y,
            &rows,
            self.theme
                .tint(figure.color)
                .patch(if is_hero { BOLD } else { Style::new() }),
        );
        Some(area)
    }
}
