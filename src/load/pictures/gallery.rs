//! The pictures that a game has named so far.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::file::PictureFile;
use crate::game::{Bitmap, BitmapSource};
use crate::load::files::{Files, Finder};
use crate::load::json::Json;

/// web-scumm names a picture with no extension, and keeps it in `art`.
const ASSET_FOLDERS: [&str; 2] = ["", "art/"];
const ASSET_EXTENSIONS: [&str; 5] = ["", ".png", ".webp", ".jpg", ".jpeg"];
/// Nothing is this many times as wide as it is tall, or the other way round.
const MOST_LOPSIDED: f32 = 1000.0;

/// Each file has one [`Bitmap`], however often it is named.
pub struct Gallery<'a> {
    files: &'a Files,
    bitmaps: FxHashMap<String, Bitmap>,
    /// Why each picture that has been asked about cannot be drawn.
    faults: FxHashMap<String, Option<String>>,
    /// Width over height, by the name of an asset.
    ratios: FxHashMap<String, Option<f32>>,
}

impl<'a> Gallery<'a> {
    /// It has none yet.
    pub fn new(files: &'a Files) -> Self {
        Gallery {
            files,
            bitmaps: FxHashMap::default(),
            faults: FxHashMap::default(),
            ratios: FxHashMap::default(),
        }
    }

    /// Whether any picture will be drawn.
    pub fn has_bitmaps(&self) -> bool {
        !self.bitmaps.is_empty()
    }

    /// The picture that is stored under this path. Nothing is read.
    pub fn bitmap(&mut self, path: &str) -> Bitmap {
        if let Some(known) = self.bitmaps.get(path) {
            return known.clone();
        }
        let bitmap = Bitmap::new(Arc::new(self.file(path)));
        self.bitmaps.insert(path.to_owned(), bitmap.clone());
        bitmap
    }

    /// Why the picture that is stored under this path cannot be drawn, as far as its header says.
    pub fn fault(&mut self, path: &str) -> Option<&str> {
        let file = self.file(path);
        let known = self.faults.entry(path.to_owned());
        let fault = known.or_insert_with(|| Some(file.fault()?.to_string()));
        fault.as_deref()
    }

    /// Takes the sizes that web-scumm's `assets.gen.json` lists.
    pub fn add_sizes(&mut self, assets: Json) {
        let Some(images) = assets.members().find(|member| member.key == "images") else {
            return;
        };
        for image in images.value.members() {
            let mut sides = image.value.elements().map(Json::number);
            if let Some(Some(width)) = sides.next()
                && let Some(Some(height)) = sides.next()
                && let Some(ratio) = ratio_of(width as f32, height as f32)
            {
                self.ratios.insert(image.key.to_owned(), Some(ratio));
            }
        }
    }

    /// An asset's width over its height: as listed, or else as its file has them.
    pub fn ratio(&mut self, finder: &mut Finder, asset: &str) -> Option<f32> {
        if let Some(&known) = self.ratios.get(asset) {
            return known;
        }
        let ratio = self.measure(finder, asset);
        self.ratios.insert(asset.to_owned(), ratio);
        ratio
    }

    fn measure(&self, finder: &mut Finder, asset: &str) -> Option<f32> {
        for folder in ASSET_FOLDERS {
            for extension in ASSET_EXTENSIONS {
                if let Some(path) = finder.find(&format!("{folder}{asset}{extension}"))
                    && let Some(size) = self.file(&path).size()
                {
                    return ratio_of(size.x, size.y);
                }
            }
        }
        None
    }

    fn file(&self, path: &str) -> PictureFile {
        PictureFile {
            files: self.files.clone(),
            name: path.to_owned(),
        }
    }
}

fn ratio_of(width: f32, height: f32) -> Option<f32> {
    let ratio = width / height;
    (1.0 / MOST_LOPSIDED..=MOST_LOPSIDED)
        .contains(&ratio)
        .then_some(ratio)
}
