//! What follows where two units of a Latin square share several cells.

use unriddle_core::wording::list;
use unriddle_core::{Cell, Reason, symbol};

use crate::{Conflict, Constraint, Domain, Store, Unit};

/// Where two [`EachOnce`](super::EachOnce) units overlap, what lies outside the overlap in one is the same
/// set of numbers as in the other. This adds no rule, but saves guesses.
pub struct Overlap {
    names: [String; 2],
    /// The first unit's cells outside the overlap, then equally many of the second's.
    outside: Vec<Cell>,
}

impl Overlap {
    /// The overlap of two units of one size, if it has more than one cell.
    pub fn of(a: &Unit, b: &Unit) -> Option<Self> {
        let only_in = |unit: &Unit, other: &Unit| {
            unit.cells.iter().copied().filter(|cell| !other.cells.contains(cell)).collect::<Vec<_>>()
        };
        let outside = only_in(a, b);
        (outside.len() + 1 < a.cells.len()).then(|| Self {
            names: [a.name.clone(), b.name.clone()],
            outside: [outside, only_in(b, a)].concat(),
        })
    }
}

impl Constraint for Overlap {
    fn cells(&self) -> &[Cell] {
        &self.outside
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        let (first, second) = self.outside.split_at(self.outside.len() / 2);
        let sides = [first, second];
        let possible = sides.map(|cells| store.union(cells));
        for (this, other) in [(0, 1), (1, 0)] {
            let locked: Domain = possible[other] - possible[this];
            let reason = || {
                let (values, [this, other]) =
                    (list(locked.values().map(symbol), "and"), [&self.names[this], &self.names[other]]);
                Reason::new(
                    "locked candidates",
                    format!("{this} can have {values} only where it meets {other}"),
                )
            };
            if !locked.is_empty() {
                sides[other].iter().try_for_each(|&cell| store.remove(cell, locked, reason))?;
            }
        }
        Ok(())
    }

    fn is_costly(&self) -> bool {
        true
    }
}
