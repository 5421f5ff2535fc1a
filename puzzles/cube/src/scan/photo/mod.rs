//! Reads the nine colours of the face in a photo.

mod grid;
mod likeness;
mod locate;
mod patches;
mod picture;

use grid::{Grid, cells};
use picture::{Picture, Rgb, weakest};
use unriddle_media::RgbImage;

/// The face's colours in reading order, or `None` if the photo shows no face.
pub(super) fn read_face(photo: &RgbImage) -> Option<[Rgb; 9]> {
    let picture = Picture::new(photo);
    let grid = locate::locate(&picture)?;
    let colours: Option<Vec<Rgb>> = cells(1).map(|cell| sticker_colour(&picture, &grid, cell)).collect();
    colours?.try_into().ok()
}

/// A trimmed mean over the sticker, which a highlight, a logo or a stray bit of border does not move.
fn sticker_colour(picture: &Picture, grid: &Grid, [x, y]: [f32; 2]) -> Option<Rgb> {
    let is_centre = [x, y] == [0.0; 2];
    // A logo leaves the rim of a centre clear.
    let offsets = cells(4).filter(|[dx, dy]| !is_centre || (3.0..4.5).contains(&dx.hypot(*dy)));
    let spacing = if is_centre { 0.075 } else { 0.06 };
    let mut samples: Vec<Rgb> =
        offsets.filter_map(|[dx, dy]| picture.at(grid.point(x + spacing * dx, y + spacing * dy))).collect();
    if !is_centre {
        // Glare only ever adds white, so the palest samples are the least true.
        samples.sort_by(|&a, &b| weakest(a).total_cmp(&weakest(b)));
        samples.truncate((2 * samples.len()).div_ceil(3));
    }
    let middle = samples.len() / 4..samples.len() - samples.len() / 4;
    (!middle.is_empty()).then(|| {
        [0, 1, 2].map(|channel| {
            samples.sort_by(|a, b| a[channel].total_cmp(&b[channel]));
            let sum: f32 = samples[middle.clone()].iter().map(|rgb| rgb[channel]).sum();
            sum / middle.len() as f32 * picture.exposure
        })
    })
}
