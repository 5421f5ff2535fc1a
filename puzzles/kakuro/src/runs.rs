//! The runs of a board.

use std::fmt;

use unriddle_core::Cell;
use unriddle_grid::{Board, Sums};
pub use unriddle_grid::{after, following};

/// No run with a sum is longer.
pub const LONGEST: usize = 9;

/// A sum, and the white cells that follow its block. It is displayed as "the 16 across at r2c3", which is that block.
#[derive(Clone, Debug)]
pub struct Run {
    pub block: Cell,
    pub is_across: bool,
    pub sum: usize,
    pub cells: Vec<Cell>,
}

impl Run {
    pub fn direction(&self) -> &'static str {
        if self.is_across { "across" } else { "down" }
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} {} at {}", self.sum, self.direction(), self.block)
    }
}

/// The runs that have a sum, in the order of their blocks. No rule holds for the others.
pub fn of(board: &Board) -> Vec<Run> {
    let (blocked, mut runs) = (board.blocked(), Vec::with_capacity(2 * board.clues.len()));
    for (block, Sums { down, across }) in board.blocks() {
        for (is_across, sum) in [(true, across), (false, down)] {
            runs.extend(sum.map(|sum| Run {
                block,
                is_across,
                sum: sum.into(),
                cells: following(&blocked, block, is_across).collect(),
            }));
        }
    }
    runs
}

/// For each cell in reading order, the places among `runs` of its run across and of its run down.
pub fn through_each_cell(board: &Board, runs: &[Run]) -> Vec<[Option<usize>; 2]> {
    let mut through = vec![[None; 2]; board.extent().area()];
    for (index, run) in runs.iter().enumerate() {
        for &cell in &run.cells {
            through[board.givens.offset(cell)][usize::from(!run.is_across)] = Some(index);
        }
    }
    through
}
