//! The rule that stars do not touch.

use unriddle_core::{Cell, Grid, Reason};
use unriddle_csp::{Conflict, Constraint, Domain, Store, Violation};

pub(crate) const STAR: Domain = Domain::only(1);

/// A cell and those that touch it, at a side or a corner.
pub(crate) fn block_around(cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
    let near = move |line: usize| line.saturating_sub(1)..size.min(line + 2);
    near(cell.row).flat_map(move |row| near(cell.column).map(move |column| Cell::new(row, column)))
}

/// A star in this cell keeps stars out of its neighbours.
pub(crate) struct Apart {
    pub cell: Cell,
    pub size: usize,
    /// "star" or "queen".
    pub noun: &'static str,
}

impl Constraint for Apart {
    fn cells(&self) -> &[Cell] {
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

    fn judged_cells(&self) -> Vec<Cell> {
        block_around(self.cell, self.size).filter(|&other| other >= self.cell).collect()
    }

    fn violations(&self, entries: &Grid, _: bool) -> Vec<Violation> {
        let Self { cell, size, noun } = *self;
        let later = block_around(cell, size)
            .filter(|&other| other > cell && entries[cell] != 0 && entries[other] != 0);
        later
            .map(|other| Violation {
                text: format!("the {noun}s in {cell} and {other} touch"),
                cells: vec![cell, other],
            })
            .collect()
    }
}
