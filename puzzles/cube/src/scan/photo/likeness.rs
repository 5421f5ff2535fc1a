//! How much like a cube's face a grid looks, from 0 to 1.

use std::array::from_fn;

use unriddle_raster::Plane;
use unriddle_scene::geometry::{Point, point, square};

use super::grid::{FaceGrid, cells};
use super::thumbnail::contrast;
use crate::scan::shade::{Channels, strongest, weakest};

/// From a cell's middle, how far its colour should be even, and by where it should have ended.
const INSIDE: f32 = 0.28;
const OUTSIDE: f32 = 0.58;
/// The unevenness that halves a cell's likeness, and the contrast that makes half an edge.
const HALF_EVEN: f32 = 0.12;
const HALF_EDGE: f32 = 0.04;
/// A cell whose surface scores less than this is not worth searching for edges.
const HOPELESS: f32 = 0.15;

const SIDES: [Point; 4] = [point(1.0, 0.0), point(-1.0, 0.0), point(0.0, 1.0), point(0.0, -1.0)];

/// A sticker is even, bright or vivid, and has an edge on all four sides, be it a border or a seam.
pub(super) fn cell_likeness(picture: &Plane<Channels>, grid: &FaceGrid, cell: Point) -> f32 {
    let mut inside = [[0.0; 3]; 9];
    for (sample, offset) in inside.iter_mut().zip(cells(1)) {
        let Some(colour) = picture.get(grid.map(cell + offset * INSIDE)) else { return 0.0 };
        *sample = colour;
    }
    let mean: Channels = from_fn(|channel| inside.iter().map(|colour| colour[channel]).sum::<f32>() / 9.0);
    let unevenness = inside.iter().map(|&colour| contrast(colour, mean)).sum::<f32>() / 9.0;

    let surface = paint(mean) / (1.0 + (unevenness / HALF_EVEN).powi(2));
    if surface < HOPELESS {
        return 0.0;
    }

    // About a step a pixel, or a thin seam would be missed.
    let steps = ((OUTSIDE - INSIDE) * grid.pitch()).clamp(3.0, 24.0) as usize;
    let walk = |from, to| greatest_contrast(picture, grid.map(cell + from), grid.map(cell + to), steps);
    // What the same walk finds within the cell is grain or texture, and no edge. A highlight may spoil two.
    let mut within = square(Point::default(), INSIDE).map(|corner| walk(corner, Point::default()));
    within.sort_unstable_by(f32::total_cmp);
    let sides = SIDES.map(|side| {
        let edge = |along: f32| {
            let beside = point(side.y, side.x) * along;
            walk(side * INSIDE + beside, side * OUTSIDE + beside)
        };
        let contrast = edge(-0.2).min(edge(0.2));
        contrast.powi(2) / (contrast.powi(2) + (HALF_EDGE + 1.5 * within[1]).powi(2))
    });
    let enclosure = (sides.iter().sum::<f32>() + 2.0 * sides.into_iter().fold(1.0, f32::min)) / 6.0;
    enclosure * surface
}

/// How far the colour strays between two points. The frame may hide an edge, so it counts as a faint one.
fn greatest_contrast(picture: &Plane<Channels>, from: Point, to: Point, steps: usize) -> f32 {
    let Some(own) = picture.get(from) else { return 0.0 };
    let stride = point((to.x - from.x) / steps as f32, (to.y - from.y) / steps as f32);
    let colours = (1..=steps).map(|step| picture.get(from + stride * step as f32));
    colours.map(|colour| colour.map_or(2.0 * HALF_EDGE, |colour| contrast(colour, own))).fold(0.0, f32::max)
}

/// Low for the dark greys and browns of most backgrounds.
fn paint(colour: Channels) -> f32 {
    (0.3 + 0.55 * strongest(colour).min(1.0) + 0.8 * saturation(colour)).min(1.0)
}

fn saturation(colour: Channels) -> f32 {
    (strongest(colour) - weakest(colour)) / (strongest(colour) + 0.1)
}

/// The likeness of nine cells as a face. The weakest count extra, and the centre less, as it may have a logo.
pub(super) fn combined(cells: [f32; 9]) -> f32 {
    let mut outer: [f32; 8] = from_fn(|at| cells[at + at / 4]);
    outer.sort_unstable_by(f32::total_cmp);
    (outer.iter().sum::<f32>() + outer[..3].iter().sum::<f32>() + 0.5 * cells[4]) / 11.5
}

pub(super) fn face_likeness(picture: &Plane<Channels>, grid: &FaceGrid) -> f32 {
    combined(from_fn(|cell| {
        cell_likeness(picture, grid, point((cell % 3) as f32 - 1.0, (cell / 3) as f32 - 1.0))
    }))
}

/// Whether the outer cells are all colourless, as on a solved white face, but also on tiles or squared paper.
pub(super) fn is_colourless(picture: &Plane<Channels>, grid: &FaceGrid) -> bool {
    let outer = cells(1).filter(|&cell| cell != Point::default());
    outer.filter_map(|cell| picture.get(grid.map(cell))).all(|colour| saturation(colour) < 0.3)
}

/// Whether a grid is large, has stickers of strong colours, and ends after three cells, as no printed puzzle's does.
pub(super) fn is_unmistakable(picture: &Plane<Channels>, grid: &FaceGrid) -> bool {
    let colours = cells(1).filter_map(|cell| picture.get(grid.map(cell)));
    let vivid = colours.filter(|&colour| saturation(colour) > 0.45).count();
    vivid >= 3
        && 3.0 * grid.pitch() >= 0.2 * picture.width.min(picture.height) as f32
        && face_likeness(picture, grid) - surround_likeness(picture, grid) >= 0.6
}

/// The likeness of the cells around the face, which is high on tiles or a keyboard, where the grid goes on.
pub(super) fn surround_likeness(picture: &Plane<Channels>, grid: &FaceGrid) -> f32 {
    let mut sides = SIDES.map(|side| {
        let beside = [-1.0, 0.0, 1.0]
            .map(|along| cell_likeness(picture, grid, side * 2.0 + point(side.y, side.x) * along));
        beside.iter().sum::<f32>() / 3.0
    });
    // Two sides may be out of the frame, and one may be another face of the cube.
    sides.sort_unstable_by(f32::total_cmp);
    (sides[2] + sides[3]) / 2.0
}
