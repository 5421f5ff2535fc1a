//! Markings in the corners of cells, which large signs leave free.

use std::ops::Range;

use unriddle_core::Cell;
use unriddle_raster::stats::{argmax, mean, quantile};

use super::ink::{CellView, InkMap, ridge};
use super::marking::share;
use crate::{GridScan, Sign};

/// How common labels are.
#[derive(Clone, Copy)]
pub(super) struct Labels {
    /// The share of cells that have one, less the share with a like mark in some other corner.
    pub of_all: f32,
    /// The share of the cells with a printed value that have one.
    pub of_printed: f32,
}

/// The ink in a corner, apart from that of lines which run past it.
fn corner_ink(view: CellView<'_>) -> f32 {
    const CORNER: Range<usize> = 3..11;
    let line = |at: &dyn Fn(usize) -> f32| quantile((4..36).step_by(2).map(at), 0.3).max(0.0);
    let rows: Vec<f32> = CORNER.map(|y| line(&|x| view.at(x, y))).collect();
    let columns: Vec<f32> = CORNER.map(|x| line(&|y| view.at(x, y))).collect();
    let left_over = |(y, row): (usize, f32)| {
        CORNER.zip(&columns).map(move |(x, column)| (view.at(x, y) - row - column).max(0.0))
    };
    mean(CORNER.zip(rows).flat_map(left_over))
}

/// Any corner will do, since a board without digits does not show which way is up.
pub(super) fn labels(board: &GridScan<'_>, ink: &InkMap) -> Labels {
    let (mut all, mut printed, mut values) = ([0; 4], [0; 4], 0);
    for cell in Cell::all(ink.size, ink.size) {
        let odds = &board.cell(cell).odds;
        let has_sign = odds.of(Sign::Blank) + odds.of(Sign::Notes) < 0.5;
        // Handwriting strays into the corners, and a number of two digits reaches them.
        let is_wide = (10..=16).map(|number| odds.of(Sign::Number(number))).sum::<f32>() > 0.5;
        if (has_sign && odds.hand > 0.0) || is_wide {
            continue;
        }
        let corners = ink.corners(cell).map(corner_ink);
        let fullest = argmax(corners);
        let is_label = corners[fullest] > 0.06f32.max(2.5 * quantile(corners, 0.67));
        let is_printed = odds.lettering() > 0.5;
        all[fullest] += usize::from(is_label);
        printed[fullest] += usize::from(is_label && is_printed);
        values += usize::from(is_printed);
    }
    let usual = argmax(all.map(|count| count as f32));
    all.sort_unstable();
    // A mark in every cell is no clue: it names the cell, or its region.
    if 4 * all[3] > 3 * ink.size * ink.size {
        return Labels { of_all: 0.0, of_printed: 0.0 };
    }
    Labels {
        of_all: share(all[3] - all[2], ink.size * ink.size),
        of_printed: share(printed[usual], values.max(ink.size)),
    }
}

/// How many times clearer a slanting line is through the corners along a diagonal than through those of other cells.
pub(super) fn diagonal_lines(ink: &InkMap) -> f32 {
    let slant = |view: CellView<'_>| {
        let profile: [f32; 11] = std::array::from_fn(|shift| {
            mean((5..12).map(|step| view.at(step + shift.div_ceil(2) - 2, step + 3 - shift / 2)))
        });
        (4..7).map(|at| ridge(&profile, at, 4)).fold(0.0, f32::max)
    };
    let diagonal = |corners: [usize; 2], is_on: &dyn Fn(Cell) -> bool| {
        let slants = |wanted: bool| {
            let cells = Cell::all(ink.size, ink.size).filter(move |&cell| is_on(cell) == wanted);
            cells.flat_map(move |cell| corners.map(|corner| slant(ink.corners(cell)[corner])))
        };
        quantile(slants(true), 0.3) / (quantile(slants(false), 0.7) + 0.01)
    };
    diagonal([0, 3], &|cell| cell.row == cell.column)
        .max(diagonal([1, 2], &|cell| cell.row + cell.column + 1 == ink.size))
}
