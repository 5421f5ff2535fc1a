//! Where clues stand.

use unriddle_core::{Cell, Place};

use crate::Clue;

/// A spot on a board that can hold a clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    /// A cell.
    Cell(Cell),
    /// The edge between two neighbours.
    Between(Cell, Cell),
    /// A place just outside the grid.
    Margin(Place),
}

impl Site {
    /// The two places that it lies midway between. They are the same unless it is an edge.
    pub fn places(self) -> [Place; 2] {
        match self {
            Self::Cell(cell) => [cell.into(); 2],
            Self::Between(one, other) => [one.into(), other.into()],
            Self::Margin(place) => [place; 2],
        }
    }

    /// The side of the square in which all the sites of a grid have a cell each, and keep their symmetries.
    pub fn side(size: usize) -> usize {
        2 * size + 3
    }

    /// Its number in that square, in reading order.
    pub fn number(self, size: usize) -> usize {
        Self::number_between(self.places(), size)
    }

    /// The number of the site that lies midway between two places.
    pub fn number_between([one, other]: [Place; 2], size: usize) -> usize {
        (one.row + other.row + 2) as usize * Self::side(size) + (one.column + other.column + 2) as usize
    }
}

impl Clue {
    /// Where it stands, if it is a clue that could be left out by itself.
    pub fn site(&self, size: usize) -> Option<Site> {
        match *self {
            Self::Margin(side, line, _) => Some(Site::Margin(side.place(line, size))),
            Self::Less(one, other) | Self::Same(one, other) | Self::Differ(one, other) => {
                Some(Site::Between(one, other))
            }
            _ => None,
        }
    }
}
