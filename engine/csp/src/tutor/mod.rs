//! Checking, hinting, explaining and grading, for any grid puzzle that has a [`Logic`].
//!
//! A logic sees only a position, never a solution. The solver is asked only to judge the player's marks, to learn
//! whether there is one solution, and to offer a choice where there are several.

mod available;
mod close_up;
mod grid_tutor;
mod hint;
mod logic;
mod picture;
mod practice;
mod rationale;
mod review;
mod stepper;
mod why_not;
mod working;

pub use grid_tutor::GridTutor;
pub use logic::{Logic, StepLimit};
pub use rationale::{Claim, Effects, Phrasing, Rationale, in_stretches, opening};
pub(crate) use review::allowed;
use stepper::Stepper;
use unriddle_core::reasoning::{
    Attempt, Difficulty, Hint, Level, Rating, Review, Technique, Tutor, Verdict, Working,
};
use unriddle_core::{Cell, Code, Error, OutOfBudget, Search, Step};

impl<L: Logic> Tutor for GridTutor<'_, L> {
    fn blank_attempt(&self) -> Attempt {
        Attempt::blank(self.board.extent())
    }

    fn read_attempt(&self, text: &[u8]) -> Result<Attempt, Error> {
        unriddle_grid::text::attempt(self.puzzle.genre().boards, &self.board, text)
    }

    fn write_attempt(&self, attempt: &Attempt) -> String {
        unriddle_grid::written(attempt, self.puzzle.genre().boards.notation())
    }

    fn review(&self, attempt: &Attempt, why: bool, search: &mut Search<'_>) -> Result<Review, Error> {
        Ok(self.judge(attempt, why, search)?.review)
    }

    fn hint(&self, attempt: &Attempt, level: Level, search: &mut Search<'_>) -> Result<Hint, Error> {
        self.advise(attempt, level, search)
    }

    fn available(&self, attempt: &Attempt, search: &mut Search<'_>) -> Result<Hint, Error> {
        self.every_step(attempt, search)
    }

    fn why_not(
        &self,
        attempt: &Attempt,
        cell: Cell,
        number: Option<u8>,
        search: &mut Search<'_>,
    ) -> Result<Hint, Error> {
        self.rule_out(attempt, cell, number, search)
    }

    fn practice(&self, techniques: &[&Technique], search: &mut Search<'_>) -> Result<Option<Attempt>, Error> {
        self.position_for(techniques, search)
    }

    fn explain(&self, attempt: &Attempt, search: &mut Search<'_>) -> Result<Vec<Step>, Error> {
        let judged = self.judge(attempt, false, search)?;
        if judged.review.verdict == Verdict::Mistaken {
            return Err(
                Code::Mistake.error("the attempt has a mistake, so no steps lead from it to a solution")
            );
        }
        let (mut stepper, mut steps) = (Stepper::new(self, &judged.sound, judged.is_unique), Vec::new());
        while let Some(pending) = stepper.next(search)? {
            let mut step = stepper.take(&pending).step;
            step.scene.iter_mut().for_each(close_up::cut_down);
            steps.push(step);
        }
        Ok(steps)
    }

    fn working(&self, search: &mut Search<'_>) -> Result<Working, Error> {
        self.work_through(search)
    }

    fn grade(&self, search: &mut Search<'_>) -> Result<Difficulty, Error> {
        if self.only_solution(search)?.is_none() {
            return Err(Code::Ambiguous.error("the puzzle has more than one solution, so it has no grade"));
        }
        Ok(self.grade_up_to(Rating::MAX, search)?.expect("a deep enough what-if settles any forced cell"))
    }

    fn grade_up_to(
        &self,
        ceiling: Rating,
        search: &mut Search<'_>,
    ) -> Result<Option<Difficulty>, OutOfBudget> {
        Ok(if let Reach::Solved(difficulty) = self.reach(ceiling, search)? { Some(difficulty) } else { None })
    }
}

/// How far the steps up to some rating get in a puzzle that has one solution.
pub enum Reach {
    /// They solve it.
    Solved(Difficulty),
    /// They end at this position.
    Stuck(Attempt),
}

impl<L: Logic> GridTutor<'_, L> {
    /// Takes the easiest step for as long as that is rated no higher than `ceiling`.
    pub fn reach(&self, ceiling: Rating, search: &mut Search<'_>) -> Result<Reach, OutOfBudget> {
        let limit =
            StepLimit { below: Rating::from_tenths(ceiling.tenths().saturating_add(1)), is_unique: true };
        let (mut logic, mut ratings, mut general) = (self.logic(), Vec::new(), Vec::new());
        let mut state = logic.start(&self.blank_attempt());
        while logic.left(&state) > 0 {
            let Some(deduction) = logic.easiest(&state, limit, search)? else {
                return Ok(Reach::Stuck(logic.position(&state)));
            };
            let (technique, rating) = logic.rate(&deduction);
            ratings.push((technique.name, rating));
            general.extend(logic.general(&deduction).map(|technique| technique.name));
            logic.apply(&deduction, &mut state);
        }
        let mut difficulty: Difficulty = ratings.into_iter().collect();
        difficulty.general = general;
        Ok(Reach::Solved(difficulty))
    }
}
