//! The rule that counts marks.

use unriddle_core::wording::{counted, list, number_word};
use unriddle_core::{Cell, Grid, Reason};

use crate::{Conflict, Constraint, Domain, Store, Unit, Violation};

/// A unit holds exactly so many marks.
pub struct Exactly {
    /// The cells to count in.
    pub unit: Unit,
    /// How many of them are marked.
    pub count: usize,
    /// What a mark is called, such as "star".
    pub noun: &'static str,
}

impl Constraint for Exactly {
    fn cells(&self) -> &[Cell] {
        &self.unit.cells
    }

    fn is_a_house(&self) -> bool {
        true
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let Self { unit: Unit { name, cells }, count, noun } = &*self;
        let marked = cells.iter().filter(|&&cell| !store[cell].contains(0)).count();
        let possible = cells.iter().filter(|&&cell| store[cell].contains(1)).count();
        let reason =
            |technique, verb| Reason::new(technique, format!("{name} {verb} {}", counted(count, noun)));
        let (value, technique, verb) = match () {
            () if marked > *count => return store.fail(|| reason("full unit", "would have more than")),
            () if possible < *count => {
                return store.fail(|| reason("forced unit", "has too few cells left for"));
            }
            () if marked == possible => return Ok(()),
            () if marked == *count => (0, "full unit", "has its"),
            () if possible == *count => (1, "forced unit", "has just enough cells left for"),
            () => return Ok(()),
        };
        for &cell in cells {
            if store[cell].single().is_none() {
                store.keep(cell, Domain::only(value), || reason(technique, verb))?;
            }
        }
        Ok(())
    }

    fn violations(&self, entries: &Grid, are_final: bool) -> Vec<Violation> {
        let Self { unit: Unit { name, cells }, count, noun } = self;
        let cells: Vec<Cell> = cells.iter().copied().filter(|&cell| entries[cell] != 0).collect();
        let text = if cells.len() > *count {
            let [held, count] = [cells.len(), *count].map(number_word);
            format!("{name} takes only {count}, and has {held} {noun}s, in {}", list(&cells, "and"))
        } else if cells.len() < *count && are_final {
            format!("{name} has {}, not {count}", counted(cells.len(), noun))
        } else {
            return Vec::new();
        };
        vec![Violation { text, cells }]
    }
}
