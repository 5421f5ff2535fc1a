//! Tiles from real, labelled photos.

use std::ops::Range;
use std::path::Path;

use sha2::{Digest, Sha256};
use unriddle_core::{Cell, value_of};
use unriddle_scene::geometry::middle;
use unriddle_vision::{Sign, TILE, Tile, cut_tiles, find_boards};

use crate::Result;
use crate::tile_file::{Record, record};

const SIZE: usize = 9;

/// Photos are split by the puzzle that they show, since one printed puzzle is often photographed many times.
fn is_held_out(puzzle: &str) -> bool {
    Sha256::digest(puzzle)[0].is_multiple_of(3)
}

/// The tiles of a folder to train on, and those kept aside.
///
/// Each line of its `answers.tsv` has a file, its 9×9 Sudoku, and perhaps the rows of what is handwritten.
pub fn tiles(folder: &Path) -> Result<[Vec<Record>; 2]> {
    let mut sets = [Vec::new(), Vec::new()];
    for row in std::fs::read_to_string(folder.join("answers.tsv"))?.lines() {
        let mut fields = row.split('\t');
        let (name, puzzle) =
            fields.next().zip(fields.next()).ok_or("answers.tsv needs a file and a puzzle on each line")?;
        let values = |rows: &str| -> Vec<u8> {
            rows.trim_start_matches("sudoku").chars().filter_map(value_of).collect()
        };
        let (printed, written) = (values(puzzle), fields.next().map_or(vec![0; SIZE * SIZE], values));
        let digits: Vec<u8> = printed.iter().zip(&written).map(|(&print, &hand)| print.max(hand)).collect();
        // Labels describe the stored pixels: the EXIF rotation of these photos is often stale.
        let photo = image::open(folder.join(name))?.into_rgb8();
        let lattices =
            find_boards(&photo).into_iter().map(|fit| fit.lattice).filter(|lattice| lattice.size() == SIZE);
        let mut cuts = lattices.map(|lattice| cut_tiles(&photo, &lattice, Cell::all(SIZE, SIZE).map(middle)));
        let Some(tiles) = cuts.find(|tiles| fits_label(tiles, &digits)) else {
            eprintln!("{name}: left out, as no grid in it has ink where its label has digits");
            continue;
        };
        for ((tile, digit), hand) in tiles.iter().zip(digits).zip(written) {
            let sign = if digit == 0 { Sign::Blank } else { Sign::Number(digit) };
            sets[usize::from(is_held_out(puzzle))].push(record(sign, hand != 0, tile));
        }
    }
    Ok(sets)
}

/// Whether the inkiest cells are the labelled ones, which shows that the right grid was cut the right way up.
fn fits_label(tiles: &[Tile], digits: &[u8]) -> bool {
    const MIDDLE: Range<usize> = TILE / 4..TILE - TILE / 4;
    let ink = |tile: &Tile| MIDDLE.flat_map(|row| &tile[row * TILE..][MIDDLE]).sum::<f32>();
    let mut cells: Vec<(f32, u8)> = tiles.iter().map(ink).zip(digits.iter().copied()).collect();
    cells.sort_by(|a, b| b.0.total_cmp(&a.0));
    let filled = digits.iter().filter(|&&digit| digit != 0).count();
    tiles.len() == digits.len() && cells[..filled].iter().filter(|cell| cell.1 == 0).count() <= filled / 5
}
