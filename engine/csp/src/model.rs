//! A puzzle's rules, as variables and constraints.

use unriddle_core::{Cell, Grid};
use unriddle_grid::Board;

use crate::{Alphabet, Constraints, Domain, Store};

/// A grid of variables and the rules between them.
pub struct Model {
    pub(crate) store: Store,
    pub(crate) rules: Constraints,
}

impl Model {
    /// A board with its givens filled in. A block has the value 0.
    pub fn new(board: &Board, alphabet: Alphabet, rules: Constraints) -> Self {
        let mut domains: Vec<Domain> = board.givens.values().iter().copied().map(Domain::only).collect();
        board.open_cells().for_each(|cell| domains[board.givens.offset(cell)] = alphabet.domain());
        Self { store: Store::new(board.extent(), domains, alphabet), rules }
    }

    /// A square grid in which each cell holds a number from 1 to its size.
    pub fn of_numbers(givens: &Grid, rules: Constraints) -> Self {
        let board = Board { givens: givens.clone(), clues: Vec::new() };
        Self::new(&board, Alphabet::Numbers(givens.size() as u8), rules)
    }

    /// Leaves a cell only some of its values. Returns whether that is any.
    pub fn restrict(&mut self, cell: Cell, values: Domain) -> bool {
        let (number, left) = (self.store.number(cell), self.store[cell] & values);
        self.store.domains[number] = left;
        !left.is_empty()
    }

    /// Keeps only the rules that read nothing outside an area, and takes the other cells out of play.
    pub(crate) fn confined_to(mut self, area: &[Cell]) -> Self {
        let mut inside = Grid::blank(self.store.extent);
        area.iter().for_each(|&cell| inside[cell] = 1);
        self.rules.retain(|rule| rule.cells().iter().all(|&cell| inside[cell] == 1));
        for cell in inside.cells().filter(|&cell| inside[cell] == 0) {
            let number = self.store.number(cell);
            self.store.domains[number] = Domain::only(0);
        }
        self
    }
}
