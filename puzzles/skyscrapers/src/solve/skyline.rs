//! The rule of one line, on the constraint engine.

use unriddle_core::{Cell, Reason};
use unriddle_csp::{Conflict, Domain, Propagator, Store, Unit};

use crate::orders::{Heights, Orders, Row};

/// A line holds each height once, and as many buildings are seen from each end as its clue says.
pub(super) struct Skyline {
    unit: Unit,
    clues: [Option<u8>; 2],
    orders: Orders,
}

impl Skyline {
    pub fn new(unit: Unit, clues: [Option<u8>; 2]) -> Self {
        Self { orders: Orders::new(unit.cells.len()), unit, clues }
    }

    fn reason(&self) -> String {
        let name = &self.unit.name;
        let is_row = self.unit.cells.iter().all(|cell| cell.row == self.unit.cells[0].row);
        let [first, last] = if is_row { ["left", "right"] } else { ["top", "bottom"] };
        match self.clues {
            [Some(start), Some(end)] => {
                format!("{name} must show {start} from the {first} and {end} from the {last}")
            }
            [Some(start), None] => format!("{name} must show {start} from the {first}"),
            [None, Some(end)] => format!("{name} must show {end} from the {last}"),
            [None, None] => format!("{name} must hold each height once"),
        }
    }
}

impl Propagator for Skyline {
    fn watched(&self) -> &[Cell] {
        &self.unit.cells
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let mut row = Row { size: self.unit.cells.len(), heights: Heights::default(), clues: self.clues };
        row.heights
            .iter_mut()
            .zip(&self.unit.cells)
            .for_each(|(heights, &cell)| *heights = store[cell].to_bits() >> 1);
        let Some(allowed) = self.orders.allowed(&row) else {
            return store.fail(|| {
                Reason::new("skyline", format!("{}, and no order of its heights does", self.reason()))
            });
        };
        self.unit.cells.iter().zip(allowed).try_for_each(|(&cell, heights)| {
            store.keep(cell, Domain::from_bits(heights << 1), || Reason::new("skyline", self.reason()))
        })
    }

    fn is_costly(&self) -> bool {
        true
    }
}
