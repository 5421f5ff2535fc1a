//! The next step from a player's position, disclosed in stages.

use unriddle_core::reasoning::{Attempt, Hint, Level, Review, Verdict};
use unriddle_core::wording::{counted, list, number_word};
use unriddle_core::{Action, Cell, Error, OutOfBudget, Place, Reason, Search, Step};
use unriddle_grid::Clue;

use super::stepper::{PendingStep, Stepper, TakenStep};
use super::{Effects, GridTutor, Logic, Rationale};

/// The work spent on learning which steps lead to a placement.
const LOOK_AHEAD_TICKS: u64 = 50_000;
/// A hint has no more steps than this.
const MOST_STEPS: usize = 3;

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

    /// The steps up to the first that the player can write down, but only a few, and none that is seen to lead nowhere.
    fn next_steps(
        &self,
        stepper: &mut Stepper<'_, '_, L>,
        attempt: &Attempt,
        search: &mut Search<'_>,
    ) -> Result<Vec<TakenStep>, Error> {
        // Anybody can cross out a cell, but not everybody keeps candidates.
        let can_record = |row, column| {
            !self.phrasing.alphabet.has_notes() || attempt.candidates(Cell::new(row, column)).is_some()
        };

        let start = stepper.state.clone();
        let mut path = path_to_a_placement(stepper, search)?.into_iter();
        stepper.state = start;

        let mut steps = Vec::new();
        while let Some(pending) =
            path.next().map_or_else(|| stepper.next(search), |pending| Ok(Some(pending)))?
        {
            if stepper.is_routine(&pending) {
                stepper.advance(&pending);
                continue;
            }
            let mut taken = stepper.take(&pending);
            let is_last = !taken.step.places.is_empty()
                || taken.step.eliminates.iter().any(|&[row, column, _]| can_record(row, column));
            let is_cut_short = !is_last && steps.len() + 1 == MOST_STEPS;
            if is_cut_short {
                taken.step.text += " More steps remain before a number can be placed: \
                    note the candidates that are left, and ask again.";
            }
            steps.push(taken);
            if is_last || is_cut_short {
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
                self.phrasing.alphabet.reword(technique.idea)
            );
            text.extend(self.houses_like_boxes().filter(|_| technique.idea.contains("box")));
            if let Some(hardest) = further.iter().max_by_key(|taken| taken.step.rating) {
                let steps = if further.len() == 1 { "more step leads" } else { "more steps lead" };
                let is_placed = further.iter().any(|taken| !taken.step.places.is_empty());
                let to = if is_placed { "to" } else { "towards" };
                text += &format!(
                    " From there, {} {steps} {to} a {}.",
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

    /// The ideas of techniques speak of boxes, so this names the board's other houses if it has any.
    fn houses_like_boxes(&self) -> Option<String> {
        let noun = |clue: &Clue| match clue {
            Clue::Regions(_) if self.phrasing.alphabet.has_notes() => Some("a region"),
            Clue::Diagonals => Some("a diagonal"),
            Clue::Windows => Some("a window"),
            _ => None,
        };
        let nouns: Vec<&str> = self.board.clues.iter().filter_map(noun).collect();
        (!nouns.is_empty()).then(|| format!(" Here {} counts as a box.", list(nouns, "or")))
    }

    /// Says only in which row the first mistake is.
    fn hide_mistakes(&self, review: &mut Review, attempt: &Attempt) {
        let Some(row) = review.mistakes.first().map(|mistake| mistake.cell.row) else { return };
        review.summary = match review.mistakes.len() {
            1 => format!("There is a mistake in row {}.", row + 1),
            count => format!("There are {}. The first is in row {}.", counted(count, "mistake"), row + 1),
        };
        review.mistakes.clear();
        review.scene = self.outlined(
            attempt,
            (0..self.board.extent().columns).map(|column| Cell::new(row, column)).collect(),
        );
    }

    fn outlined(&self, attempt: &Attempt, area: Vec<Cell>) -> Option<unriddle_scene::Scene> {
        self.picture(
            attempt,
            &Rationale { area, shows_candidates: true, ..Rationale::default() },
            &Effects::default(),
        )
    }
}

/// The easiest steps up to the next placement, less those that it does not need. If that takes long to learn,
/// it is the steps so far, which include one that is worth telling.
fn path_to_a_placement<L: Logic>(
    stepper: &mut Stepper<'_, '_, L>,
    search: &mut Search<'_>,
) -> Result<Vec<PendingStep<L::Deduction>>, Error> {
    let (left, mut path, mut states) = (stepper.left(), Vec::new(), Vec::new());
    let start = search.ticks();
    while stepper.left() == left {
        let next = if path.iter().any(|pending| !stepper.is_routine(pending)) {
            let ticks = LOOK_AHEAD_TICKS.saturating_sub(search.ticks() - start);
            search.within(ticks, |search| stepper.next(search).map_err(|_| OutOfBudget))?.flatten()
        } else {
            stepper.next(search)?
        };
        let Some(pending) = next else { return Ok(path) };
        states.push(stepper.state.clone());
        stepper.advance(&pending);
        path.push(pending);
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
