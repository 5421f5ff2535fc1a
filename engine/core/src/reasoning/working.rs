//! What it takes to solve a puzzle.

use super::Technique;
use crate::{Cell, Step};

/// The way through a puzzle, in brief.
pub struct Working {
    /// The techniques that it takes, in the order of their first use.
    pub techniques: Vec<&'static Technique>,
    /// `None` if it takes only bookkeeping.
    pub hardest: Option<HardestStep>,
}

/// The step at which people get stuck.
pub struct HardestStep {
    /// The step.
    pub step: Step,
    /// Its technique.
    pub technique: &'static Technique,
    /// How many values or stars are still to be placed before it.
    pub left: usize,
    /// The next cell that can be filled, by it or after it.
    pub filled: Option<Cell>,
}
