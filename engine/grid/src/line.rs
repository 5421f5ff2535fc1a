//! Rows and columns.

use std::fmt;

use unriddle_core::Cell;

/// A row or a column. It is displayed as people count it: "row 3".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// Whether it is a row.
    pub is_row: bool,
    /// Which, from 0.
    pub index: usize,
}

impl Line {
    /// The rows of a grid, and then its columns.
    pub fn all(size: usize) -> impl Iterator<Item = Self> + Clone {
        (0..2 * size).map(move |number| Self { is_row: number < size, index: number % size })
    }

    /// Whether a cell is in it.
    #[inline]
    pub fn has(self, cell: Cell) -> bool {
        self.index == if self.is_row { cell.row } else { cell.column }
    }

    /// Its cells, in order.
    pub fn cells(self, size: usize) -> impl Iterator<Item = Cell> + Clone {
        (0..size).map(
            move |along| {
                if self.is_row { Cell::new(self.index, along) } else { Cell::new(along, self.index) }
            },
        )
    }

    /// "row" or "column".
    pub fn noun(self) -> &'static str {
        if self.is_row { "row" } else { "column" }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.noun(), self.index + 1)
    }
}
