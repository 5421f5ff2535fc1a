//! Reaching ratings that chance seldom gives, by keeping the small changes that make the solver work harder.

use unriddle_core::reasoning::Explain;
use unriddle_core::{OutOfBudget, Outcome, Search, Uniqueness};

use super::{Fit, Target};

/// How far a puzzle has come. Grading costs as much as many solves, so it waits until the effort has grown.
#[derive(Default)]
pub struct Climb {
    /// The ticks that it takes to solve the puzzle as it stands.
    effort: u64,
    /// The same when it was last graded.
    graded: u64,
}

impl Climb {
    /// Judges a changed puzzle that has a solution. `None` means that the change should be undone.
    pub fn step(
        &mut self,
        puzzle: &impl Explain,
        target: &Target,
        search: &mut Search<'_>,
    ) -> Result<Option<Fit>, OutOfBudget> {
        let start = search.ticks();
        let Outcome::Solved(solved) = puzzle.solve_with(&Default::default(), search) else {
            return Err(OutOfBudget);
        };
        let effort = search.ticks() - start;
        match solved.uniqueness {
            // A little ground may be lost, or the climb would end on the first small peak.
            Uniqueness::Unique if effort >= self.effort - self.effort / 16 => self.effort = effort,
            Uniqueness::Unique | Uniqueness::Multiple { .. } => return Ok(None),
            _ => return Err(OutOfBudget),
        }
        if effort <= self.graded + self.graded / 4 {
            return Ok(Some(Fit::TooEasy));
        }
        self.graded = effort;
        target.fit(puzzle, search).map(Some)
    }
}
