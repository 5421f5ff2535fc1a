//! The maps of a picture in which cells are looked for.

use unriddle_media::RgbImage;
use unriddle_raster::{Colour, Plane, block_means};

use crate::tiles::DARK_OFFSET;

/// A plane for each axis of [`Colour`], with each `shrink`×`shrink` block of pixels averaged into one.
///
/// `None` if that leaves no room for a board.
pub(super) fn split(picture: &RgbImage, shrink: usize) -> Option<[Plane<f32>; 3]> {
    const NARROWEST: usize = 32;
    let (width, height) = (picture.width() as usize / shrink, picture.height() as usize / shrink);
    if width.min(height) < NARROWEST {
        return None;
    }
    let [mut light, mut warmth, mut green] = [(); 3].map(|()| Vec::with_capacity(width * height));
    block_means(picture, [0..width * shrink, 0..height * shrink], shrink, |means| {
        light.extend(means.iter().map(|&mean| Colour::from_rgb(mean).light));
        warmth.extend(means.iter().map(|&mean| Colour::from_rgb(mean).warmth));
        green.extend(means.iter().map(|&mean| Colour::from_rgb(mean).green));
    });
    Some([light, warmth, green].map(|values| Plane::new(width, values)))
}

/// How much darker each pixel is than its surroundings, as a share of their brightness.
///
/// A share rather than a difference, so that ink counts the same in shadow as in light.
pub(super) fn ink(light: &Plane<f32>, radius: usize) -> Plane<f32> {
    // A plain mean sinks beside a heavy line and hides the thin ones that meet it, so the dark pixels are
    // raised to that mean, and it is taken again.
    let mut paper = light.averaged(radius);
    paper.values.iter_mut().zip(&light.values).for_each(|(mean, value)| *mean = mean.max(*value));
    let mut ink = paper.averaged(radius);
    for (around, value) in ink.values.iter_mut().zip(&light.values) {
        *around = (*around - value) / (*around + DARK_OFFSET);
    }
    ink
}

/// How fast the colour changes at each pixel. This shows light lines and the rims of tiles, which ink does not.
pub(super) fn changes(light: &Plane<f32>, hues: [&Plane<f32>; 2]) -> Plane<f32> {
    const HUE_WEIGHT: f32 = 0.3;
    let mut values = vec![0.0; light.values.len()];
    for (y, changes) in values.chunks_exact_mut(light.width).enumerate() {
        for (plane, weight) in [(light, 1.0), (hues[0], HUE_WEIGHT), (hues[1], HUE_WEIGHT)] {
            let (row, above, below) = (plane.row(y), plane.row(y.saturating_sub(1)), plane.row(y + 1));
            let steps = row.iter().zip(&row[2..]).zip(above[1..].iter().zip(&below[1..]));
            for (change, ((left, right), (above, below))) in changes[1..].iter_mut().zip(steps) {
                *change += weight * ((right - left).abs() + (below - above).abs());
            }
        }
        changes.iter_mut().zip(light.row(y)).for_each(|(change, light)| *change /= light + 6.0 * DARK_OFFSET);
    }
    Plane { values, ..*light }
}

/// White for 0, to black for `full`.
pub(super) fn picture(map: &Plane<f32>, full: f32) -> RgbImage {
    let shade = |x: u32, y: u32| (255.0 * (1.0 - map.row(y as usize)[x as usize] / full)) as u8;
    RgbImage::from_fn(map.width as u32, map.height as u32, |x, y| [shade(x, y); 3].into())
}
