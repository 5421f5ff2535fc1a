//! The next step from a player's position, disclosed in stages.

use unriddle_core::reasoning::{Attempt, Hint, Level, Review, Verdict};
use unriddle_core::wording::{counted, number_word};
use unriddle_core::{Action, Cell, Error, OutOfBudget, Place, Reason, Search, Step};

use super::stepper::{PendingStep, Stepper, TakenStep};
use super::{Effects, GridTutor, Logic, Rationale};

/// For a player who keeps candidates, the work spent on learning which step leads to a placement.
const LOOK_AHEAD_TICKS: u64 = 50_000;
/// After this much work on one hint, its later steps need not be the very easiest.
const UNHURRIED_TICKS: u64 = 30_000;

impl<L: Logic> GridTutor<'_, L> {
    pub(super) fn advise(
        &self,
        attempt: &Attempt,
        level: Level,
        search: &mut Search<'_>,
    ) -> Result<Hint, Error> {
        let mut judged = self.judge(attempt, level == Level::Deduction, search)?;
        if judged.review.verdict != Verdict::OnTrack {
            if level == Level::Where {
                self.hide_mistakes(&mut judged.review, attempt);
            }
            return Ok(Hint::new(judged.review, Vec::new()));
        }
        let mut stepper = Stepper::new(self, &judged.sound, judged.is_unique);
        let mut taken = self.next_steps(&mut stepper, &judged.sound, search)?;
        let steps = match level {
            Level::Deduction => taken.into_iter().map(|taken| taken.step).collect(),
            _ => vec![self.partial(taken.remove(0), &taken, level, attempt)],
        };
        Ok(Hint::new(judged.review, steps))
    }

    /// The steps up to the first that the player can write down, without any that lead nowhere.
    fn next_steps(
        &self,
        stepper: &mut Stepper<'_, '_, L>,
        attempt: &Attempt,
        search: &mut Search<'_>,
    ) -> Result<Vec<TakenStep>, Error> {
        let has_note = |cell: Cell| attempt.candidates(cell).is_some();
        let keeps_notes = attempt.entries.cells().any(has_note);
        // Somebody who has crossed out one cell can cross out any.
        let can_record = |row, column| {
            if self.phrasing.sign.is_some() { keeps_notes } else { has_note(Cell::new(row, column)) }
        };

        let start = stepper.state.clone();
        let mut path =
            path_to_a_placement(stepper, keeps_notes.then_some(LOOK_AHEAD_TICKS), search)?.into_iter();
        stepper.state = start;

        let mut steps = Vec::new();
        while let Some(pending) =
            path.next().map_or_else(|| stepper.next(search), |pending| Ok(Some(pending)))?
        {
            if stepper.is_routine(&pending) {
                stepper.advance(&pending);
                continue;
            }
            let taken = stepper.take(&pending);
            let is_last = !taken.step.places.is_empty()
                || taken.step.eliminates.iter().any(|&[row, column, _]| can_record(row, column));
            steps.push(taken);
            if is_last {
                break;
            }
        }
        Ok(steps)
    }

    /// A step with only its place, or its place and its technique.
    fn partial(
        &self,
        TakenStep { step, technique, rationale }: TakenStep,
        further: &[TakenStep],
        level: Level,
        attempt: &Attempt,
    ) -> Step {
        let mut text = format!("Look at {}.", rationale.look);
        if level == Level::Technique {
            text += &format!(
                " The technique: {}. {}",
                technique.name,
                technique.idea.replace("star", self.phrasing.noun())
            );
            if let Some(hardest) = further.iter().max_by_key(|taken| taken.step.rating) {
                let steps = if further.len() == 1 { "more step leads" } else { "more steps lead" };
                text += &format!(
                    " From there, {} {steps} to a {}.",
                    number_word(further.len()),
                    self.phrasing.noun()
                );
                if hardest.step.rating > step.rating {
                    let TakenStep { technique: other, rationale, .. } = hardest;
                    let name = if other.name == technique.name {
                        String::new()
                    } else {
                        format!(" ({})", other.name)
                    };
                    text += &format!(" For the hardest{name}, look at {}.", rationale.look);
                }
            }
        }
        let mut partial = Step::new(Action::Infer, 0, Reason::new(technique.name, text));
        (partial.action, partial.rating) = (step.action, step.rating);
        partial.premises = rationale.area.iter().copied().map(Place::from).collect();
        partial.scene = self.outlined(attempt, rationale.area);
        partial
    }

    /// Says only in which row the first mistake is.
    fn hide_mistakes(&self, review: &mut Review, attempt: &Attempt) {
        let Some(row) = review.mistakes.first().map(|mistake| mistake.cell.row) else { return };
        review.summary = match review.mistakes.len() {
            1 => format!("There is a mistake in row {}.", row + 1),
            count => format!("There are {}. The first is in row {}.", counted(count, "mistake"), row + 1),
        };
        review.mistakes.clear();
        review.scene = self
            .outlined(attempt, (0..self.board.givens.size()).map(|column| Cell::new(row, column)).collect());
    }

    fn outlined(&self, attempt: &Attempt, area: Vec<Cell>) -> Option<unriddle_scene::Scene> {
        self.picture(
            attempt,
            &Rationale { area, shows_candidates: true, ..Rationale::default() },
            &Effects::default(),
        )
    }
}

/// The easiest steps up to the next placement, less those that it does not need. If that takes more than `most`
/// ticks, it is the steps so far, which include one that is worth telling.
fn path_to_a_placement<L: Logic>(
    stepper: &mut Stepper<'_, '_, L>,
    most: Option<u64>,
    search: &mut Search<'_>,
) -> Result<Vec<PendingStep<L::Deduction>>, Error> {
    let (left, mut path, mut states) = (stepper.left(), Vec::new(), Vec::new());
    let start = search.ticks();
    while stepper.left() == left {
        let next = match most.filter(|_| path.iter().any(|pending| !stepper.is_routine(pending))) {
            Some(most) => {
                let ticks = most.saturating_sub(search.ticks() - start);
                search.within(ticks, |search| stepper.next(search).map_err(|_| OutOfBudget))?.flatten()
            }
            None => stepper.next(search)?,
        };
        let Some(pending) = next else { return Ok(path) };
        states.push(stepper.state.clone());
        stepper.advance(&pending);
        path.push(pending);
        if search.ticks() - start > UNHURRIED_TICKS {
            stepper.logic.hurry();
        }
    }
    for (index, state) in states.into_iter().enumerate().rev().skip(1) {
        search.spend(path.len() - index)?;
        stepper.state = state;
        if !stepper.is_routine(&path[index])
            && path[index + 1..].iter().all(|pending| stepper.advance(pending))
            && stepper.left() < left
        {
            path.remove(index);
        }
    }
    Ok(path)
}
