//! A picture file of a game, which is read no sooner, and no further, than it is needed.

use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::{Arc, OnceLock};

use crate::geometry::{Point, Rect, Shape, Stencil};

/// How many places each way are looked at, for the colour of an area.
const SAMPLES: u32 = 3;
const OPAQUE: u32 = u8::MAX as u32;

/// Where a [`Bitmap`] comes from.
pub trait BitmapSource: Send + Sync + RefUnwindSafe {
    /// Its path in the game.
    fn name(&self) -> &str;
    /// In pixels. Absent if it cannot be read.
    fn size(&self) -> Option<Point>;
    /// Absent if it cannot be decoded.
    fn thumbnail(&self) -> Option<Thumbnail>;
    /// Its opaque cells, as a [`Stencil`] wants them.
    fn opaque_runs(&self) -> Vec<Rect>;
}

/// A picture, with as much detail as a terminal can show.
pub struct Thumbnail {
    pub width: u32,
    pub height: u32,
    /// Row by row: red, green and blue, each multiplied by the opacity, then the opacity.
    pub pixels: Vec<[u8; 4]>,
}

/// A PNG, JPEG or WebP file that a game names. It is decoded when a colour is first asked for, and
/// copies share the result.
#[derive(Clone)]
pub struct Bitmap(Arc<Shared>);

struct Shared {
    source: Arc<dyn BitmapSource>,
    size: OnceLock<Option<Point>>,
    thumbnail: OnceLock<Option<Thumbnail>>,
    stencil: Stencil,
}

impl Bitmap {
    pub(crate) fn new(source: Arc<dyn BitmapSource>) -> Bitmap {
        let traced = source.clone();
        Bitmap(Arc::new(Shared {
            source,
            size: OnceLock::new(),
            thumbnail: OnceLock::new(),
            stencil: Stencil::new(move || traced.opaque_runs()),
        }))
    }

    /// Its width and height. A pixel is one scene unit. Absent if the file cannot be read.
    pub fn size(&self) -> Option<Point> {
        *self.0.size.get_or_init(|| self.0.source.size())
    }

    /// Decodes it. False if it is damaged, or over the limit of pixels.
    pub fn is_drawable(&self) -> bool {
        self.thumbnail().is_some()
    }

    /// The red, green and blue of a part of it, which is given in shares of its width and height,
    /// from 0 to 1. Absent where it is mostly transparent.
    pub fn color_of(&self, part: Rect) -> Option<[u8; 3]> {
        let thumbnail = self.thumbnail()?;
        let mut sums = [0; 4];
        for row in 0..SAMPLES {
            for column in 0..SAMPLES {
                let x = part.x + part.w * middle_of(column);
                let y = part.y + part.h * middle_of(row);
                for (sum, channel) in sums.iter_mut().zip(thumbnail.pixel_at(x, y)) {
                    *sum += u32::from(channel);
                }
            }
        }
        let [red, green, blue, opacity] = sums;
        if 2 * opacity < SAMPLES * SAMPLES * OPAQUE {
            return None;
        }
        Some([red, green, blue].map(|sum| (sum * OPAQUE / opacity).min(OPAQUE) as u8))
    }

    /// Its opaque cells.
    pub(crate) fn form(&self) -> Shape {
        Shape::Stencil(self.0.stencil.clone())
    }

    fn thumbnail(&self) -> Option<&Thumbnail> {
        let decode = || self.0.source.thumbnail();
        self.0.thumbnail.get_or_init(decode).as_ref()
    }
}

fn middle_of(sample: u32) -> f32 {
    (sample as f32 + 0.5) / SAMPLES as f32
}

impl Thumbnail {
    /// Outside the picture, all is transparent.
    fn pixel_at(&self, x: f32, y: f32) -> [u8; 4] {
        let inside = 0.0..1.0;
        if !inside.contains(&x) || !inside.contains(&y) {
            return [0; 4];
        }
        let column = (x * self.width as f32) as usize;
        let row = (y * self.height as f32) as usize;
        let pixel = self.pixels.get(row * self.width as usize + column);
        pixel.copied().unwrap_or_default()
    }
}

impl fmt::Debug for Bitmap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Bitmap({:?})", self.0.source.name())
    }
}

impl PartialEq for Bitmap {
    fn eq(&self, other: &Bitmap) -> bool {
        self.0.source.name() == other.0.source.name()
    }
}
