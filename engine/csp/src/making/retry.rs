//! Trying again until a puzzle meets its order.

use unriddle_core::reasoning::Difficulty;
use unriddle_core::{Code, Error, OutOfBudget, Parsed, Search};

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
        Code::Infeasible
            .error(format!("a long search found no {}, so that is rare or impossible", wanted()))
            .with_advice("ask for less, or for another size")
    })?;
    let mut parsed = Parsed::from(puzzle);
    parsed.rating = difficulty.map(|difficulty| difficulty.rating);
    Ok(parsed)
}
