//! Asks a kind's solver about readings, within a limit on the work in all.

use std::collections::HashMap;

use unriddle_core::{Enumerate, Error, Search};

use crate::Proof;

/// Limits a search by work rather than by time, so that a picture reads the same on every machine.
/// A reading with one fault costs 1, and one that has to be solved costs more.
const MOST_EFFORT: usize = 1500;
const SOLVING: usize = 25;

type Build<'a, P> = Box<dyn Fn(&[u8]) -> Result<P, Error> + 'a>;

/// A reading is a value for each place, and 0 where nothing is printed.
pub(super) struct Verifier<'a, P> {
    build: Build<'a, P>,
    known: HashMap<Vec<u8>, Proof>,
    effort: usize,
    /// What is left of the solver's ticks.
    ticks: u64,
}

impl<'a, P: Enumerate> Verifier<'a, P> {
    pub fn new(build: impl Fn(&[u8]) -> Result<P, Error> + 'a, ticks: u64) -> Self {
        Self { build: Box::new(build), known: HashMap::new(), effort: 0, ticks }
    }

    pub fn is_spent(&self) -> bool {
        self.effort >= MOST_EFFORT || self.ticks == 0
    }

    pub fn proof(&mut self, reading: &[u8], search: &mut Search<'_>) -> Result<Proof, Error> {
        if let Some(&known) = self.known.get(reading) {
            return Ok(known);
        }
        let (proof, effort) = match (self.build)(reading) {
            Ok(_) if self.ticks == 0 => (Proof::Undecided, 0),
            Ok(puzzle) => {
                let (before, proof) = (search.ticks(), Proof::of(&puzzle, self.ticks, search)?);
                self.ticks = self.ticks.saturating_sub(search.ticks() - before);
                (proof, SOLVING)
            }
            // A reading with many faults is far from any puzzle, and so are its neighbours.
            Err(error) => (Proof::Improper, error.faults().len().pow(2)),
        };
        self.effort += effort;
        self.known.insert(reading.to_vec(), proof);
        Ok(proof)
    }
}
