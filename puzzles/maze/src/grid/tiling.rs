//! What every shape of cell provides.

use std::fmt;
use std::ops::Range;

use unriddle_core::Cell;
use unriddle_scene::geometry::Point;

use crate::bits::Bits;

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
pub(crate) type SideLine = (usize, Vec<Point>);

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
    /// The cell that a point is in, or for a point outside, one at the border.
    fn cell_near(&self, at: Point) -> Cell;
    /// A cell's sides in order, each starting where the last ends.
    fn edges(&self, slot: usize) -> Vec<SideLine>;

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
