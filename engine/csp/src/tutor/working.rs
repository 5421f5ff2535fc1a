//! The techniques that a puzzle needs, and the step at which people get stuck.

use unriddle_core::reasoning::{Attempt, HardestStep, Rating, Working};
use unriddle_core::{Error, Search};

use super::stepper::{PendingStep, Stepper};
use super::{GridTutor, Logic};

/// How many equally hard steps are compared. A large puzzle has thousands.
const MOST_COMPARED: usize = 12;

impl<L: Logic> GridTutor<'_, L> {
    /// For a puzzle with one solution.
    pub(super) fn work_through(&self, search: &mut Search<'_>) -> Result<Working, Error> {
        let mut stepper = Stepper::new(self, &Attempt::blank(self.board.extent()), true);
        let (start, mut steps, mut techniques) = (stepper.state.clone(), Vec::new(), Vec::new());
        while let Some(pending) = stepper.next(search)? {
            let (technique, _) = stepper.rate(&pending);
            if !techniques.contains(&technique) {
                techniques.push(technique);
            }
            stepper.advance(&pending);
            steps.push(pending);
        }
        stepper.state = start.clone();
        let Some(index) = hardest(&mut stepper, &steps, search)? else {
            return Ok(Working { techniques, hardest: None });
        };
        stepper.state = start;
        steps[..index].iter().for_each(|earlier| _ = stepper.advance(earlier));
        let (left, before) = (stepper.left(), stepper.position().entries);
        let taken = stepper.take(&steps[index]);
        let mut later = steps[index + 1..].iter();
        while stepper.left() == left && later.next().is_some_and(|step| stepper.advance(step)) {}
        let after = stepper.position().entries;
        let filled = after.cells().find(|&cell| before[cell] == 0 && after[cell] != 0);
        let hardest = HardestStep { step: taken.step, technique: taken.technique, left, filled };
        Ok(Working { techniques, hardest: Some(hardest) })
    }
}

/// Of the steps with the highest rating, the one that is taken when the fewest others could be. In the second half
/// of a puzzle there are few only because little is left, and nobody is stuck before they start.
fn hardest<L: Logic>(
    stepper: &mut Stepper<'_, '_, L>,
    steps: &[PendingStep<L::Deduction>],
    search: &mut Search<'_>,
) -> Result<Option<usize>, Error> {
    let rating = |step| (!stepper.is_routine(step)).then(|| stepper.rate(step).1);
    let ratings: Vec<Option<Rating>> = steps.iter().map(rating).collect();
    let Some(highest) = ratings.iter().copied().max().flatten() else { return Ok(None) };
    let mut equals: Vec<usize> = (0..steps.len()).filter(|&index| ratings[index] == Some(highest)).collect();
    if equals.len() > 1 {
        equals.retain(|&index| index > 0);
    }
    let (whole, mut taken, mut narrowest) = (stepper.left(), 0, (usize::MAX, equals[0]));
    for &index in equals.iter().step_by(equals.len().div_ceil(MOST_COMPARED)).filter(|_| equals.len() > 1) {
        steps[taken..index].iter().for_each(|earlier| _ = stepper.advance(earlier));
        taken = index;
        if 2 * stepper.left() < whole {
            break;
        }
        let at_hand = stepper.logic.available(&stepper.state, true, search)?;
        let count = at_hand.iter().filter(|other| stepper.logic.rate(other).1 <= highest).count();
        if count < narrowest.0 {
            narrowest = (count, index);
        }
    }
    Ok(Some(narrowest.1))
}
