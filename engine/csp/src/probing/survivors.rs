//! Setting aside the suppositions that lead to no contradiction, however far they are followed.
//!
//! Most are like that, and stay so for many steps. So all that follows from each is kept, and a new step costs only
//! its own consequences there. Whatever follows from a survivor survives too, and need not be tried at all.

use unriddle_core::{OutOfBudget, Search};

use super::trial::TICKS_TO_ALERT;
use super::{Ladder, Move, Rulebook, Tiers, Within};
use crate::tutor::Claim;

/// What came of a supposition when it was last followed to its end.
#[derive(Clone, Default)]
pub(super) enum Fate<S> {
    #[default]
    Unknown,
    /// No contradiction, but this state.
    Survived(S),
    Doomed,
}

impl<R: Rulebook> Ladder<R> {
    /// The suppositions that lead to a contradiction, by some of the probes.
    pub(super) fn doomed(
        &mut self,
        state: &R::State,
        within: Within,
        search: &mut Search<'_>,
    ) -> Result<Vec<Claim>, OutOfBudget> {
        let (tier, mut doomed) = (usize::from(within == Within::Hard), Vec::new());
        let (mut fates, claims) = (std::mem::take(&mut self.fates[tier]), self.rules.suppositions(state));
        let count = claims.iter().map(|&claim| self.rules.number(claim) + 1).fold(fates.len(), usize::max);
        fates.resize(count, Fate::Unknown);
        let mut is_implied = vec![false; count];
        for claim in claims {
            let number = self.rules.number(claim);
            if is_implied[number] {
                continue;
            }
            let end = match std::mem::replace(&mut fates[number], Fate::Doomed) {
                Fate::Doomed => None,
                Fate::Survived(end) => self.resumed(&end, &end, state, within, search)?,
                Fate::Unknown => match self.fates[0].get(number) {
                    Some(Fate::Doomed) => None,
                    // The simple probes need not start again.
                    Some(Fate::Survived(end)) => self.resumed(end, state, state, within, search)?,
                    _ => {
                        let trial = self.suppose(state, claim);
                        self.settled(trial.state, [trial.touched; 2], within, search)?
                    }
                },
            };
            if let Some(end) = end {
                self.rules.implied(state, &end).for_each(|number| is_implied[number] = true);
                fates[number] = Fate::Survived(end);
            } else {
                doomed.push(claim);
            }
        }
        self.fates[tier] = fates;
        Ok(doomed)
    }

    /// All that follows in a later state from an earlier end. `seen` is what the hard probes last had to go on.
    fn resumed(
        &self,
        end: &R::State,
        seen: &R::State,
        state: &R::State,
        within: Within,
        search: &mut Search<'_>,
    ) -> Result<Option<R::State>, OutOfBudget> {
        let Some(merged) = self.rules.merged(end, state) else { return Ok(None) };
        let for_simple = self.rules.touched(end, &merged);
        let for_hard = if within == Within::Hard { self.rules.touched(seen, &merged) } else { 0 };
        self.settled(merged, [for_simple, for_hard], within, search)
    }

    /// All that follows in a state where some units have changed for each tier, or `None` for a contradiction. Hard
    /// probes wait until the simple ones are done.
    fn settled(
        &self,
        mut state: R::State,
        [mut for_simple, mut for_hard]: [u128; 2],
        within: Within,
        search: &mut Search<'_>,
    ) -> Result<Option<R::State>, OutOfBudget> {
        loop {
            let alerted = if for_simple != 0 {
                self.alerted(
                    &state,
                    std::mem::take(&mut for_simple),
                    Tiers::new(Within::Routine, Within::Simple),
                )
            } else if for_hard != 0 && within == Within::Hard {
                self.alerted(&state, std::mem::take(&mut for_hard), Tiers::new(Within::Hard, Within::Hard))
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
