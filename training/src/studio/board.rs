//! What a made-up picture shows.

use unriddle_core::{Grid, Place};
use unriddle_vision::Sign;

use super::Extra;

/// The puzzles that look different on a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Boxes, and numbers.
    Sudoku,
    /// Regions, and stars.
    StarBattle,
    /// Clues around a plain grid.
    Skyscrapers,
}

/// Something in a cell, or beside the grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Part of the puzzle.
    Given(Sign),
    /// The player's answer.
    Entry(Sign),
    /// The player's small candidates.
    Notes(Vec<u8>),
}

/// A board with everything on it. It need not obey any rules.
#[derive(Clone, Debug)]
pub struct Board {
    /// How it is set out.
    pub kind: Kind,
    /// Each cell's box or region, from 0.
    pub groups: Grid,
    /// What stands in its cells and around them.
    pub marks: Vec<(Place, Mark)>,
    /// What makes it some other puzzle.
    pub extras: Vec<Extra>,
}

impl Board {
    /// The number of cells along a side.
    pub fn size(&self) -> usize {
        self.groups.size()
    }

    /// What stands in a place.
    pub fn mark(&self, place: impl Into<Place>) -> Option<&Mark> {
        let place = place.into();
        self.marks.iter().find(|(at, _)| *at == place).map(|(_, mark)| mark)
    }
}
