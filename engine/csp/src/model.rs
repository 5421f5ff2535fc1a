//! A puzzle's rules, as variables and propagators.

use std::fmt::Display;

use unriddle_core::{Cell, Grid};

use crate::{Conflict, Domain, Store, Values};

/// A rule that removes the candidates that it can prove impossible.
pub trait Propagator {
    /// The cells whose changes may let it remove more.
    fn watched(&self) -> &[Cell];

    /// Removes candidates, or finds the rule broken.
    ///
    /// It need not find every removal, but it must find the rule broken once all its cells are filled wrongly.
    fn propagate(&mut self, store: &mut Store) -> Result<(), Conflict>;

    /// Whether it should wait until the cheap rules have nothing left to say.
    fn is_costly(&self) -> bool {
        false
    }
}

/// Cells that a rule is about, with the name that a person has for them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unit {
    /// Such as "row 3" or "region B".
    pub name: String,
    /// Its cells. Those of a row or a column are in order.
    pub cells: Vec<Cell>,
}

impl Unit {
    /// Names some cells.
    pub fn new(name: impl Display, cells: impl IntoIterator<Item = Cell>) -> Self {
        Self { name: name.to_string(), cells: cells.into_iter().collect() }
    }

    /// The rows of a grid, from the top.
    pub fn rows(size: usize) -> impl Iterator<Item = Self> {
        (0..size).map(move |row| {
            Self::new(format_args!("row {}", row + 1), (0..size).map(|column| Cell::new(row, column)))
        })
    }

    /// The columns of a grid, from the left.
    pub fn columns(size: usize) -> impl Iterator<Item = Self> {
        (0..size).map(move |column| {
            Self::new(format_args!("column {}", column + 1), (0..size).map(|row| Cell::new(row, column)))
        })
    }

    /// The rows, then the columns.
    pub fn lines(size: usize) -> impl Iterator<Item = Self> {
        Self::rows(size).chain(Self::columns(size))
    }
}

/// A square grid of variables and the rules between them.
pub struct Model {
    pub(crate) store: Store,
    pub(crate) rules: Vec<Box<dyn Propagator>>,
}

impl Model {
    /// A grid in which each cell holds a number from 1 to its size, and the givens are filled in.
    pub fn of_numbers(givens: &Grid) -> Self {
        let domain =
            |&given: &u8| if given == 0 { Domain::up_to(givens.size()) } else { Domain::only(given) };
        let store = Store::new(givens.size(), givens.values().iter().map(domain).collect(), Values::Numbers);
        Self { store, rules: Vec::new() }
    }

    /// A grid in which each cell holds a mark, such as "a star", or nothing.
    pub fn of_marks(size: usize, mark: &'static str) -> Self {
        let either = Domain::only(0) | Domain::only(1);
        Self { store: Store::new(size, vec![either; size * size], Values::Marks(mark)), rules: Vec::new() }
    }

    /// Adds rules that every solution must obey.
    pub fn require<P: Propagator + 'static>(&mut self, rules: impl IntoIterator<Item = P>) {
        self.rules.extend(rules.into_iter().map(|rule| Box::new(rule) as Box<dyn Propagator>));
    }

    /// Leaves a cell only some of its values. Returns whether that is any.
    pub fn restrict(&mut self, cell: Cell, values: Domain) -> bool {
        let (number, left) = (self.store.number(cell), self.store[cell] & values);
        self.store.domains[number] = left;
        !left.is_empty()
    }

    /// Keeps only the rules that watch nothing outside an area, and takes the other cells out of play.
    pub(crate) fn confined_to(mut self, area: &[Cell]) -> Self {
        self.rules.retain(|rule| rule.watched().iter().all(|cell| area.contains(cell)));
        for cell in Cell::all(self.store.size, self.store.size).filter(|cell| !area.contains(cell)) {
            let number = self.store.number(cell);
            self.store.domains[number] = Domain::only(0);
        }
        self
    }
}
