//! Patches of one colour that have about the shape of a sticker.

use unriddle_core::IndirectSort;
use unriddle_raster::{Component, Connectivity, Plane};
use unriddle_scene::geometry::{Point, point};

use super::thumbnail::contrast;
use crate::scan::shade::Channels;

/// The contrasts that may part two patches: from the seam of a stickerless cube to a border in a noisy photo.
const THRESHOLDS: [f32; 5] = [0.2, 0.1, 0.05, 0.025, 0.012];
const LEAST_AREA: usize = 16;
/// A busy background has many small patches, of which only the largest are kept.
const MOST_PATCHES: usize = 250;

#[derive(Clone, Copy)]
pub(super) struct Patch {
    pub(super) centre: Point,
    pub(super) side: f32,
    /// How far a square of this shape is turned, in radians.
    pub(super) tilt: f32,
}

impl Patch {
    pub(super) fn distance(&self, point: Point) -> f32 {
        (self.centre - point).length()
    }

    fn from_points(points: &[Point]) -> Option<Self> {
        let area = points.len() as f32;
        let sum = points.iter().fold(Point::default(), |sum, &at| sum + at);
        let centre = point(sum.x / area, sum.y / area);
        let mean = |of: fn(f32, f32) -> f32| {
            points.iter().map(|at| of(at.x - centre.x, at.y - centre.y)).sum::<f32>() / area
        };
        let (xx, yy, xy) = (mean(|x, _| x * x), mean(|_, y| y * y), mean(|x, y| x * y));
        // The area of the parallelogram with these moments.
        let outline = 12.0 * (xx * yy - xy * xy).sqrt();
        (area > 0.7 * outline && 6.0 * (xx + yy) < 1.25 * outline).then(|| {
            // The fourth power of a position, as a complex number, is the same at all four corners.
            let real = mean(|x, y| (x * x - y * y).powi(2) - 4.0 * x * x * y * y);
            let imaginary = mean(|x, y| 4.0 * x * y * (x * x - y * y));
            Self { centre, side: outline.sqrt() + 2.0, tilt: (-imaginary).atan2(-real) / 4.0 }
        })
    }
}

/// The picture's patches, largest first.
pub(super) fn patches(picture: &Plane<Channels>) -> Vec<Patch> {
    let edges = edges(picture);
    let mut patches: Vec<Patch> = Vec::new();
    let is_sticker_sized = |part: &Component| (LEAST_AREA..edges.values.len() / 6).contains(&part.area);
    for threshold in THRESHOLDS {
        for part in edges.components(Connectivity::Four, |edge| edge < threshold, is_sticker_sized) {
            let points: Vec<Point> = part.indices().map(|index| edges.centre_of(index)).collect();
            let is_new = |new: &Patch| {
                !patches
                    .iter()
                    .any(|old| old.distance(new.centre) < 0.2 * new.side && old.side < 1.4 * new.side)
            };
            patches.extend(Patch::from_points(&points).filter(is_new));
        }
    }
    patches.indirect_sort_by(|a, b| b.side.total_cmp(&a.side));
    patches.truncate(MOST_PATCHES);
    patches
}

/// The contrast across each pixel. The frame is an edge.
fn edges(picture: &Plane<Channels>) -> Plane<f32> {
    let (width, pixels) = (picture.width, &picture.values);
    let mut edges = Plane::filled(width, picture.height, f32::INFINITY);
    for y in 1..picture.height.saturating_sub(1) {
        for at in y * width + 1..(y + 1) * width - 1 {
            let neighbours = [at - 1, at + 1, at - width, at + width];
            edges[at] =
                neighbours.into_iter().map(|next| contrast(pixels[at], pixels[next])).fold(0.0, f32::max);
        }
    }
    edges
}
