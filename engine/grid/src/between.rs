//! The cells between blocks.

use unriddle_core::{Cell, Grid};

/// The cell to the right of one, or else below it. It may lie outside the grid.
pub fn after(Cell { row, column }: Cell, is_across: bool) -> Cell {
    if is_across { Cell::new(row, column + 1) } else { Cell::new(row + 1, column) }
}

/// The white cells that follow a cell, in a grid that has 1 in each block.
pub fn following(blocked: &Grid, cell: Cell, is_across: bool) -> impl Iterator<Item = Cell> {
    std::iter::successors(Some(after(cell, is_across)), move |&cell| Some(after(cell, is_across)))
        .take_while(|&cell| blocked.extent().has(cell) && blocked[cell] == 0)
}
