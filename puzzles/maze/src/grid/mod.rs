//! The shapes that cells come in, and which cell lies across each side of another.
//!
//! Algorithms know a cell as a *slot*: a number, laid out so that a step is an addition or a look-up. Spare slots lie
//! all round the real ones. They are never part of a maze, so the border needs no test of its own, and is just what a
//! masked cell is. Sides are numbered anticlockwise.

mod circle;
mod hex;
mod square;
mod tiling;

use std::fmt;

pub(crate) use circle::Circle;
pub(crate) use hex::Hex;
use schemars::JsonSchema;
use serde::Deserialize;
pub(crate) use square::{EAST, NORTH, PassageRow, SOUTH, Square, WEST};
pub use tiling::Side;
pub(crate) use tiling::Tiling;
use unriddle_core::{Code, Error};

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

/// A tiling of some size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum AnyTiling {
    Square(Square),
    Hex(Hex),
    Circle(Circle),
}

/// Compiles the same work for each tiling, for where a call through a pointer would cost more than the step.
macro_rules! on_tiling {
    ($layout:expr, |$tiling:ident| $work:expr) => {
        match $layout {
            $crate::grid::AnyTiling::Square($tiling) => $work,
            $crate::grid::AnyTiling::Hex($tiling) => $work,
            $crate::grid::AnyTiling::Circle($tiling) => $work,
        }
    };
}
pub(crate) use on_tiling;

impl AnyTiling {
    /// A circle has as many rings as rows, and ignores the columns.
    pub fn new(grid: Grid, columns: usize, rows: usize) -> Result<Self, Error> {
        match grid {
            Grid::Circle if (1..=MOST_RINGS).contains(&rows) => Ok(Self::Circle(Circle::new(rows))),
            Grid::Circle => {
                Err(Code::Shape.error(format!("a circle has from 1 to {MOST_RINGS} rings, not {rows}")))
            }
            _ if columns == 0 || rows == 0 => {
                Err(Code::Shape.error(format!("a maze of {columns}×{rows} has no cells")))
            }
            _ if columns.saturating_mul(rows) > MOST_CELLS
                || columns.saturating_add(2).saturating_mul(rows.saturating_add(2)) > 2 * MOST_CELLS =>
            {
                let limit = MOST_CELLS / 1_000_000;
                Err(Code::Limit.error(format!(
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
            let layout = AnyTiling::new(grid, columns, rows).unwrap();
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
