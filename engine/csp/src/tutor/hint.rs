//! The next step from a player's position, disclosed in stages.

use unriddle_core::reasoning::{Attempt, Hint, Level, Review, Verdict};
use unriddle_core::wording::{counted, number_word};
use unriddle_core::{Action, Cell, Error, OutOfBudget, Place, Reason, Search, Step};

use super::walk::{Stride, Told, Walk};
use super::{Coach, Effects, Logic, Teachable, Telling};

/// For a player who keeps candidates, the work spent on learning which step leads to a placement.
const LOOK_AHEAD_TICKS: u64 = 50_000;
/// After this much work on one hint, its later steps need not be the very easiest.
const UNHURRIED_TICKS: u64 = 30_000;

impl<P: Teachable, L: Logic> Coach<'_, P, L> {
    pub(super) fn advise(
        &self,
        attempt: &Attempt,
        level: Level,
        search: &mut Search<'_>,
    ) -> Result<Hint, Error> {
        let mut judged = self.judge(attempt, level == Level::Deduction, search)?;
        if judged.review.verdict != Verdict::OnTrack {
            if level == Level::Where {
                self.veil_mistakes(&mut judged.review, attempt);
            }
            return Ok(Hint::new(judged.review, Vec::new()));
        }
        let mut walk = Walk::new(self, &judged.sound, judged.is_unique);
        let mut told = self.next_steps(&mut walk, &judged.sound, search)?;
        let steps = match level {
            Level::Deduction => told.into_iter().map(|told| told.step).collect(),
            _ => vec![self.veiled(told.remove(0), &told, level, attempt)],
        };
        Ok(Hint::new(judged.review, steps))
    }

    /// The steps up to the first that the player can write down, without any that lead nowhere.
    fn next_steps(
        &self,
        walk: &mut Walk<'_, '_, P, L>,
        attempt: &Attempt,
        search: &mut Search<'_>,
    ) -> Result<Vec<Told>, Error> {
        let has_note = |cell: Cell| attempt.candidates(cell).is_some();
        let keeps_notes = attempt.entries.cells().any(has_note);
        // Somebody who has crossed out one cell can cross out any.
        let can_record = |row, column| {
            if self.voice.sign.is_some() { keeps_notes } else { has_note(Cell::new(row, column)) }
        };

        let start = walk.state.clone();
        let mut path =
            path_to_a_placement(walk, keeps_notes.then_some(LOOK_AHEAD_TICKS), search)?.into_iter();
        walk.state = start;

        let mut steps = Vec::new();
        while let Some(stride) = path.next().map_or_else(|| walk.next(search), |stride| Ok(Some(stride)))? {
            if walk.is_routine(&stride) {
                walk.advance(&stride);
                continue;
            }
            let told = walk.take(&stride);
            let is_last = !told.step.places.is_empty()
                || told.step.eliminates.iter().any(|&[row, column, _]| can_record(row, column));
            steps.push(told);
            if is_last {
                break;
            }
        }
        Ok(steps)
    }

    /// A step with only its place, or its place and its technique.
    fn veiled(
        &self,
        Told { step, technique, telling }: Told,
        further: &[Told],
        level: Level,
        attempt: &Attempt,
    ) -> Step {
        let mut text = format!("Look at {}.", telling.look);
        if level == Level::Technique {
            text += &format!(
                " The technique: {}. {}",
                technique.name,
                technique.idea.replace("star", self.voice.noun())
            );
            if let Some(hardest) = further.iter().max_by_key(|told| told.step.rating) {
                let steps = if further.len() == 1 { "more step leads" } else { "more steps lead" };
                text += &format!(
                    " From there, {} {steps} to a {}.",
                    number_word(further.len()),
                    self.voice.noun()
                );
                if hardest.step.rating > step.rating {
                    let Told { technique: other, telling, .. } = hardest;
                    let name = if other.name == technique.name {
                        String::new()
                    } else {
                        format!(" ({})", other.name)
                    };
                    text += &format!(" For the hardest{name}, look at {}.", telling.look);
                }
            }
        }
        let mut veiled = Step::new(Action::Infer, 0, Reason::new(technique.name, text));
        (veiled.action, veiled.rating) = (step.action, step.rating);
        veiled.premises = telling.area.iter().copied().map(Place::from).collect();
        veiled.scene = self.outlined(attempt, telling.area);
        veiled
    }

    /// Says only in which row the first mistake is.
    fn veil_mistakes(&self, review: &mut Review, attempt: &Attempt) {
        let Some(row) = review.mistakes.first().map(|mistake| mistake.cell.row) else { return };
        review.summary = match review.mistakes.len() {
            1 => format!("There is a mistake in row {}.", row + 1),
            count => format!("There are {}. The first is in row {}.", counted(count, "mistake"), row + 1),
        };
        review.mistakes.clear();
        review.scene =
            self.outlined(attempt, (0..self.givens.size()).map(|column| Cell::new(row, column)).collect());
    }

    fn outlined(&self, attempt: &Attempt, area: Vec<Cell>) -> Option<unriddle_scene::Scene> {
        self.picture(
            attempt,
            &Telling { area, shows_candidates: true, ..Telling::default() },
            &Effects::default(),
        )
    }
}

/// The easiest steps up to the next placement, less those that it does not need. If that takes more than `most`
/// ticks, it is the steps so far, which include one that is worth telling.
fn path_to_a_placement<P: Teachable, L: Logic>(
    walk: &mut Walk<'_, '_, P, L>,
    most: Option<u64>,
    search: &mut Search<'_>,
) -> Result<Vec<Stride<L::Deduction>>, Error> {
    let (left, mut path, mut states) = (walk.left(), Vec::new(), Vec::new());
    let start = search.ticks();
    while walk.left() == left {
        let next = match most.filter(|_| path.iter().any(|stride| !walk.is_routine(stride))) {
            Some(most) => {
                let ticks = most.saturating_sub(search.ticks() - start);
                search.within(ticks, |search| walk.next(search).map_err(|_| OutOfBudget))?.flatten()
            }
            None => walk.next(search)?,
        };
        let Some(stride) = next else { return Ok(path) };
        states.push(walk.state.clone());
        walk.advance(&stride);
        path.push(stride);
        if search.ticks() - start > UNHURRIED_TICKS {
            walk.logic.hurry();
        }
    }
    for (index, state) in states.into_iter().enumerate().rev().skip(1) {
        search.spend(path.len() - index)?;
        walk.state = state;
        if !walk.is_routine(&path[index])
            && path[index + 1..].iter().all(|stride| walk.advance(stride))
            && walk.left() < left
        {
            path.remove(index);
        }
    }
    Ok(path)
}
