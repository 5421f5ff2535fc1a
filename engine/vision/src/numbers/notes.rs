//! Reads the small notes in a cell, by enlarging each to the size of a digit.

use unriddle_core::Cell;
use unriddle_raster::stats::argmax;
use unriddle_raster::{Component, Plane};
use unriddle_scene::geometry::{Point, point};

use super::alphabet::Alphabet;
use crate::blobs::find_blobs;
use crate::glyphs::classify;
use crate::tiles::{InkedPatch, Patch, softened};
use crate::{GridScan, Marking, Slot, TILE, Tile};

const SIDE: usize = 72;
/// A note of fewer pixels than this, from top to bottom, is a smudge.
const SMALLEST_LEGIBLE: f32 = 5.0;
/// A note that the model is less sure of is left out.
const LEGIBLE: f32 = 0.9;
/// The share of a cell's strongest ink that tells notes apart, and the share that holds one together.
const FIRM: f32 = 0.42;
const FAINT: f32 = 0.25;
/// The lines around a cell lie within so many pixels of its edge.
const MARGIN: f32 = 12.0;
/// A note's blur reaches so many pixels beyond it.
const HALO: f32 = 2.0;
/// Up to so many pixels of other ink cannot be a note.
const SPECK: usize = 12;

/// The legible notes of those of the cells that have any. Cells that may have others too are added to `blurred`.
pub(super) fn read(
    board: &GridScan<'_>,
    alphabet: &Alphabet,
    cells: &[(Cell, &Slot)],
    blurred: &mut Vec<Cell>,
) -> Vec<(Cell, Vec<u8>)> {
    let (tiles, are_whole): (Vec<Vec<Tile>>, Vec<bool>) =
        cells.iter().map(|&(cell, slot)| enlarged_notes(board, cell, slot)).unzip();
    let mut odds = classify(board.models, &tiles.concat()).into_iter();
    let mut all = Vec::new();
    for ((&(cell, _), tiles), is_whole) in cells.iter().zip(&tiles).zip(are_whole) {
        let legible = |odds: Vec<f32>| {
            Some(argmax(odds.iter().copied())).filter(|&value| value > 0 && odds[value] > LEGIBLE)
        };
        let mut values: Vec<u8> = odds
            .by_ref()
            .take(tiles.len())
            .filter_map(|odds| legible(alphabet.values(&odds)))
            .map(|value| value as u8)
            .collect();
        values.sort_unstable();
        values.dedup();
        blurred.extend((values.len() < tiles.len() || !is_whole).then_some(cell));
        all.extend((!values.is_empty()).then_some((cell, values)));
    }
    all
}

/// A cell's notes, each alone on a tile, and whether they account for all its ink.
fn enlarged_notes(board: &GridScan<'_>, cell: Cell, slot: &Slot) -> (Vec<Tile>, bool) {
    let InkedPatch { mut ink, mut strongest, .. } =
        Patch::cut(board.picture, &board.lattice, slot.centre, 1.0, SIDE).inked(slot.is_ink_light);
    if board.has(Marking::Labels) || board.has(Marking::Inequalities) {
        wipe_clues(board, cell, &mut ink);
        strongest = ink.indices(&ink.bounds().grown(-MARGIN)).map(|index| ink[index]).fold(0.0, f32::max);
    }
    let lowest = (SMALLEST_LEGIBLE / board.lattice.pitch()).max(0.1);
    let is_note = |blob: &Component| {
        let Point { x: width, y: height } = blob.bounds.size();
        let is_line = width < 4.0 && !(6.0..SIDE as f32 - 6.0).contains(&blob.bounds.centre().x);
        (lowest..0.45).contains(&(height / SIDE as f32)) && !is_line
    };
    let mut notes = find_blobs(&ink, 3, FIRM * strongest);
    // A thin stroke fades in places, which breaks its note into pieces. Fainter ink joins them.
    for whole in find_blobs(&ink, 3, FAINT * strongest) {
        if is_note(&whole) && is_single(&whole) {
            notes.retain(|piece| !whole.indices().any(|index| piece.indices().next() == Some(index)));
            notes.push(whole);
        }
    }
    notes.retain(is_note);
    let mut tiles = Vec::new();
    for blob in &notes {
        // Notes that run together are cut at even steps.
        let Point { x: width, y: height } = blob.bounds.size();
        let count = if is_single(blob) { 1.0 } else { (width / height / 0.72).round() };
        let peak = blob.indices().map(|index| ink[index]).fold(0.0, f32::max);
        for part in 0..count as usize {
            let centre =
                point(blob.bounds.corner().x + (part as f32 + 0.5) * width / count, blob.bounds.centre().y);
            tiles.push(enlarged(&ink, centre, point(width / count, height)).map(|ink| softened(ink / peak)));
        }
    }
    (tiles, stray_ink(&ink, FAINT * strongest, &notes) <= SPECK)
}

/// Wipes out a cell's label, and the outlines of its cage.
fn wipe_clues(board: &GridScan<'_>, cell: Cell, ink: &mut Plane<f32>) {
    const OUTLINE: f32 = 0.13;
    let label = board.label_reach(cell).unwrap_or_default();
    let rim = if board.has(Marking::Cages) { OUTLINE } else { 0.0 };
    for index in 0..ink.values.len() {
        let at = ink.centre_of(index) * (SIDE as f32).recip();
        if (at.x < label.x && at.y < label.y) || at.x.min(at.y) < rim || at.x.max(at.y) > 1.0 - rim {
            ink[index] = 0.0;
        }
    }
}

/// How many pixels have ink that is neither at a note nor at the cell's edge. Such may be a note that is pale, or
/// that touches a line.
fn stray_ink(ink: &Plane<f32>, threshold: f32, notes: &[Component]) -> usize {
    let is_at_a_note = |index| notes.iter().any(|note| note.bounds.grown(HALO).has(ink.centre_of(index)));
    ink.indices(&ink.bounds().grown(-MARGIN))
        .filter(|&index| ink[index] > threshold && !is_at_a_note(index))
        .count()
}

/// Whether it is too narrow for two notes that run together.
fn is_single(blob: &Component) -> bool {
    blob.bounds.size().x < 1.1 * blob.bounds.size().y
}

/// The ink within some bounds, alone in the middle of a tile and half as tall.
fn enlarged(ink: &Plane<f32>, centre: Point, size: Point) -> Tile {
    let scale = 2.0 * size.y / TILE as f32;
    let inside = |length: f32, offset: f32| (length / 2.0 + 2.0 - offset.abs()).clamp(0.0, 1.0);
    std::array::from_fn(|index| {
        let [x, y] = [index % TILE, index / TILE].map(|at| (at as f32 + 0.5 - TILE as f32 / 2.0) * scale);
        ink.sample(centre + point(x, y)) * inside(size.x, x) * inside(size.y, y)
    })
}
