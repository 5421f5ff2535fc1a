//! How much like a cube's face a grid looks, from 0 to 1.

use std::array::from_fn;

use super::grid::{Grid, cells};
use super::picture::{Picture, Rgb, contrast};
use crate::scan::shade::strongest;

/// From a cell's middle, how far its colour should be even, and by where it should have ended.
const INSIDE: f32 = 0.28;
const OUTSIDE: f32 = 0.58;
/// The unevenness that halves a cell's likeness, and the contrast that makes half an edge.
const HALF_EVEN: f32 = 0.12;
const HALF_EDGE: f32 = 0.05;

/// A sticker is even, bright or vivid, and has an edge on all four sides, be it a border or a seam.
pub(super) fn cell_likeness(picture: &Picture, grid: &Grid, [x, y]: [f32; 2]) -> f32 {
    let mut inside = [[0.0; 3]; 9];
    for (sample, [dx, dy]) in inside.iter_mut().zip(cells(1)) {
        let Some(colour) = picture.at(grid.point(x + INSIDE * dx, y + INSIDE * dy)) else { return 0.0 };
        *sample = colour;
    }
    let mean: Rgb = from_fn(|channel| inside.iter().map(|colour| colour[channel]).sum::<f32>() / 9.0);
    let unevenness = inside.iter().map(|&colour| contrast(colour, mean)).sum::<f32>() / 9.0;

    // About a step a pixel, or a thin seam would be missed.
    let steps = ((OUTSIDE - INSIDE) * grid.pitch()).clamp(3.0, 24.0) as usize;
    let edge = |[dx, dy]: [f32; 2], along: f32| {
        let point = |reach: f32| grid.point(x + dx * reach + dy * along, y + dy * reach + dx * along);
        let (from, to) = (point(INSIDE), point(OUTSIDE));
        let own = picture.at(from).unwrap_or(mean);
        let contrasts = (1..=steps).map(|step| {
            let point = from_fn(|axis| from[axis] + (to[axis] - from[axis]) * step as f32 / steps as f32);
            picture.at(point).map_or(HALF_EDGE, |colour| contrast(colour, own))
        });
        contrasts.fold(0.0, f32::max)
    };
    let sides = [[1.0, 0.0], [-1.0, 0.0], [0.0, 1.0], [0.0, -1.0]].map(|side| {
        let contrast = edge(side, -0.2).min(edge(side, 0.2));
        contrast / (contrast + HALF_EDGE + unevenness)
    });
    let enclosure = (sides.iter().sum::<f32>() + 2.0 * sides.into_iter().fold(1.0, f32::min)) / 6.0;
    enclosure * paint(mean) / (1.0 + (unevenness / HALF_EVEN).powi(2))
}

/// Low for the dark greys and browns of most backgrounds.
fn paint(colour: Rgb) -> f32 {
    let peak = strongest(colour);
    let saturation = (peak - colour[0].min(colour[1]).min(colour[2])) / (peak + 0.1);
    (0.3 + 0.55 * peak.min(1.0) + 0.8 * saturation).min(1.0)
}

/// The likeness of nine cells as a face. The weakest count extra, and the centre less, as it may have a logo.
pub(super) fn combined(cells: [f32; 9]) -> f32 {
    let mut outer: [f32; 8] = from_fn(|at| cells[at + at / 4]);
    outer.sort_unstable_by(f32::total_cmp);
    (outer.iter().sum::<f32>() + outer[..3].iter().sum::<f32>() + 0.5 * cells[4]) / 11.5
}

pub(super) fn face_likeness(picture: &Picture, grid: &Grid) -> f32 {
    combined(from_fn(|cell| cell_likeness(picture, grid, [(cell % 3) as f32 - 1.0, (cell / 3) as f32 - 1.0])))
}

/// The likeness of the cells around the face, which is high on tiles or a keyboard, where the grid goes on.
pub(super) fn surround_likeness(picture: &Picture, grid: &Grid) -> f32 {
    let around = cells(2).filter(|[x, y]| (x.abs() > 1.0) != (y.abs() > 1.0));
    around.map(|cell| cell_likeness(picture, grid, cell)).sum::<f32>() / 12.0
}
