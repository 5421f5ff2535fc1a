//! Setting aside the suppositions that lead to no contradiction, however far they are followed.
//!
//! Most are like that, and stay so for many steps. So all that follows from each is kept, and a new step costs only
//! its own consequences there. Whatever follows from a consistent supposition is consistent too, and need not be tried at all.

use unriddle_core::{OutOfBudget, Search};

use super::ladder::TrialEnd;
use super::proof::Move;
use super::trial::TICKS_TO_ALERT;
use super::{Ladder, Rulebook, Tier, Tiers};
use crate::tutor::Claim;

impl<R: Rulebook> Ladder<R> {
    /// The suppositions that lead to a contradiction, by some of the probes.
    pub(super) fn refutable(
        &mut self,
        state: &R::State,
        tier: Tier,
        search: &mut Search<'_>,
    ) -> Result<Vec<Claim>, OutOfBudget> {
        let (level, mut refutable) = (usize::from(tier == Tier::Hard), Vec::new());
        let (mut ends, claims) = (std::mem::take(&mut self.ends[level]), self.rules.suppositions(state));
        let count = claims.iter().map(|&claim| self.rules.number(claim) + 1).fold(ends.len(), usize::max);
        ends.resize(count, TrialEnd::Unknown);
        let mut is_implied = vec![false; count];
        for claim in claims {
            let number = self.rules.number(claim);
            if is_implied[number] {
                continue;
            }
            let end = match std::mem::replace(&mut ends[number], TrialEnd::Refuted) {
                TrialEnd::Refuted => None,
                TrialEnd::Consistent(end) => self.resumed(&end, &end, state, tier, search)?,
                TrialEnd::Unknown => match self.ends[0].get(number) {
                    Some(TrialEnd::Refuted) => None,
                    // The simple probes need not start again.
                    Some(TrialEnd::Consistent(end)) => self.resumed(end, state, state, tier, search)?,
                    _ => {
                        let trial = self.suppose(state, claim);
                        self.settled(trial.state, [trial.touched; 2], tier, search)?
                    }
                },
            };
            if let Some(end) = end {
                self.rules.implied(state, &end).for_each(|number| is_implied[number] = true);
                ends[number] = TrialEnd::Consistent(end);
            } else {
                refutable.push(claim);
            }
        }
        self.ends[level] = ends;
        Ok(refutable)
    }

    /// All that follows in a later state from an earlier end. `seen` is what the hard probes last had to go on.
    fn resumed(
        &self,
        end: &R::State,
        seen: &R::State,
        state: &R::State,
        tier: Tier,
        search: &mut Search<'_>,
    ) -> Result<Option<R::State>, OutOfBudget> {
        let Some(merged) = self.rules.merged(end, state) else { return Ok(None) };
        let for_simple = self.rules.touched(end, &merged);
        let for_hard = if tier == Tier::Hard { self.rules.touched(seen, &merged) } else { 0 };
        self.settled(merged, [for_simple, for_hard], tier, search)
    }

    /// All that follows in a state where some units have changed for each tier, or `None` for a contradiction. Hard
    /// probes wait until the simple ones are done.
    fn settled(
        &self,
        mut state: R::State,
        [mut for_simple, mut for_hard]: [u128; 2],
        tier: Tier,
        search: &mut Search<'_>,
    ) -> Result<Option<R::State>, OutOfBudget> {
        loop {
            let alerted = if for_simple != 0 {
                self.alerted(&state, std::mem::take(&mut for_simple), Tiers::new(Tier::Routine, Tier::Simple))
            } else if for_hard != 0 && tier == Tier::Hard {
                self.alerted(&state, std::mem::take(&mut for_hard), Tiers::new(Tier::Hard, Tier::Hard))
            } else {
                return Ok(Some(state));
            };
            search.spend(TICKS_TO_ALERT + alerted.len())?;
            if !alerted.is_empty() {
                let before = state.clone();
                if alerted.into_iter().any(|(index, _)| self.make(&Move::Probe(index), &mut state).is_none())
                {
                    return Ok(None);
                }
                for_simple = self.rules.touched(&before, &state);
                for_hard |= for_simple;
            }
        }
    }
}
