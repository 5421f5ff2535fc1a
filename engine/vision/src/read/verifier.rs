//! Asks a genre's solver about readings, within a limit on the work in all.

use std::collections::BTreeMap;

use unriddle_core::{Error, Search};
use unriddle_grid::{Board, ClueKind};

use super::rules::{Proof, Rules};

/// Limits a search by work rather than by time, so that a picture reads the same on every machine.
/// A reading with one fault costs 1, and one that has to be solved costs more.
const MOST_EFFORT: usize = 1500;
const SOLVING: usize = 25;
const TICKS: u64 = 100_000;

/// A reading says which option is taken at each site. `board` makes the board that it stands for.
pub(super) struct Verifier<'a> {
    rules: &'a Rules,
    pub board: &'a dyn Fn(&[u8]) -> Board,
    known: BTreeMap<Board, Proof>,
    effort: usize,
    /// How many of the solver's ticks have gone.
    ticks: u64,
    most_ticks: u64,
}

impl<'a> Verifier<'a> {
    pub fn new(rules: &'a Rules, size: usize, board: &'a dyn Fn(&[u8]) -> Board) -> Self {
        // Where clues look along lines, a tick takes longer the longer a line is.
        let most_ticks =
            if rules.kind.has(ClueKind::Margin) { 4 * TICKS / size.pow(2) as u64 } else { TICKS };
        Self { rules, board, known: BTreeMap::new(), effort: 0, ticks: 0, most_ticks }
    }

    pub fn is_spent(&self) -> bool {
        self.effort >= MOST_EFFORT || self.ticks >= self.most_ticks
    }

    /// How many rules a reading breaks before it is even solved.
    pub fn faults(&self, reading: &[u8]) -> usize {
        (self.rules.build)((self.board)(reading)).err().map_or(0, |error| error.faults().len())
    }

    pub fn proof(&mut self, reading: &[u8], search: &mut Search<'_>) -> Result<Proof, Error> {
        let board = (self.board)(reading);
        if let Some(&known) = self.known.get(&board) {
            self.effort += 1;
            return Ok(known);
        }
        let (proof, effort) = match (self.rules.build)(board.clone()) {
            Ok(_) if self.ticks >= self.most_ticks => (Proof::Undecided, 0),
            Ok(puzzle) => {
                let (before, proof) =
                    (search.ticks(), Proof::of(&*puzzle, self.most_ticks - self.ticks, search)?);
                self.ticks += search.ticks() - before;
                (proof, SOLVING)
            }
            // A reading with many faults is far from any puzzle, and so are its neighbours.
            Err(error) => (Proof::Improper, error.faults().len().pow(2)),
        };
        self.effort += effort;
        self.known.insert(board, proof);
        Ok(proof)
    }
}
