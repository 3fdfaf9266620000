//! Text art, written in place or read from a file.

use super::pictures::is_picture;
use crate::game::{Art, Origin};
use crate::load::files::has_extension;
use crate::load::format::{Animation, Frame, Image, Images, Text, Written};
use crate::load::printable::printable;
use crate::load::problem::Problem;
use crate::load::reader::Reader;

/// Art cannot be larger than the largest scene.
const MOST_ART_BYTES: usize = 1 << 20;
const USUAL_FRAME_MS: u32 = 250;

/// Absent for a picture file.
pub fn art(reader: &mut Reader, image: &Option<Written<Image>>) -> Option<Art> {
    of_image(reader, image.as_ref()?)
}

/// One image for each way of facing. Bare rows count as a single image.
pub fn directions(reader: &mut Reader, images: &Written<Images>) -> Vec<Art> {
    let only = match &images.value {
        Images::File(name) => of_file(reader, name),
        Images::Animated(animation) => animated(reader, animation, images.origin),
        Images::List(list) => match list.iter().map(as_string).collect::<Option<Vec<_>>>() {
            Some(strings) => return rows_or_files(reader, &strings, images.origin),
            None => {
                return list
                    .iter()
                    .filter_map(|image| of_image(reader, image))
                    .collect();
            }
        },
    };
    Vec::from_iter(only)
}

/// The same for a character whose only art is its `image`.
pub fn directions_of_image(reader: &mut Reader, image: &Written<Image>) -> Vec<Art> {
    match &image.value {
        Image::Still(Frame::Rows(strings)) => {
            rows_or_files(reader, &Vec::from_iter(strings), image.origin)
        }
        _ => Vec::from_iter(of_image(reader, image)),
    }
}

fn as_string(image: &Written<Image>) -> Option<&Text> {
    match &image.value {
        Image::Still(Frame::File(string)) => Some(string),
        _ => None,
    }
}

fn rows_or_files(reader: &mut Reader, strings: &[&Text], origin: Origin) -> Vec<Art> {
    let names_a_file = strings
        .iter()
        .any(|name| is_text_file(name) || is_picture(name));
    if names_a_file || strings.is_empty() {
        return strings
            .iter()
            .filter_map(|name| of_file(reader, name))
            .collect();
    }
    let frame = split_rows(strings.iter().copied());
    Vec::from_iter(assemble(reader, vec![frame], USUAL_FRAME_MS, origin))
}

fn of_image(reader: &mut Reader, image: &Written<Image>) -> Option<Art> {
    match &image.value {
        Image::Still(Frame::File(name)) => of_file(reader, name),
        Image::Still(frame) => {
            let frame = rows(reader, frame)?;
            assemble(reader, vec![frame], USUAL_FRAME_MS, image.origin)
        }
        Image::Animated(animation) => animated(reader, animation, image.origin),
    }
}

fn of_file(reader: &mut Reader, name: &Text) -> Option<Art> {
    of_files(reader, &[name], USUAL_FRAME_MS, name.origin)
}

fn animated(reader: &mut Reader, animation: &Animation, origin: Origin) -> Option<Art> {
    let ms = animation.ms.map_or(USUAL_FRAME_MS, |ms| ms as u32).max(1);
    let names: Option<Vec<&Text>> = animation.frames.iter().map(Frame::file).collect();
    if let Some(names) = names {
        return of_files(reader, &names, ms, origin);
    }
    let frames = animation
        .frames
        .iter()
        .filter_map(|frame| rows(reader, frame))
        .collect();
    assemble(reader, frames, ms, origin)
}

/// A frame from each file. The same list of files is read, kept and counted once, however often it
/// is used.
fn of_files(reader: &mut Reader, names: &[&Text], ms: u32, origin: Origin) -> Option<Art> {
    let key: Vec<Box<str>> = names.iter().map(|name| name.value.clone()).collect();
    if let Some(frames) = reader.art.get(&key) {
        let frames = frames.clone();
        return Some(Art { frames, ms });
    }
    let frames = names
        .iter()
        .filter_map(|name| read_rows(reader, name))
        .collect();
    let art = assemble(reader, frames, ms, origin)?;
    reader.art.insert(key, art.frames.clone());
    Some(art)
}

fn assemble(reader: &mut Reader, frames: Vec<Vec<String>>, ms: u32, origin: Origin) -> Option<Art> {
    let bytes: usize = frames.iter().flatten().map(String::len).sum();
    if bytes > MOST_ART_BYTES {
        let message = "this art is over the limit of 1 MiB";
        reader.problems.push(Problem::error(
            "art-too-large",
            origin,
            message,
            "make it smaller",
        ));
        return None;
    }
    if frames.is_empty() {
        return None;
    }
    let frames = frames.into();
    Some(Art { frames, ms })
}

fn rows(reader: &mut Reader, frame: &Frame) -> Option<Vec<String>> {
    match frame {
        Frame::File(name) => read_rows(reader, name),
        Frame::Rows(rows) => Some(split_rows(rows.iter())),
    }
}

fn split_rows<'t>(strings: impl Iterator<Item = &'t Text>) -> Vec<String> {
    strings
        .flat_map(|string| string.split('\n'))
        .map(String::from)
        .collect()
}

fn read_rows(reader: &mut Reader, name: &Text) -> Option<Vec<String>> {
    if is_text_file(name) {
        let lines = reader.text(name, Some(name.origin))?.text.lines();
        return Some(lines.map(|row| printable(row).into_owned()).collect());
    }
    if !name.is_empty() && !is_picture(name) {
        let message = format!("`{name}` is not a .txt or picture file");
        let fix = "name a .txt file, or write a list of rows";
        reader
            .problems
            .push(Problem::warning("unknown-image", name.origin, message, fix));
    }
    None
}

fn is_text_file(name: &str) -> bool {
    has_extension(name, ".txt")
}
