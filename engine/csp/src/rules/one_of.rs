//! The rule of pencil marks that are part of a puzzle.

use unriddle_core::wording::list;
use unriddle_core::{Cell, Grid, Reason, symbol};

use crate::{Conflict, Constraint, Domain, Store, Violation};

/// A cell has one of some values.
pub struct OneOf(pub Cell, pub Domain);

impl OneOf {
    fn words(&self) -> String {
        format!("the pencil marks of {} allow only {}", self.0, list(self.1.values().map(symbol), "or"))
    }
}

impl Constraint for OneOf {
    fn cells(&self) -> &[Cell] {
        std::slice::from_ref(&self.0)
    }

    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict> {
        store.keep(self.0, self.1, || Reason::new("pencil marks", self.words()))
    }

    fn violations(&self, entries: &Grid, _: bool) -> Vec<Violation> {
        let is_barred = entries[self.0] != 0 && !self.1.contains(entries[self.0]);
        Vec::from_iter(is_barred.then(|| Violation { text: self.words(), cells: vec![self.0] }))
    }
}
