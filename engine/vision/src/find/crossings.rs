//! Finds cells by their corners, for grids whose lines are too faint, or too crowded by writing, to close a quad.

use std::f32::consts::PI;

use unriddle_core::IndirectSort;
use unriddle_raster::Plane;
use unriddle_raster::stats::argmax;
use unriddle_scene::geometry::{Point, point};

use super::quads::Quad;

/// Each of a crossing's four arms is two stretches of this many pixels.
const STRETCH: f32 = 5.0;
const FAINTEST: f32 = 0.006;
const NEAREST: f32 = 7.0;
/// Noise hides among faint crossings, so the strongest few are tried alone as well.
const STRONGEST: [usize; 2] = [130, 700];

/// Sets of quads, for dark lines and for light ones.
pub(super) fn quads_by_corners(smooth: &Plane<f32>) -> Vec<Vec<Quad>> {
    let directions = main_directions(smooth);
    let by_sign = [1.0, -1.0].map(|sign| {
        let [along, across] = [directions, [directions[1], directions[0]]]
            .map(|[along, across]| arms(smooth, sign, along, across));
        peaks(&along.iter().zip(across).map(|(a, b)| a.min(b)).collect::<Vec<_>>(), smooth.width)
    });
    let sets = by_sign.iter().flat_map(|peaks| STRONGEST.map(|count| &peaks[..count.min(peaks.len())]));
    let mut sets: Vec<&[Point]> = sets.collect();
    sets.dedup();
    sets.into_iter()
        .map(|corners| corners.iter().filter_map(|&corner| quad_from(corner, corners, directions)).collect())
        .collect()
}

/// The two ways in which most edges run: the one nearest to rightwards, and the one clockwise of it.
fn main_directions(plane: &Plane<f32>) -> [Point; 2] {
    const BINS: usize = 90;
    /// How far perspective may take them from a right angle, in bins.
    const SKEW: usize = 8;
    let (width, mut counts) = (plane.width, [0.0; BINS]);
    for index in (width + 1..plane.values.len() - width - 1).step_by(5) {
        let slope = |step: usize| plane.values[index + step] - plane.values[index - step];
        let strength = point(slope(1), slope(width)).length();
        if strength > 2.0 {
            counts[(slope(1).atan2(-slope(width)).rem_euclid(PI) / PI * BINS as f32).round() as usize
                % BINS] += strength.min(30.0);
        }
    }
    let near = |bin: usize| {
        (0..5)
            .map(|step| counts[(bin + BINS + step - 2) % BINS] * [1.0, 2.0, 3.0, 2.0, 1.0][step])
            .sum::<f32>()
    };
    let level =
        BINS * 3 / 4 + argmax((0..BINS / 2).map(|bin| near(BINS * 3 / 4 + bin) + near(BINS * 5 / 4 + bin)));
    [level, level + BINS / 2].map(|rough| {
        let bin = rough - SKEW + argmax((rough - SKEW..=rough + SKEW).map(near));
        Point::heading(bin as f32 * PI / BINS as f32 - PI)
    })
}

/// For each pixel, the strength of a line that runs through it `along`, on its weaker side.
fn arms(plane: &Plane<f32>, sign: f32, along: Point, across: Point) -> Vec<f32> {
    // Merges each value with the one at an offset. Rows run into each other, which only matters at the picture's edge.
    let merge = |target: &mut [f32], source: &[f32], offset: Point, merged: fn(f32, f32) -> f32| {
        let shift = offset.y.round() as isize * plane.width as isize + offset.x.round() as isize;
        let (target, source) = (&mut target[(-shift).max(0) as usize..], &source[shift.max(0) as usize..]);
        target.iter_mut().zip(source).for_each(|(target, &source)| *target = merged(*target, source));
    };
    let lights: Vec<f32> = plane.values.iter().map(|light| light * sign).collect();
    let mut ridge = vec![f32::MAX; lights.len()];
    [-3.0, 3.0].into_iter().for_each(|side| merge(&mut ridge, &lights, across * side, f32::min));
    ridge
        .iter_mut()
        .zip(&lights)
        .for_each(|(paper, light)| *paper = (*paper - light) / (light.abs() + 48.0) / STRETCH);
    let mut near = ridge.clone();
    [-2.0, -1.0, 1.0, 2.0].into_iter().for_each(|step| merge(&mut near, &ridge, along * step, |a, b| a + b));
    // Farther out, perspective may have taken the line a pixel aside.
    let mut far = near.clone();
    [-1.0, 1.0].into_iter().for_each(|side| merge(&mut far, &near, across * side, f32::max));
    let mut arms = vec![f32::MAX; lights.len()];
    for (stretch, step) in [(&near, 1.0), (&near, -1.0), (&far, 2.0), (&far, -2.0)] {
        merge(&mut arms, stretch, along * (step * STRETCH), f32::min);
    }
    arms
}

/// The strongest points, each well apart from any stronger one.
fn peaks(strengths: &[f32], width: usize) -> Vec<Point> {
    let is_peak = |&index: &usize| {
        strengths[index] > FAINTEST
            && [1, width]
                .iter()
                .all(|step| strengths[index] >= strengths[index - step].max(strengths[index + step]))
    };
    let mut tops: Vec<usize> = (width..strengths.len() - width).filter(is_peak).collect();
    tops.indirect_sort_by(|&a, &b| strengths[b].total_cmp(&strengths[a]));
    let mut peaks: Vec<Point> = Vec::new();
    for at in tops
        .iter()
        .take(4 * STRONGEST[1])
        .map(|index| point((index % width) as f32 + 0.5, (index / width) as f32 + 0.5))
    {
        if peaks.len() < STRONGEST[1]
            && peaks.iter().all(|&known| (known - at).dot(known - at) > NEAREST * NEAREST)
        {
            peaks.push(at);
        }
    }
    peaks
}

/// The smallest cell that has this top left corner and three more.
fn quad_from(corner: Point, corners: &[Point], directions: [Point; 2]) -> Option<Quad> {
    /// A quad is a little smaller than its cell.
    const FILL: f32 = 0.92;
    let [rights, downs] = directions.map(|direction| {
        let is_ahead = |side: &Point| {
            side.dot(direction) > 2.0 * STRETCH && side.cross(direction).abs() < 0.22 * side.dot(direction)
        };
        let mut sides: Vec<Point> = corners.iter().map(|&other| other - corner).filter(is_ahead).collect();
        sides.indirect_sort_by(|a, b| a.dot(*a).total_cmp(&b.dot(*b)));
        sides.truncate(3);
        sides
    });
    let is_cell = |&(across, down): &(Point, Point)| {
        let is_last_corner =
            |&other: &Point| (other - (corner + across + down)).length() < 0.07 * across.length() + 1.5;
        (0.65..1.55).contains(&(across.length() / down.length())) && corners.iter().any(is_last_corner)
    };
    let (across, down) =
        rights.iter().flat_map(|&across| downs.iter().map(move |&down| (across, down))).find(is_cell)?;
    Some(Quad { centre: corner + (across + down) * 0.5, across: across * FILL, down: down * FILL })
}
