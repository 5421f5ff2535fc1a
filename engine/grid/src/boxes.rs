//! Boxes of one shape, which tile a grid.

use unriddle_core::Cell;

/// The shape of a Sudoku's boxes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Boxes {
    /// A box's height.
    pub rows: usize,
    /// A box's width.
    pub columns: usize,
}

impl Boxes {
    /// A larger box has more cells than there are symbols.
    const LARGEST: usize = 25;

    /// The squarest boxes for a grid of this size that are at least as wide as tall, if it can have any.
    #[inline]
    pub fn usual(size: usize) -> Option<Self> {
        let rows = (2..=size.isqrt()).rev().find(|&rows| size.is_multiple_of(rows))?;
        (size <= Self::LARGEST).then_some(Self { rows, columns: size / rows })
    }

    /// Which box a cell lies in, counted from 0 in reading order.
    #[doc(hidden)]
    #[inline]
    pub fn number_of(self, cell: Cell) -> usize {
        cell.row / self.rows * self.rows + cell.column / self.columns
    }
}
