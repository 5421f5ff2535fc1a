//! Making grid puzzles to order.
//!
//! A generator steers by a quick solver of its own, but only the tutor's grade decides whether a puzzle meets its
//! [`Target`]. What the solvers and the tutor do therefore shapes the puzzles of a seed, which test vectors pin.

mod climb;
mod clue_set;
mod dig;
mod symmetry;
mod target;

pub use climb::Climb;
pub use clue_set::{ClueSet, Test};
pub use dig::{ClueOptions, dig};
pub use symmetry::Symmetry;
pub use target::{Fit, Target};
use unriddle_core::reasoning::Difficulty;
use unriddle_core::{Error, OutOfBudget, Parsed, Search, facts};

/// A puzzle that meets its order, and its difficulty if that had to be found.
pub type Made<P> = (P, Option<Difficulty>);

/// Repeats an attempt until it gives a puzzle, or refuses after so many ticks. `wanted` names the order.
pub fn persist<P>(
    ticks: u64,
    wanted: impl FnOnce() -> String,
    search: &mut Search<'_>,
    mut attempt: impl FnMut(&mut Search<'_>) -> Result<Option<Made<P>>, OutOfBudget>,
) -> Result<Parsed<P>, Error> {
    let made = search.within(ticks, |search| {
        loop {
            search.tick()?;
            if let Some(made) = attempt(search)? {
                return Ok(made);
            }
        }
    })?;
    let (puzzle, difficulty) = made.ok_or_else(|| {
        Error::new(format!("a long search found no {}, so that is rare or impossible", wanted()))
            .with_advice("ask for less, or for another size")
    })?;
    let mut parsed = Parsed::from(puzzle);
    if let Some(Difficulty { grade, rating, .. }) = difficulty {
        parsed.facts = facts([("grade", grade.to_string().into()), ("rating", rating.value().into())]);
    }
    Ok(parsed)
}
