//! The rule that counts marks.

use unriddle_core::wording::counted;
use unriddle_core::{Cell, Reason};

use crate::{Conflict, Domain, Propagator, Store, Unit};

/// A unit holds exactly so many marks.
pub struct Exactly {
    /// The cells to count in.
    pub unit: Unit,
    /// How many of them are marked.
    pub count: usize,
    /// What a mark is called, such as "star".
    pub noun: &'static str,
}

impl Propagator for Exactly {
    fn watched(&self) -> &[Cell] {
        &self.unit.cells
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
}
