//! A [`Logic`] made of *probes*: each is one technique aimed at one part of the grid, such as "crowding, in row 3".
//!
//! A probe can be run again on any state. So a what-if is only a supposition and a list of probes, which is cut down
//! by leaving probes out for as long as the contradiction still comes.

mod ladder;
mod memo;
mod narrate;
mod proof;
mod refutable;
mod rulebook;
mod trial;
mod watchers;
mod what_if;

use std::cell::OnceCell;

pub use ladder::Ladder;
pub use memo::Memo;
use proof::Move;
pub use proof::{DEEP_WHAT_IF, Deduction, LONG_WHAT_IF, WHAT_IF};
pub use rulebook::{Finding, RatedProbe, Rulebook};
use unriddle_core::reasoning::{Attempt, Rating, Technique};
use unriddle_core::{OutOfBudget, ProofLine, Search};
pub use watchers::each_unit;

pub use crate::tier::{Tier, Tiers};
use crate::tutor::{Claim, Logic, Rationale, StepLimit};

impl<R: Rulebook> Logic for Ladder<R> {
    type State = R::State;
    type Deduction = Deduction;

    fn start(&self, attempt: &Attempt) -> R::State {
        self.rules.start(attempt)
    }

    fn position(&self, state: &R::State) -> Attempt {
        self.rules.position(state)
    }

    fn left(&self, state: &R::State) -> usize {
        self.rules.left(state)
    }

    fn easiest(
        &mut self,
        state: &R::State,
        limit: StepLimit,
        search: &mut Search<'_>,
    ) -> Result<Option<Deduction>, OutOfBudget> {
        self.wake_probes(state);
        let (mut best, mut below) = (None, limit.below);
        // The first few probes cost less than a prefilter.
        let (tiers, named) = (Tiers::new(Tier::Hard, Tier::Never), OnceCell::new());
        let sorted_keys = || {
            let mut keys = Vec::new();
            self.rules.prefilter(state, u128::MAX, tiers, |key| keys.push(key));
            keys.sort_unstable();
            keys
        };
        let may_find = |rated: &RatedProbe<R::Probe>| {
            let is_named = |key| named.get_or_init(sorted_keys).binary_search(&key).is_ok();
            !tiers.has(rated.tier) || self.rules.key(&rated.probe).is_none_or(is_named)
        };
        for (index, rated) in self.probes.iter().enumerate() {
            if rated.rating >= below {
                break;
            }
            if self.is_quiet(index) {
                continue;
            }
            search.tick()?;
            let finds = may_find(rated) && matches!(self.rules.find(rated.probe, state), Finding::Change(_));
            if let Some((_, are_quiet)) = &mut self.quiet {
                are_quiet[index] = !finds;
            }
            if finds
                && let rating = self.rating(rated, state)
                && rating < below
            {
                (best, below) = (
                    Some(Deduction { step: Move::Probe(index), technique: rated.technique, rating }),
                    rating,
                );
            }
        }
        let best = self.easiest_what_if(state, below, search)?.or(best);
        self.peak = best.iter().fold(self.peak, |peak, deduction| peak.max(deduction.rating));
        Ok(best)
    }

    fn available(
        &mut self,
        state: &R::State,
        _: bool,
        search: &mut Search<'_>,
    ) -> Result<Vec<Deduction>, OutOfBudget> {
        let mut all = Vec::new();
        for (index, rated) in self.probes.iter().enumerate().filter(|(_, rated)| rated.tier != Tier::Routine)
        {
            search.tick()?;
            if let Finding::Change(_) = self.rules.find(rated.probe, state) {
                let rating = self.rating(rated, state);
                all.push(Deduction { step: Move::Probe(index), technique: rated.technique, rating });
            }
        }
        Ok(all)
    }

    fn rate(&self, deduction: &Deduction) -> (&'static Technique, Rating) {
        (deduction.technique, deduction.rating)
    }

    fn is_routine(&self, deduction: &Deduction) -> bool {
        matches!(deduction.step, Move::Probe(index) if self.probes[index].tier == Tier::Routine)
    }

    fn apply(&self, deduction: &Deduction, state: &mut R::State) -> bool {
        // With less known, a probe may still work, but as a harder step than was promised.
        let is_as_rated = match deduction.step {
            Move::Probe(index) => self.rating(&self.probes[index], state) <= deduction.rating,
            Move::WhatIf(_) => true,
        };
        is_as_rated && self.make(&deduction.step, state) == Some(true)
    }

    fn tell(&self, deduction: &Deduction, state: &R::State) -> Rationale {
        match &deduction.step {
            Move::Probe(index) => self.rules.tell(self.probes[*index].probe, state),
            Move::WhatIf(proof) => self.tell_what_if(proof, state),
        }
    }

    fn follows(&self, deduction: &Deduction, state: &R::State, claim: Claim) -> bool {
        self.audit(&deduction.step, state, Some(claim))
    }

    fn refute(
        &mut self,
        state: &R::State,
        claim: Claim,
        search: &mut Search<'_>,
    ) -> Result<Vec<ProofLine>, OutOfBudget> {
        Ok(self.tell_what_if(&self.disprove(state, claim, search)?, state).proof)
    }
}
