//! Following one supposition to a contradiction, and cutting that down to the steps that it needs.

use unriddle_core::{OutOfBudget, Search};

use super::proof::{Move, Proof};
use super::{Finding, Ladder, Rulebook, Tier, Tiers};
use crate::tutor::Claim;

/// Of the contradictions that come to light together, how many are traced back for the shortest proof.
const ENDINGS_TRIED: usize = 6;
/// The work of learning which probes to run, beside that of running them.
pub(super) const TICKS_TO_ALERT: usize = 16;

/// A supposition being followed, in rounds. All the probes of a round see the same state, so that the first
/// contradictions to turn up are those with the shortest chain of causes.
pub(super) struct Trial<S> {
    pub state: S,
    pub moves: Vec<Move>,
    /// How many moves there were after each round that made any.
    pub rounds: Vec<usize>,
    /// The units that changed since their probes last ran.
    pub touched: u128,
    /// The probes that found a change in the last round, which has yet to be made.
    firing: Vec<usize>,
}

impl<S> Trial<S> {
    /// Whether a further round could find anything.
    pub fn is_alive(&self) -> bool {
        self.touched != 0 || !self.firing.is_empty()
    }
}

impl<R: Rulebook> Ladder<R> {
    pub(super) fn suppose(&self, before: &R::State, claim: Claim) -> Trial<R::State> {
        let mut state = before.clone();
        self.rules.assume(&mut state, claim);
        Trial {
            touched: self.rules.touched(before, &state),
            state,
            moves: Vec::new(),
            rounds: Vec::new(),
            firing: Vec::new(),
        }
    }

    /// Runs one round, and returns the probes that find a contradiction.
    pub(super) fn round(
        &self,
        trial: &mut Trial<R::State>,
        tier: Tier,
        search: &mut Search<'_>,
    ) -> Result<Vec<usize>, OutOfBudget> {
        if !trial.firing.is_empty() {
            let before = trial.state.clone();
            for index in trial.firing.drain(..) {
                match self.make(&Move::Probe(index), &mut trial.state) {
                    None => return Ok(vec![index]),
                    Some(true) => trial.moves.push(Move::Probe(index)),
                    Some(false) => {}
                }
            }
            trial.rounds.push(trial.moves.len());
            trial.touched = self.rules.touched(&before, &trial.state);
        }
        let tiers = Tiers::new(Tier::Routine, if tier == Tier::Hard { Tier::Covered } else { tier });
        let (alerted, mut endings) =
            (self.alerted(&trial.state, std::mem::take(&mut trial.touched), tiers), Vec::new());
        search.spend(TICKS_TO_ALERT + alerted.len())?;
        for (index, known) in alerted {
            match known.unwrap_or_else(|| self.rules.find(self.probes[index].probe, &trial.state).outline()) {
                Finding::Nothing => {}
                Finding::Change(()) => trial.firing.push(index),
                Finding::Broken => endings.push(index),
            }
        }
        Ok(endings)
    }

    /// Runs rounds until there is a contradiction or nothing more follows, and returns the probes that find one.
    pub(super) fn follow(
        &self,
        trial: &mut Trial<R::State>,
        tier: Tier,
        search: &mut Search<'_>,
    ) -> Result<Vec<usize>, OutOfBudget> {
        let mut endings = Vec::new();
        while endings.is_empty() && trial.is_alive() {
            endings = self.round(trial, tier, search)?;
        }
        Ok(endings)
    }

    /// The fewest of some moves that lead from a supposition to one of `endings`, each of which finds a
    /// contradiction, if that takes no more than `longest` steps. `rounds` is as in a [`Trial`], if they are from one.
    pub(super) fn trimmed(
        &self,
        (before, claim): (&R::State, Claim),
        (moves, rounds): (&[Move], &[usize]),
        endings: &[usize],
        mut longest: usize,
        search: &mut Search<'_>,
    ) -> Result<Option<Proof>, OutOfBudget> {
        if endings.is_empty() {
            return Ok(None);
        }
        let start = self.suppose(before, claim).state;
        let (mut state, mut trail) = (start.clone(), Vec::with_capacity(moves.len()));
        for step in moves {
            let before = state.clone();
            if self.make(step, &mut state) == Some(true) {
                trail.push(TrailEntry { step, touched: self.rules.touched(&before, &state), before });
            }
        }
        let mut fewest = None;
        for &ending in endings.iter().take(ENDINGS_TRIED) {
            let Some(mut moves) = self.needed((&trail, rounds), ending, longest, search)? else { continue };
            let Some(last) = self.replay(&moves, &mut start.clone()) else { continue };
            moves.truncate(last + 1);
            let proof = Proof { claim, moves };
            if proof.length() <= longest {
                longest = proof.length() - 1;
                fewest = Some(proof);
            }
        }
        Ok(fewest)
    }

    /// Goes back from an ending, each time to the last move without which those after it fail, for up to `most`.
    fn needed(
        &self,
        (mut trail, rounds): (&[TrailEntry<'_, R::State>], &[usize]),
        ending: usize,
        most: usize,
        search: &mut Search<'_>,
    ) -> Result<Option<Vec<Move>>, OutOfBudget> {
        let (mut needed, mut watched) = (vec![Move::Probe(ending)], self.probes[ending].watches);
        let mut suspects = Vec::with_capacity(trail.len());
        while needed.len() < most {
            // The moves that may still be added can do no more than as many whole rounds.
            if let Some(&end) = rounds.get(most - needed.len() - 1).filter(|&&end| end < trail.len()) {
                if self.replay(&needed, &mut trail[end].before.clone()).is_none() {
                    return Ok(None);
                }
                trail = &trail[..end];
            }
            suspects.clear();
            suspects.extend((0..trail.len()).filter(|&place| trail[place].touched & watched != 0));
            search.spend(needed.len() * (suspects.len() + 1).ilog2() as usize)?;
            // Probes that find a contradiction find it still when more is known, so halving will do.
            let failing = suspects
                .partition_point(|&place| self.replay(&needed, &mut trail[place].before.clone()).is_none());
            let Some(&place) = suspects[..failing].last() else { break };
            let step = trail[place].step;
            watched |= if let Move::Probe(index) = step { self.probes[*index].watches } else { u128::MAX };
            needed.insert(0, step.clone());
            trail = &trail[..place];
        }
        Ok(Some(needed))
    }
}

/// A move that was made, the state before it, and the units that it changed.
struct TrailEntry<'m, S> {
    step: &'m Move,
    before: S,
    touched: u128,
}
