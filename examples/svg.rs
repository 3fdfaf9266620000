//! A graphical front end on the public library alone: it plays the demo to its end, and draws each turn as SVG.
//!
//! `cargo run --example svg -- FOLDER [LANGUAGE]`

use std::error::Error;
use std::path::PathBuf;
use std::sync::Arc;

use advterm::{Art, Event, Figure, Game, Input, NewCharacter, Play, Point, Prompt, View};
use html_escape::encode_text;
use serde_json::Value;

const WALKTHROUGH: &str = include_str!("../tests/walkthroughs/demo.jsonl");
const CELL: Point = Point::new(8.0, 16.0);
const INK: [u8; 3] = [225, 220, 205];
const CAPTION_ROWS: usize = 6;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let folder = PathBuf::from(arguments.next().ok_or("usage: svg FOLDER [LANGUAGE]")?);
    let mut play = Play::new(Arc::new(Game::demo()?), 1);
    arguments.try_for_each(|language| play.set_language(&language))?;
    std::fs::create_dir_all(&folder)?;
    play.apply(Input::Start)?;
    for (turn, request) in WALKTHROUGH.lines().enumerate() {
        let reply = play.apply(input(&serde_json::from_str(request)?))?;
        std::fs::write(
            folder.join(format!("{turn:02}.svg")),
            frame(&play.view(), &reply.events),
        )?;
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

/// A real front end would make these from clicks.
fn input(request: &Value) -> Input {
    let id = |pointer: &str| {
        request
            .pointer(pointer)
            .and_then(Value::as_str)
            .map(String::from)
    };
    match (
        id("/act/verb").zip(id("/act/a")),
        id("/activate"),
        request["choose"].as_u64(),
    ) {
        (Some((verb, a)), ..) => Input::Act {
            verb,
            a,
            b: id("/act/b"),
            paced: false,
        },
        (_, Some(target), _) => Input::Activate {
            target,
            paced: false,
        },
        (.., Some(index)) => Input::Choose(index as usize),
        _ if request["back"] == true => Input::Back,
        _ => Input::Create(NewCharacter::default()),
    }
}

fn frame(view: &View, events: &[Event]) -> String {
    let Some(scene) = &view.scene else {
        return String::new();
    };
    let (width, height) = (
        scene.size.x,
        scene.size.y + CELL.y * (CAPTION_ROWS + 1) as f32,
    );
    let mut parts = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="monospace" font-size="13">"#
        ),
        format!(
            r#"<rect width="100%" height="100%" fill="{}"/>"#,
            css(scene.background.unwrap_or([24, 24, 32]))
        ),
    ];
    let floor: Vec<String> = scene
        .floor
        .iter()
        .map(|row| row.replace('.', "·"))
        .collect();
    parts.push(rows(&floor, Point::default(), [70, 70, 80]));
    parts.extend(
        scene
            .image
            .iter()
            .map(|image| art(image, Point::default(), [130, 130, 140])),
    );
    let mut figures: Vec<&Figure> = view
        .scenery
        .iter()
        .chain(&view.targets)
        .chain(&view.hero)
        .collect();
    figures.sort_by(|a, b| a.depth.total_cmp(&b.depth));
    parts.extend(figures.into_iter().map(figure));
    parts.push(rows(
        &caption(&scene.name, events, width),
        Point::new(CELL.x, scene.size.y + CELL.y / 2.0),
        INK,
    ));
    parts.join("\n") + "\n</svg>\n"
}

fn figure(figure: &Figure) -> String {
    let (Some(bounds), color) = (figure.bounds, figure.color.unwrap_or(INK)) else {
        return String::new();
    };
    let mut drawn = String::new();
    if figure.number > 0 || figure.image.is_none() {
        drawn += &format!(
            r#"<rect x="{}" y="{}" width="{}" height="{}" rx="4" fill="none" stroke="{}" opacity="0.5"/>"#,
            bounds.x,
            bounds.y,
            bounds.w,
            bounds.h,
            css(color)
        );
    }
    if let Some(image) = &figure.image {
        let corner = if figure.character.is_some() {
            Point::new(bounds.x, bounds.y)
        } else {
            figure.position
        };
        drawn += &art(image, corner, color);
    }
    if figure.number > 0 {
        drawn += &rows(
            std::slice::from_ref(&figure.name),
            Point::new(bounds.x, (bounds.y - CELL.y).max(0.0)),
            INK,
        );
    }
    drawn
}

/// The room's name, and the last of what was said.
fn caption(room: &str, events: &[Event], width: f32) -> Vec<String> {
    let said = events.iter().filter_map(|event| match event {
        Event::Say { name, text, .. } => Some(format!("{name}: {text}")),
        _ => None,
    });
    let lines: Vec<String> = said
        .flat_map(|line| {
            textwrap::wrap(&line, (width / CELL.x) as usize - 2)
                .into_iter()
                .map(String::from)
                .collect::<Vec<_>>()
        })
        .collect();
    [
        &[room.to_owned()],
        &lines[lines.len().saturating_sub(CAPTION_ROWS - 1)..],
    ]
    .concat()
}

fn art(image: &Art, corner: Point, color: [u8; 3]) -> String {
    image
        .frames
        .first()
        .map(|first| rows(first, corner, color))
        .unwrap_or_default()
}

fn rows(rows: &[String], corner: Point, color: [u8; 3]) -> String {
    let row = |(index, row): (usize, &String)| {
        format!(
            r#"<text x="{}" y="{}" textLength="{}" fill="{}" xml:space="preserve">{}</text>"#,
            corner.x,
            corner.y + CELL.y * (index as f32 + 0.8),
            CELL.x * row.chars().count() as f32,
            css(color),
            encode_text(row)
        )
    };
    rows.iter()
        .enumerate()
        .filter(|(_, row)| !row.trim().is_empty())
        .map(row)
        .collect()
}

fn css([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
