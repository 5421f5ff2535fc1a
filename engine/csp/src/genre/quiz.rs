//! Marks a model's answer to a grid puzzle.

use unriddle_core::{Error, Grid, OutOfBudget, Outcome, Search};
use unriddle_grid::Line;
use unriddle_text::quiz;

use super::GridPuzzle;

/// The methods of `Quiz`, compiled once for all genres.
#[allow(missing_docs, reason = "each is described by that trait")]
impl dyn GridPuzzle + '_ {
    pub fn read_answer(&self, text: &str) -> Result<Grid, Error> {
        let notation = self.genre().boards.notation();
        quiz::grid(text, self.board().extent(), |sign| notation.value_of(sign))
    }

    pub fn mark(&self, answer: &Grid) -> Result<(), Error> {
        self.genre().check(&self.board(), answer)
    }

    pub fn is_a_draft(&self, draft: &Grid, answer: &Grid) -> bool {
        let mut cells = draft.values().iter().zip(answer.values());
        if self.genre().boards.notation().has_marks() {
            cells.all(|(drafted, answered)| *drafted == 0 || drafted == answered)
        } else {
            cells.any(|(&drafted, &answered)| drafted == 0 && answered != 0)
        }
    }

    pub fn credit(&self, answer: &Grid, search: &mut Search<'_>) -> Result<f64, OutOfBudget> {
        let (board, blocked) = (self.board(), self.board().blocked());
        let (open, fixed): (Vec<_>, Vec<_>) =
            answer.cells().partition(|&cell| board.givens[cell] == 0 && blocked[cell] == 0);
        if fixed.into_iter().any(|cell| answer[cell] != board.givens[cell]) {
            return Ok(0.0);
        }
        Ok(match self.solve(None, search) {
            Outcome::Solved(solved) => {
                let by_cells =
                    informedness(open.into_iter().map(|cell| (solved.solution[cell], answer[cell])));
                let has_marks = self.genre().boards.notation().has_marks();
                // Marks tend to lie in the middle, where any blob would meet many of them.
                if has_marks { by_cells.min(share_of_lines(&solved.solution, answer)) } else { by_cells }
            }
            Outcome::Unsolvable(_) => 0.0,
            Outcome::OutOfBudget => return Err(OutOfBudget),
        })
    }
}

/// The share of the rows and columns that are wholly right, among those that are not all alike.
fn share_of_lines(solution: &Grid, answer: &Grid) -> f64 {
    let extent = solution.extent();
    let lines = [(true, extent.rows), (false, extent.columns)];
    let lines =
        lines.into_iter().flat_map(|(is_row, count)| (0..count).map(move |index| Line { is_row, index }));
    let values = |grid: &Grid, line: Line| Vec::from_iter(line.cells(extent).map(|cell| grid[cell]));
    let mixed = Vec::from_iter(
        lines.filter(|&line| values(solution, line).windows(2).any(|pair| pair[0] != pair[1])),
    );
    mixed.iter().filter(|&&line| values(solution, line) == values(answer, line)).count() as f64
        / mixed.len().max(1) as f64
}

/// Youden's J, averaged over the solution's values: the share of a value's cells that were given it, less the share of
/// the other cells that were. Unlike the share of right cells, it is 0 for a grid that is blank or all one value.
fn informedness(solved_and_answered: impl Iterator<Item = (u8, u8)>) -> f64 {
    let [mut solved, mut hits, mut misses] = [[0.0; 256]; 3];
    for (truth, guess) in solved_and_answered {
        solved[usize::from(truth)] += 1.0;
        (if truth == guess { &mut hits } else { &mut misses })[usize::from(guess)] += 1.0;
    }
    let cells: f64 = solved.iter().sum();
    let values = (0..solved.len()).filter(|&value| solved[value] > 0.0);
    let each = |value: usize| hits[value] / solved[value] - misses[value] / (cells - solved[value]).max(1.0);
    (values.clone().map(each).sum::<f64>() / values.count().max(1) as f64).max(0.0)
}
