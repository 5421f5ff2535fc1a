//! A-Maze-ing, the maze project of the 42 schools, in version 2.2: its config files, its output files and its rules.
//!
//! Its files count `x,y`, which is column and then row, and so does everything that is said about them.

mod audit;
mod config;
mod file;
pub(crate) mod forty_two;
mod legible;
mod route;
#[cfg(test)]
mod tests;

pub(crate) use audit::audit;
pub use config::Config;
pub(crate) use file::{File, goes_on, has_agreeing_walls, is_complete, is_file, seizes};
use unriddle_core::Cell;

use crate::grid::{EAST, NORTH, SOUTH, WEST};

/// For each side in our order, its bit in a wall digit, its letter in a route, and its name.
pub(crate) const SIDES: [(u8, char, &str); 4] =
    [(1, 'N', "north"), (8, 'W', "west"), (4, 'S', "south"), (2, 'E', "east")];
const _: () = assert!(NORTH == 0 && WEST == 1 && SOUTH == 2 && EAST == 3);
/// The wall digit of a cell with no open side.
pub(crate) const SEALED: u8 = 15;

fn xy(cell: Cell) -> String {
    format!("{},{}", cell.column, cell.row)
}

/// Two numbers as people write them: `3,4`, `3, 4`, `(3, 4)` or `3 4`.
fn coordinates(text: &str) -> Option<[i64; 2]> {
    let mut numbers = text
        .trim_matches(['(', ')', '[', ']', ' '])
        .split([',', ';', ' ', '\t'])
        .filter(|part| !part.is_empty());
    let both = [numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?];
    numbers.next().is_none().then_some(both)
}

/// The cell at `x,y`, if the grid has one there.
fn cell_at([x, y]: [i64; 2], columns: usize, rows: usize) -> Option<Cell> {
    Some(Cell::new(y.try_into().ok()?, x.try_into().ok()?))
        .filter(|cell| cell.row < rows && cell.column < columns)
}

/// The sentence for an end that the grid does not have.
fn outside(name: &str, [x, y]: [i64; 2], columns: usize, rows: usize) -> String {
    let swapped = if cell_at([y, x], columns, rows).is_some() {
        " (x is the column and y the row: are they swapped?)"
    } else {
        ""
    };
    format!(
        "the {name} {x},{y} is outside the {columns}×{rows} grid, which ends at {},{}{swapped}",
        columns - 1,
        rows - 1
    )
}
