//! The rule of a Latin square's lines.

use unriddle_core::{Cell, Reason, symbol};

use crate::{Conflict, Domain, Propagator, Store, Unit};

/// A unit of n cells holds each number from 1 to n exactly once.
pub struct EachOnce(pub Unit);

impl Propagator for EachOnce {
    fn watched(&self) -> &[Cell] {
        &self.0.cells
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let Unit { name, cells } = &self.0;
        let [mut placed, mut open, mut open_twice] = [Domain::EMPTY; 3];
        for &cell in cells {
            match store[cell].single() {
                Some(value) if placed.contains(value) => {
                    return store.fail(|| {
                        Reason::new("repeat", format!("{name} would have {} twice", symbol(value)))
                    });
                }
                Some(_) => placed |= store[cell],
                None => {
                    open_twice |= open & store[cell];
                    open |= store[cell];
                }
            }
        }
        if let Some(lost) = (Domain::up_to(cells.len()) - placed - open).values().next() {
            return store
                .fail(|| Reason::new("hidden single", format!("{name} has no place for {}", symbol(lost))));
        }
        for value in (placed & open).values() {
            let holder = cells.iter().copied().find(|&cell| store[cell] == Domain::only(value));
            for &cell in cells.iter().filter(|&&cell| Some(cell) != holder) {
                store.remove(cell, Domain::only(value), || {
                    Reason::new("elimination", format!("{name} has its {}", symbol(value)))
                })?;
            }
        }
        for value in (open - open_twice - placed).values() {
            if let Some(&cell) = cells.iter().find(|&&cell| store[cell].contains(value)) {
                let reason = || {
                    Reason::new("hidden single", format!("{name} has one place left for {}", symbol(value)))
                };
                store.keep(cell, Domain::only(value), reason)?;
            }
        }
        Ok(())
    }
}
