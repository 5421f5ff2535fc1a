//! What is printed on a board beside its givens.

use unriddle_core::{Cell, Grid};

use crate::{Boxes, Cage, Domain, Line, Side, Sums};

/// One clue. It says where it stands and what it shows; its genre says what that means.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clue {
    /// The grid is cut into boxes of this shape.
    Boxes(Boxes),
    /// The number of marks in each row, column and region.
    Stars(usize),
    /// Each cell's region, as an ASCII capital or digit.
    Regions(Grid),
    /// The two long diagonals are marked.
    Diagonals,
    /// Four more boxes are shaded, one cell in from the corners of a 9×9 grid.
    Windows,
    /// No two rows are alike, nor two columns.
    Distinct,
    /// Pencil marks that are part of the puzzle.
    Candidates(Cell, Domain),
    /// A number beside a row or a column, which is counted from 0.
    Margin(Side, usize, u8),
    /// Cells with a border and a label.
    Cage(Cage),
    /// A sign between two neighbours, of which the first is the smaller.
    Less(Cell, Cell),
    /// An equals sign between two neighbours. In a sorted board they are in reading order.
    Same(Cell, Cell),
    /// A cross between two neighbours, likewise.
    Differ(Cell, Cell),
    /// A cell that holds no value, with the sums of the runs that start beside it.
    Block(Cell, Sums),
    /// The lengths of the runs of filled cells in a line, from its top or its left. A board has one for every line.
    Runs(Line, Vec<u8>),
}

/// The kinds of [`Clue`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is described with its clue")]
pub enum ClueKind {
    Boxes,
    Stars,
    Regions,
    Diagonals,
    Windows,
    Distinct,
    Candidates,
    Margin,
    /// Cages with heavy borders that cover the grid, and labels with an operation.
    Cage,
    /// Cages with dashed borders, and a bare sum as the label. They need not cover the grid.
    SumCage,
    Less,
    /// [`Clue::Same`] and [`Clue::Differ`].
    Likeness,
    Block,
    Runs,
}
