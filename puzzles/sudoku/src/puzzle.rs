//! A Sudoku, and the unchecked draft that it is made from.

use unriddle_core::{Cell, Code, Error, Grid};
use unriddle_csp::Domain;
use unriddle_grid::{Board, Boxes, Clue};

use crate::genre::{GENRE, SIZES};

/// A Sudoku as it was typed or seen, which may break the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Draft {
    /// The givens. 0 is blank.
    pub givens: Grid,
    /// The shape of the boxes, if it is not the usual one.
    pub boxes: Option<Boxes>,
}

impl Draft {
    /// A draft with the usual boxes for its size.
    pub fn new(givens: Grid) -> Self {
        Self { givens, boxes: None }
    }

    /// Makes a Sudoku, or names every fault.
    pub fn validate(self) -> Result<Sudoku, Error> {
        let Self { givens, boxes } = self;
        let size = givens.size();
        let usual = Boxes::usual(size).ok_or_else(|| Code::Shape.error(no_such_size(size)))?;
        let boxes @ Boxes { rows, columns } = boxes.unwrap_or(usual);
        if rows < 2 || columns < 2 || rows.checked_mul(columns) != Some(size) {
            return Err(
                Code::Shape.error(format!("a {size}×{size} Sudoku cannot have boxes of {rows}×{columns}"))
            );
        }
        let sudoku = Sudoku { givens, boxes, limits: Vec::new() };
        if !sudoku.obeys_the_rules() {
            GENRE.validate(sudoku.to_board())?;
        }
        Ok(sudoku)
    }
}

pub(crate) fn no_such_size(size: usize) -> String {
    format!(
        "a Sudoku cannot be {size}×{size}: its side is from 4 to 25 and divides into boxes, as 6, 9 and 16 do"
    )
}

/// A Sudoku whose givens break no rule. It may still have no solution, or several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sudoku {
    givens: Grid,
    boxes: Boxes,
    /// The open cells that may take only some values, in a puzzle that is set in pencil marks.
    limits: Vec<(Cell, Domain)>,
}

impl Sudoku {
    /// The givens. 0 is blank.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The number of rows, of columns and of values.
    pub fn size(&self) -> usize {
        self.givens.size()
    }

    /// The shape of the boxes.
    pub fn boxes(&self) -> Boxes {
        self.boxes
    }

    pub(crate) fn to_board(&self) -> Board {
        let marks = self.limits.iter().map(|&(cell, values)| Clue::Candidates(cell, values));
        Board {
            givens: self.givens.clone(),
            clues: std::iter::once(Clue::Boxes(self.boxes)).chain(marks).collect(),
        }
    }

    pub(crate) fn limited_to(mut self, mut limits: Vec<(Cell, Domain)>) -> Self {
        limits.retain(|&(_, values)| values != Domain::up_to(self.size()));
        self.limits = limits;
        self
    }

    pub(crate) fn limits(&self) -> &[(Cell, Domain)] {
        &self.limits
    }

    pub(crate) fn has_usual_boxes(&self) -> bool {
        Boxes::usual(self.size()) == Some(self.boxes)
    }

    /// A quick test with no branch on the givens, so that bulk work pays for naming faults only when there are some.
    fn obeys_the_rules(&self) -> bool {
        let (size, Boxes { rows, columns }) = (self.size(), self.boxes);
        let (mut in_column, mut faults) = ([0u32; *SIZES.end()], 0);
        for band in self.givens.values().chunks(size * rows) {
            let mut in_box = [0u32; *SIZES.end()];
            for row in band.chunks(size) {
                let mut in_row = 0;
                for ((part, in_box), in_column) in
                    row.chunks(columns).zip(&mut in_box).zip(in_column.chunks_mut(columns))
                {
                    for (&value, in_column) in part.iter().zip(in_column) {
                        let bit = (1 << value.min(31)) >> 1;
                        faults |= bit & (in_row | *in_box | *in_column);
                        (in_row, *in_box, *in_column) = (in_row | bit, *in_box | bit, *in_column | bit);
                    }
                }
                faults |= in_row >> size;
            }
        }
        faults == 0
    }
}
