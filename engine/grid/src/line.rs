//! Rows and columns.

use std::fmt;

use unriddle_core::{Cell, Extent, Place};

/// A row or a column. It is displayed as people count it: "row 3".
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    /// Whether it is a row.
    pub is_row: bool,
    /// Which, from 0.
    pub index: usize,
}

impl Line {
    /// The rows of a grid, and then its columns.
    pub fn all(size: impl Into<Extent>) -> impl Iterator<Item = Self> + Clone {
        let Extent { rows, columns } = size.into();
        let lines = |is_row, count| (0..count).map(move |index| Self { is_row, index });
        lines(true, rows).chain(lines(false, columns))
    }

    /// Whether a cell is in it.
    #[inline]
    pub fn has(self, cell: Cell) -> bool {
        self.index == if self.is_row { cell.row } else { cell.column }
    }

    /// Its cells, in order.
    pub fn cells(self, size: impl Into<Extent>) -> impl Iterator<Item = Cell> + Clone {
        let Extent { rows, columns } = size.into();
        (0..if self.is_row { columns } else { rows }).map(move |along| {
            if self.is_row { Cell::new(self.index, along) } else { Cell::new(along, self.index) }
        })
    }

    /// The place just before its first cell, where its clue ends.
    pub fn head(self) -> Place {
        let index = self.index as isize;
        if self.is_row { Place::new(index, -1) } else { Place::new(-1, index) }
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
