//! A position in which a chosen technique is the next step.

use unriddle_core::reasoning::{Attempt, Level, Technique};
use unriddle_core::{Error, Search};

use super::stepper::{PendingStep, Stepper};
use super::{GridTutor, Logic};

impl<L: Logic> GridTutor<'_, L> {
    /// The first position on the way to the solution from which a hint starts with one of these techniques.
    pub(super) fn position_for(
        &self,
        techniques: &[&Technique],
        search: &mut Search<'_>,
    ) -> Result<Option<Attempt>, Error> {
        let is_unique = self.only_solution(search)?.is_some();
        let mut stepper = Stepper::new(self, &Attempt::blank(self.board.extent()), is_unique);
        while let Some(pending) = stepper.next(search)? {
            let (PendingStep::Deduction(deduction), (technique, _)) = (&pending, stepper.rate(&pending))
            else {
                break;
            };
            let mut names = stepper.logic.general(deduction).into_iter().chain([technique]);
            if names.any(|known| techniques.iter().any(|wanted| wanted.name == known.name)) {
                // A hint passes over a step that its placement does not need.
                let position = self.as_written(stepper.position());
                let hint = self.advise(&position, Level::Deduction, search)?;
                if hint.steps.first().is_some_and(|step| step.technique == technique.name) {
                    return Ok(Some(position));
                }
            }
            stepper.advance(&pending);
        }
        Ok(None)
    }

    /// A player writes no givens, and leaves a cell with only two possibilities blank.
    fn as_written(&self, mut position: Attempt) -> Attempt {
        for cell in self.board.givens.cells() {
            let is_open = position.candidates(cell).is_some_and(|mut values| values.next().is_some());
            if self.board.givens[cell] != 0 || (is_open && !self.phrasing.alphabet.has_notes()) {
                position.clear(cell);
            }
        }
        position
    }
}
