//! Whether a unit still has room for its stars, given that they may not touch.

use unriddle_core::{Cell, Reason};
use unriddle_csp::{Conflict, Constraint, Store, Unit};

use crate::apart::{STAR, block_around};

/// Rules out each cell whose star would crowd a unit out, and fills each cell that the unit cannot do without.
pub(crate) struct Room {
    unit: Unit,
    stars: usize,
    size: usize,
    /// The unit's open cells. A set of them is a word, with a bit for each in this order.
    open: Vec<Cell>,
    /// For each cell of the grid, the open cells that a star there would use up.
    covered: Vec<u64>,
    /// The cells for which that is any.
    near: Vec<Cell>,
}

impl Room {
    pub fn new(unit: Unit, stars: usize, size: usize) -> Self {
        Self { unit, stars, size, open: Vec::new(), covered: vec![0; size * size], near: Vec::new() }
    }

    fn covered_by(&self, cell: Cell) -> u64 {
        self.covered[cell.row * self.size + cell.column]
    }

    fn measure(&mut self) {
        self.near.drain(..).for_each(|cell| self.covered[cell.row * self.size + cell.column] = 0);
        for (index, &open) in self.open.iter().enumerate() {
            for cell in block_around(open, self.size) {
                let covered = &mut self.covered[cell.row * self.size + cell.column];
                if *covered == 0 {
                    self.near.push(cell);
                }
                *covered |= 1 << index;
            }
        }
    }

    /// Some way to put `stars` stars in `cells` so that none touch.
    fn placing(&self, mut cells: u64, stars: usize) -> Option<u64> {
        if stars == 0 {
            return Some(0);
        }
        while cells.count_ones() as usize >= stars {
            let first = cells.trailing_zeros();
            let covered = cells & self.covered_by(self.open[first as usize]);
            if let Some(others) = self.placing(cells & !covered, stars - 1) {
                return Some(others | 1 << first);
            }
            // If its neighbours all touch each other, a star on any of them would do no better.
            if self.all_touch(covered) {
                break;
            }
            cells &= cells - 1;
        }
        None
    }

    fn all_touch(&self, cells: u64) -> bool {
        let mut members =
            std::iter::successors(Some(cells), |rest| Some(rest & (rest - 1)).filter(|&rest| rest != 0));
        members.all(|rest| cells & !self.covered_by(self.open[rest.trailing_zeros() as usize]) == 0)
    }
}

impl Constraint for Room {
    fn cells(&self) -> &[Cell] {
        &self.unit.cells
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        self.open.clear();
        self.open.extend(self.unit.cells.iter().filter(|&&cell| store[cell].single().is_none()));
        let missing =
            self.stars.saturating_sub(self.unit.cells.iter().filter(|&&cell| store[cell] == STAR).count());
        // A quarter of any cells can hold stars that do not touch, and one star covers nine cells at most.
        if missing == 0 || self.open.len() > 4 * missing + 4 {
            return Ok(());
        }
        self.measure();
        let (all, name) = ((1 << self.open.len()) - 1, &self.unit.name);
        let Some(example) = self.placing(all, missing) else {
            return store.fail(|| {
                Reason::new("crowding", format!("{name} has no room for its stars without two touching"))
            });
        };
        for &cell in &self.near {
            let covered = self.covered_by(cell);
            if store[cell].single().is_some() || covered & example == 0 {
                continue;
            }
            let index = self.open.iter().position(|&open| open == cell);
            let is_inside = usize::from(index.is_some());
            if (covered & example).count_ones() as usize > is_inside
                && self.placing(all & !covered, missing - is_inside).is_none()
            {
                store.remove(cell, STAR, || {
                    Reason::new("crowding", format!("{name} needs room for its stars"))
                })?;
            } else if index.is_some_and(|index| {
                example >> index & 1 == 1 && self.placing(all & !(1 << index), missing).is_none()
            }) {
                store.keep(cell, STAR, || {
                    Reason::new("crowding", format!("{name} cannot fit its stars any other way"))
                })?;
            }
        }
        Ok(())
    }

    fn is_costly(&self) -> bool {
        true
    }
}
