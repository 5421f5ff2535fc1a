//! What a made-up picture shows.

use unriddle_core::{Cell, Grid, Place};
use unriddle_scene::geometry::Point;
use unriddle_vision::Sign;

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

/// Something that Sudoku, Star Battle and Skyscrapers do not have.
#[derive(Clone, Debug)]
pub enum Extra {
    /// An outline just inside each group of cells.
    Cages(Grid),
    /// Small print in a cell's top left corner.
    Label(Cell, String),
    /// A thin line along each diagonal.
    Diagonals,
    /// A tint for each cell, where 0 is none.
    Shading(Grid),
    /// A cell that is filled with ink.
    Block(Cell),
    /// A sign on the line between two cells.
    Sign([Cell; 2], &'static str),
    /// A broad grey line through some cells, with a bulb in the first.
    Thermometer(Vec<Cell>),
    /// A number at some point beside the grid.
    Number(Point, usize),
}

/// A board with everything on it. It need not obey any rules.
#[derive(Clone, Debug)]
pub struct BoardSpec {
    /// How it is set out.
    pub kind: Kind,
    /// Each cell's box or region, from 0.
    pub groups: Grid,
    /// What stands in its cells and around them.
    pub marks: Vec<(Place, Mark)>,
    /// What makes it some other puzzle.
    pub extras: Vec<Extra>,
}

impl BoardSpec {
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
