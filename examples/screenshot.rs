//! Draws the demo's full screen as SVG, from the bytes that a terminal would get. It makes the
//! README's picture.
//!
//! `cargo run --example screenshot > docs/demo.svg`

#[path = "../tests/common/rig.rs"]
mod rig;

use html_escape::encode_text;
use rig::Rig;
use vt100::{Cell, Color};

const COLUMNS: u16 = 80;
const ROWS: u16 = 24;
/// Of a cell, in the picture's units.
const WIDTH: u16 = 9;
const HEIGHT: u16 = 18;
const BASELINE: u16 = 14;
const PAPER: &str = "#16161e";
const INK: &str = "#d8d8d0";
const BASIC_COLORS: [&str; 8] = [
    "#16161e", "#e06060", "#70c070", "#e0c050", "#6090e0", "#c080d0", "#60c0c8", "#d8d8d0",
];

fn main() {
    let mut session = rig::session(&rig::shipped("games/demo"), Some("en"));
    session.settings.motion = false;
    let mut player = Rig::screen(session, (COLUMNS, ROWS));
    player.keys("Enter Enter Backspace t 8");
    let width = COLUMNS * WIDTH;
    let height = ROWS * HEIGHT;
    println!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}'>");
    println!("<rect width='100%' height='100%' fill='{PAPER}'/>");
    println!("<g font-family='DejaVu Sans Mono, Menlo, Consolas, monospace' font-size='15'>");
    for row in 0..ROWS {
        let cells = (0..COLUMNS).filter_map(|column| player.terminal.screen().cell(row, column));
        let cells: Vec<(u16, &Cell)> = (0..).zip(cells).collect();
        for run in cells.chunk_by(|(_, left), (_, right)| look_alike(left, right)) {
            draw(run, row * HEIGHT);
        }
    }
    println!("</g></svg>");
}

fn look_alike(left: &Cell, right: &Cell) -> bool {
    style(left) == style(right) && colors(left) == colors(right)
}

/// Cells of one style, with their columns.
fn draw(run: &[(u16, &Cell)], top: u16) {
    let (first_column, first) = run[0];
    let (_, paper) = colors(first);
    if paper != PAPER {
        let left = first_column * WIDTH;
        let width = run.len() * usize::from(WIDTH);
        println!("<rect x='{left}' y='{top}' width='{width}' height='{HEIGHT}' fill='{paper}'/>");
    }
    // Each word is placed by itself, so that a font's width cannot shift the columns far.
    let baseline = top + BASELINE;
    let words = run.split(|(_, cell)| cell.contents().trim().is_empty());
    for word in words.filter(|word| !word.is_empty()) {
        let left = word[0].0 * WIDTH;
        let text: String = word.iter().map(|(_, cell)| cell.contents()).collect();
        let text = encode_text(&text);
        println!(
            "<text x='{left}' y='{baseline}' {}>{text}</text>",
            style(first)
        );
    }
}

/// As attributes of SVG text.
fn style(cell: &Cell) -> String {
    let (ink, _) = colors(cell);
    let mut attributes = format!("fill='{ink}'");
    let extras = [
        (cell.bold(), " font-weight='bold'"),
        (cell.dim(), " opacity='.55'"),
        (cell.underline(), " text-decoration='underline'"),
    ];
    for (applies, attribute) in extras {
        if applies {
            attributes += attribute;
        }
    }

    attributes
}

/// The ink, then the paper.
fn colors(cell: &Cell) -> (String, String) {
    let ink = css(cell.fgcolor(), INK);
    let paper = css(cell.bgcolor(), PAPER);
    if cell.inverse() {
        (paper, ink)
    } else {
        (ink, paper)
    }
}

fn css(color: Color, usual: &str) -> String {
    match color {
        Color::Default => usual.to_owned(),
        Color::Idx(index) => BASIC_COLORS[usize::from(index) % BASIC_COLORS.len()].to_owned(),
        Color::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
    }
}
