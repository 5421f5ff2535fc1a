//! Helping with a puzzle whose solution is a sequence of moves, rather than marks in a grid.

use serde::Serialize;
use unriddle_scene::Scene;

use super::{Grading, Rating, Verdict};
use crate::{Error, Facts, Illustration, Search};

/// A puzzle that can be talked through. An attempt is a text, such as the moves made so far.
pub trait Walkthrough {
    /// How to read the steps and their pictures, in a sentence or two.
    fn legend(&self) -> &'static str;

    /// Follows an attempt, and says how it stands.
    fn judge(&self, attempt: &str, search: &mut Search<'_>) -> Result<Judgement, Error>;

    /// Every step from the end of an attempt to the solution.
    fn walk(&self, attempt: &str, search: &mut Search<'_>) -> Result<Vec<WalkthroughStep>, Error>;

    /// The first of those steps.
    fn next_step(&self, attempt: &str, search: &mut Search<'_>) -> Result<Option<WalkthroughStep>, Error> {
        Ok(self.walk(attempt, search)?.into_iter().next())
    }

    /// How hard it is, if its kind has grades.
    fn grade(&self, _search: &mut Search<'_>) -> Option<Result<Grading, Error>> {
        None
    }
}

/// How an attempt stands.
#[derive(Clone, Debug, Serialize)]
pub struct Judgement {
    /// In a word.
    pub verdict: Verdict,
    /// In a sentence or two.
    pub summary: String,
    /// The kind's own JSON keys.
    #[serde(flatten)]
    pub facts: Facts,
    /// A phrase that names the puzzle after the attempt.
    #[serde(skip)]
    pub caption: String,
    /// The puzzle after the attempt.
    #[serde(skip)]
    pub scene: Scene,
}

/// One step of a walkthrough.
#[derive(Clone, Debug, Serialize)]
pub struct WalkthroughStep {
    /// The part of the method that it belongs to.
    pub technique: &'static str,
    /// How advanced that is.
    pub rating: Rating,
    /// All of the step, in sentences.
    pub text: String,
    /// The kind's own JSON keys, which give the step away.
    #[serde(flatten)]
    pub facts: Facts,
    /// Only what is next and where it is, and then also the idea.
    #[serde(skip)]
    pub hints: [String; 2],
    /// The puzzle before the step.
    #[serde(skip)]
    pub scene: Scene,
    /// Its parts one by one, which give the step away. A terminal has only their words.
    #[serde(skip)]
    pub illustrations: Vec<Illustration>,
}
