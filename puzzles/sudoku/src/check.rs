//! The rules, stated plainly and apart from the solvers.

use unriddle_core::{Code, Error, Grid};
use unriddle_csp::checks::unfilled;

use crate::Sudoku;
use crate::puzzle::repeats;

pub(crate) fn solution(sudoku: &Sudoku, solution: &Grid) -> Result<(), Error> {
    Error::unless_empty(unfilled(sudoku.givens(), solution))?;
    let barred = sudoku.limits().iter().filter(|(cell, values)| !values.contains(solution[*cell]));
    let barred = barred.map(|&(cell, _)| {
        Code::Mistake.fault(format!("{cell} is not one of its pencil marks")).in_cells([cell])
    });
    Error::unless_empty(barred.chain(repeats(solution, sudoku.boxes())).collect())
}
