//! Grading a puzzle by its shape, where it has no techniques to be graded by.

use super::Rating;
use crate::{Error, Facts, Puzzle, Search};

/// A puzzle that is graded by measuring it.
pub trait Measure: Puzzle {
    /// How hard it is.
    fn measure(&self, search: &mut Search<'_>) -> Result<Measured, Error>;
}

/// A rating, and what it rests on.
#[derive(Clone, Debug)]
pub struct Measured {
    /// How hard the puzzle is.
    pub rating: Rating,
    /// The JSON keys, `grade` and `rating` among them.
    pub facts: Facts,
    /// The rest of those, as sentences.
    pub prose: Vec<String>,
}
