//! The candidates of every cell, with a trail to undo changes.

use std::ops::Index;

use unriddle_core::{Cell, Grid, Reason};

use crate::Domain;

/// What the cells of a grid hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Values {
    /// A number from 1 to the grid's size.
    Numbers,
    /// The named mark, such as "a star", as the value 1, or else nothing, as 0.
    Marks(&'static str),
}

/// A rule cannot be met with the candidates that are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conflict;

/// One narrowing of one cell, kept only while the search is watched.
pub(crate) struct Inference {
    pub cell: Cell,
    pub before: Domain,
    pub after: Domain,
    pub reason: Reason,
}

/// What happened since the record was last read.
#[derive(Default)]
pub(crate) struct Record {
    pub inferences: Vec<Inference>,
    pub conflict: Option<Reason>,
}

/// The candidates of every cell. Index it with a [`Cell`].
pub struct Store {
    pub(crate) size: usize,
    pub(crate) values: Values,
    pub(crate) domains: Vec<Domain>,
    /// Each changed cell's number, with its candidates before the change.
    pub(crate) trail: Vec<(usize, Domain)>,
    pub(crate) record: Option<Record>,
}

impl Store {
    pub(crate) fn new(size: usize, domains: Vec<Domain>, values: Values) -> Self {
        Self { size, values, domains, trail: Vec::new(), record: None }
    }

    /// Removes all of a cell's candidates but these.
    #[inline]
    pub fn keep(
        &mut self,
        cell: Cell,
        values: Domain,
        reason: impl FnOnce() -> Reason,
    ) -> Result<(), Conflict> {
        let (before, after) = (self[cell], self[cell] & values);
        if after == before {
            return Ok(());
        }
        if after.is_empty() {
            return self.fail(|| {
                let Reason { technique, text } = reason();
                Reason::new(technique, format!("{text}, which leaves nothing for {cell}"))
            });
        }
        if let Some(record) = &mut self.record {
            record.inferences.push(Inference { cell, before, after, reason: reason() });
        }
        self.set(self.number(cell), after);
        Ok(())
    }

    /// Removes these candidates from a cell.
    #[inline]
    pub fn remove(
        &mut self,
        cell: Cell,
        values: Domain,
        reason: impl FnOnce() -> Reason,
    ) -> Result<(), Conflict> {
        self.keep(cell, self[cell] - values, reason)
    }

    /// Reports a broken rule.
    pub fn fail(&mut self, reason: impl FnOnce() -> Reason) -> Result<(), Conflict> {
        if let Some(record) = &mut self.record {
            record.conflict = Some(reason());
        }
        Err(Conflict)
    }

    /// All the candidates that any of these cells has.
    pub fn union(&self, cells: &[Cell]) -> Domain {
        cells.iter().fold(Domain::EMPTY, |all, &cell| all | self[cell])
    }

    pub(crate) fn number(&self, cell: Cell) -> usize {
        cell.row * self.size + cell.column
    }

    pub(crate) fn set(&mut self, number: usize, domain: Domain) {
        self.trail.push((number, std::mem::replace(&mut self.domains[number], domain)));
    }

    /// Takes back every change made since the trail had this length.
    pub(crate) fn undo(&mut self, mark: usize) {
        for (number, domain) in self.trail.drain(mark..).rev() {
            self.domains[number] = domain;
        }
    }

    /// Copies the values of a filled grid.
    pub(crate) fn write_to(&self, grid: &mut Grid) {
        grid.values_mut()
            .iter_mut()
            .zip(&self.domains)
            .for_each(|(value, domain)| *value = domain.single().unwrap_or(0));
    }
}

impl Index<Cell> for Store {
    type Output = Domain;

    #[inline]
    fn index(&self, cell: Cell) -> &Domain {
        &self.domains[self.number(cell)]
    }
}
