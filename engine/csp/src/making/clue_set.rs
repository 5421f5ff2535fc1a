//! What digging needs of a kind of puzzle.

use unriddle_core::reasoning::{Explain, Rating};
use unriddle_core::{Extent, OutOfBudget, Random, Search};

use super::{Fit, Target};

/// What a puzzle must pass with some clues gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Test {
    /// Techniques rated no higher than this solve it. A quick solver that knows only some of them decides.
    Solved(Rating),
    /// It has one solution.
    Unique,
}

/// A solution, and the clues to it that are still given. Clues are numbered as the cells of a grid.
pub trait ClueSet {
    /// What is being made.
    type Puzzle: Explain;

    /// The size of the grid of clues.
    fn extent(&self) -> Extent;

    /// In which round a clue is tried, or `None` if it stays or there is no such clue.
    fn round(&self, clue: u16) -> Option<u8>;

    /// How many clues stay whatever happens.
    fn fixed(&self) -> usize {
        0
    }

    /// Starts on another solution, with every clue given.
    fn restart(&mut self, random: &mut Random, search: &mut Search<'_>) -> Result<(), OutOfBudget>;

    /// Gives some clues, or takes them away.
    fn set(&mut self, clues: &[u16], are_given: bool);

    /// Whether the puzzle passes a test that it passed before it lost the clues in `gone`.
    fn passes(&mut self, test: Test, gone: &[u16], search: &mut Search<'_>) -> Result<bool, OutOfBudget>;

    /// Whether the quick solver finishes the puzzle with techniques rated no higher than this.
    fn is_within(&mut self, ceiling: Rating, search: &mut Search<'_>) -> Result<bool, OutOfBudget>;

    /// Whether the quick solver does nearly all that those techniques can.
    fn knows(&self, ceiling: Rating) -> bool;

    /// How the puzzle compares with a target, if that is certain without its grade.
    fn quick_fit(&mut self, target: &Target, search: &mut Search<'_>) -> Result<Option<Fit>, OutOfBudget> {
        Ok((!target.is_any() && self.is_within(target.too_easy(), search)?).then_some(Fit::TooEasy))
    }

    /// Whether the puzzle as it stands looks as one of its kind should.
    fn is_acceptable(&self) -> bool {
        true
    }

    /// The puzzle as it stands.
    fn puzzle(&self) -> Self::Puzzle;
}
