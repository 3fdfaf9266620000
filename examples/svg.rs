//! A graphical front end on the public library alone: it plays the demo to its end, and draws each
//! turn as SVG.
//!
//! `cargo run --example svg -- FOLDER [LANGUAGE]`

use std::error::Error;
use std::path::PathBuf;
use std::sync::Arc;

use advterm::{Art, Event, Figure, Game, Input, Play, Point, Prompt, Rect, Scene, View};
use html_escape::encode_text;

/// A real front end would make its inputs from clicks.
const WALKTHROUGH: &str = include_str!("../tests/walkthroughs/demo.jsonl");
const CAPTION_ROWS: usize = 6;
/// How far down its row a line of text stands.
const BASELINE: f32 = 0.8;

type Color = [u8; 3];

const PAPER: Color = [24, 24, 32];
const FLOOR: Color = [70, 70, 80];
const BACKDROP: Color = [130, 130, 140];
const INK: Color = [225, 220, 205];

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let folder = PathBuf::from(arguments.next().ok_or("usage: svg FOLDER [LANGUAGE]")?);
    let mut play = Play::new(Arc::new(Game::demo()?), 1);
    if let Some(language) = arguments.next() {
        play.set_language(&language)?;
    }
    std::fs::create_dir_all(&folder)?;
    play.apply(Input::Start)?;
    for (turn, request) in WALKTHROUGH.lines().enumerate() {
        let reply = play.apply(serde_json::from_str(request)?)?;
        let picture = frame(play.current_view(), &reply.events);
        std::fs::write(folder.join(format!("{turn:02}.svg")), picture)?;
    }
    if play.prompt() != Prompt::End {
        return Err("the walkthrough did not reach the ending".into());
    }
    println!(
        "{} frames in {}",
        WALKTHROUGH.lines().count(),
        folder.display()
    );
    Ok(())
}

fn frame(view: &View, events: &[Event]) -> String {
    let Some(scene) = &view.scene else {
        return String::new();
    };
    let paper = css(scene.background.unwrap_or(PAPER));
    let mut body = format!("<rect width='100%' height='100%' fill='{paper}'/>\n");
    body += &rows(&scene.floor, Point::default(), FLOOR);
    if let Some(image) = &scene.image {
        body += &art(image, Point::default(), BACKDROP);
    }
    let mut figures: Vec<&Figure> = view
        .scenery
        .iter()
        .chain(&view.targets)
        .chain(&view.hero)
        .collect();
    figures.sort_by(|a, b| a.depth.total_cmp(&b.depth));
    body.extend(figures.into_iter().map(figure));
    let under_scene = Point::new(Scene::CELL.x, scene.size.y + Scene::CELL.y / 2.0);
    body += &rows(&caption(scene, events), under_scene, INK);

    let width = scene.size.x;
    let height = scene.size.y + Scene::CELL.y * (CAPTION_ROWS + 1) as f32;
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' \
         font-family='monospace' font-size='13'>\n{body}</svg>\n"
    )
}

fn figure(figure: &Figure) -> String {
    let Some(bounds) = figure.bounds else {
        return String::new();
    };
    let color = figure.color.unwrap_or(INK);
    let is_target = figure.number > 0;
    let mut drawn = String::new();
    if is_target || figure.image.is_none() {
        drawn += &outline(bounds, color);
    }
    if let Some(image) = &figure.image {
        let corner = match figure.character {
            Some(_) => Point::new(bounds.x, bounds.y),
            None => figure.position,
        };
        drawn += &art(image, corner, color);
    }
    if is_target {
        let above = Point::new(bounds.x, (bounds.y - Scene::CELL.y).max(0.0));
        drawn += &rows(std::slice::from_ref(&figure.name), above, INK);
    }
    drawn
}

fn outline(Rect { x, y, w, h }: Rect, color: Color) -> String {
    format!(
        "<rect x='{x}' y='{y}' width='{w}' height='{h}' rx='4' \
         fill='none' stroke='{}' opacity='0.5'/>\n",
        css(color)
    )
}

/// The room's name, and the last of what was said.
fn caption(scene: &Scene, events: &[Event]) -> Vec<String> {
    let columns = (scene.size.x / Scene::CELL.x) as usize - 2;
    let mut lines = Vec::new();
    for event in events {
        if let Event::Say { name, text, .. } = event {
            let said = format!("{name}: {text}");
            lines.extend(textwrap::wrap(&said, columns).into_iter().map(String::from));
        }
    }
    lines.drain(..lines.len().saturating_sub(CAPTION_ROWS - 1));
    lines.insert(0, scene.name.clone());
    lines
}

fn art(image: &Art, corner: Point, color: Color) -> String {
    match image.frames.first() {
        Some(first) => rows(first, corner, color),
        None => String::new(),
    }
}

fn rows(rows: &[String], corner: Point, color: Color) -> String {
    let mut drawn = String::new();
    for (index, row) in rows.iter().enumerate() {
        if row.trim().is_empty() {
            continue;
        }
        drawn += &format!(
            "<text x='{}' y='{}' textLength='{}' fill='{}' xml:space='preserve'>{}</text>\n",
            corner.x,
            corner.y + Scene::CELL.y * (index as f32 + BASELINE),
            Scene::CELL.x * row.chars().count() as f32,
            css(color),
            encode_text(row)
        );
    }
    drawn
}

fn css([red, green, blue]: Color) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
