//! The fewest turns, with proof.

use unriddle_core::{Clock, OutOfBudget, Progress};

use super::short::BoundedSolution;
use crate::pieces::Pieces;
use crate::search::{Bounds, Resolution, Source, exact};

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
        // The largest table is used as soon as any is, if it has been built.
        let largest = Resolution::within(memory).filter(|_| length >= WORTH_A_TABLE[0]);
        let source = if length < WORTH_A_TABLE[1] { Source::Cache } else { Source::Building };
        let mut bounds = Bounds::new(largest, source, clock)?;
        if !bounds.has_large_table() {
            bounds = Bounds::new(largest.and(Some(Resolution::PLAIN)), Source::Building, clock)?;
        }
        clock.budget.report(Progress::Deepening { length });
        match exact::shortest(pieces, length as u8..length as u8 + 1, bounds, clock)? {
            Some(turns) => found.turns = turns,
            None => found.lower_bound += 1,
        }
    }
    Ok(())
}
