//! Helping a person with a puzzle: finding mistakes, hinting, explaining and grading.

mod attempt;

mod notation;
mod rating;
mod review;
mod style;
mod walkthrough;
mod working;

pub use attempt::Attempt;
pub use notation::Notation;
pub use rating::{Difficulty, Grade, Grading, Rating, Technique, TechniqueUse};
pub use review::{Cause, Hint, Level, Mistake, Question, Review, Verdict};
pub use style::Style;
pub use walkthrough::{Judgement, Walkthrough, WalkthroughStep};
pub use working::{HardestStep, Working};

use crate::{Budget, Cell, Error, OutOfBudget, Puzzle, Search, Step};

/// A puzzle that can be reasoned about as a person would.
///
/// The methods here set no time limit and draw no pictures. [`Explain::tutor`] gives those that do.
pub trait Explain: Puzzle {
    /// The techniques that steps may use, easiest first.
    const TECHNIQUES: &'static [&'static Technique];

    /// Something to ask about this puzzle, which answers in the given style.
    fn tutor<'a>(&'a self, style: &'a Style) -> Box<dyn Tutor + 'a>;

    /// Reads a player's marks from text: rows of values, in which `[125]` is a cell's candidates.
    fn attempt(&self, text: &str) -> Result<Attempt, Error> {
        self.tutor(&Style::default()).read_attempt(text.as_bytes())
    }

    /// Looks for mistakes in an attempt.
    fn review(&self, attempt: &Attempt) -> Result<Review, Error> {
        unhurried(self, |tutor, search| tutor.review(attempt, false, search))
    }

    /// The mistakes in an attempt, or else the next step from it.
    fn hint(&self, attempt: &Attempt, level: Level) -> Result<Hint, Error> {
        unhurried(self, |tutor, search| tutor.hint(attempt, level, search))
    }

    /// Every step from the givens to the solution.
    fn explain(&self) -> Result<Vec<Step>, Error> {
        unhurried(self, |tutor, search| tutor.explain(&tutor.blank_attempt(), search))
    }

    /// How hard the puzzle is. One without exactly one solution has no grade.
    fn grade(&self) -> Result<Difficulty, Error> {
        unhurried(self, |tutor, search| tutor.grade(search))
    }
}

fn unhurried<T>(puzzle: &impl Explain, ask: impl FnOnce(&dyn Tutor, &mut Search<'_>) -> T) -> T {
    ask(&*puzzle.tutor(&Style::default()), &mut Search::new(&Budget::unlimited()))
}

/// Answers questions about one puzzle, under a budget.
pub trait Tutor {
    /// An attempt with no marks in it.
    fn blank_attempt(&self) -> Attempt;

    /// Reads a player's marks from a text file.
    fn read_attempt(&self, text: &[u8]) -> Result<Attempt, Error>;

    /// An attempt as text on one line, which reads back.
    fn write_attempt(&self, attempt: &Attempt) -> String;

    /// Looks for mistakes. With `why`, each one that breaks no rule comes with the contradiction it leads to.
    fn review(&self, attempt: &Attempt, why: bool, search: &mut Search<'_>) -> Result<Review, Error>;

    /// The mistakes in an attempt, or else the easiest steps that lead to something the player can write down.
    fn hint(&self, attempt: &Attempt, level: Level, search: &mut Search<'_>) -> Result<Hint, Error>;

    /// The mistakes in an attempt, or else every step that can be taken from it, easiest first. Of chains and what-ifs
    /// there is only the easiest, and only if nothing is easier.
    fn available(&self, attempt: &Attempt, search: &mut Search<'_>) -> Result<Hint, Error>;

    /// The mistakes in the rest of an attempt, or else one step that says why a cell cannot have a number or a star.
    fn why_not(
        &self,
        attempt: &Attempt,
        cell: Cell,
        number: Option<u8>,
        search: &mut Search<'_>,
    ) -> Result<Hint, Error>;

    /// The first position on the way to the solution from which a hint starts with one of these techniques.
    fn practice(&self, techniques: &[&Technique], search: &mut Search<'_>) -> Result<Option<Attempt>, Error>;

    /// Every step from an attempt to the solution. An attempt with a mistake in it is an error.
    fn explain(&self, attempt: &Attempt, search: &mut Search<'_>) -> Result<Vec<Step>, Error>;

    /// What it takes to solve a puzzle that is known to have one solution.
    #[doc(hidden)]
    fn working(&self, search: &mut Search<'_>) -> Result<Working, Error>;

    /// How hard the puzzle is.
    fn grade(&self, search: &mut Search<'_>) -> Result<Difficulty, Error>;

    /// The same for a puzzle that is known to have one solution, or `None` as soon as it proves harder than `ceiling`.
    #[doc(hidden)]
    fn grade_up_to(
        &self,
        ceiling: Rating,
        search: &mut Search<'_>,
    ) -> Result<Option<Difficulty>, OutOfBudget>;
}
