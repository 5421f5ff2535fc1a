//! The shapes that cells come in, and which cell lies across each side of another.
//!
//! Algorithms know a cell as a *slot*: a number, laid out so that a step is an addition or a look-up. Spare slots lie
//! all round the real ones. They are never part of a maze, so the border needs no test of its own, and is just what a
//! masked cell is. Sides are numbered anticlockwise.

mod circle;
mod hex;
mod square;

use std::fmt;
use std::ops::Range;

pub(crate) use circle::Circle;
pub(crate) use hex::Hex;
use schemars::JsonSchema;
use serde::Deserialize;
pub(crate) use square::{EAST, NORTH, SOUTH, Square, WEST};
use unriddle_core::{Cell, Error};
use unriddle_scene::geometry::Point;

use crate::bits::Bits;

/// Slots are kept in 32 bits, and so are the numbers of their passages.
pub(crate) const MOST_CELLS: usize = 500_000_000;
const MOST_RINGS: usize = 1000;

/// The shape of a maze's cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Grid {
    /// rows of squares (default)
    #[default]
    Square,
    /// rows of hexagons, with every other row shifted right
    Hex,
    /// rings around one cell
    Circle,
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// A side of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Side {
    /// The top of a square.
    North,
    /// The left of a square or a hexagon.
    West,
    /// The bottom of a square.
    South,
    /// The right of a square or a hexagon.
    East,
    /// The upper right of a hexagon.
    NorthEast,
    /// The upper left of a hexagon.
    NorthWest,
    /// The lower left of a hexagon.
    SouthWest,
    /// The lower right of a hexagon.
    SouthEast,
    /// Towards the middle of a circle.
    Inward,
    /// Along a ring.
    Clockwise,
    /// Along a ring, the other way.
    Anticlockwise,
    /// Away from the middle. A cell may have several such sides, counted clockwise from 0.
    Outward(u8),
}

/// The way through it, as somebody who looks at the page would say it: "up", "down and left", "inwards".
impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::North => "up",
            Self::West => "left",
            Self::South => "down",
            Self::East => "right",
            Self::NorthEast => "up-right",
            Self::NorthWest => "up-left",
            Self::SouthWest => "down-left",
            Self::SouthEast => "down-right",
            Self::Inward => "inwards",
            Self::Clockwise => "clockwise",
            Self::Anticlockwise => "anticlockwise",
            Self::Outward(_) => "outwards",
        })
    }
}

/// One side of a cell as it is drawn: its number, and its line.
pub(crate) type Edge = (usize, Vec<Point>);

pub(crate) trait Tiling: Send + Sync {
    /// How many sides a cell has at most.
    fn sides(&self) -> usize;
    fn slots(&self) -> usize;
    fn rows(&self) -> usize;
    fn row(&self, row: usize) -> Range<usize>;
    fn cell(&self, slot: usize) -> Cell;
    /// The slot across a side, which may be a spare one.
    fn across(&self, slot: usize, side: usize) -> usize;
    /// The side of that slot that leads back.
    fn back(&self, slot: usize, side: usize) -> usize;
    /// The sides that a cell keeps the passages of. Each passage belongs to one of its two cells.
    fn own_sides(&self) -> &'static [usize];
    /// The number of the passage through a side: the owner's slot, plus `slots()` for each of its earlier own sides.
    fn passage(&self, slot: usize, side: usize) -> usize;
    fn name(&self, slot: usize, side: usize) -> Side;
    /// No route between two cells is shorter than this.
    fn fewest_steps(&self, from: Cell, to: Cell) -> usize;
    /// The width and the height of the drawing, in units of about a cell.
    fn extent(&self) -> Point;
    fn middle(&self, cell: Cell) -> Point;
    /// A cell's sides in order, each starting where the last ends.
    fn edges(&self, slot: usize) -> Vec<Edge>;

    fn slot(&self, cell: Cell) -> Option<usize> {
        (cell.row < self.rows()).then(|| self.row(cell.row).nth(cell.column))?
    }

    /// The sides that lead to a slot in a set, as bits.
    #[inline(always)]
    fn sides_into(&self, set: &Bits, slot: usize) -> u8 {
        (0..self.sides()).fold(0, |sides, side| sides | u8::from(set.has(self.across(slot, side))) << side)
    }

    /// The sides with a passage, as bits.
    #[inline(always)]
    fn open_sides(&self, passages: &Bits, slot: usize) -> u8 {
        (0..self.sides())
            .fold(0, |sides, side| sides | u8::from(passages.has(self.passage(slot, side))) << side)
    }
}

/// A tiling of some size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    Square(Square),
    Hex(Hex),
    Circle(Circle),
}

/// Compiles the same work for each tiling, for where a call through a pointer would cost more than the step.
macro_rules! on_tiling {
    ($layout:expr, |$tiling:ident| $work:expr) => {
        match $layout {
            $crate::grid::Layout::Square($tiling) => $work,
            $crate::grid::Layout::Hex($tiling) => $work,
            $crate::grid::Layout::Circle($tiling) => $work,
        }
    };
}
pub(crate) use on_tiling;

impl Layout {
    /// A circle has as many rings as rows, and ignores the columns.
    pub fn new(grid: Grid, columns: usize, rows: usize) -> Result<Self, Error> {
        match grid {
            Grid::Circle if (1..=MOST_RINGS).contains(&rows) => Ok(Self::Circle(Circle::new(rows))),
            Grid::Circle => Err(Error::new(format!("a circle has from 1 to {MOST_RINGS} rings, not {rows}"))),
            _ if columns == 0 || rows == 0 => {
                Err(Error::new(format!("a maze of {columns}×{rows} has no cells")))
            }
            _ if columns.saturating_mul(rows) > MOST_CELLS
                || columns.saturating_add(2).saturating_mul(rows.saturating_add(2)) > 2 * MOST_CELLS =>
            {
                let limit = MOST_CELLS / 1_000_000;
                Err(Error::new(format!(
                    "a maze of {columns}×{rows} is too large: the limit is {limit} million cells"
                )))
            }
            Grid::Square => Ok(Self::Square(Square { columns, rows })),
            Grid::Hex => Ok(Self::Hex(Hex { columns, rows })),
        }
    }

    pub fn tiling(&self) -> &dyn Tiling {
        on_tiling!(self, |tiling| tiling)
    }

    pub fn grid(&self) -> Grid {
        match self {
            Self::Square(_) => Grid::Square,
            Self::Hex(_) => Grid::Hex,
            Self::Circle(_) => Grid::Circle,
        }
    }

    pub fn square(&self) -> Option<Square> {
        if let Self::Square(square) = self { Some(*square) } else { None }
    }

    /// Every slot that is not a spare one.
    pub fn all(&self) -> Bits {
        let tiling = self.tiling();
        let mut all = Bits::new(tiling.slots());
        (0..tiling.rows()).for_each(|row| all.set_all(tiling.row(row)));
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_agree_on_their_passage_and_on_the_line_between_them() {
        for (grid, columns, rows) in [Grid::Square, Grid::Hex, Grid::Circle]
            .into_iter()
            .flat_map(|grid| [(grid, 1, 1), (grid, 1, 4), (grid, 5, 2), (grid, 6, 9)])
        {
            let layout = Layout::new(grid, columns, rows).unwrap();
            let (tiling, all, mut passages) = (layout.tiling(), layout.all(), Vec::new());
            for slot in all.ones() {
                assert_eq!(tiling.slot(tiling.cell(slot)), Some(slot));
                for side in crate::bits::ones(tiling.sides_into(&all, slot).into()) {
                    let (other, back) = (tiling.across(slot, side), tiling.back(slot, side));
                    assert_eq!(tiling.across(other, back), slot);
                    assert_eq!(tiling.passage(other, back), tiling.passage(slot, side));
                    assert!(tiling.fewest_steps(tiling.cell(slot), tiling.cell(other)) <= 1);
                    let line =
                        |slot, side| tiling.edges(slot).into_iter().find(|edge| edge.0 == side).unwrap().1;
                    assert!((line(slot, side)[0] - *line(other, back).last().unwrap()).length() < 0.001);
                    passages.push(tiling.passage(slot, side));
                }
            }
            passages.sort_unstable();
            assert!(passages.chunk_by(PartialEq::eq).all(|both| both.len() == 2), "{grid}");
        }
    }
}
