//! Looks among the readings of a board's print for the likeliest that is a proper puzzle.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use unriddle_core::{Error, IndirectSort, Search};

use super::rules::Proof;
use super::verifier::Verifier;

/// A reading that is this many times less likely than the best is an invention, however well it solves.
const LEAST_RELATIVE_ODDS: f32 = 1e-4;
/// A cell is in doubt if a reading that differs there is also proper, and at least this likely by comparison.
const RIVAL: f32 = 0.02;

/// For each site, the probability of each of its options. Those of a cell are no print, and each value.
#[derive(Clone)]
pub(super) struct SiteOdds(pub Vec<Vec<f32>>);

#[derive(Clone, Copy)]
struct Change {
    index: usize,
    value: u8,
    cost: u32,
}

/// Odds as a whole number that adds where they multiply.
pub(super) fn cost_of(relative_odds: f32) -> u32 {
    (-1000.0 * relative_odds.ln()) as u32
}

impl SiteOdds {
    pub fn likeliest(&self) -> Vec<u8> {
        self.0.iter().map(|odds| unriddle_raster::stats::argmax(odds.iter().copied()) as u8).collect()
    }

    /// The single changes to a reading that are at least this likely by comparison, the cheapest first.
    fn changes(&self, reading: &[u8], least: f32) -> Vec<Change> {
        let mut changes = Vec::new();
        for (index, (odds, &taken)) in self.0.iter().zip(reading).enumerate() {
            let relative = (0..).zip(odds).map(|(value, other)| (value, other / odds[usize::from(taken)]));
            let likely = relative.filter(|&(value, odds)| value != taken && odds >= least);
            changes.extend(likely.map(|(value, odds)| Change { index, value, cost: cost_of(odds) }));
        }
        changes.indirect_sort_by_key(|change| change.cost);
        changes
    }

    /// Tries readings in falling order of likelihood, up to a cost. Gives the first proper one.
    pub fn likeliest_proper(
        &self,
        dearest: u32,
        verifier: &mut Verifier<'_>,
        search: &mut Search<'_>,
    ) -> Result<Option<Vec<u8>>, Error> {
        let (likeliest, dearest) = (self.likeliest(), dearest.min(cost_of(LEAST_RELATIVE_ODDS)));
        let changes = self.changes(&likeliest, LEAST_RELATIVE_ODDS);
        // A set of changes leads to two dearer ones: with the next change added, or in place of its last.
        // That reaches every set once.
        let mut sets = BinaryHeap::from([(Reverse(0), Vec::<usize>::new())]);
        while !verifier.is_spent() {
            let Some((Reverse(cost), set)) = sets.pop().filter(|(cost, _)| cost.0 <= dearest) else { break };
            let mut reading = likeliest.clone();
            set.iter()
                .rev()
                .map(|&change| changes[change])
                .for_each(|change| reading[change.index] = change.value);
            if verifier.proof(&reading, search)? == Proof::Unique {
                return Ok(Some(reading));
            }
            let next = set.last().map_or(0, |last| last + 1);
            if let Some(change) = changes.get(next) {
                sets.push((Reverse(cost + change.cost), [&set[..], &[next]].concat()));
                if let Some((&last, rest)) = set.split_last() {
                    sets.push((Reverse(cost + change.cost - changes[last].cost), [rest, &[next]].concat()));
                }
            }
        }
        Ok(None)
    }

    /// Rules out, one by one, the options that break a rule where another at their site breaks none.
    ///
    /// Several misread clues are too many to find by trying every set of changes.
    pub fn without_faults(mut self, verifier: &Verifier<'_>) -> Self {
        const MOST_TRIES: usize = 200;
        let (mut reading, mut tries) = (self.likeliest(), MOST_TRIES);
        let mut faults = verifier.faults(&reading);
        for Change { index, value, .. } in self.changes(&reading, LEAST_RELATIVE_ODDS) {
            // The search finds the last by itself, and better.
            if faults < 2 || tries == 0 {
                break;
            }
            let before = std::mem::replace(&mut reading[index], value);
            match verifier.faults(&reading) {
                fewer if fewer < faults => (faults, self.0[index][usize::from(before)]) = (fewer, 0.0),
                _ => reading[index] = before,
            }
            tries -= 1;
        }
        self
    }

    /// The places where a proper reading has a proper rival. One solution does not prove a reading right.
    pub fn disputed(
        &self,
        reading: &[u8],
        verifier: &mut Verifier<'_>,
        search: &mut Search<'_>,
    ) -> Result<Vec<usize>, Error> {
        let mut disputed = Vec::new();
        for Change { index, value, .. } in self.changes(reading, RIVAL) {
            let mut rival = reading.to_vec();
            rival[index] = value;
            let is_open = !disputed.contains(&index) && (verifier.board)(&rival) != (verifier.board)(reading);
            if is_open && verifier.proof(&rival, search)? != Proof::Improper {
                disputed.push(index);
            }
        }
        Ok(disputed)
    }

    /// The places that are likeliest to be misread, when something must be. Each has a rival with at `least` these odds.
    pub fn weakest(&self, reading: &[u8], least: f32) -> Vec<usize> {
        const MOST: usize = 8;
        self.changes(reading, least).iter().take(MOST).map(|change| change.index).collect()
    }
}
