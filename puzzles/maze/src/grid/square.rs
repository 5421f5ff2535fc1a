//! Rows of squares. A spare slot ends each row, and spare rows lie above and below.

use std::ops::Range;

use unriddle_core::Cell;
use unriddle_scene::geometry::{Point, middle, point, square};

use super::tiling::{Side, SideLine, Tiling};
use crate::bits::Bits;

pub(crate) const NORTH: usize = 0;
pub(crate) const WEST: usize = 1;
pub(crate) const SOUTH: usize = 2;
pub(crate) const EAST: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Square {
    pub columns: usize,
    pub rows: usize,
}

/// The passages of one row, a bit for each cell.
#[derive(Clone)]
pub(crate) struct PassageRow {
    pub east: Vec<u64>,
    pub south: Vec<u64>,
}

impl PassageRow {
    pub fn new(columns: usize) -> Self {
        Self { east: vec![0; columns.div_ceil(64)], south: vec![0; columns.div_ceil(64)] }
    }
}

impl Square {
    /// Whether the 3×3 cells around a slot have no wall between them.
    pub fn is_open_area(&self, passages: &Bits, middle: usize) -> bool {
        let is_open = |slot, side| passages.has(self.passage(slot, side));
        self.open_sides(passages, middle) == 0b1111 && {
            let (corner, down) = (middle - self.stride() - 1, self.stride());
            (0..3).all(|line| {
                (0..2).all(|along| {
                    is_open(corner + line * down + along, EAST)
                        && is_open(corner + along * down + line, SOUTH)
                })
            })
        }
    }

    #[inline]
    pub fn stride(&self) -> usize {
        self.columns + 1
    }
}

impl Tiling for Square {
    #[inline]
    fn sides(&self) -> usize {
        4
    }

    #[inline]
    fn slots(&self) -> usize {
        (self.rows + 2) * self.stride()
    }

    fn rows(&self) -> usize {
        self.rows
    }

    #[inline]
    fn row(&self, row: usize) -> Range<usize> {
        let start = (row + 1) * self.stride();
        start..start + self.columns
    }

    #[inline]
    fn cell(&self, slot: usize) -> Cell {
        Cell::nth(slot - self.stride(), self.stride())
    }

    #[inline]
    fn across(&self, slot: usize, side: usize) -> usize {
        slot.wrapping_add([self.stride().wrapping_neg(), usize::MAX, self.stride(), 1][side % 4])
    }

    #[inline]
    fn back(&self, _: usize, side: usize) -> usize {
        side ^ 2
    }

    fn own_sides(&self) -> &'static [usize] {
        &[EAST, SOUTH]
    }

    #[inline]
    fn passage(&self, slot: usize, side: usize) -> usize {
        slot.wrapping_add([self.slots() - self.stride(), usize::MAX, self.slots(), 0][side % 4])
    }

    fn name(&self, _: usize, side: usize) -> Side {
        [Side::North, Side::West, Side::South, Side::East][side]
    }

    #[inline]
    fn fewest_steps(&self, from: Cell, to: Cell) -> usize {
        from.row.abs_diff(to.row) + from.column.abs_diff(to.column)
    }

    fn extent(&self) -> Point {
        point(self.columns as f32, self.rows as f32)
    }

    fn middle(&self, cell: Cell) -> Point {
        middle(cell)
    }

    fn cell_near(&self, at: Point) -> Cell {
        Cell::new((at.y as usize).min(self.rows - 1), (at.x as usize).min(self.columns - 1))
    }

    fn edges(&self, slot: usize) -> Vec<SideLine> {
        let corners = square(middle(self.cell(slot)), 0.5);
        (0..4).map(|side| (side, vec![corners[(5 - side) % 4], corners[(4 - side) % 4]])).collect()
    }
}
