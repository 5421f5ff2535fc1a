//! All that the reader knows of a genre.

use std::ops::ControlFlow;

use unriddle_core::{Error, Extent, Search};
use unriddle_csp::{GridPuzzle, Told};
use unriddle_grid::{Board, BoardKind, Values};

/// The glyph model knows the signs of 16 values.
const MOST_VALUES: usize = 16;

/// A genre, with what the user has said of its board.
pub(crate) struct Rules {
    pub kind: &'static BoardKind,
    pub told: Told,
    /// Makes a puzzle, or names every fault.
    pub build: fn(Board) -> Result<Box<dyn GridPuzzle>, Error>,
}

/// What a limited search says of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Proof {
    /// It has exactly one solution.
    Unique,
    /// It has none, or several.
    Improper,
    /// The search was given up.
    Undecided,
}

impl Rules {
    /// Whether a board of this size can be read as one of the genre's.
    pub fn allows(&self, extent: Extent) -> bool {
        self.kind.expect_size(extent).is_ok()
            && self.told.extent.is_none_or(|told| told == extent)
            && !(matches!(self.kind.values, Values::Numbers) && extent.rows > MOST_VALUES)
    }
}

impl Proof {
    /// Searches for about this many ticks.
    pub fn of(puzzle: &dyn GridPuzzle, ticks: u64, search: &mut Search<'_>) -> Result<Self, Error> {
        let mut found = 0;
        let mut visit = |_: &_| {
            found += 1;
            if found > 1 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        Ok(match search.within(ticks, |search| puzzle.each_completion(&[], search, &mut visit))? {
            None => Self::Undecided,
            Some(()) if found == 1 => Self::Unique,
            Some(()) => Self::Improper,
        })
    }
}
