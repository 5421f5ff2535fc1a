//! How many rows and columns a grid has.

use std::fmt;

use crate::Cell;

/// The height and width of a grid. A single number converts to a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Extent {
    /// The height.
    pub rows: usize,
    /// The width.
    pub columns: usize,
}

impl Extent {
    /// So many rows and columns.
    pub const fn new(rows: usize, columns: usize) -> Self {
        Self { rows, columns }
    }

    /// The number of cells.
    #[inline]
    pub const fn area(self) -> usize {
        self.rows * self.columns
    }

    /// Whether it has as many rows as columns.
    pub const fn is_square(self) -> bool {
        self.rows == self.columns
    }

    /// The same with rows for columns.
    pub const fn transposed(self) -> Self {
        Self::new(self.columns, self.rows)
    }

    /// Whether a cell lies inside.
    #[inline]
    pub const fn has(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        Cell::all(self.rows, self.columns)
    }
}

impl From<usize> for Extent {
    #[inline]
    fn from(size: usize) -> Self {
        Self::new(size, size)
    }
}

/// The width first, as sizes are printed: `15×10`.
impl fmt::Display for Extent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.columns, self.rows)
    }
}
