//! How a mark looks, apart from which sign it is.

use unriddle_raster::Component;
use unriddle_raster::stats::quantile;
use unriddle_scene::geometry::{Point, point};

use crate::blobs::{find_blobs, frames, is_central};
use crate::tiles::InkedPatch;
use crate::{Colour, TILE};

/// The colour, weight, size and position of the large mark in a cell. Lengths are in cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Appearance {
    pub ink: Colour,
    /// As a share of the brightness, so that it is the same in shadow.
    pub contrast: f32,
    pub stroke: f32,
    pub height: f32,
    /// The middle of its bounds.
    pub centre: Point,
}

impl Appearance {
    /// `None` if no mark stands clear of the lines.
    pub fn of(cell: &InkedPatch) -> Option<Self> {
        const SIDE: f32 = TILE as f32;
        let mut tall = find_blobs(&cell.ink, 3, cell.peak / 2.0);
        tall.retain(|blob| is_central(&blob.bounds, TILE, 0.28) && blob.bounds.y.len() > TILE / 5);
        let parts = || tall.iter().filter(|outer| !tall.iter().any(|inner| frames(outer, inner)));
        let bounds = parts().map(|blob| blob.bounds.clone()).reduce(|a, b| a.joined(&b))?;
        let columns = bounds.x.start as usize - 1..=bounds.x.end as usize;
        let (top, bottom) = (bounds.y.start as usize, bounds.y.end as usize - 1);
        let peak = quantile(parts().flat_map(Component::indices).map(|index| cell.ink[index]), 0.9);

        // Blur and JPEG smear a stroke's hue, but keep the sum over its surroundings.
        let (mut tint, mut mass, mut outline) = (Colour::default(), 0.0, 0.0);
        for index in cell.ink.indices(&bounds.grown(1.0)) {
            tint = tint + (cell.pixels[index] - cell.paper);
            mass += cell.ink[index];
            outline += point(cell.ink[index + 1] - cell.ink[index], cell.ink[index + TILE] - cell.ink[index])
                .length();
        }
        // How much of its first and last rows a mark covers gives its bounds to a part of a pixel.
        let cover =
            |y: usize| columns.clone().map(|x| cell.ink[y * TILE + x] / peak).fold(0.0, f32::max).min(1.0);
        let top = (top + 1) as f32 - cover(top) - cover(top - 1);
        let bottom = bottom as f32 + cover(bottom) + cover(bottom + 1);
        (mass > peak).then(|| Self {
            ink: cell.paper + tint * (peak / mass),
            contrast: peak,
            stroke: 2.0 * mass / outline / SIDE,
            height: (bottom - top) / SIDE,
            centre: point(bounds.centre().x, (top + bottom) / 2.0) * SIDE.recip(),
        })
    }
}
