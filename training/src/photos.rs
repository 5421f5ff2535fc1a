//! Examples from real, labelled photos.

use std::ops::Range;
use std::path::Path;

use sha2::{Digest, Sha256};
use unriddle_core::{Cell, Grid, Random, value_of};
use unriddle_scene::geometry::middle;
use unriddle_vision::layout::{Content, Feature, neighbours};
use unriddle_vision::{Sign, TILE, Tile, cut_tiles, find_boards};

use crate::Result;
use crate::drawing::{BoardSpec, Family, Mark, Truth};
use crate::examples::{Examples, Subject};

const SIZE: usize = 9;
const LOOKS_AT_THE_LAYOUT: usize = 5;

/// Photos are split by the puzzle that they show, since one printed puzzle is often photographed many times.
fn is_held_out(puzzle: &str) -> bool {
    Sha256::digest(puzzle)[0].is_multiple_of(3)
}

/// The examples of a folder to train on, and those kept aside.
///
/// Each line of its `answers.tsv` has a file, its 9×9 Sudoku, and perhaps the rows of what is handwritten.
pub fn examples(folder: &Path) -> Result<[Vec<Examples>; 2]> {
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
        let mut lattices =
            find_boards(&photo).into_iter().map(|fit| fit.lattice).filter(|it| it.extent() == SIZE.into());
        let cut = |lattice: &_| cut_tiles(&photo, lattice, Cell::all(SIZE, SIZE).map(middle));
        let Some(lattice) = lattices.find(|lattice| fits_label(&cut(lattice), &digits)) else {
            eprintln!("{name}: left out, as no grid in it has ink where its label has digits");
            continue;
        };
        let (board, truth) = described(&digits, &written);
        let subject = Subject {
            picture: &photo,
            lattice: &lattice,
            board: &board,
            truth: &truth,
            is_foreign: Some(false),
        };
        let examples = Examples::of(&subject, LOOKS_AT_THE_LAYOUT, &mut Random::new(name, 0, 0));
        sets[usize::from(is_held_out(puzzle))].push(examples);
    }
    Ok(sets)
}

/// A Sudoku with these digits, of which some were `written`. Where each stands is not known, nor what is shaded.
fn described(digits: &[u8], written: &[u8]) -> (BoardSpec, Truth) {
    let groups = Grid::from_fn(SIZE, |cell| (cell.row / 3 * 3 + cell.column / 3) as u8);
    let borders = neighbours(groups.extent()).filter(|&[one, other]| groups[one] != groups[other]).collect();
    let mut truth = Truth { borders, is_colourful: true, ..Truth::default() };
    let mut board = BoardSpec::empty(Family::Boxes, groups);
    for (index, cell) in Cell::all(SIZE, SIZE).enumerate().filter(|&(index, _)| digits[index] != 0) {
        board.marks.push((cell.into(), Mark::Given(Sign::Number(digits[index]))));
        truth.contents.insert(cell.into(), Content::Value);
        truth.features.extend((written[index] != 0).then_some((cell.into(), Feature::Hand)));
    }
    (board, truth)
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
