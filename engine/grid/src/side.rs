//! The margins of a grid.

use unriddle_core::{Cell, Place};

/// The side of the grid that a clue stands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    /// Above a column, looking down.
    Top,
    /// Below a column, looking up.
    Bottom,
    /// Left of a row, looking right.
    Left,
    /// Right of a row, looking left.
    Right,
}

impl Side {
    /// Every place for a clue around a grid of this size: its side, and its row or column.
    #[doc(hidden)]
    pub fn places(size: usize) -> impl Iterator<Item = (Self, usize)> {
        [Self::Top, Self::Bottom, Self::Left, Self::Right]
            .into_iter()
            .flat_map(move |side| (0..size).map(move |line| (side, line)))
    }

    /// Where a clue stands in the grid with its border, which is two cells larger.
    #[doc(hidden)]
    pub fn in_border(self, line: usize, size: usize) -> Cell {
        match self {
            Self::Top => Cell::new(0, line + 1),
            Self::Bottom => Cell::new(size + 1, line + 1),
            Self::Left => Cell::new(line + 1, 0),
            Self::Right => Cell::new(line + 1, size + 1),
        }
    }

    /// Where a clue stands, just outside the grid.
    #[doc(hidden)]
    pub fn place(self, line: usize, size: usize) -> Place {
        let Cell { row, column } = self.in_border(line, size);
        Place::new(row as isize - 1, column as isize - 1)
    }

    /// The cells that a clue looks along, nearest first.
    #[doc(hidden)]
    pub fn cells(self, line: usize, size: usize) -> impl Iterator<Item = Cell> {
        (0..size).map(move |distance| match self {
            Self::Top => Cell::new(distance, line),
            Self::Bottom => Cell::new(size - 1 - distance, line),
            Self::Left => Cell::new(line, distance),
            Self::Right => Cell::new(line, size - 1 - distance),
        })
    }

    /// The side that faces it.
    #[doc(hidden)]
    pub fn opposite(self) -> Self {
        [Self::Bottom, Self::Top, Self::Right, Self::Left][self as usize]
    }

    /// "above column 3".
    #[doc(hidden)]
    pub fn beside(self, line: usize) -> String {
        let place = match self {
            Self::Top => "above column",
            Self::Bottom => "below column",
            Self::Left => "left of row",
            Self::Right => "right of row",
        };
        format!("{place} {}", line + 1)
    }
}
