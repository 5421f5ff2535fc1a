//! The rules, stated plainly and apart from the solver.

use unriddle_core::{Cell, Code, Error, Grid};
use unriddle_csp::checks::{line_repeats, unfilled};

use crate::{Side, Skyscrapers};

pub(crate) fn solution(puzzle: &Skyscrapers, solution: &Grid) -> Result<(), Error> {
    Error::unless_empty(unfilled(puzzle.givens(), solution))?;
    let wrong_clues = puzzle.clues().filter_map(|(side, line, clue)| {
        let seen = seen_from(solution, side, line);
        let message = || format!("{} is {clue}, but it sees {}", side.describe(line), seen.len());
        (seen.len() != usize::from(clue)).then(|| Code::Rule.fault(message()).in_cells(seen.clone()))
    });
    Error::unless_empty(line_repeats(solution).into_iter().chain(wrong_clues).collect())
}

/// The buildings that are taller than all those in front of them.
fn seen_from(heights: &Grid, side: Side, line: usize) -> Vec<Cell> {
    let cells: Vec<Cell> = side.cells(line, heights.size()).collect();
    let is_seen = |&distance: &usize| {
        cells[..distance].iter().all(|&nearer| heights[nearer] < heights[cells[distance]])
    };
    (0..cells.len()).filter(is_seen).map(|distance| cells[distance]).collect()
}
