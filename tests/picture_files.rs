//! PNG, JPEG and WebP files: the size and form that they give, and how they are drawn.
#![cfg(feature = "terminal")]

mod common;
#[path = "common/rig.rs"]
mod rig;

use std::io::Cursor;
use std::sync::Arc;

use advterm::session::{Colors, Settings};
use advterm::{Game, Input, Play, Point, View};
use common::assert_has;
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use rig::{Rig, session};

const RED: [u8; 4] = [255, 0, 0, 255];
const GREEN: [u8; 4] = [0, 255, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const CLEAR: [u8; 4] = [0; 4];

fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// `left` up to the column `split`, and clear from there on.
fn image_of(width: u32, height: u32, left: [u8; 4], split: u32) -> RgbaImage {
    RgbaImage::from_fn(width, height, |x, _| {
        Rgba(if x < split { left } else { CLEAR })
    })
}

fn png(width: u32, height: u32, color: [u8; 4]) -> Vec<u8> {
    encoded(image_of(width, height, color, width), ImageFormat::Png)
}

/// A game of one room, with these keys, and a `coin` in the bag.
fn game(room: &str, files: &[(&str, Vec<u8>)]) -> Arc<Game> {
    let main = format!(
        "{{ id: 'g', title: 'G', start: {{ room: 'a', inventory: ['coin'] }},
            items: {{ coin: {{ name: 'coin', image: 'coin.png' }} }},
            rooms: [{{ id: 'a', name: 'Loft', {room} }}] }}"
    );
    with_files(("game.json", &main), files)
}

fn with_files((name, main): (&str, &str), files: &[(&str, Vec<u8>)]) -> Arc<Game> {
    let main = (name, main.as_bytes().to_vec());
    let (game, warnings) = Game::from_memory([&[main], files].concat()).unwrap();
    assert!(warnings.is_empty(), "{warnings:?}");
    Arc::new(game)
}

fn view_of(game: &Arc<Game>) -> View {
    let mut play = Play::new(game.clone(), 1);
    play.apply(Input::Start).unwrap();
    play.view()
}

fn size_of(id: &str, game: &Arc<Game>) -> [f32; 2] {
    let bounds = view_of(game).target(id).unwrap().bounds.unwrap();
    [bounds.w, bounds.h]
}

fn region_size(name: &str, bytes: Vec<u8>) -> [f32; 2] {
    let room =
        format!("regions: [{{ id: 'rug', name: 'rug', position: [80, 96], image: '{name}' }}]");
    size_of("rug", &game(&room, &[("rug.png", bytes)]))
}

fn screen(game: &Arc<Game>, change: impl FnOnce(&mut Settings)) -> Rig {
    let mut session = session(game, None);
    change(&mut session.settings);
    let mut rig = Rig::screen(session, (80, 24));
    rig.keys("Enter wait:100");
    rig
}

/// How many half blocks have this colour.
fn blocks(rig: &Rig, [red, green, blue, _]: [u8; 4]) -> usize {
    let screen = rig.terminal.screen();
    let cells = (0..24).flat_map(|row| (0..80).filter_map(move |column| screen.cell(row, column)));
    let blocks = cells.filter(|cell| ["▀", "▄"].contains(&cell.contents()));
    let color = vt100::Color::Rgb(red, green, blue);
    blocks.filter(|cell| cell.fgcolor() == color).count()
}

fn has_blocks(rig: &Rig) -> bool {
    rig.rows().concat().contains(['▀', '▄'])
}

#[test]
fn each_format_gives_a_region_its_size_whatever_its_extension() {
    let image = DynamicImage::from(image_of(100, 50, RED, 100));
    for format in [ImageFormat::Png, ImageFormat::WebP, ImageFormat::Jpeg] {
        let bytes = encoded(image.to_rgb8(), format);
        assert_eq!(region_size("./RUG.png", bytes), [100.0, 50.0], "{format:?}");
    }
}

#[test]
fn a_cell_is_part_of_the_form_if_half_of_it_is_opaque() {
    for (split, width) in [(35, 32.0), (36, 40.0), (0, 96.0)] {
        for format in [ImageFormat::Png, ImageFormat::WebP] {
            let bytes = encoded(image_of(96, 32, RED, split), format);
            assert_eq!(region_size("rug.png", bytes), [width, 32.0], "{split}");
        }
    }
}

#[test]
fn only_the_opaque_part_is_a_trigger() {
    let room = "entries: { default: [500, 232] },
        regions: [{ id: 'mat', position: [160, 208], image: 'mat.png', in: [{ set: 'wiped' }, { end: true }] }]";
    let mat = encoded(image_of(160, 64, RED, 80), ImageFormat::Png);
    let mut play = Play::new(game(room, &[("mat.png", mat)]), 1);
    play.apply(Input::Start).unwrap();
    for (x, has_ended) in [(260.0, false), (200.0, true)] {
        let to = Point::new(x, 232.0);
        play.apply(Input::Walk { to, paced: false }).unwrap();
        assert_eq!(play.prompt() == advterm::Prompt::End, has_ended);
    }
}

#[test]
fn a_picture_that_cannot_be_had_is_a_small_square() {
    let whole = png(100, 50, RED);
    for name in ["gone.png", "https://example.org/rug", "../rug.png"] {
        assert_eq!(region_size(name, whole.clone()), [48.0, 48.0], "{name}");
    }
    assert_eq!(region_size("rug.png", b"GIF89a".to_vec()), [48.0, 48.0]);
    let cut_short = whole[..whole.len() - 20].to_vec();
    assert_eq!(region_size("rug.png", cut_short), [100.0, 50.0]);
}

#[test]
fn a_photograph_is_turned_however_far_into_its_file_the_note_is() {
    const COMMENT: [u8; 4] = [0xFF, 0xFE, 0x80, 0x02];
    const COMMENT_BYTES: usize = 0x8000;
    const QUARTER_TURN: &[u8] =
        b"\xFF\xE1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let plain = encoded(image::RgbImage::new(96, 48), ImageFormat::Jpeg);
    // After the size, so that a file that is cut short there still has one.
    let scan = plain.windows(2).position(|pair| pair == [0xFF, 0xDA]);
    let (head, pixels) = plain.split_at(scan.unwrap());
    let comment = [&COMMENT[..], &vec![b' '; COMMENT_BYTES]].concat();
    for comments in [0, 3] {
        let bytes = [head, &comment.repeat(comments), QUARTER_TURN, pixels].concat();
        assert_eq!(region_size("rug.png", bytes), [48.0, 96.0], "{comments}");
    }
}

#[test]
fn a_picture_over_the_limit_is_measured_and_not_decoded() {
    let vast = encoded(image::GrayImage::new(4097, 4096), ImageFormat::Png);
    let view = view_of(&game("image: 'sky.png'", &[("sky.png", vast)]));
    let sky = view.scene.unwrap().bitmap.unwrap();
    assert_eq!(sky.size(), Some(Point::new(4097.0, 4096.0)));
    assert!(!sky.is_drawable());
}

#[test]
fn a_prop_has_the_proportions_that_are_listed_or_else_those_of_its_picture() {
    let room = "props: { oar: { name: 'oar', img: 'props/oar' }, net: { name: 'net', img: 'net' },
            lid: { name: 'lid', states: { off: 'props/oar', on: 'net' }, initial: 'on' }, pot: { name: 'pot', img: 'pot' } },
        layout: { props: { oar: { x: 90, y: 300, h: 100 }, net: { x: 300, y: 300, h: 20 },
            lid: { x: 400, y: 300, h: 10 }, pot: { x: 500, y: 300, h: 30 } } }";
    let listed = br#"{"images": {"props/oar": [30, 300], "pot": [0, 0]}}"#.to_vec();
    let game = game(
        room,
        &[
            ("assets.gen.json", listed),
            ("art/net.png", png(40, 10, RED)),
        ],
    );
    assert_eq!(size_of("oar", &game), [10.0, 100.0]);
    assert_eq!(size_of("net", &game), [80.0, 20.0]);
    assert_eq!(size_of("lid", &game), [40.0, 10.0]);
    assert_eq!(size_of("pot", &game), [30.0, 30.0]);
}

fn loft() -> Arc<Game> {
    let room = "image: 'sky.png', regions: [
        { id: 'rug', name: 'woven rug', position: [80, 200], image: 'rug.png' },
        { id: 'me', character: 'hero', mouse: true, position: [480, 360], image: 'me.png' } ]";
    let files = [
        ("sky.png", png(64, 40, BLUE)),
        ("rug.png", png(160, 96, RED)),
        ("me.png", png(40, 120, GREEN)),
        ("coin.png", png(8, 8, [9, 9, 9, 255])),
    ];
    game(room, &files)
}

#[test]
fn a_room_is_drawn_in_half_blocks_under_its_labels() {
    let mut rig = screen(&loft(), |_| ());
    assert_has(&rig.rows().concat(), "woven rug");
    assert!(blocks(&rig, BLUE) > blocks(&rig, RED));
    assert!(blocks(&rig, RED) > blocks(&rig, GREEN));
    assert!(blocks(&rig, GREEN) > 0);
    assert!(!rig.rows().concat().contains("/|\\"));
    rig.keys(",");
    assert!(blocks(&rig, [9, 9, 9, 255]) > 0);
}

#[test]
fn no_picture_is_drawn_without_colour_or_against_the_setting() {
    let changes: [fn(&mut Settings); 3] = [
        |settings| settings.pictures = false,
        |settings| settings.ascii = true,
        |settings| settings.colors = Colors::None,
    ];
    for change in changes {
        let rig = screen(&loft(), change);
        assert!(!has_blocks(&rig));
        assert_has(&rig.rows().concat(), "woven rug");
        assert_has(&rig.rows().concat(), "/|\\");
    }
    assert!(has_blocks(
        &screen(&loft(), |settings| settings.colors = Colors::Basic)
    ));
}

#[test]
fn a_passage_gives_its_picture_only_the_rows_that_its_text_can_spare() {
    for (paragraphs, is_drawn) in [(1, true), (12, false)] {
        let text = "Waves.\n\n".repeat(paragraphs);
        let book = format!("---\nlang: en\n---\n## start\n![](sea.png)\n\n{text}- Swim -> start\n");
        let game = with_files(("story.md", &book), &[("sea.png", png(60, 30, BLUE))]);
        let mut rig = screen(&game, |_| ());
        rig.keys("Enter wait:100");
        assert_has(&rig.rows().concat(), "Swim");
        assert_eq!(has_blocks(&rig), is_drawn);

        let mut by_ear = Rig::plain(session(&game, None), false);
        let told = by_ear.take_text() + &by_ear.line("");
        assert!(told.contains("Waves.") && !told.contains("sea"), "{told}");
    }
}
