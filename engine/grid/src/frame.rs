//! One standard way to hold a grid, so that turning or mirroring a puzzle cannot change how it is reasoned about.

use unriddle_core::{Cell, Extent, Grid, Place};

/// One of the eight ways to turn and mirror a grid. It maps the standard grid onto the player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    standard: Extent,
    flips: [bool; 2],
    is_transposed: bool,
}

impl Frame {
    /// All eight, starting with the one that changes nothing.
    pub fn all(size: impl Into<Extent>) -> impl Iterator<Item = Self> {
        let extent = size.into();
        (0..8).map(move |way| {
            let is_transposed = way & 4 != 0;
            let standard = if is_transposed { extent.transposed() } else { extent };
            Self { standard, flips: [way & 1 != 0, way & 2 != 0], is_transposed }
        })
    }

    /// The frame through which a puzzle reads first in order. `reading` must tell the whole puzzle.
    pub fn standard<K: Ord>(size: usize, reading: impl Fn(Self) -> K) -> Self {
        Self::all(size).min_by_key(|&frame| reading(frame)).expect("there are eight frames")
    }

    /// Whether standard rows are the player's columns.
    pub fn is_transposed(self) -> bool {
        self.is_transposed
    }

    /// Whether it reverses any line.
    pub fn is_flipped(self) -> bool {
        self.flips != [false; 2]
    }

    /// The size of the standard grid.
    pub fn extent(self) -> Extent {
        self.standard
    }

    /// The number of standard rows, or of columns.
    #[inline]
    fn lines(self, axis: usize) -> usize {
        [self.standard.rows, self.standard.columns][axis]
    }

    /// Where the player has a standard place.
    #[inline]
    pub fn place(self, Place { row, column }: Place) -> Place {
        let flipped = |line: isize, axis: usize| {
            if self.flips[axis] { self.lines(axis) as isize - 1 - line } else { line }
        };
        let (row, column) = (flipped(row, 0), flipped(column, 1));
        if self.is_transposed { Place::new(column, row) } else { Place::new(row, column) }
    }

    /// Where the player has the standard cell with this number, in reading order.
    #[inline]
    pub fn cell(self, number: usize) -> Cell {
        let Place { row, column } = self.place(Cell::nth(number, self.standard.columns).into());
        Cell::new(row as usize, column as usize)
    }

    /// The standard number of one of the player's cells.
    #[inline]
    pub fn number(self, Cell { row, column }: Cell) -> usize {
        let flipped =
            |line: usize, axis: usize| if self.flips[axis] { self.lines(axis) - 1 - line } else { line };
        let (row, column) = if self.is_transposed { (column, row) } else { (row, column) };
        flipped(row, 0) * self.standard.columns + flipped(column, 1)
    }

    /// The standard place of one of the player's.
    pub fn standard_place(self, Place { row, column }: Place) -> Place {
        let (row, column) = if self.is_transposed { (column, row) } else { (row, column) };
        Self { is_transposed: false, ..self }.place(Place::new(row, column))
    }

    /// What the player calls a standard line, as a noun and a number. Rows come first, then columns.
    pub fn line(self, line: usize) -> (&'static str, usize) {
        let (axis, index) = line.checked_sub(self.standard.rows).map_or((0, line), |column| (1, column));
        let noun = if (axis == 1) == self.is_transposed { "row" } else { "column" };
        (noun, if self.flips[axis] { self.lines(axis) - index } else { index + 1 })
    }

    /// A grid's values in standard order.
    pub fn read(self, grid: &Grid) -> impl Iterator<Item = u8> {
        (0..self.standard.area()).map(move |number| grid[self.cell(number)])
    }

    /// A grid's values in standard order, renumbered from 1 as each first appears; and the values in that order.
    pub fn relabelled(self, grid: &Grid) -> (Vec<u8>, Vec<u8>) {
        let (mut numbers, mut labels) = ([0; 256], Vec::new());
        let renumber = |value: u8| {
            if value != 0 && numbers[usize::from(value)] == 0 {
                labels.push(value);
                numbers[usize::from(value)] = labels.len() as u8;
            }
            numbers[usize::from(value)]
        };
        (self.read(grid).map(renumber).collect(), labels)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_numbers_and_lines_agree() {
        for frame in Frame::all(Extent::new(2, 3)) {
            let Extent { rows, columns } = frame.extent();
            for number in 0..6 {
                let cell = frame.cell(number);
                let mut lines = [frame.line(number / columns), frame.line(rows + number % columns)];
                lines.sort_unstable();
                assert_eq!(frame.number(cell), number);
                assert_eq!(lines, [("column", cell.column + 1), ("row", cell.row + 1)]);
            }
        }
    }
}
