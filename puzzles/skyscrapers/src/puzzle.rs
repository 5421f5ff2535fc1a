//! A Skyscrapers puzzle, and the unchecked draft that it is made from.

use std::borrow::Cow;

use unriddle_core::reasoning::{Explain, Style, Technique, Tutor};
use unriddle_core::{Cell, Code, Error, Grid, OutOfBudget, Search, Visitor};
use unriddle_csp::probing::{DEEP_WHAT_IF, LONG_WHAT_IF, WHAT_IF};
use unriddle_csp::{Domain, Frame, FromBoard, Genre, GridPuzzle, Told, deducing, grid_puzzle, space};
use unriddle_grid::{Board, BoardKind, Clue, Side};

use crate::genre::{BOARDS, GENRE};
use crate::solve::Lines;
use crate::{Format, skyline, techniques};

/// A Skyscrapers puzzle as it was typed or seen, which may break the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Draft {
    /// The heights that are given. 0 is blank.
    pub givens: Grid,
    /// The clues: each one's side, its row or column from 0, and how many buildings it sees.
    pub clues: Vec<(Side, usize, u8)>,
}

impl Draft {
    /// A draft with no clues yet.
    pub fn new(givens: Grid) -> Self {
        Self { givens, clues: Vec::new() }
    }

    /// The draft of a grid whose outermost cells are the clues.
    pub(crate) fn in_border(bordered: &Grid) -> Self {
        let board = Board::in_border(bordered);
        Self { clues: board.margins().collect(), givens: board.givens }
    }

    /// Makes a puzzle, or names every fault.
    pub fn validate(self) -> Result<Skyscrapers, Error> {
        let Self { givens, clues } = self;
        let misplaced = |(index, &(side, line, _)): (usize, &(Side, usize, u8))| {
            let problem = match line {
                _ if line >= givens.size() => "is outside the grid",
                _ if clues[..index].iter().any(|other| (other.0, other.1) == (side, line)) => {
                    "is given twice"
                }
                _ => return None,
            };
            Some(Code::Rule.fault(format!("the clue {} {problem}", side.beside(line))))
        };
        Error::unless_empty(clues.iter().enumerate().filter_map(misplaced).collect())?;
        let clues = clues.into_iter().map(|(side, line, seen)| Clue::Margin(side, line, seen)).collect();
        GENRE.validate(Board { givens, clues }).map(Skyscrapers)
    }
}

/// A Skyscrapers puzzle whose clues and givens are each possible. It may still have no solution, or several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skyscrapers(pub(crate) Board);

impl Skyscrapers {
    /// The heights that are given. 0 is blank.
    pub fn givens(&self) -> &Grid {
        &self.0.givens
    }

    /// The number of rows, of columns and of heights.
    pub fn size(&self) -> usize {
        self.0.size()
    }

    /// How many buildings are seen along a row or column, counted from 0, if a clue says.
    pub fn clue(&self, side: Side, line: usize) -> Option<u8> {
        self.0.margins().find(|clue| (clue.0, clue.1) == (side, line)).map(|clue| clue.2)
    }
}

impl FromBoard for Skyscrapers {
    const BOARD_KIND: &'static BoardKind = &BOARDS;

    fn of_board(board: Board) -> Result<Self, Error> {
        GENRE.validate(board).map(Self)
    }

    fn told(format: &Format) -> Told {
        Told { extent: format.size.map(Into::into), stars: None }
    }
}

impl GridPuzzle for Skyscrapers {
    fn genre(&self) -> &'static Genre {
        &GENRE
    }

    fn board(&self) -> Cow<'_, Board> {
        Cow::Borrowed(&self.0)
    }

    fn each_completion(
        &self,
        limits: &[(Cell, Domain)],
        search: &mut Search<'_>,
        visit: Visitor<'_, Grid>,
    ) -> Result<(), OutOfBudget> {
        space::each_solution(Lines::new(&self.0), limits, search, visit)
    }

    fn standard_form(&self) -> Vec<u8> {
        let bordered = self.0.bordered();
        Frame::all(bordered.size()).map(|frame| frame.read(&bordered).collect()).min().unwrap_or_default()
    }
}

grid_puzzle!(Skyscrapers, GENRE);

impl Explain for Skyscrapers {
    const TECHNIQUES: &[&Technique] = &[
        &techniques::CLUE_OF_ONE,
        &techniques::STAIRCASE,
        GENRE.houses.last_value,
        &techniques::FACING_CLUES,
        &techniques::DISTANCE,
        GENRE.houses.hidden_single,
        GENRE.houses.naked_single,
        &techniques::SIGHT_LINE,
        &techniques::NOTED_SIGHT_LINE,
        GENRE.houses.naked_subset,
        &skyline::LINE_ORDERS,
        GENRE.houses.hidden_subset,
        &skyline::TWO_CLUE_ORDERS,
        GENRE.houses.fish,
        &WHAT_IF,
        &LONG_WHAT_IF,
        &DEEP_WHAT_IF,
    ];

    fn tutor<'a>(&'a self, style: &'a Style) -> Box<dyn Tutor + 'a> {
        deducing::tutor(self, &self.0, style)
    }
}
