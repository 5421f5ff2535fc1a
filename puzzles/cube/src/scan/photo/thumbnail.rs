//! A photo, small and evenly exposed.

use std::array::from_fn;

use unriddle_media::RgbImage;
use unriddle_raster::Plane;

use crate::scan::shade::{Channels, strongest};

const LONGEST_SIDE: usize = 400;
/// A pixel averages at most this many of the photo's in each direction, so a huge photo takes no longer.
const MOST_TAPS: usize = 4;

/// How different two colours look, relative to the brighter, so that shadow does not hide an edge.
pub(super) fn contrast(a: Channels, b: Channels) -> f32 {
    let gap = (a[0] - b[0]).abs() + (a[1] - b[1]).abs() + (a[2] - b[2]).abs();
    gap / (2.0 * strongest(a).max(strongest(b)) + 0.3)
}

/// The photo, scaled so that its brightest hundredth pass 1, and the level in it that became 1.
pub(super) fn thumbnail(photo: &RgbImage) -> (Plane<Channels>, f32) {
    let (full_width, full_height) = (photo.width() as usize, photo.height() as usize);
    let step = full_width.max(full_height).div_ceil(LONGEST_SIDE).max(1);
    let (width, height, taps) = (full_width / step, full_height / step, step.min(MOST_TAPS));
    let average = |at: usize| {
        let mut sum = [0.0; 3];
        for (down, across) in (0..taps).flat_map(|down| (0..taps).map(move |across| (down, across))) {
            let (x, y) = (at % width * step + across * step / taps, at / width * step + down * step / taps);
            let pixel = photo.get_pixel(x as u32, y as u32);
            sum = from_fn(|channel| sum[channel] + f32::from(pixel[channel]));
        }
        sum.map(|channel| channel / (taps * taps) as f32)
    };
    let mut pixels: Vec<Channels> = (0..width * height).map(average).collect();
    let mut levels: Vec<f32> = pixels.iter().step_by(7).copied().map(strongest).collect();
    levels.sort_unstable_by(f32::total_cmp);
    let exposure = levels.get(levels.len() * 99 / 100).map_or(255.0, |level| level.max(16.0));
    pixels.as_flattened_mut().iter_mut().for_each(|channel| *channel /= exposure);
    (Plane::new(width, pixels), exposure)
}
