//! How a mark looks, apart from which sign it is.

use unriddle_scene::geometry::{Point, point};

use crate::blobs::{Blob, find_blobs};
use crate::stats::quantile;
use crate::tiles::Inked;
use crate::{Colour, TILE};

/// The colour, weight, size and position of the large mark in a cell. Lengths are in cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Look {
    pub ink: Colour,
    /// As a share of the brightness, so that it is the same in shadow.
    pub contrast: f32,
    pub stroke: f32,
    pub height: f32,
    /// The middle of its bounds.
    pub centre: Point,
}

impl Look {
    /// `None` if no mark stands clear of the lines.
    pub fn of(cell: &Inked) -> Option<Self> {
        const SIDE: f32 = TILE as f32;
        let blobs = find_blobs(&cell.ink, TILE, 3, cell.peak / 2.0);
        let is_central = |blob: &&Blob| (0..2).all(|axis| (blob.middle(axis) / SIDE - 0.5).abs() < 0.28);
        let tall: Vec<&Blob> =
            blobs.iter().filter(is_central).filter(|blob| blob.extent(1) > TILE / 5).collect();
        let parts = || tall.iter().filter(|outer| !tall.iter().any(|inner| outer.frames(inner)));
        let [left, top] = [0, 1].map(|axis| parts().map(|blob| blob.low[axis]).min());
        let [right, bottom] = [0, 1].map(|axis| parts().map(|blob| blob.high[axis]).max());
        let (columns, rows) = (left? - 1..=right? + 1, top? - 1..=bottom? + 1);
        let peak = quantile(parts().flat_map(|blob| &blob.pixels).map(|&index| cell.ink[index]), 0.9);

        // Blur and JPEG smear a stroke's hue, but keep the sum over its surroundings.
        let (mut tint, mut mass, mut outline) = (Colour::default(), 0.0, 0.0);
        for index in rows.clone().flat_map(|y| columns.clone().map(move |x| y * TILE + x)) {
            tint = tint + (cell.pixels[index] - cell.paper);
            mass += cell.ink[index];
            outline += point(cell.ink[index + 1] - cell.ink[index], cell.ink[index + TILE] - cell.ink[index])
                .length();
        }
        // How much of its first and last rows a mark covers gives its bounds to a part of a pixel.
        let cover =
            |y: usize| columns.clone().map(|x| cell.ink[y * TILE + x] / peak).fold(0.0, f32::max).min(1.0);
        let top = (top? + 1) as f32 - cover(top?) - cover(top? - 1);
        let bottom = bottom? as f32 + cover(bottom?) + cover(bottom? + 1);
        (mass > peak).then(|| Self {
            ink: cell.paper + tint * (peak / mass),
            contrast: peak,
            stroke: 2.0 * mass / outline / SIDE,
            height: (bottom - top) / SIDE,
            centre: point((columns.start() + columns.end() + 1) as f32, top + bottom) * (0.5 / SIDE),
        })
    }
}
