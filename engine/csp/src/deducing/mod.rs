//! The ladder that a genre gets from its description: its constraints, its named techniques and what-ifs. Where rows
//! and columns hold each number once, it has singles, subsets and fish too.

mod asking;
mod candidates;
mod constraint_probes;
mod latin_rulebook;
mod rulebook;
mod saturation;
mod sets;

use constraint_probes::ConstraintProbes;
pub use latin_rulebook::{Change, ClueProbes, LatinRulebook};
use rulebook::ConstraintRulebook;
pub use saturation::{Saturate, Saturation};
use unriddle_core::reasoning::{Style, Tutor};
use unriddle_grid::{Board, Values};

use crate::GridPuzzle;
use crate::probing::Ladder;
use crate::tutor::GridTutor;

/// The tutor of a puzzle and the board that it keeps.
pub fn tutor<'a>(puzzle: &'a dyn GridPuzzle, board: &'a Board, style: &'a Style) -> Box<dyn Tutor + 'a> {
    let genre = puzzle.genre();
    if matches!(genre.boards.values, Values::Numbers) {
        Box::new(GridTutor::new(puzzle, style, move || {
            Ladder::new(ConstraintProbes::rulebook(genre, board, style))
        }))
    } else {
        Box::new(GridTutor::new(puzzle, style, move || {
            Ladder::of_local_probes(ConstraintRulebook::new(genre, board, style))
        }))
    }
}
