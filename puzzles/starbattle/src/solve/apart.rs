//! The rule that stars do not touch.

use unriddle_core::{Cell, Reason};
use unriddle_csp::{Conflict, Domain, Propagator, Store};

pub(super) const STAR: Domain = Domain::only(1);

/// A cell and those that touch it, at a side or a corner.
pub(crate) fn block_around(cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
    let near = move |line: usize| line.saturating_sub(1)..size.min(line + 2);
    near(cell.row).flat_map(move |row| near(cell.column).map(move |column| Cell::new(row, column)))
}

/// A star in this cell keeps stars out of its neighbours.
pub(super) struct Apart {
    cell: Cell,
    size: usize,
}

impl Apart {
    pub fn around(cell: Cell, size: usize) -> Self {
        Self { cell, size }
    }
}

impl Propagator for Apart {
    fn watched(&self) -> &[Cell] {
        std::slice::from_ref(&self.cell)
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        if store[self.cell] != STAR {
            return Ok(());
        }
        let reason = || Reason::new("neighbours", format!("nothing may touch the star in {}", self.cell));
        let mut neighbours = block_around(self.cell, self.size).filter(|&cell| cell != self.cell);
        neighbours.try_for_each(|cell| store.remove(cell, STAR, reason))
    }
}
