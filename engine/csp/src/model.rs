//! A puzzle's rules, as variables and constraints.

use unriddle_core::{Cell, Grid};

use crate::{Constraints, Domain, Store};

/// A square grid of variables and the rules between them.
pub struct Model {
    pub(crate) store: Store,
    pub(crate) rules: Constraints,
}

impl Model {
    /// A grid in which each cell holds a number from 1 to its size, and the givens are filled in.
    pub fn of_numbers(givens: &Grid, rules: Constraints) -> Self {
        let domain =
            |&given: &u8| if given == 0 { Domain::up_to(givens.size()) } else { Domain::only(given) };
        Self { store: Store::new(givens.size(), givens.values().iter().map(domain).collect(), None), rules }
    }

    /// A grid in which each cell holds a mark, such as "a star", as the value 1, or else nothing, as 0.
    pub fn of_marks(size: usize, mark: &'static str, rules: Constraints) -> Self {
        let either = Domain::only(0) | Domain::only(1);
        Self { store: Store::new(size, vec![either; size * size], Some(mark)), rules }
    }

    /// Leaves a cell only some of its values. Returns whether that is any.
    pub fn restrict(&mut self, cell: Cell, values: Domain) -> bool {
        let (number, left) = (self.store.number(cell), self.store[cell] & values);
        self.store.domains[number] = left;
        !left.is_empty()
    }

    /// Keeps only the rules that read nothing outside an area, and takes the other cells out of play.
    pub(crate) fn confined_to(mut self, area: &[Cell]) -> Self {
        self.rules.retain(|rule| rule.cells().iter().all(|cell| area.contains(cell)));
        for cell in Cell::all(self.store.size, self.store.size).filter(|cell| !area.contains(cell)) {
            let number = self.store.number(cell);
            self.store.domains[number] = Domain::only(0);
        }
        self
    }
}
