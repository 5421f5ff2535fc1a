//! Cages and their labels.

use std::fmt;

use unriddle_core::Cell;

/// How a cage's numbers make its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Operation {
    /// They are added.
    Sum,
    /// The others are taken from the largest.
    Difference,
    /// They are multiplied.
    Product,
    /// The largest is divided by the others.
    Quotient,
}

impl Operation {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Sum, Self::Difference, Self::Product, Self::Quotient];

    /// Its sign in the text form, which keeps to ASCII and has no slash.
    pub fn typed(self) -> char {
        ['+', '-', 'x', ':'][self as usize]
    }

    /// Its sign in print.
    pub fn printed(self) -> char {
        ['+', '−', '×', '÷'][self as usize]
    }
}

/// What is written in a cage's corner. It is displayed as it is printed: `12×`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Label {
    /// The number. It is 0 only in a difference, or in a cage that is being edited and has none yet.
    pub target: u64,
    /// The operation, unless the puzzle hides it.
    pub operation: Option<Operation>,
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.target)?;
        self.operation.map_or(Ok(()), |operation| write!(f, "{}", operation.printed()))
    }
}

/// Cells with a border and a label.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cage {
    /// The cells. In a sorted board they are in reading order, and the label stands in the first.
    pub cells: Vec<Cell>,
    /// The label.
    pub label: Label,
}

impl Cage {
    /// "the 12× cage at r1c2", after the cell that has its label.
    pub fn name(&self) -> String {
        match self.label.operation {
            Some(_) => format!("the {} cage at {}", self.label, self.cells[0]),
            None => format!("the cage labelled {} at {}", self.label, self.cells[0]),
        }
    }

    /// "the 23 cage at r1c2", where every label is a sum.
    pub fn sum_name(&self) -> String {
        format!("the {} cage at {}", self.label, self.cells[0])
    }
}

/// Whether two cells share a side.
pub fn are_neighbours(one: Cell, other: Cell) -> bool {
    one.row.abs_diff(other.row) + one.column.abs_diff(other.column) == 1
}

/// Whether some cells are in one piece.
pub fn is_connected(cells: &[Cell]) -> bool {
    let mut unreached = cells.to_vec();
    let mut frontier = Vec::from_iter(unreached.pop());
    while let Some(from) = frontier.pop() {
        frontier.extend(unreached.extract_if(.., |to| are_neighbours(from, *to)));
    }
    unreached.is_empty()
}
