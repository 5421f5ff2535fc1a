//! The rules, stated plainly and apart from the solvers.

use unriddle_core::{Error, Fault, Grid};
use unriddle_csp::checks::{line_repeats, repeats_within, unfilled};

use crate::{Boxes, Sudoku};

/// Every value that stands more than once in a row, a column or a box.
pub(crate) fn repeats(grid: &Grid, boxes: Boxes) -> Vec<Fault> {
    [line_repeats(grid), repeats_within(grid, "box", |cell| boxes.number_of(cell))].concat()
}

pub(crate) fn solution(sudoku: &Sudoku, solution: &Grid) -> Result<(), Error> {
    Error::unless_empty(unfilled(sudoku.givens(), solution))?;
    let barred = sudoku.limits().iter().filter(|(cell, values)| !values.contains(solution[*cell]));
    let barred = barred
        .map(|&(cell, _)| Fault::new(format!("{cell} is not one of its pencil marks")).in_cells([cell]));
    Error::unless_empty(barred.chain(repeats(solution, sudoku.boxes())).collect())
}
