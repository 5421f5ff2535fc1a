//! The ladder of any genre whose rows and columns hold each number once: singles, subsets and fish, the genre's
//! constraints and named techniques, and what-ifs.

mod rulebook;
mod saturation;
mod sets;

use rulebook::LatinRulebook;
pub use saturation::Saturation;
use unriddle_core::reasoning::{Style, Tutor};
use unriddle_grid::Board;

use crate::GridPuzzle;
use crate::probing::Ladder;
use crate::tutor::GridTutor;

/// The tutor that such a genre gets from its description, for a puzzle and the board that it keeps.
pub fn tutor<'a>(puzzle: &'a dyn GridPuzzle, board: &'a Board, style: &'a Style) -> Box<dyn Tutor + 'a> {
    Box::new(GridTutor::new(puzzle, style, move || {
        Ladder::new(LatinRulebook::new(puzzle.genre(), board, style))
    }))
}
