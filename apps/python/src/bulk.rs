//! 9×9 Sudokus by the thousand, straight through the vector solver. Python shares the lots among its threads.

use pyo3::prelude::*;
use pyo3::types::PyBytes;
use unriddle::sudoku::Draft;
use unriddle::{Bulk, BulkAnswer, Grid, Puzzle, Sudoku};

use crate::errors::guarded;

const CELLS: usize = 81;
const LINE: usize = CELLS + 1;

/// Takes whole lines, and gives a line for each: its bare answer, or nothing if it needs more care.
#[pyfunction]
pub fn solve_lines(py: Python<'_>, text: &[u8]) -> PyResult<String> {
    let solve = || {
        let mut answers = String::with_capacity(text.len());
        for answer in unriddle::solve_each_line(text) {
            if let BulkAnswer::Solved { lines, .. } = answer {
                answers += &lines;
            }
            answers.push('\n');
        }
        answers.pop();
        answers
    };
    guarded(|| py.detach(solve))
}

/// Takes rows of 81 values, and gives the only solution of each, or else zeros. `None` if a value is above 9.
#[pyfunction]
pub fn solve_cells<'py>(py: Python<'py>, cells: &[u8]) -> PyResult<Option<Bound<'py, PyBytes>>> {
    let solve = || (cells.iter().copied().fold(0, u8::max) <= 9).then(|| solved(cells.as_chunks().0));
    Ok(guarded(|| py.detach(solve))?.map(|solutions| PyBytes::new(py, solutions.as_flattened())))
}

fn solved(puzzles: &[[u8; CELLS]]) -> Vec<[u8; CELLS]> {
    let mut text = vec![[b'\n'; LINE]; puzzles.len()];
    for (line, puzzle) in text.iter_mut().zip(puzzles) {
        line.iter_mut().zip(puzzle).for_each(|(digit, value)| *digit = b'0' + value);
    }
    let mut solutions = Vec::with_capacity(puzzles.len());
    for answer in Sudoku::solve_lines(text.as_flattened(), LINE) {
        let BulkAnswer::Solved { lines, .. } = answer else {
            solutions.push(solved_alone(&puzzles[solutions.len()]).unwrap_or([0; CELLS]));
            continue;
        };
        let mut rest = lines.as_bytes();
        while let Some(first) = rest.first() {
            // A word stands in for a solution that is not the only one.
            let digits = rest.first_chunk::<CELLS>().filter(|_| first.is_ascii_digit());
            solutions.push(digits.map_or([0; CELLS], |digits| digits.map(|digit| digit - b'0')));
            let length = digits.map(|_| CELLS).or_else(|| rest.iter().position(|&byte| byte == b'\n'));
            rest = length.and_then(|length| rest.get(length + 1..)).unwrap_or_default();
        }
    }
    solutions
}

fn solved_alone(puzzle: &[u8; CELLS]) -> Option<[u8; CELLS]> {
    let outcome = Draft::new(Grid::from_values(puzzle.to_vec())?).validate().ok()?.solve();
    let is_unique = outcome.is_unique();
    outcome.solution().filter(|_| is_unique)?.values().try_into().ok()
}
