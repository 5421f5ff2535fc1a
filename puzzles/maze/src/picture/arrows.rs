//! Tells an arrow by its shape: a shaft, and a head that is widest at its back.

use unriddle_raster::stats::{argmax, mean};
use unriddle_scene::geometry::{Point, point};

/// How many slices an arrow is cut into along its length.
const SLICES: usize = 8;

/// The way that these cells point, if they are an arrow.
pub(super) fn heading(cells: &[Point]) -> Option<Point> {
    let average = |value: &dyn Fn(Point) -> f32| mean(cells.iter().map(|&at| value(at)));
    let centre = point(average(&|at| at.x), average(&|at| at.y));
    let skew = average(&|at| 2.0 * (at - centre).x * (at - centre).y);
    let spread = average(&|at| (at - centre).x.powi(2) - (at - centre).y.powi(2));
    let (sine, cosine) = (skew.atan2(spread) / 2.0).sin_cos();
    // A stubby arrow may be broader than it is long.
    let axes = [point(cosine, sine), point(-cosine, -sine), point(-sine, cosine), point(sine, -cosine)];
    axes.into_iter().find(|&axis| points_along(cells, centre, axis))
}

fn points_along(cells: &[Point], centre: Point, axis: Point) -> bool {
    let along = cells.iter().map(|&at| (at - centre).dot(axis));
    let (tail, tip) = (along.clone().fold(0.0, f32::min), along.fold(0.0, f32::max));
    let mut sides = [[0.0_f32; 2]; SLICES];
    for &at in cells {
        let slice = ((at - centre).dot(axis) - tail) / (tip - tail + 0.01) * SLICES as f32;
        let ([left, right], off) = (&mut sides[(slice as usize).min(SLICES - 1)], (at - centre).cross(axis));
        (*left, *right) = (left.max(0.5 + off), right.max(0.5 - off));
    }
    let widths = sides.map(|[left, right]| left + right);
    let barbs = argmax(widths);
    let [left, right] = sides[barbs];
    // A comb of walls may have the outline of an arrow, but is mostly paper.
    let outline = widths.iter().sum::<f32>() * (tip - tail) / SLICES as f32;
    cells.len() as f32 > 0.5 * outline
        && (2..SLICES - 1).contains(&barbs)
        && left.min(right) > 0.6 * left.max(right)
        && widths[0].max(widths[1]) < 0.65 * widths[barbs]
        && widths[1] < 1.3 * widths[0] + 1.0
        && widths[barbs + 1] > 0.4 * widths[barbs]
        && widths[SLICES - 1] < 0.7 * widths[barbs]
}
