//! The accelerators: bands for one 9×9 grid, lanes for many, and sweeps for other sizes.

mod bands;
pub(crate) mod bulk;
mod encode;
#[cfg(target_arch = "x86_64")]
mod lanes;
mod line;
mod sweeps;
mod tables;
mod uniqueness;

use sweeps::Sweeps;
pub(crate) use uniqueness::UniquenessCheck;
use unriddle_core::{Cell, Grid, OutOfBudget, Random, Search, Visitor};
use unriddle_csp::{Domain, space};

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
        let mut model = crate::GENRE.model(&sudoku.to_board());
        let is_possible = limits.iter().all(|&(cell, values)| model.restrict(cell, values));
        return if is_possible { search.untraced(|search| model.each_solution(search, visit)) } else { Ok(()) };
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

#[cfg(test)]
mod tests;
