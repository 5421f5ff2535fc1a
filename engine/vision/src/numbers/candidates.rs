//! Reads the small notes in a cell, by enlarging each to the size of a digit.

use unriddle_core::{Cell, Error};

use super::alphabet::Alphabet;
use crate::blobs::{Blob, find_blobs};
use crate::stats::greatest;
use crate::tiles::{Patch, softened};
use crate::{Board, Slot, TILE, Tile};

const SIDE: usize = 72;
/// A note of fewer pixels than this, from top to bottom, is a smudge.
const SMALLEST_LEGIBLE: f32 = 5.0;
/// A note that the model is less sure of is left out.
const LEGIBLE: f32 = 0.9;

/// The legible notes of those of the cells that have any. Cells with others as well are added to `blurred`.
pub(super) fn read(
    board: &Board<'_>,
    alphabet: &Alphabet,
    cells: &[(Cell, &Slot)],
    blurred: &mut Vec<Cell>,
) -> Result<Vec<(Cell, Vec<u8>)>, Error> {
    let tiles: Vec<Vec<Tile>> = cells.iter().map(|(_, slot)| enlarged_notes(board, slot)).collect();
    let mut odds = board.model.classify(&tiles.concat())?.into_iter();
    let mut all = Vec::new();
    for (&(cell, _), tiles) in cells.iter().zip(&tiles) {
        let legible = |odds: Vec<f32>| {
            Some(greatest(odds.iter().copied())).filter(|&value| value > 0 && odds[value] > LEGIBLE)
        };
        let mut values: Vec<u8> = odds
            .by_ref()
            .take(tiles.len())
            .filter_map(|odds| legible(alphabet.values(&odds)))
            .map(|value| value as u8)
            .collect();
        values.sort_unstable();
        values.dedup();
        blurred.extend((values.len() < tiles.len()).then_some(cell));
        all.extend((!values.is_empty()).then_some((cell, values)));
    }
    Ok(all)
}

fn enlarged_notes(board: &Board<'_>, slot: &Slot) -> Vec<Tile> {
    let cell = Patch::cut(board.picture, &board.lattice, slot.centre, 1.0, SIDE).inked(slot.is_ink_light);
    let lowest = (SMALLEST_LEGIBLE / board.lattice.pitch()).max(0.1);
    let is_note = |blob: &Blob| {
        let (width, height) = (blob.extent(0) as f32, blob.extent(1) as f32);
        let is_line = width < 4.0 && !(6.0..SIDE as f32 - 6.0).contains(&blob.middle(0));
        (lowest..0.45).contains(&(height / SIDE as f32)) && !is_line
    };
    let mut tiles = Vec::new();
    for blob in find_blobs(&cell.ink, SIDE, 3, 0.42 * cell.strongest).into_iter().filter(is_note) {
        // Notes that run together are cut at even steps.
        let (width, height) = (blob.extent(0) as f32, blob.extent(1) as f32);
        let count = if width < 1.1 * height { 1.0 } else { (width / height / 0.72).round() };
        let peak = blob.pixels.iter().map(|&index| cell.ink[index]).fold(0.0, f32::max);
        for part in 0..count as usize {
            let centre = [blob.low[0] as f32 + (part as f32 + 0.5) * width / count, blob.middle(1)];
            tiles.push(enlarged(&cell.ink, centre, [width / count, height]).map(|ink| softened(ink / peak)));
        }
    }
    tiles
}

/// The ink within some bounds, alone in the middle of a tile and half as tall.
fn enlarged(ink: &[f32], centre: [f32; 2], extent: [f32; 2]) -> Tile {
    let scale = 2.0 * extent[1] / TILE as f32;
    std::array::from_fn(|index| {
        let offset = [index % TILE, index / TILE].map(|at| (at as f32 + 0.5 - TILE as f32 / 2.0) * scale);
        let inside = |axis: usize| (extent[axis] / 2.0 + 2.0 - offset[axis].abs()).clamp(0.0, 1.0);
        let [x, y] = [0, 1].map(|axis| (centre[axis] + offset[axis] - 0.5).clamp(0.0, SIDE as f32 - 1.01));
        let along = |row: usize| {
            ink[row * SIDE + x as usize] * (1.0 - x.fract()) + ink[row * SIDE + x as usize + 1] * x.fract()
        };
        (along(y as usize) * (1.0 - y.fract()) + along(y as usize + 1) * y.fract()) * inside(0) * inside(1)
    })
}
