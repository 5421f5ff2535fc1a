//! The solvers: bands for one 9×9 grid, lanes for many, sweeps for other sizes, and the plain one on the constraint
//! engine, which can be traced.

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
use unriddle_csp::rules::{EachOnce, Overlap};
use unriddle_csp::{Domain, Model, Unit, space};

use crate::{Draft, Sudoku};

/// The rules of Sudoku.
pub(crate) fn model(sudoku: &Sudoku) -> Model {
    let in_box =
        |number| sudoku.givens().cells().filter(move |&cell| sudoku.boxes().number_of(cell) == number);
    let boxes: Vec<Unit> =
        (0..sudoku.size()).map(|number| Unit::new(format!("box {}", number + 1), in_box(number))).collect();
    let lines: Vec<Unit> = Unit::lines(sudoku.size()).collect();

    let mut model = Model::of_numbers(sudoku.givens());
    for &(cell, values) in sudoku.limits() {
        model.restrict(cell, values);
    }
    model.require(lines.iter().chain(&boxes).cloned().map(EachOnce));
    model.require(boxes.iter().flat_map(|unit| lines.iter().filter_map(|line| Overlap::of(unit, line))));
    model
}

/// Hands `visit` each solution in which some cells have one of the values that go with them.
pub(crate) fn each_solution(
    sudoku: &Sudoku,
    limits: &[(Cell, Domain)],
    search: &mut Search<'_>,
    visit: Visitor<'_, Grid>,
) -> Result<(), OutOfBudget> {
    let limits = &[sudoku.limits(), limits].concat();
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
