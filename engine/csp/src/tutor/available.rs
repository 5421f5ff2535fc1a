//! Every step that can be taken from a position.

use unriddle_core::reasoning::{Attempt, Hint, Verdict};
use unriddle_core::{Error, IndirectSort, Search};

use super::stepper::{PendingStep, Stepper};
use super::{Claim, Effects, GridTutor, Logic};

impl<L: Logic> GridTutor<'_, L> {
    /// The steps that each add something to the easier ones before them.
    pub(super) fn every_step(&self, attempt: &Attempt, search: &mut Search<'_>) -> Result<Hint, Error> {
        let judged = self.judge(attempt, false, search)?;
        if judged.review.verdict != Verdict::OnTrack {
            return Ok(Hint::new(judged.review, Vec::new()));
        }
        let mut stepper = Stepper::new(self, &judged.sound, judged.is_unique);
        let available = self.steps_at_hand(&mut stepper, judged.is_unique, search)?;
        let (start, before) = (stepper.state.clone(), stepper.position());
        let (mut known, mut steps) = (Vec::<Claim>::new(), Vec::new());
        for pending in available {
            search.tick()?;
            stepper.advance(&pending);
            let effects = Effects::between(&before, &stepper.position(), self.phrasing.alphabet);
            stepper.state = start.clone();
            let is_filled = |claim: Claim| known.iter().any(|it| it.holds && it.cell == claim.cell);
            if effects.claims().any(|claim| !known.contains(&claim) && !is_filled(claim)) {
                known.extend(effects.claims());
                steps.push(stepper.take(&pending).step);
                stepper.state = start.clone();
            }
        }
        Ok(Hint::new(judged.review, steps))
    }

    /// Does the bookkeeping, and then lists the easiest step and those of every pattern, easiest first. They may overlap.
    pub(super) fn steps_at_hand(
        &self,
        stepper: &mut Stepper<'_, '_, L>,
        is_unique: bool,
        search: &mut Search<'_>,
    ) -> Result<Vec<PendingStep<L::Deduction>>, Error> {
        let mut easiest = stepper.next(search)?;
        while let Some(routine) = easiest.take_if(|pending| stepper.is_routine(pending)) {
            stepper.advance(&routine);
            easiest = stepper.next(search)?;
        }
        let patterns = stepper.logic.available(&stepper.state, is_unique, search)?;
        let mut all: Vec<_> =
            easiest.into_iter().chain(patterns.into_iter().map(PendingStep::Deduction)).collect();
        all.indirect_sort_by_key(|pending| stepper.rate(pending).1);
        Ok(all)
    }
}
