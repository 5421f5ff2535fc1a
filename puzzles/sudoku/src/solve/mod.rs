//! The accelerators: bands for one 9×9 grid, lanes for many, sweeps for other sizes, and one for further clues.

mod bands;
pub(crate) mod bulk;
mod encode;
mod lanes;
mod line;
mod sweeps;
mod tables;
mod uniqueness;
mod variant;

use sweeps::Sweeps;
pub(crate) use uniqueness::UniquenessCheck;
use unriddle_core::{Cell, Grid, OutOfBudget, Random, Search, Visitor};
use unriddle_csp::{Domain, first_solutions, space};
use variant::Variant;

use crate::{Draft, Sudoku};

/// Hands `visit` each solution in which some cells have one of the values that go with them.
pub(crate) fn each_solution(
    sudoku: &Sudoku,
    limits: &[(Cell, Domain)],
    search: &mut Search<'_>,
    visit: Visitor<'_, Grid>,
) -> Result<(), OutOfBudget> {
    let limits = &[sudoku.limits(), limits].concat();
    if !sudoku.is_plain() {
        let board = sudoku.to_board();
        return match board.size() {
            ..=11 => space::each_solution(Variant::<2>::new(&board), limits, search, visit),
            _ => space::each_solution(Variant::<4>::new(&board), limits, search, visit),
        };
    }
    let by_bands = (sudoku.size() == 9 && limits.is_empty())
        .then(|| bands::each_solution(sudoku.givens(), search, visit));
    by_bands.flatten().unwrap_or_else(|| space::each_solution(Sweeps(sudoku), limits, search, visit))
}

/// A full grid with the usual boxes for its size.
pub(crate) fn random_solution(
    size: usize,
    random: &mut Random,
    search: &mut Search<'_>,
) -> Result<Grid, OutOfBudget> {
    if size == 9 {
        return search.spend(5).map(|()| uniqueness::random_solution(random));
    }
    let blank = Draft::new(Grid::blank(size)).validate().expect("the size has boxes");
    space::random_solution(Sweeps(&blank), random, search)
}

/// Any solution of a board of up to 16×16, with values tried in a random order, or `None` if it has none.
pub(crate) fn random_filling(
    sudoku: &Sudoku,
    random: &mut Random,
    search: &mut Search<'_>,
) -> Result<Option<Grid>, OutOfBudget> {
    let board = sudoku.to_board();
    let space = Variant::<4>::new(&board).shuffled(random);
    Ok(first_solutions(1, |visit| space::each_solution(space, sudoku.limits(), search, visit))?.pop())
}

#[cfg(test)]
mod tests;
