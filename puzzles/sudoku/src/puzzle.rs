//! A Sudoku, and the unchecked draft that it is made from.

use unriddle_core::{Cell, Code, Error, Grid};
use unriddle_csp::{Domain, FromBoard, Told};
use unriddle_grid::{Board, BoardKind, Boxes, Clue, Operation};

use crate::Format;
use crate::faults::misfit;
pub(crate) use crate::faults::no_such_size;
use crate::genre::{BOARDS, GENRE, SIZES};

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
        let boxes = boxes.unwrap_or(usual);
        if let Some(message) = misfit(boxes, size) {
            return Err(Code::Shape.error(message));
        }
        let sudoku = Sudoku { givens, boxes, limits: Vec::new(), clues: Vec::new() };
        if !sudoku.obeys_the_rules() {
            GENRE.validate(sudoku.to_board())?;
        }
        Ok(sudoku)
    }
}

/// A Sudoku whose givens break no rule. It may still have no solution, or several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sudoku {
    givens: Grid,
    boxes: Boxes,
    /// The open cells that may take only some values, in a puzzle that is set in pencil marks.
    limits: Vec<(Cell, Domain)>,
    /// Its regions, diagonals, windows and cages, sorted.
    clues: Vec<Clue>,
}

impl Sudoku {
    /// Makes a Sudoku with any clues, or names every fault. With neither boxes nor regions, it gets the usual boxes.
    pub(crate) fn from_board(mut board: Board) -> Result<Self, Error> {
        if board.boxes().is_none() && board.regions().is_none() {
            board.clues.extend(Boxes::usual(board.extent().rows).map(Clue::Boxes));
        }
        for clue in &mut board.clues {
            if let Clue::Cage(cage) = clue {
                cage.label.operation.take_if(|operation| *operation == Operation::Sum);
            }
        }
        GENRE.validate(board).map(Self::from_legal_board)
    }

    /// For a sorted board that is known to have no faults.
    pub(crate) fn from_legal_board(board: Board) -> Self {
        let boxes = board.boxes().unwrap_or(Boxes { rows: 1, columns: board.size() });
        let (Board { givens, mut clues }, mut limits) = (board, Vec::new());
        clues.retain(|clue| {
            if let Clue::Candidates(cell, values) = *clue {
                limits.push((cell, values));
            }
            !matches!(clue, Clue::Boxes(_) | Clue::Candidates(..))
        });
        Self { givens, boxes, limits: Vec::new(), clues }.limited_to(limits)
    }

    /// Whether it has boxes, and no diagonals, windows or cages.
    pub fn is_plain(&self) -> bool {
        self.clues.is_empty()
    }

    /// The givens. 0 is blank.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The number of rows, of columns and of values.
    pub fn size(&self) -> usize {
        self.givens.size()
    }

    /// The shape of the boxes. A jigsaw has regions instead, and gives the shape of a row.
    pub fn boxes(&self) -> Boxes {
        self.boxes
    }

    pub(crate) fn to_board(&self) -> Board {
        let marks = self.limits.iter().map(|&(cell, values)| Clue::Candidates(cell, values));
        let boxes = (self.boxes.rows > 1).then_some(Clue::Boxes(self.boxes));
        let clues = boxes.into_iter().chain(marks).chain(self.clues.iter().cloned()).collect();
        let board = Board { givens: self.givens.clone(), clues };
        if self.is_plain() { board } else { board.sorted() }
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

impl FromBoard for Sudoku {
    const BOARD_KIND: &'static BoardKind = &BOARDS;

    fn of_board(board: Board) -> Result<Self, Error> {
        Self::from_board(board)
    }

    fn told(format: &Format) -> Told {
        Told { extent: format.size.map(Into::into), stars: None }
    }
}
