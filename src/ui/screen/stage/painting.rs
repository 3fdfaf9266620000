//! Draws a room from back to front: floor, pictures, scenery, art, boxes, the hero, and a speaker's
//! line.

use std::collections::HashMap;

use ratatui::style::{Modifier, Style};

use super::area::{Area, Cell};
use super::bubble::Bubble;
use super::canvas::Canvas;
use super::figures::{Figures, Sprite, stick_figure};
use super::label::{Label, name_room};
use super::plan::Plan;
use super::subject::{self, Spot};
use super::underlay::Underlay;
use crate::play::{Figure, Scene, TargetKind};
use crate::ui::screen::text::widest;
use crate::ui::screen::theme::{BOLD, DIM, PICKED};

const FLOOR_DOT: char = '·';
/// Columns from one dot of the floor to the next.
const DOT_SPACING: i32 = 4;

pub struct Painting<'a> {
    pub figures: Figures<'a>,
    pub plan: &'a Plan,
    pub underlay: Underlay,
    /// The part of the picture that boxes may use.
    pub limits: Area,
    pub focus: Option<&'a str>,
}

impl<'a> Painting<'a> {
    /// The hero's sprite, moved if need be so that all of it shows.
    pub fn hero(figures: Figures<'a>, limits: Area) -> Option<Sprite<'a>> {
        let mut sprite = figures.sprite(figures.shown.view.hero.as_ref()?)?;
        sprite.area = sprite.area.pushed_into(limits);
        Some(sprite)
    }

    pub fn draw(&self, canvas: &mut Canvas, scene: &'a Scene) {
        let shown = self.figures.shown;
        let hero = Painting::hero(self.figures, self.limits);
        let hero_area = hero.as_ref().map(|hero| hero.area);
        let targets: HashMap<&str, &Figure> = shown
            .view
            .targets
            .iter()
            .map(|target| (target.id.as_str(), target))
            .collect();

        canvas.clip = self.figures.projection.area;
        canvas.paper = shown.theme.backdrop(scene.background);
        self.backdrop(canvas, scene);
        self.underlay.draw(canvas, canvas.clip);
        for figure in by_depth(shown.view.scenery.iter()) {
            self.sprite(canvas, figure, DIM);
        }
        canvas.clip = self.limits;
        for frame in self.plan.spots().iter().filter(|spot| spot.is_frame()) {
            self.underlay.uncover(canvas, frame.area);
        }
        for figure in by_depth(self.targets_with_art()) {
            self.sprite(canvas, figure, Style::new());
        }
        for spot in self.plan.spots() {
            if let Some(target) = targets.get(spot.subject.id.as_str()) {
                self.target(canvas, spot, target, hero_area);
            }
        }
        if let Some(hero) = &hero {
            self.draw_hero(canvas, hero);
        }
        self.speech(canvas, hero_area);
    }

    fn targets_with_art(&self) -> impl Iterator<Item = &'a Figure> {
        let view = &self.figures.shown.view;
        let hero = view.hero.as_ref().map(|hero| &hero.id);
        view.targets
            .iter()
            .filter(move |target| target.image.is_some() && Some(&target.id) != hero)
    }

    fn backdrop(&self, canvas: &mut Canvas, scene: &'a Scene) {
        let projection = self.figures.projection;
        if scene.background.is_some() {
            canvas.clear(projection.area);
        }
        if self.figures.shown.view.hero.is_some() {
            self.floor(canvas, scene);
        }
        let Some(image) = &scene.image else {
            return;
        };
        let rows = self.figures.rows_of(image);
        let row_height = Scene::CELL.y / projection.zoom as f32;
        for y in projection.area.y..projection.area.bottom() {
            let at = Cell {
                x: projection.origin.x,
                y,
            };
            let index = (projection.point_at(at).y / row_height).floor();
            if index >= 0.0
                && let Some(row) = rows.get(index as usize)
            {
                canvas.art(at, std::slice::from_ref(row), DIM);
            }
        }
    }

    /// Dots where one can stand, and a line along the far edge unless the scene draws its own.
    fn floor(&self, canvas: &mut Canvas, scene: &Scene) {
        let projection = self.figures.projection;
        let area = projection.area;
        let rows_of_grid: Vec<[&[u8]; 2]> = (area.y..area.bottom())
            .map(|y| self.floor_rows(scene, y))
            .collect();
        for x in area.x..area.right() {
            let stagger = |y: i32| x - projection.origin.x + 2 * (y - projection.origin.y);
            let Some(column) = grid_index(projection.point_at(Cell { x, y: 0 }).x, Scene::CELL.x)
            else {
                continue;
            };
            let is_floor = |row: &[u8]| row.get(column) == Some(&b'.');
            let mut rows = (area.y..)
                .zip(&rows_of_grid)
                .filter(|(_, pair)| pair.iter().any(|row| is_floor(row)))
                .map(|(y, _)| y)
                .peekable();
            if scene.image.is_none()
                && let Some(farthest) = rows.peek()
            {
                canvas.sign(Cell { x, y: farthest - 1 }, '_', DIM);
            }
            for y in rows {
                if stagger(y).rem_euclid(DOT_SPACING) == 0 {
                    canvas.sign(Cell { x, y }, FLOOR_DOT, DIM);
                }
            }
        }
    }

    /// A row of the terminal may cover two of the grid, and a thin floor must not vanish.
    fn floor_rows<'s>(&self, scene: &'s Scene, y: i32) -> [&'s [u8]; 2] {
        let middle = self.figures.projection.point_at(Cell { x: 0, y }).y;
        let reach = 0.3 * self.figures.projection.cell.y;
        [middle - reach, middle + reach].map(|y| {
            let row = grid_index(y, Scene::CELL.y).and_then(|index| scene.floor.get(index));
            row.map_or(&[][..], String::as_bytes)
        })
    }

    fn sprite(&self, canvas: &mut Canvas, figure: &'a Figure, mood: Style) {
        let Some(sprite) = self.figures.sprite(figure) else {
            return;
        };
        sweep(canvas, sprite.area);
        let corner = Cell {
            x: sprite.area.x,
            y: sprite.area.y,
        };
        canvas.art(
            corner,
            &sprite.rows,
            self.figures.shown.theme.tint(figure.color).patch(mood),
        );
    }

    fn is_speaking(&self, figure: &Figure) -> bool {
        self.figures
            .shown
            .log
            .speech()
            .is_some_and(|speech| figure.character.as_deref() == Some(&speech.who))
    }

    fn target(&self, canvas: &mut Canvas, spot: &Spot, target: &Figure, hero: Option<Area>) {
        let theme = self.figures.shown.theme;
        let tint = theme.tint(target.color);
        let is_focused = self.focus == Some(&target.id);
        let is_lit = is_focused || self.is_speaking(target);
        if !spot.is_frame() {
            self.underlay.uncover(canvas, spot.area);
        }
        if spot.style != subject::Style::Bare {
            let kind = if target.leads_to.is_some() {
                TargetKind::Exit
            } else {
                target.kind
            };
            canvas.border(
                spot.area,
                theme.border(kind),
                tint.patch(if is_lit { BOLD } else { DIM }),
            );
        }
        let mut at = Cell {
            x: spot.area.x + 1,
            y: spot.area.y,
        };
        if is_focused {
            at.x -= i32::from(spot.style == subject::Style::Bare);
            canvas.sign(at, '>', BOLD);
            at.x += 1;
        }
        canvas.text(
            at,
            &target.number.to_string(),
            if is_focused { PICKED } else { tint.patch(BOLD) },
        );
        at.x += spot.subject.digits();

        let ink = if is_focused {
            PICKED
        } else if is_lit {
            tint.patch(BOLD)
        } else {
            Style::new()
        };
        let label = Label {
            spot,
            after_number: at,
            ink,
            hero,
            plan: self.plan,
            limits: self.limits,
        };
        match name_room(spot) {
            Some(room) => {
                let name = label.write_inside(canvas, room);
                if target.character.is_some() && !self.figures.is_drawn(target) {
                    occupant(canvas, room, name, target, tint);
                }
            }
            None if spot.shows_name() => label.write_on_border(canvas),
            None => {}
        }
    }

    /// He is drawn over everything, and dimmed where a nearer figure would have hidden him.
    fn draw_hero(&self, canvas: &mut Canvas, sprite: &Sprite) {
        sweep(canvas, sprite.area.grown(1, 0));
        let corner = Cell {
            x: sprite.area.x,
            y: sprite.area.y,
        };
        canvas.figure(corner, &sprite.rows, BOLD);
        let whole = canvas.clip;
        for cover in self.covers() {
            canvas.clip = cover.within(whole);
            canvas.figure(corner, &sprite.rows, DIM);
        }
        canvas.clip = whole;
    }

    /// The cells of whatever is drawn nearer than the hero.
    fn covers(&self) -> Vec<Area> {
        let view = &self.figures.shown.view;
        let Some(hero) = &view.hero else {
            return Vec::new();
        };
        let mut covers = Vec::new();
        for figure in view.scenery.iter().chain(&view.targets) {
            let is_drawn = figure.number > 0 || figure.image.is_some();
            let Some(area) = self.figures.true_area(figure) else {
                continue;
            };
            if !is_drawn || figure.depth <= hero.depth {
                continue;
            }
            match self.plan.spot_of(&figure.id) {
                Some(spot) => covers.push(spot.area.within(area)),
                None if figure.image.is_some() => covers.push(area),
                None => {}
            }
        }
        covers
    }

    fn speech(&self, canvas: &mut Canvas, hero: Option<Area>) {
        let shown = self.figures.shown;
        let Some(speech) = shown.log.speech() else {
            return;
        };
        let speaker = match shown
            .view
            .targets
            .iter()
            .find(|target| self.is_speaking(target))
        {
            Some(target) => self.plan.spot_of(&target.id).map(|spot| spot.area),
            None if shown
                .view
                .hero
                .as_ref()
                .is_some_and(|hero| self.is_speaking(hero)) =>
            {
                hero
            }
            None => None,
        };
        let taken: Vec<Area> = self
            .plan
            .spots()
            .iter()
            .map(|spot| spot.area)
            .chain(hero)
            .collect();
        if let Some(speaker) = speaker
            && let Some(bubble) = Bubble::place(&speech.words, speaker, self.limits, &taken)
        {
            bubble.draw(
                canvas,
                shown
                    .theme
                    .tint(speech.color)
                    .add_modifier(Modifier::ITALIC),
            );
        }
    }
}

/// Which column or row of the scene's grid holds a coordinate.
fn grid_index(units: f32, cell: f32) -> Option<usize> {
    (units >= 0.0).then_some((units / cell) as usize)
}

fn by_depth<'f>(figures: impl Iterator<Item = &'f Figure>) -> Vec<&'f Figure> {
    let mut sorted: Vec<&Figure> = figures.collect();
    sorted.sort_by(|a, b| a.depth.total_cmp(&b.depth));
    sorted
}

/// Takes the floor's dots out from behind a figure.
fn sweep(canvas: &mut Canvas, area: Area) {
    for at in area.within(canvas.clip).cells() {
        if canvas.symbol(at).starts_with(FLOOR_DOT) {
            canvas.sign(at, ' ', Style::new());
        }
    }
}

/// A person with no art stands in their box, if it is tall enough under the name.
fn occupant(canvas: &mut Canvas, room: Area, name: Area, person: &Figure, tint: Style) {
    let free_rows = room.bottom() - name.bottom();
    let rows = stick_figure(free_rows, person.angle, false);
    let figure = room.centred(widest(&rows).into(), room.h);
    if rows.len() as i32 <= free_rows && i32::from(widest(&rows)) <= room.w {
        canvas.art(
            Cell {
                x: figure.x,
                y: room.bottom() - rows.len() as i32,
            },
            &rows,
            tint,
        );
    }
}
