//! One room's picture, from frame to frame: its view, its boxes and its legend.

use ratatui::layout::{Position, Rect};

use super::area::{Area, Cell};
use super::canvas::Canvas;
use super::figures::Figures;
use super::legend::Legend;
use super::overlay;
use super::painting::Painting;
use super::plan::Plan;
use super::projection::Projection;
use super::underlay::Underlay;
use crate::play::{Figure, Point, Scene, TargetKind};
use crate::ui::screen::frame::{Frame, Shown};
use crate::ui::screen::theme::DIM;

/// The legend never leaves the picture fewer rows than this.
const FEWEST_ROWS: i32 = 5;
/// A scene smaller than this lends its boxes the space round it.
const ROOMY: Cell = Cell { x: 60, y: 10 };

#[derive(Default)]
pub struct Picture {
    /// The room and the cells that the rest was worked out for.
    scene: String,
    room: Area,
    projection: Projection,
    plan: Plan,
    legend: Legend,
}

fn cell_of(position: Position) -> Cell {
    Cell {
        x: position.x.into(),
        y: position.y.into(),
    }
}

impl Picture {
    /// Brings the boxes up to date. With no hero, the view follows `focus`.
    pub fn arrange(&mut self, shown: &Shown, room: Rect, focus: Option<&str>) {
        let Some(scene) = &shown.view.scene else {
            return;
        };
        let room = Area::from(room);
        if self.scene != scene.id || self.room != room {
            *self = Picture {
                scene: scene.id.clone(),
                room,
                ..Picture::default()
            };
        }
        let followed = shown
            .view
            .hero
            .as_ref()
            .or_else(|| shown.view.target(focus?));
        let watched = followed.map_or(Point::default(), |figure| figure.position);
        // Rows given to the legend leave less room for boxes, which may lengthen the legend.
        let most_rows = (room.h - FEWEST_ROWS).max(1).min(room.h);
        let mut legend_rows = self.legend.area.h;
        loop {
            self.lay_out(shown, scene, watched, legend_rows);
            let needed = self.legend.rows_needed().min(most_rows);
            if needed <= legend_rows {
                return;
            }
            legend_rows = needed;
        }
    }

    fn lay_out(&mut self, shown: &Shown, scene: &Scene, watched: Point, legend_rows: i32) {
        let above = Area {
            h: self.room.h - legend_rows,
            ..self.room
        };
        let below = Area {
            y: above.bottom(),
            h: legend_rows,
            ..self.room
        };
        self.projection =
            Projection::new(&shown.view, scene, above, watched, self.projection.scroll);
        self.legend.area = below;
        let limits = self.limits();
        let figures = Figures {
            shown,
            projection: self.projection,
        };
        // A hero who is a target too has no box, since it would move with every step.
        let hero = shown.view.hero.as_ref().map(|hero| &hero.id);
        let others = shown
            .view
            .targets
            .iter()
            .filter(|target| Some(&target.id) != hero);
        let subjects = others
            .filter_map(|target| figures.subject(target, limits))
            .collect();
        let hero_area = Painting::hero(figures, limits).map(|sprite| sprite.area.grown(1, 0));
        self.plan.update(limits, subjects, hero_area);
        self.legend = Legend::new(figures, &self.plan, below);
    }

    fn above_legend(&self) -> Area {
        Area {
            h: self.room.h - self.legend.area.h,
            ..self.room
        }
    }

    fn limits(&self) -> Area {
        let area = self.projection.area;
        if area.w < ROOMY.x || area.h < ROOMY.y {
            self.above_legend()
        } else {
            area
        }
    }

    pub fn draw(&self, frame: &mut Frame, shown: &Shown, focus: Option<&str>) {
        let Some(scene) = &shown.view.scene else {
            return;
        };
        let mut canvas = Canvas::new(&mut frame.buffer, self.room);
        let border = self.projection.area.grown(1, 1);
        if self.above_legend().encloses(border) {
            canvas.border(border, shown.theme.border(TargetKind::Thing), DIM);
        }
        self.legend.draw(&mut canvas, shown, focus);
        let figures = Figures {
            shown,
            projection: self.projection,
        };
        Painting {
            figures,
            plan: &self.plan,
            underlay: Underlay::of(figures, scene),
            limits: self.limits(),
            focus,
        }
        .draw(&mut canvas, scene);

        let Some(id) = focus else {
            return;
        };
        if let Some(spot) = self.plan.spot_of(id) {
            let is_boxed = spot.area.h > 1;
            frame.cursor = Some(Position::new(
                (spot.area.x + 1 + i32::from(is_boxed)) as u16,
                spot.area.y as u16,
            ));
            frame.anchor = Some(spot.area.into());
        } else if let Some(entry) = self.legend.area_of(id).map(Rect::from) {
            frame.cursor = Some(entry.as_position());
            frame.anchor = Some(entry);
        }
    }

    /// For `--debug`: the room's geometry, over what has been drawn.
    pub fn draw_markings(&self, frame: &mut Frame, shown: &Shown, pointer: Option<Point>) {
        let mut canvas = Canvas::new(&mut frame.buffer, self.projection.area);
        overlay::draw(&mut canvas, self.projection, shown, pointer);
    }

    /// The target whose box, or whose entry in the legend, is at this cell.
    pub fn target_at(&self, position: Position) -> Option<&str> {
        match self.plan.spot_at(cell_of(position)) {
            Some(spot) => Some(&spot.subject.id),
            None => self.legend.target_at(cell_of(position)),
        }
    }

    /// Whether the cell is in the open part of a frame, where other art may show.
    pub fn is_see_through(&self, position: Position) -> bool {
        let cell = cell_of(position);
        self.plan
            .spot_at(cell)
            .is_some_and(|spot| spot.is_frame() && spot.interior().holds(cell))
    }

    pub fn point_at(&self, position: Position) -> Option<Point> {
        let cell = cell_of(position);
        self.projection
            .area
            .holds(cell)
            .then(|| self.projection.point_at(cell))
    }

    /// For putting targets in order from left to right, whether or not they are in view.
    pub fn column_of(&self, target: &Figure) -> i32 {
        match (self.plan.spot_of(&target.id), target.bounds) {
            (Some(spot), _) => spot.area.x,
            (None, Some(bounds)) => self.projection.area_of(bounds).x,
            (None, None) => i32::MAX,
        }
    }
}
