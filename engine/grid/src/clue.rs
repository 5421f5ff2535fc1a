//! What is printed on a board beside its givens.

use unriddle_core::{Cell, Grid};

use crate::{Boxes, Cage, Domain, Side};

/// One clue. It says where it stands and what it shows; its genre says what that means.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clue {
    /// The grid is cut into boxes of this shape.
    Boxes(Boxes),
    /// The number of marks in each row, column and region.
    Stars(usize),
    /// Each cell's region, as an ASCII capital or digit.
    Regions(Grid),
    /// Pencil marks that are part of the puzzle.
    Candidates(Cell, Domain),
    /// A number beside a row or a column, which is counted from 0.
    Margin(Side, usize, u8),
    /// Cells with a border and a label.
    Cage(Cage),
    /// A sign between two neighbours, of which the first is the smaller.
    Less(Cell, Cell),
}

/// The kinds of [`Clue`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is described with its clue")]
pub enum ClueKind {
    Boxes,
    Stars,
    Regions,
    Candidates,
    Margin,
    Cage,
    Less,
}
