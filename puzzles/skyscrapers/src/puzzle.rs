//! A Skyscrapers puzzle, and the unchecked draft that it is made from.

use unriddle_core::{Cell, Code, Error, Grid, Place};
use unriddle_csp::checks::line_repeats;

pub(crate) const LARGEST_SIZE: usize = 9;

/// The side of the grid that a clue stands on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Above a column, looking down.
    Top,
    /// Below a column, looking up.
    Bottom,
    /// Left of a row, looking right.
    Left,
    /// Right of a row, looking left.
    Right,
}

impl Side {
    /// Every place for a clue around a grid of this size: its side, and its row or column.
    pub(crate) fn places(size: usize) -> impl Iterator<Item = (Self, usize)> {
        [Self::Top, Self::Bottom, Self::Left, Self::Right]
            .into_iter()
            .flat_map(move |side| (0..size).map(move |line| (side, line)))
    }

    /// Where a clue stands in the grid with its border, which is two cells larger.
    pub(crate) fn in_border(self, line: usize, size: usize) -> Cell {
        match self {
            Self::Top => Cell::new(0, line + 1),
            Self::Bottom => Cell::new(size + 1, line + 1),
            Self::Left => Cell::new(line + 1, 0),
            Self::Right => Cell::new(line + 1, size + 1),
        }
    }

    /// Where a clue stands, just outside the grid.
    pub(crate) fn place(self, line: usize, size: usize) -> Place {
        let Cell { row, column } = self.in_border(line, size);
        Place::new(row as isize - 1, column as isize - 1)
    }

    /// The cells that a clue looks along, nearest first.
    pub(crate) fn cells(self, line: usize, size: usize) -> impl Iterator<Item = Cell> {
        (0..size).map(move |distance| match self {
            Self::Top => Cell::new(distance, line),
            Self::Bottom => Cell::new(size - 1 - distance, line),
            Self::Left => Cell::new(line, distance),
            Self::Right => Cell::new(line, size - 1 - distance),
        })
    }

    /// A clue's name for people.
    pub(crate) fn describe(self, line: usize) -> String {
        format!("the clue {}", self.beside(line))
    }

    /// "above column 3".
    pub(crate) fn beside(self, line: usize) -> String {
        let place = match self {
            Self::Top => "above column",
            Self::Bottom => "below column",
            Self::Left => "left of row",
            Self::Right => "right of row",
        };
        format!("{place} {}", line + 1)
    }
}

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

    /// Makes a puzzle, or names every fault.
    pub fn validate(self) -> Result<Skyscrapers, Error> {
        let Self { givens, clues } = self;
        let size = givens.size();
        if !(1..=LARGEST_SIZE).contains(&size) {
            return Err(Code::Shape.error(format!(
                "the grid inside the clues is {size}×{size}, and Skyscrapers goes from 1×1 to 9×9"
            )));
        }
        let mut puzzle = Skyscrapers { givens, clues: [[0; LARGEST_SIZE]; 4] };
        let mut faults = Vec::new();
        for (side, line, seen) in clues {
            let problem = match seen {
                _ if line >= size => "is outside the grid".to_owned(),
                _ if puzzle.clue(side, line).is_some() => "is given twice".to_owned(),
                1.. if usize::from(seen) <= size => {
                    puzzle.clues[side as usize][line] = seen;
                    continue;
                }
                _ => format!("is {seen}, but from 1 to {size} buildings can be seen"),
            };
            faults.push(Code::Rule.fault(format!("{} {problem}", side.describe(line))));
        }
        let givens = &puzzle.givens;
        let too_tall = givens.cells().filter(|&cell| usize::from(givens[cell]) > size);
        faults.extend(too_tall.map(|cell| {
            Code::Rule
                .fault(format!("{cell} is {}, but the tallest building is {size}", givens[cell]))
                .in_cells([cell])
        }));
        faults.extend(line_repeats(givens));
        Error::unless_empty(faults).map(|()| puzzle)
    }
}

/// A Skyscrapers puzzle whose clues and givens are each possible. It may still have no solution, or several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skyscrapers {
    pub(crate) givens: Grid,
    /// By side and line. 0 is none.
    pub(crate) clues: [[u8; LARGEST_SIZE]; 4],
}

impl Skyscrapers {
    /// The heights that are given. 0 is blank.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The number of rows, of columns and of heights.
    pub fn size(&self) -> usize {
        self.givens.size()
    }

    /// How many buildings are seen along a row or column, counted from 0, if a clue says.
    pub fn clue(&self, side: Side, line: usize) -> Option<u8> {
        self.clues[side as usize].get(line).copied().filter(|&seen| seen != 0)
    }

    pub(crate) fn clues(&self) -> impl Iterator<Item = (Side, usize, u8)> {
        Side::places(self.size()).filter_map(|(side, line)| Some((side, line, self.clue(side, line)?)))
    }
}
