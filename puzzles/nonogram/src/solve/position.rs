//! The marks of a whole grid, kept both by row and by column.

use unriddle_core::{Cell, Extent};
use unriddle_grid::Line;

use crate::marks::{Marks, Word};

/// Lines are numbered with the rows first, and then the columns.
pub(crate) struct Position<W> {
    pub extent: Extent,
    pub lines: Vec<Marks<W>>,
    /// The rows, and the columns, that have changed since they were last looked at.
    changed: [W; 2],
    /// How many cells have no mark.
    pub open: usize,
}

impl<W: Copy> Clone for Position<W> {
    fn clone(&self) -> Self {
        Self { lines: self.lines.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.lines.clone_from(&source.lines);
        (self.extent, self.changed, self.open) = (source.extent, source.changed, source.open);
    }
}

/// The number of a line.
pub(crate) fn number(line: Line, extent: Extent) -> usize {
    line.index + if line.is_row { 0 } else { extent.rows }
}

impl<W: Word> Position<W> {
    pub fn blank(extent: Extent) -> Self {
        let lines = vec![Marks::default(); extent.rows + extent.columns];
        Self { extent, lines, changed: [extent.rows, extent.columns].map(W::below), open: extent.area() }
    }

    /// The cells of a row that have no mark.
    pub fn open_in(&self, row: usize) -> W {
        W::below(self.extent.columns) & !self.lines[row].known()
    }

    /// Marks a cell. One that is marked both ways breaks its lines.
    pub fn mark(&mut self, Cell { row, column }: Cell, is_filled: bool) {
        self.open -= usize::from(self.open_in(row).has(column));
        for (axis, line, index, place) in [(0, row, row, column), (1, self.extent.rows + column, column, row)]
        {
            let Marks { filled, empty } = &mut self.lines[line];
            let marked = if is_filled { filled } else { empty };
            *marked = *marked | W::only(place);
            self.changed[axis] = self.changed[axis] | W::only(index);
        }
    }

    /// Applies `infer` to each line that changes, until none does. It takes a line's number, length and marks, and
    /// gives all the marks that follow. Says whether it found no line to be broken.
    #[inline]
    pub fn settle(&mut self, mut infer: impl FnMut(usize, usize, Marks<W>) -> Option<Marks<W>>) -> bool {
        let Extent { rows, columns } = self.extent;
        while !(self.changed[0] | self.changed[1]).is_empty() {
            for (axis, first, first_across, length) in [(0, 0, rows, columns), (1, rows, 0, rows)] {
                for index in std::mem::take(&mut self.changed[axis]).places() {
                    let before = self.lines[first + index];
                    let Some(after) = infer(first + index, length, before) else { return false };
                    let (new, here) = (after.known() & !before.known(), W::only(index));
                    self.lines[first + index] = after;
                    self.changed[1 - axis] = self.changed[1 - axis] | new;
                    for place in new.places() {
                        let (across, filled) =
                            (&mut self.lines[first_across + place], after.filled.has(place));
                        let filled = W::from(filled) << index;
                        *across = across.with(Marks { filled, empty: here ^ filled });
                        self.open -= 1;
                    }
                }
            }
        }
        true
    }
}
