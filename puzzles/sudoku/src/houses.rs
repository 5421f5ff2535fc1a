//! The houses that a board has beyond its rows and columns, with their names.

use unriddle_core::{Cell, Grid};
use unriddle_csp::Unit;
use unriddle_grid::{Board, Clue, cells_by_region};

/// The lines of the upper or left windows, those of the lower or right ones, and the rest.
pub(crate) const WINDOW_LINES: [[usize; 3]; 3] = [[1, 2, 3], [5, 6, 7], [0, 4, 8]];

/// The boxes or the regions, then the diagonals and the windows.
pub(crate) fn named(board: &Board) -> Vec<Unit> {
    let size = board.size();
    let houses = |clue: &Clue| match clue {
        Clue::Boxes(boxes) => Unit::boxes(*boxes),
        Clue::Regions(letters) => regions(letters),
        Clue::Diagonals => vec![
            Unit::new("the falling diagonal", (0..size).map(|row| Cell::new(row, row))),
            Unit::new("the rising diagonal", (0..size).map(|row| Cell::new(row, size - 1 - row))),
        ],
        Clue::Windows => {
            let corners = Cell::all(2, 2).zip(["top left", "top right", "bottom left", "bottom right"]);
            corners.map(|(at, name)| Unit::new(format_args!("the {name} window"), crossings(at))).collect()
        }
        _ => Vec::new(),
    };
    board.clues.iter().flat_map(houses).collect()
}

/// A drawn board shows no letters, so a region goes by its first cell.
fn regions(letters: &Grid) -> Vec<Unit> {
    let mut regions: Vec<Vec<Cell>> = cells_by_region(letters).into_values().collect();
    regions.sort_unstable();
    regions.into_iter().map(|cells| Unit { name: format!("the region at {}", cells[0]), cells }).collect()
}

/// The five houses that follow from the windows: what they leave of their rows, of their columns, and of the grid.
pub(crate) fn hidden(board: &Board) -> Vec<Unit> {
    let house = |at: Cell| {
        let [rows, columns] = [at.row, at.column].map(|lines| ["234", "678", "159"][lines]);
        Unit::new(format_args!("the hidden house r{rows}c{columns}"), crossings(at))
    };
    let places = Cell::all(3, 3).filter(|at| at.row == 2 || at.column == 2);
    if board.clues.contains(&Clue::Windows) { places.map(house).collect() } else { Vec::new() }
}

/// Where one set of [`WINDOW_LINES`], as rows, crosses another, as columns.
fn crossings(sets: Cell) -> impl Iterator<Item = Cell> {
    Cell::all(3, 3)
        .map(move |at| Cell::new(WINDOW_LINES[sets.row][at.row], WINDOW_LINES[sets.column][at.column]))
}
