//! The picture files that an `image` names. None of them can stop a game.

use super::context::Context;
use crate::game::Bitmap;
use crate::load::files::has_extension;
use crate::load::format::{Frame, Image, Images, Text, Written};
use crate::load::problem::Problem;
use crate::load::reader::Reader;

/// The last three are not drawn, but are no mistake: a graphical client may show them.
const EXTENSIONS: [&str; 7] = [".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg", ".bmp"];
const ADDRESS_STARTS: [&str; 3] = ["http://", "https://", "data:image/"];

/// Whether a name is that of a picture, in the game or on the web.
pub fn is_picture(name: &str) -> bool {
    is_address(name) || EXTENSIONS.iter().any(|end| has_extension(name, end))
}

fn is_address(name: &str) -> bool {
    let name = name.to_lowercase();
    ADDRESS_STARTS.iter().any(|start| name.starts_with(start))
}

/// The name of the picture file that an image is, if it is one.
pub fn name_of(image: &Option<Written<Image>>) -> Option<Box<str>> {
    match &image.as_ref()?.value {
        Image::Still(Frame::File(name)) if is_picture(name) => Some(name.value.clone()),
        _ => None,
    }
}

/// The picture that a name stands for. Absent if the game has no such file.
pub fn named(cx: &mut Context, reader: &mut Reader, name: &Text) -> Option<Bitmap> {
    if !is_picture(name) {
        return None;
    }
    if is_address(name) {
        let fix = "put a copy in the game's folder, and name that";
        note_undrawn(cx, name, "it is a web address, and nothing is fetched", fix);
        return None;
    }
    // On the web, a path from the root is a path from the game's folder.
    let Some(path) = reader.finder.find(name.trim_start_matches('/')) else {
        let fix = "put it in the game's folder, or correct its name";
        note_undrawn(cx, name, "the game has no such file", fix);
        return None;
    };
    if cx.findings.is_for_check()
        && let Some(fault) = reader.gallery.fault(&path)
    {
        let fix = "save it as a PNG, JPEG or WebP file within the limits";
        note_undrawn(cx, name, fault, fix);
    }
    Some(reader.gallery.bitmap(&path))
}

fn note_undrawn(cx: &mut Context, name: &Text, cause: &str, fix: &str) {
    let message = format!("this picture is not drawn: {cause}");
    let problem = Problem::info("picture-undrawn", name.origin, message, fix);
    cx.findings.note(problem);
}

/// The picture of a scene or a region. Of an animation, it is the first frame.
pub fn of_image(
    cx: &mut Context,
    reader: &mut Reader,
    image: &Option<Written<Image>>,
) -> Option<Bitmap> {
    named(cx, reader, first_file(image.as_ref()?)?)
}

/// A character's picture for each way of facing.
pub fn directions(cx: &mut Context, reader: &mut Reader, images: &Images) -> Vec<Bitmap> {
    let names = match images {
        Images::File(name) => vec![name],
        Images::List(list) => list.iter().filter_map(|image| first_file(image)).collect(),
        Images::Animated(animation) => Vec::from_iter(first_of(&animation.frames)),
    };
    each_named(cx, reader, names)
}

/// The same for a character who has only an `image`.
pub fn directions_of_image(cx: &mut Context, reader: &mut Reader, image: &Image) -> Vec<Bitmap> {
    let names = match image {
        Image::Still(Frame::Rows(names)) => names.iter().collect(),
        _ => Vec::from_iter(first_file(image)),
    };
    each_named(cx, reader, names)
}

fn each_named(cx: &mut Context, reader: &mut Reader, names: Vec<&Text>) -> Vec<Bitmap> {
    let names = names.into_iter();
    names.filter_map(|name| named(cx, reader, name)).collect()
}

fn first_file(image: &Image) -> Option<&Text> {
    match image {
        Image::Still(frame) => frame.file(),
        Image::Animated(animation) => first_of(&animation.frames),
    }
}

fn first_of(frames: &[Frame]) -> Option<&Text> {
    frames.first()?.file()
}
