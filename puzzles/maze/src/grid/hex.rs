//! Rows of hexagons that stand on a point, with odd rows half a cell to the right.
//!
//! Every second row starts a slot earlier, which makes the step to each neighbour the same in all rows.

use std::ops::Range;

use unriddle_core::Cell;
use unriddle_scene::geometry::{Point, point};

use super::tiling::{Side, SideLine, Tiling};

/// From the middle to a corner, in a hexagon one unit wide.
const RADIUS: f32 = 0.577_350_3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hex {
    pub columns: usize,
    pub rows: usize,
}

impl Hex {
    #[inline]
    fn stride(&self) -> usize {
        self.columns + 2
    }
}

impl Tiling for Hex {
    #[inline]
    fn sides(&self) -> usize {
        6
    }

    #[inline]
    fn slots(&self) -> usize {
        (self.rows + 2) * self.stride()
    }

    fn rows(&self) -> usize {
        self.rows
    }

    fn row(&self, row: usize) -> Range<usize> {
        let start = (row + 1) * self.stride() - row / 2;
        start..start + self.columns
    }

    fn cell(&self, slot: usize) -> Cell {
        let pair = Cell::nth(slot - self.stride(), 2 * self.stride() - 1);
        Cell::new(2 * pair.row + pair.column / self.stride(), pair.column % self.stride())
    }

    #[inline]
    fn across(&self, slot: usize, side: usize) -> usize {
        let down = self.stride();
        slot.wrapping_add(
            [(down - 1).wrapping_neg(), down.wrapping_neg(), usize::MAX, down - 1, down, 1][side],
        )
    }

    #[inline]
    fn back(&self, _: usize, side: usize) -> usize {
        (side + 3) % 6
    }

    fn own_sides(&self) -> &'static [usize] {
        &[3, 4, 5]
    }

    #[inline]
    fn passage(&self, slot: usize, side: usize) -> usize {
        side % 3 * self.slots() + if side < 3 { self.across(slot, side) } else { slot }
    }

    fn name(&self, _: usize, side: usize) -> Side {
        [Side::NorthEast, Side::NorthWest, Side::West, Side::SouthWest, Side::SouthEast, Side::East][side]
    }

    fn fewest_steps(&self, from: Cell, to: Cell) -> usize {
        let halves = |cell: Cell| 2 * cell.column + cell.row % 2;
        let (down, along) = (from.row.abs_diff(to.row), halves(from).abs_diff(halves(to)));
        down + along.saturating_sub(down) / 2
    }

    fn extent(&self) -> Point {
        point(self.columns as f32 + 0.5, RADIUS * (1.5 * self.rows as f32 + 0.5))
    }

    fn middle(&self, Cell { row, column }: Cell) -> Point {
        point(column as f32 + 0.5 + 0.5 * (row % 2) as f32, RADIUS * (1.5 * row as f32 + 1.0))
    }

    fn cell_near(&self, at: Point) -> Cell {
        let above = ((at.y / RADIUS - 1.0) / 1.5) as usize;
        let [first, second] = [above, above.saturating_add(1)].map(|row| {
            let row = row.min(self.rows - 1);
            Cell::new(row, ((at.x - 0.5 * (row % 2) as f32) as usize).min(self.columns - 1))
        });
        if (self.middle(first) - at).length() < (self.middle(second) - at).length() { first } else { second }
    }

    fn edges(&self, slot: usize) -> Vec<SideLine> {
        const CORNERS: [(f32, f32); 6] =
            [(0.5, -0.5), (0.0, -1.0), (-0.5, -0.5), (-0.5, 0.5), (0.0, 1.0), (0.5, 0.5)];
        let corners = CORNERS.map(|(x, y)| self.middle(self.cell(slot)) + point(x, y * RADIUS));
        (0..6).map(|side| (side, vec![corners[side], corners[(side + 1) % 6]])).collect()
    }
}
