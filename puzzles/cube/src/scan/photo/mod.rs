//! Reads the nine colours of the face in a photo.

mod grid;
mod likeness;
mod locate;
mod patches;
mod thumbnail;

use grid::{FaceGrid, cells};
use unriddle_core::IndirectSort;
use unriddle_media::RgbImage;
use unriddle_raster::Plane;
use unriddle_scene::geometry::Point;

use super::shade::{Channels, weakest};

/// The face's colours in reading order, or `None` if the photo shows no face.
pub(super) fn read_face(photo: &RgbImage) -> Option<[Channels; 9]> {
    let (picture, exposure) = thumbnail::thumbnail(photo);
    let grid = locate::locate(&picture)?;
    let colours: Option<Vec<Channels>> = cells(1)
        .map(|cell| Some(sticker_colour(&picture, &grid, cell)?.map(|part| part * exposure)))
        .collect();
    colours?.try_into().ok()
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
