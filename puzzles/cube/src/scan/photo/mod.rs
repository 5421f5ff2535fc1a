//! Reads the nine colours of the face in a photo.

mod grid;
mod likeness;
mod locate;
mod patches;
mod thumbnail;

use grid::{FaceGrid, cells};
use unriddle_core::IndirectSort;
use unriddle_media::{Rgb, RgbImage};
use unriddle_raster::Plane;
use unriddle_scene::geometry::{Point, point};

use super::FaceReadings;
use super::shade::{Channels, weakest};

/// The side of a straightened face in pixels, and in cells.
const PICTURE_SIDE: u32 = 144;
const PICTURE_CELLS: f32 = 3.1;

pub(super) struct FoundFace {
    picture: Plane<Channels>,
    exposure: f32,
    grid: FaceGrid,
}

/// The likeliest face in a photo that is said to show one.
pub(super) fn find_face(photo: &RgbImage) -> Option<FoundFace> {
    let (picture, exposure) = thumbnail::thumbnail(photo);
    Some(FoundFace { grid: locate::locate(&picture)?, picture, exposure })
}

/// Whether a picture that might be of anything is plainly of a cube's face.
pub fn shows_a_face(photo: &RgbImage) -> bool {
    find_face(photo).is_some_and(|found| likeness::is_unmistakable(&found.picture, &found.grid))
}

impl FoundFace {
    /// None if a sticker is outside the photo.
    pub(super) fn readings(&self) -> Option<FaceReadings> {
        let colours: Option<Vec<Channels>> = cells(1)
            .map(|cell| {
                Some(sticker_colour(&self.picture, &self.grid, cell)?.map(|part| part * self.exposure))
            })
            .collect();
        colours?.try_into().ok()
    }

    /// The face alone, square and evenly exposed.
    pub(super) fn straightened(&self) -> RgbImage {
        let along = |pixel: u32| ((pixel as f32 + 0.5) / PICTURE_SIDE as f32 - 0.5) * PICTURE_CELLS;
        RgbImage::from_fn(PICTURE_SIDE, PICTURE_SIDE, |x, y| {
            let colour = self.picture.get(self.grid.map(point(along(x), along(y))));
            Rgb(colour.unwrap_or_default().map(|part| (part * 240.0) as u8))
        })
    }
}

/// A trimmed mean over the sticker, which a highlight, a logo or a stray bit of border does not move.
fn sticker_colour(picture: &Plane<Channels>, grid: &FaceGrid, cell: Point) -> Option<Channels> {
    let is_centre = cell == Point::default();
    // A logo leaves the rim of a centre clear.
    let offsets = cells(4).filter(|offset| !is_centre || (3.0..4.5).contains(&offset.length()));
    let spacing = if is_centre { 0.075 } else { 0.06 };
    let mut samples: Vec<Channels> =
        offsets.filter_map(|offset| picture.get(grid.map(cell + offset * spacing))).collect();
    if !is_centre {
        // Glare only ever adds white, so the palest samples are the least true.
        samples.indirect_sort_by(|&a, &b| weakest(a).total_cmp(&weakest(b)));
        samples.truncate((2 * samples.len()).div_ceil(3));
    }
    let middle = samples.len() / 4..samples.len() - samples.len() / 4;
    (!middle.is_empty()).then(|| {
        [0, 1, 2].map(|channel| {
            samples.indirect_sort_by(|a, b| a[channel].total_cmp(&b[channel]));
            let sum: f32 = samples[middle.clone()].iter().map(|rgb| rgb[channel]).sum();
            sum / middle.len() as f32
        })
    })
}
