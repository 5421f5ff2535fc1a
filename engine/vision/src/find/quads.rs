//! Finds four-sided patches of paper that ink encloses, and four-sided frames of ink.

use std::ops::Range;

use unriddle_core::IndirectSort;
use unriddle_raster::stats::argmax;
use unriddle_raster::{Component, Connectivity, Plane};
use unriddle_scene::geometry::{Point, point};

/// A digit in a smaller cell than this cannot be read anyway.
const SMALLEST_SIDE: usize = 9;

/// A quadrilateral of paper, shaped like a cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Quad {
    pub centre: Point,
    /// The side that points most nearly right.
    pub across: Point,
    /// The side clockwise of that.
    pub down: Point,
}

impl Quad {
    fn between([first, second, third, fourth]: [Point; 4]) -> Self {
        let (across, down) =
            ((second - first + third - fourth) * 0.5, (third - second + fourth - first) * 0.5);
        Self { centre: (first + second + third + fourth) * 0.25, across, down }
    }

    pub fn area(&self) -> f32 {
        self.across.cross(self.down)
    }
}

/// The cell-shaped patches in which `ink` stays under `threshold`.
pub(super) fn find_quads(ink: &Plane<f32>, threshold: f32) -> Vec<Quad> {
    let heights = SMALLEST_SIDE..ink.width.max(ink.height) / 3;
    squarish_patches(ink, |ink| ink < threshold, heights).into_iter().map(Quad::between).collect()
}

/// The corners of the large four-sided outlines in which `ink` is over `threshold`, the largest first.
pub(super) fn find_frames(ink: &Plane<f32>, threshold: f32) -> Vec<[Point; 4]> {
    let mut frames = squarish_patches(ink, |ink| ink > threshold, ink.width.min(ink.height) / 5..usize::MAX);
    frames.indirect_sort_by(|a, b| Quad::between(*b).area().total_cmp(&Quad::between(*a).area()));
    frames
}

/// The corners, clockwise from the top left, of the patches of these heights that are about square.
fn squarish_patches(
    plane: &Plane<f32>,
    is_inside: impl Fn(f32) -> bool,
    heights: Range<usize>,
) -> Vec<[Point; 4]> {
    let is_tall_enough = |patch: &Component| heights.contains(&patch.bounds.y.len());
    plane.components(Connectivity::Four, is_inside, is_tall_enough).iter().filter_map(corners).collect()
}

/// Fits a quadrilateral to a patch's outline, which ignores any digit inside it.
fn corners(patch: &Component) -> Option<[Point; 4]> {
    let (mut outline, mut area) = (Vec::new(), 0.0);
    for row in patch.runs.chunk_by(|a, b| a.row == b.row) {
        let (y, left, right) =
            (row[0].row as f32 + 0.5, row[0].columns.start as f32, row[row.len() - 1].columns.end as f32);
        outline.extend([point(left, y), point(right, y)]);
        area += right - left;
    }
    let farthest = |measure: &dyn Fn(Point) -> f32| {
        outline.iter().copied().max_by(|a, b| measure(*a).total_cmp(&measure(*b)))
    };
    let middle = outline.iter().fold(Point::default(), |sum, &at| sum + at) * (1.0 / outline.len() as f32);
    let first = farthest(&|at| (at - middle).length())?;
    let third = farthest(&|at| (at - first).length())?;
    let second = farthest(&|at| (at - first).cross(third - first))?;
    let fourth = farthest(&|at| (third - first).cross(at - first))?;

    let mut corners = [first, second, third, fourth];
    let Quad { across, down, .. } = Quad::between(corners);
    let [short, long] = [across.length().min(down.length()), across.length().max(down.length())];
    let skew = (second - first - (third - fourth)).length();
    let spanned = across.cross(down);
    let is_cell = short >= SMALLEST_SIDE as f32
        && long < 1.7 * short
        && skew < 0.3 * long
        && spanned > 0.8 * short * long
        && (0.85..1.35).contains(&(area / spanned));
    if !is_cell {
        return None;
    }
    let rightness =
        |at: usize| (corners[(at + 1) % 4] - corners[at]).x / (corners[(at + 1) % 4] - corners[at]).length();
    let top = argmax((0..4).map(rightness));
    corners.rotate_left(top);
    Some(corners)
}
