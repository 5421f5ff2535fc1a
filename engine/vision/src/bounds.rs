//! Other bounds that a board may have. Clues in boxes look much like more rows, so the rules get a say in where it ends.

use unriddle_core::{Cell, Extent, Place};
use unriddle_raster::stats::mean;
use unriddle_scene::geometry::Lattice;

use crate::layout::{Content, Zone};
use crate::{GridScan, extended};

/// The largest grid that is searched for a board inside a ring of clues.
const LARGEST_RING: usize = 12;

impl GridScan<'_> {
    /// The parts of it that may be a board whose clues are the rest.
    pub(crate) fn inner_boards(&self) -> Vec<Lattice> {
        let parts = self.within_a_ring().into_iter().chain(self.beyond_runs());
        parts.map(|(corner, extent)| extended(&self.lattice, corner.into(), extent)).collect()
    }

    fn is_lettered(&self, cell: Cell) -> bool {
        let site = &self.layout[cell];
        site.is(Zone::Clue).max(site.holds(Content::Value)).max(self.cell(cell).odds.lettering()) > 0.5
    }

    /// The squares that leave at most one line on each side, with nothing in the corners between such lines.
    fn within_a_ring(&self) -> Vec<(Cell, Extent)> {
        let Extent { rows, columns } = self.extent();
        let trims = || (0..16).rev().map(|bits: usize| [0, 1, 2, 3].map(|side| bits >> side & 1));
        let part = |[top, bottom, left, right]: [usize; 4]| {
            let inner = Extent::new(rows - top - bottom, columns - left - right);
            let is_clue = |cell: &Cell| {
                Place::new(cell.row as isize - top as isize, cell.column as isize - left as isize)
                    .cell(inner)
                    .is_none()
            };
            let is_corner = |cell: &Cell| {
                !(top..top + inner.rows).contains(&cell.row)
                    && !(left..left + inner.columns).contains(&cell.column)
            };
            let clues: Vec<Cell> =
                self.extent().cells().filter(|cell| is_clue(cell) && self.is_lettered(*cell)).collect();
            let is_ring =
                inner.is_square() && inner.rows >= 4 && !clues.is_empty() && !clues.iter().any(is_corner);
            is_ring.then_some((Cell::new(top, left), inner))
        };
        trims().filter(|_| rows.max(columns) <= LARGEST_RING).filter_map(part).take(3).collect()
    }

    /// What is left after the last row and the last column that are full of numbers.
    fn beyond_runs(&self) -> Option<(Cell, Extent)> {
        let Extent { rows, columns } = self.extent();
        let first = |lines: usize, length: usize, cell: fn(usize, usize) -> Cell| {
            let share = |line: usize| {
                mean((length * 3 / 5..length).map(|along| f32::from(self.is_lettered(cell(line, along)))))
            };
            (0..lines).rfind(|&line| share(line) > 0.7).map_or(0, |last| last + 1)
        };
        let corner = Cell::new(
            first(rows, columns, Cell::new),
            first(columns, rows, |line, along| Cell::new(along, line)),
        );
        let inner = Extent::new(rows - corner.row, columns - corner.column);
        (inner != self.extent() && inner.rows.min(inner.columns) >= 4).then_some((corner, inner))
    }
}
