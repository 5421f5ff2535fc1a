//! Tiles from real, labelled photos.

use std::ops::Range;
use std::path::Path;

use sha2::{Digest, Sha256};
use unriddle_core::value_of;
use unriddle_vision::{Plane, TILE, Tile, cut_tiles, find_lattices};

use crate::Result;
use crate::tile_file::{Record, record};

/// Photos are split by the puzzle that they show, since one printed puzzle is often photographed many times.
fn is_held_out(puzzle: &str) -> bool {
    Sha256::digest(puzzle)[0].is_multiple_of(3)
}

/// The tiles to train on, and those kept aside.
pub fn tiles(folder: &Path) -> Result<[Vec<Record>; 2]> {
    let mut sets = [Vec::new(), Vec::new()];
    for row in std::fs::read_to_string(folder.join("answers.tsv"))?.lines() {
        let (name, puzzle) =
            row.split_once('\t').ok_or("answers.tsv needs a file and a puzzle on each line")?;
        let classes: Vec<u8> = puzzle.trim_start_matches("sudoku").chars().filter_map(value_of).collect();
        // Labels describe the stored pixels: the EXIF rotation of these photos is often stale.
        let photo = image::open(folder.join(name))?.into_rgb8();
        let grey = Plane::grey(&photo, 1);
        let lattices = find_lattices(&photo);
        match lattices
            .iter()
            .map(|lattice| cut_tiles(&grey, lattice))
            .find(|tiles| fits_label(tiles, &classes))
        {
            Some(tiles) => {
                let records = classes.iter().zip(&tiles).map(|(&class, tile)| record(class, tile));
                sets[usize::from(is_held_out(puzzle))].extend(records);
            }
            None => eprintln!("{name}: left out, as no grid in it has ink where its label has digits"),
        }
    }
    Ok(sets)
}

/// Whether the inkiest cells are the labelled ones, which shows that the right grid was cut the right way up.
fn fits_label(tiles: &[Tile], classes: &[u8]) -> bool {
    const MIDDLE: Range<usize> = TILE / 4..TILE - TILE / 4;
    let ink = |tile: &Tile| MIDDLE.flat_map(|row| &tile[row * TILE..][MIDDLE]).sum::<f32>();
    let mut cells: Vec<(f32, u8)> = tiles.iter().map(ink).zip(classes.iter().copied()).collect();
    cells.sort_by(|a, b| b.0.total_cmp(&a.0));
    let digits = classes.iter().filter(|&&class| class != 0).count();
    tiles.len() == classes.len() && cells[..digits].iter().filter(|cell| cell.1 == 0).count() <= digits / 5
}
