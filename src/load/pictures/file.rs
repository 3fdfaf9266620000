//! Decodes one picture file, within the limits.

use std::io::{Cursor, ErrorKind, Read};

use image::metadata::Orientation;
use image::{
    DynamicImage, GenericImageView, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage,
    imageops,
};

use crate::game::{BitmapSource, Thumbnail};
use crate::geometry::{CELL_HEIGHT, CELL_WIDTH, Point, Rect, add_to_runs};
use crate::load::files::Files;

const MOST_BYTES: u64 = 32 << 20;
/// Enough for the header of most files, with a camera's notes.
const START_BYTES: u64 = 64 << 10;
const MOST_PIXELS: u64 = 4096 * 4096;
/// A terminal shows no more half blocks than this of one picture.
const THUMBNAIL_WIDTH: u32 = 400;
const THUMBNAIL_HEIGHT: u32 = 200;
/// A pixel at least this opaque is part of a form.
const SOLID: u8 = 128;
/// The form of a picture that cannot be measured is a square of this side.
pub const UNMEASURED_SIDE: f32 = 48.0;

/// Why a picture is not drawn.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("it is over the limit of 32 MiB")]
    TooLong,
    #[error("it is over the limit of 4096 by 4096 pixels, or as many in another shape")]
    TooLarge,
    #[error("it is not a PNG, JPEG or WebP file")]
    OtherFormat,
    #[error("{0}")]
    Unreadable(String),
}

impl From<std::io::Error> for Fault {
    fn from(error: std::io::Error) -> Fault {
        match error.kind() {
            ErrorKind::FileTooLarge => Fault::TooLong,
            _ => Fault::Unreadable(error.to_string()),
        }
    }
}

impl From<ImageError> for Fault {
    fn from(error: ImageError) -> Fault {
        match error {
            ImageError::Unsupported(_) => Fault::OtherFormat,
            ImageError::Limits(_) => Fault::TooLarge,
            _ => Fault::Unreadable(error.to_string()),
        }
    }
}

/// One of a game's files. It is read again for each question, and nothing of it is kept.
pub struct PictureFile {
    pub files: Files,
    pub name: String,
}

/// What is known of a picture without decoding it.
pub struct Header {
    /// The right way up.
    pub size: Point,
    has_transparency: bool,
    is_too_large: bool,
}

impl Header {
    fn of(decoder: &mut impl ImageDecoder) -> Header {
        let (width, height) = decoder.dimensions();
        let size = match orientation_of(decoder) {
            Orientation::Rotate90
            | Orientation::Rotate270
            | Orientation::Rotate90FlipH
            | Orientation::Rotate270FlipH => Point::new(height as f32, width as f32),
            _ => Point::new(width as f32, height as f32),
        };
        Header {
            size,
            has_transparency: decoder.color_type().has_alpha(),
            is_too_large: u64::from(width) * u64::from(height) > MOST_PIXELS,
        }
    }
}

/// A camera stores a photograph as it was held, and notes how to turn it.
fn orientation_of(decoder: &mut impl ImageDecoder) -> Orientation {
    decoder.orientation().unwrap_or(Orientation::NoTransforms)
}

fn read_start(file: &mut dyn Read, length: u64) -> std::io::Result<Vec<u8>> {
    if length > MOST_BYTES {
        return Err(ErrorKind::FileTooLarge.into());
    }
    let mut start = Vec::with_capacity(length.min(START_BYTES) as usize);
    file.take(START_BYTES).read_to_end(&mut start)?;
    Ok(start)
}

impl PictureFile {
    /// Decodes no pixel.
    pub fn header(&self) -> Result<Header, Fault> {
        match self.header_from_start() {
            Some(header) => Ok(header),
            None => self.header_from_whole(),
        }
    }

    fn header_from_start(&self) -> Option<Header> {
        let start = self.files.with_file(&self.name, read_start).ok()?;
        let format = image::guess_format(&start).ok()?;
        // WebP keeps its orientation after its pixels.
        if format == ImageFormat::WebP {
            return None;
        }
        let reader = ImageReader::with_format(Cursor::new(start), format);
        Some(Header::of(&mut reader.into_decoder().ok()?))
    }

    fn header_from_whole(&self) -> Result<Header, Fault> {
        Ok(Header::of(&mut self.decoder()?))
    }

    /// What its header shows to be wrong with it. All of it is read, to find damage in a zip.
    pub fn fault(&self) -> Option<Fault> {
        match self.header_from_whole() {
            Ok(header) => header.is_too_large.then_some(Fault::TooLarge),
            Err(fault) => Some(fault),
        }
    }

    fn decoder(&self) -> Result<impl ImageDecoder + use<>, Fault> {
        let bytes = self.files.read(&self.name, MOST_BYTES)?;
        let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
        Ok(reader.into_decoder()?)
    }

    fn decode(&self) -> Result<RgbaImage, Fault> {
        let mut decoder = self.decoder()?;
        if Header::of(&mut decoder).is_too_large {
            return Err(Fault::TooLarge);
        }
        let orientation = orientation_of(&mut decoder);
        let mut image = DynamicImage::from_decoder(decoder)?;
        image.apply_orientation(orientation);
        Ok(image.into_rgba8())
    }
}

impl BitmapSource for PictureFile {
    fn name(&self) -> &str {
        &self.name
    }

    fn size(&self) -> Option<Point> {
        let size = self.header().ok()?.size;
        (size.x > 0.0 && size.y > 0.0).then_some(size)
    }

    fn thumbnail(&self) -> Option<Thumbnail> {
        let mut image = self.decode().ok()?;
        // Or else the colour of what is transparent would bleed into the edges.
        for pixel in image.pixels_mut() {
            let opacity = u16::from(pixel[3]);
            for channel in &mut pixel.0[..3] {
                *channel = (u16::from(*channel) * opacity / u16::from(u8::MAX)) as u8;
            }
        }
        let width = image.width().min(THUMBNAIL_WIDTH);
        let height = image.height().min(THUMBNAIL_HEIGHT);
        if (width, height) != image.dimensions() {
            image = imageops::thumbnail(&image, width, height);
        }
        Some(Thumbnail {
            width,
            height,
            pixels: image.pixels().map(|pixel| pixel.0).collect(),
        })
    }

    /// With no opaque cell, or none that can be made out, the form is the whole picture.
    fn opaque_runs(&self) -> Vec<Rect> {
        let mut size = Point::new(UNMEASURED_SIDE, UNMEASURED_SIDE);
        let mut runs = Vec::new();
        if let Ok(header) = self.header() {
            size = header.size;
            if header.has_transparency
                && let Ok(image) = self.decode()
            {
                runs = opaque_runs_of(&image);
            }
        }
        if runs.is_empty() {
            runs.push(Rect::around([Point::default(), size]));
        }
        runs
    }
}

fn opaque_runs_of(image: &RgbaImage) -> Vec<Rect> {
    let mut runs = Vec::new();
    for y in (0..image.height()).step_by(CELL_HEIGHT as usize) {
        for x in (0..image.width()).step_by(CELL_WIDTH as usize) {
            // A cell at the edge is only the part of it that is in the picture.
            let cell = imageops::crop_imm(image, x, y, CELL_WIDTH as u32, CELL_HEIGHT as u32);
            let (width, height) = cell.dimensions();
            let pixels = cell.pixels();
            let solid = pixels.filter(|(_, _, pixel)| pixel[3] >= SOLID).count();
            if 2 * solid as u32 >= width * height {
                let [x, y, w, h] = [x, y, width, height].map(|pixels| pixels as f32);
                add_to_runs(&mut runs, Rect { x, y, w, h });
            }
        }
    }
    runs
}
