//! The fewest turns, with proof.

use unriddle_core::{Clock, OutOfBudget, Progress};

use super::short::BoundedSolution;
use crate::pieces::Pieces;
use crate::search::{Heuristic, Resolution, exact};

/// The lengths from which the plain large table is worth having, and the largest that fits.
const WORTH_A_TABLE: [usize; 2] = [12, 15];

/// Rules out each length below `limit` in turn, until one has a solution.
pub(super) fn prove(
    pieces: &Pieces,
    found: &mut BoundedSolution,
    limit: usize,
    memory: u64,
    clock: Clock<'_>,
) -> Result<(), OutOfBudget> {
    while found.lower_bound < limit.min(found.turns.len()) {
        let length = found.lower_bound;
        let heuristic = match Resolution::within(memory).filter(|_| length >= WORTH_A_TABLE[0]) {
            Some(most) if length < WORTH_A_TABLE[1] => Heuristic::best_built(most, clock)?,
            resolution => Heuristic::new(resolution, clock)?,
        };
        clock.budget.report(Progress::Deepening { length });
        match exact::shortest(pieces, length as u8..length as u8 + 1, &heuristic, clock)? {
            Some(turns) => found.turns = turns,
            None => found.lower_bound += 1,
        }
    }
    Ok(())
}
