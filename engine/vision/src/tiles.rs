//! Cuts a board's cells out as small, level pictures of even contrast.

use unriddle_core::Cell;
use unriddle_core::geometry::{Lattice, point};

use crate::Plane;
use crate::plane::quantile;

/// The side of a tile, in pixels.
pub const TILE: usize = 32;

/// A cell's ink, row by row: 0 is its paper, and 1 the darkness of the board's usual print.
pub type Tile = [f32; TILE * TILE];

/// A tile for each cell, in reading order.
pub fn cut_tiles(grey: &Plane, lattice: &Lattice) -> Vec<Tile> {
    /// Keeps the noise on an empty board from being raised to full darkness.
    const FAINTEST_PRINT: f32 = 0.08;
    let pixels_in_a_cell = lattice.area().sqrt() / lattice.size() as f32;
    let rays = ((pixels_in_a_cell / TILE as f32).round() as usize).clamp(1, 4);
    let mut tiles: Vec<Tile> =
        Cell::all(lattice.size(), lattice.size()).map(|cell| cut(grey, lattice, cell, rays)).collect();
    // One scale for the whole board leaves print that shows through from the back as faint as it is.
    let mut darkest: Vec<f32> = tiles.iter().map(|tile| quantile(&mut inner(tile), 0.96)).collect();
    let print = quantile(&mut darkest, 0.9).max(FAINTEST_PRINT);
    tiles.iter_mut().flatten().for_each(|ink| *ink = (*ink / print).clamp(-0.5, 1.5));
    tiles
}

fn cut(grey: &Plane, lattice: &Lattice, cell: Cell, rays: usize) -> Tile {
    let mut tile = [0.0; TILE * TILE];
    let side = TILE * rays;
    for ray in Cell::all(side, side) {
        let along = |cell: usize, ray: usize| cell as f32 + (ray as f32 + 0.5) / side as f32;
        let at = lattice.map(point(along(cell.column, ray.column), along(cell.row, ray.row)));
        tile[ray.row / rays * TILE + ray.column / rays] += grey.sample(at);
    }
    let paper = quantile(&mut inner(&tile), 0.75).max(1.0);
    tile.map(|value| (paper - value) / paper)
}

/// The part of a tile that its cell's lines do not reach.
fn inner(tile: &Tile) -> Vec<f32> {
    const EDGE: usize = TILE / 6;
    tile.chunks(TILE)
        .skip(EDGE)
        .take(TILE - 2 * EDGE)
        .flat_map(|row| &row[EDGE..TILE - EDGE])
        .copied()
        .collect()
}

/// The tile as it is seen on a board that was [`Lattice::turned`].
pub(crate) fn turned(tile: &Tile) -> Tile {
    std::array::from_fn(|index| tile[index % TILE * TILE + TILE - 1 - index / TILE])
}
