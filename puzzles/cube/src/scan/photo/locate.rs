//! Finds the grid that looks most like a cube's face.

use std::array::from_fn;

use unriddle_core::IndirectSort;
use unriddle_raster::Plane;
use unriddle_scene::geometry::{Point, point};

use super::grid::{FaceGrid, cells};
use super::likeness::{cell_likeness, combined, face_likeness, is_colourless, surround_likeness};
use super::patches::{Patch, patches};
use crate::scan::shade::Channels;

const MOST_REFINED: usize = 10;
const LEAST_DISTINCTNESS: f32 = 0.38;
/// The narrowest cell that can be read, in pixels.
const LEAST_PITCH: f32 = 5.0;

pub(super) fn locate(picture: &Plane<Channels>) -> Option<FaceGrid> {
    let patches = patches(picture);
    let lattices =
        patches.iter().flat_map(|patch| steps_from(patch, &patches).map(|steps| (patch.centre, steps)));
    let guesses = lattices.map(|(cell, steps)| best_face_with(picture, cell, steps)).chain(filling(picture));
    let mut guesses: Vec<(f32, FaceGrid)> = guesses
        .filter(|grid| grid.pitch() >= LEAST_PITCH && grid.is_plausible())
        .map(|grid| (score(picture, &grid), grid))
        .collect();
    guesses.indirect_sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut distinct: Vec<FaceGrid> = Vec::new();
    for (_, guess) in guesses {
        if distinct.len() < MOST_REFINED && !distinct.iter().any(|other| are_alike(other, &guess)) {
            distinct.push(guess);
        }
    }
    let faces = distinct.into_iter().map(|grid| refined(picture, grid));
    let faces = faces.filter(|grid| distinctness(picture, grid) >= LEAST_DISTINCTNESS);
    faces.map(|grid| (score(picture, &grid), grid)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, grid)| grid)
}

/// How much a grid looks like a face that ends after three cells.
fn distinctness(picture: &Plane<Channels>, grid: &FaceGrid) -> f32 {
    let suspicion = if is_colourless(picture, grid) { 1.3 } else { 0.5 };
    face_likeness(picture, grid) - suspicion * surround_likeness(picture, grid)
}

/// Of two faces, the larger is likelier the subject of the photo.
fn score(picture: &Plane<Channels>, grid: &FaceGrid) -> f32 {
    distinctness(picture, grid) * grid.pitch().powf(0.2)
}

fn are_alike(a: &FaceGrid, b: &FaceGrid) -> bool {
    let mut offsets = cells(1).map(|cell| a.map(cell) - b.map(cell));
    offsets.all(|offset| offset.x.abs().max(offset.y.abs()) < 0.25 * a.pitch())
}

/// Grids that fill most of the frame, for a close-up in which no patch stands out.
fn filling(picture: &Plane<Channels>) -> impl Iterator<Item = FaceGrid> {
    let (width, height) = (picture.width as f32, picture.height as f32);
    let squares = [1.0, 0.87, 0.75, 0.65].map(|share| [share * width.min(height); 2]);
    let sizes = squares.into_iter().chain([[width, height]]);
    sizes.map(move |[x, y]| {
        FaceGrid::new(point(width, height) * 0.5, point(x / 3.0, 0.0), point(0.0, y / 3.0))
    })
}

/// Guesses at the two steps from a sticker to its neighbours: from its shape, and from the patches beside it.
fn steps_from(patch: &Patch, patches: &[Patch]) -> impl Iterator<Item = [Point; 2]> + use<> {
    let is_neighbour = |other: &&Patch| {
        (0.7..1.4).contains(&(other.side / patch.side))
            && (0.8..1.9).contains(&(patch.distance(other.centre) / patch.side))
    };
    let mut neighbours: Vec<&Patch> = patches.iter().filter(is_neighbour).collect();
    neighbours.indirect_sort_by(|a, b| patch.distance(a.centre).total_cmp(&patch.distance(b.centre)));
    let steps: Vec<Point> = neighbours.iter().map(|other| other.centre - patch.centre).collect();
    let square = |step: Point| [step, point(-step.y, step.x)];
    let measured = steps.first().map(|&first| {
        let crosses = |other: &&Point| first.dot(**other).abs() < 0.4 * first.cross(**other).abs();
        steps.iter().find(crosses).map_or(square(first), |&other| [first, other])
    });
    measured.into_iter().chain([square(Point::heading(patch.tilt) * (1.12 * patch.side))])
}

/// The best of the nine faces that have a cell at this point.
fn best_face_with(picture: &Plane<Channels>, cell: Point, [across, down]: [Point; 2]) -> FaceGrid {
    let mut grid = FaceGrid::new(cell, across, down);
    let around: Vec<f32> = cells(2).map(|cell| cell_likeness(picture, &grid, cell)).collect();
    let likeness = |at: usize| combined(from_fn(|cell| around[5 * (at / 3 + cell / 3) + at % 3 + cell % 3]));
    if let Some((_, centre)) = cells(1).enumerate().max_by(|a, b| likeness(a.0).total_cmp(&likeness(b.0))) {
        grid.centre = grid.map(centre);
    }
    grid
}

/// Climbs to the most face-like grid nearby.
fn refined(picture: &Plane<Channels>, mut grid: FaceGrid) -> FaceGrid {
    let mut best = face_likeness(picture, &grid);
    for amount in [0.12, 0.06, 0.03] {
        for _ in 0..4 {
            let before = best;
            for (way, amount) in (0..FaceGrid::NUDGES).flat_map(|way| [(way, amount), (way, -amount)]) {
                let nudged = grid.nudged(way, amount);
                let likeness = if nudged.is_plausible() { face_likeness(picture, &nudged) } else { 0.0 };
                if likeness > best {
                    (best, grid) = (likeness, nudged);
                }
            }
            if best < before + 0.005 {
                break;
            }
        }
    }
    grid
}
