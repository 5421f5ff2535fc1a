//! Checking, hinting, explaining and grading, for any grid puzzle that has a [`Logic`].
//!
//! A logic sees only a position, never a solution. The solver is asked only to judge the player's marks, to learn
//! whether there is one solution, and to offer a choice where there are several.

mod hint;
mod picture;
mod rationale;
mod review;
mod stepper;

pub use rationale::{Effects, Phrasing, Rationale, opening};
pub(crate) use review::allowed;
use stepper::Stepper;
use unriddle_core::reasoning::{
    Attempt, Difficulty, Hint, Level, Rating, Review, Style, Technique, Tutor, Verdict,
};
use unriddle_core::{Cell, Error, Grid, OutOfBudget, Place, ProofLine, Search, Step, Visitor};
use unriddle_scene::Scene;
use unriddle_text::{Format, Parse};

use crate::Domain;

/// That a cell has a value, or that it has not. A star is the value 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    /// The cell, as the player sees it.
    pub cell: Cell,
    /// The value.
    pub value: u8,
    /// Whether the cell has it.
    pub holds: bool,
}

impl std::ops::Not for Claim {
    type Output = Self;

    fn not(self) -> Self {
        Self { holds: !self.holds, ..self }
    }
}

/// Which steps are allowed.
#[derive(Clone, Copy, Debug)]
pub struct StepLimit {
    /// Steps must be rated below this.
    pub below: Rating,
    /// Whether the puzzle has been proved to have one solution, so that steps may rely on that.
    pub is_unique: bool,
}

/// The techniques of one puzzle.
pub trait Logic {
    /// What is known so far.
    type State: Clone;
    /// A step, not yet put into words.
    type Deduction;

    /// The state of the givens and an attempt that has no mistake.
    fn start(&self, attempt: &Attempt) -> Self::State;

    /// A state as the player would write it, with the candidates of every empty cell.
    fn position(&self, state: &Self::State) -> Attempt;

    /// How many values or stars are still to be placed.
    fn left(&self, state: &Self::State) -> usize;

    /// The easiest step within a limit. With no limit on the rating, there is one wherever the solution is forced.
    fn easiest(
        &mut self,
        state: &Self::State,
        limit: StepLimit,
        search: &mut Search<'_>,
    ) -> Result<Option<Self::Deduction>, OutOfBudget>;

    /// A step's technique and rating.
    fn rate(&self, deduction: &Self::Deduction) -> (&'static Technique, Rating);

    /// From now on, a step may be any that is no harder than one that was already needed.
    fn hurry(&mut self) {}

    /// Whether a step is bookkeeping that a hint takes for granted.
    fn is_routine(&self, _deduction: &Self::Deduction) -> bool {
        false
    }

    /// Takes a step, unless its premises do not hold in this state.
    fn apply(&self, deduction: &Self::Deduction, state: &mut Self::State) -> bool;

    /// Why a step holds in the state before it.
    fn tell(&self, deduction: &Self::Deduction, state: &Self::State) -> Rationale;

    /// Judges, by brute force, whether a claim follows from only the premises that a step states.
    fn follows(&self, deduction: &Self::Deduction, state: &Self::State, claim: Claim) -> bool;

    /// The contradiction that a false claim leads to.
    fn refute(
        &mut self,
        state: &Self::State,
        claim: Claim,
        search: &mut Search<'_>,
    ) -> Result<Vec<ProofLine>, OutOfBudget>;
}

/// A rule that an entry breaks.
pub struct Violation {
    /// How, as a clause.
    pub text: String,
    /// The other cells and the clues that take part.
    pub places: Vec<Place>,
}

/// What a [`GridTutor`] needs to know of a puzzle beside its logic.
pub trait Teachable: Parse<Solution = Grid> {
    /// The values that are given. 0 is blank.
    fn given(&self) -> Grid;

    /// The clues around the grid.
    fn border(&self) -> Vec<(Place, u8)> {
        Vec::new()
    }

    /// How many values or stars a solution has.
    fn total(&self) -> usize;

    /// Hands `visit` each solution in which some cells have one of the values that go with them.
    fn each_completion(
        &self,
        limits: &[(Cell, Domain)],
        search: &mut Search<'_>,
        visit: Visitor<'_, Grid>,
    ) -> Result<(), OutOfBudget>;

    /// How its values are spoken of.
    fn phrasing<'a>(&self, style: &'a Style) -> Phrasing<'a> {
        Phrasing { style, sign: None }
    }

    /// The rules that the entry in `cell` breaks. The givens are among the entries.
    fn violations(&self, entries: &Grid, cell: Cell, style: &Style) -> Vec<Violation>;

    /// The bare puzzle, for a step that speaks of the cells in `area`.
    fn board(&self, _style: &Style, _area: &[Cell]) -> Scene {
        self.draw(None)
    }
}

/// The [`Tutor`] of a grid puzzle.
pub struct GridTutor<'a, P, L> {
    puzzle: &'a P,
    phrasing: Phrasing<'a>,
    givens: Grid,
    names: &'static [&'static str],
    logic: fn(&'a P, &'a Style) -> L,
}

impl<'a, P: Teachable, L: Logic> GridTutor<'a, P, L> {
    /// A tutor that makes a fresh logic for each question, so that no answer depends on an earlier one.
    pub fn new(puzzle: &'a P, style: &'a Style, logic: fn(&'a P, &'a Style) -> L) -> Self {
        let names = P::Format::default().names();
        Self { puzzle, phrasing: puzzle.phrasing(style), givens: puzzle.given(), names, logic }
    }

    fn logic(&self) -> L {
        (self.logic)(self.puzzle, self.phrasing.style)
    }
}

impl<P: Teachable, L: Logic> Tutor for GridTutor<'_, P, L> {
    fn blank_attempt(&self) -> Attempt {
        Attempt::blank(self.givens.size())
    }

    fn read_attempt(&self, text: &[u8]) -> Result<Attempt, Error> {
        unriddle_text::attempt::parse(
            text,
            self.givens.size(),
            self.phrasing.notation(),
            self.names,
            &self.puzzle.border(),
        )
    }

    fn review(&self, attempt: &Attempt, why: bool, search: &mut Search<'_>) -> Result<Review, Error> {
        Ok(self.judge(attempt, why, search)?.review)
    }

    fn hint(&self, attempt: &Attempt, level: Level, search: &mut Search<'_>) -> Result<Hint, Error> {
        self.advise(attempt, level, search)
    }

    fn explain(&self, attempt: &Attempt, search: &mut Search<'_>) -> Result<Vec<Step>, Error> {
        let judged = self.judge(attempt, false, search)?;
        if judged.review.verdict == Verdict::Mistaken {
            return Err(Error::new("the attempt has a mistake, so no steps lead from it to a solution"));
        }
        let (mut stepper, mut steps) = (Stepper::new(self, &judged.sound, judged.is_unique), Vec::new());
        while let Some(pending) = stepper.next(search)? {
            steps.push(stepper.take(&pending).step);
        }
        Ok(steps)
    }

    fn grade(&self, search: &mut Search<'_>) -> Result<Difficulty, Error> {
        if self.only_solution(search)?.is_none() {
            return Err(Error::ambiguous("the puzzle has more than one solution, so it has no grade"));
        }
        Ok(self.grade_up_to(Rating::MAX, search)?.expect("a deep enough what-if settles any forced cell"))
    }

    fn grade_up_to(
        &self,
        ceiling: Rating,
        search: &mut Search<'_>,
    ) -> Result<Option<Difficulty>, OutOfBudget> {
        let limit =
            StepLimit { below: Rating::from_tenths(ceiling.tenths().saturating_add(1)), is_unique: true };
        let (mut logic, mut ratings) = (self.logic(), Vec::new());
        let mut state = logic.start(&self.blank_attempt());
        while logic.left(&state) > 0 {
            let Some(deduction) = logic.easiest(&state, limit, search)? else { return Ok(None) };
            let (technique, rating) = logic.rate(&deduction);
            ratings.push((technique.name, rating));
            logic.apply(&deduction, &mut state);
        }
        Ok(Some(ratings.into_iter().collect()))
    }
}
