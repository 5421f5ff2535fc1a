//! The candidates of every cell, with a trail to undo changes.

use std::ops::Index;

use unriddle_core::{Cell, Extent, Grid, Reason};

use crate::{Alphabet, Domain};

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
    pub(crate) extent: Extent,
    pub(crate) alphabet: Alphabet,
    pub(crate) domains: Vec<Domain>,
    /// Each changed cell's number, with its candidates before the change.
    pub(crate) trail: Vec<(usize, Domain)>,
    pub(crate) record: Option<Record>,
    /// For the tutor, whether each cell has been filled in. One that has a single candidate may not be.
    is_entered: Vec<bool>,
    /// The numbers of the cells that a constraint has asked to fill in.
    pub(crate) newly_entered: Vec<usize>,
}

impl Store {
    pub(crate) fn new(extent: Extent, domains: Vec<Domain>, alphabet: Alphabet) -> Self {
        let (is_entered, newly_entered) = (vec![false; domains.len()], Vec::new());
        Self { extent, alphabet, domains, trail: Vec::new(), record: None, is_entered, newly_entered }
    }

    /// A store whose cells are still to be [shown](Self::show).
    pub(crate) fn for_the_tutor(extent: Extent, alphabet: Alphabet) -> Self {
        Self::new(extent, vec![Domain::EMPTY; extent.area()], alphabet)
    }

    /// Sets a cell from the tutor's position, where the lowest bit is the candidate 1. Says whether that changes it.
    #[inline]
    pub(crate) fn show(&mut self, number: usize, candidates: u32, entry: u8) -> bool {
        self.show_domain(number, Domain::from_bits((candidates << 1 | 1 << entry) & !1), entry != 0)
    }

    /// The same, for a position that keeps domains.
    #[inline]
    pub(crate) fn show_domain(&mut self, number: usize, domain: Domain, is_entered: bool) -> bool {
        let shown = (domain, is_entered);
        let before = (self.domains[number], self.is_entered[number]);
        (self.domains[number], self.is_entered[number]) = shown;
        before != shown
    }

    /// The number of rows of a square grid.
    #[inline]
    pub fn size(&self) -> usize {
        self.extent.rows
    }

    /// What the player calls the values.
    #[inline]
    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// The number that the player has in a cell, for a technique that needs no pencil marks.
    #[inline]
    pub fn entry(&self, cell: Cell) -> Option<u8> {
        self[cell].single().filter(|_| self.is_entered[self.number(cell)])
    }

    /// Fills a cell in, for a technique whose step is to do that.
    pub fn enter(&mut self, cell: Cell, value: u8, reason: impl FnOnce() -> Reason) -> Result<(), Conflict> {
        let (before, after) = (self[cell], Domain::only(value));
        if self.entry(cell) == Some(value) {
            return Ok(());
        }
        self.newly_entered.push(self.number(cell));
        match &mut self.record {
            Some(record) if before == after => {
                record.inferences.push(Inference { cell, before, after, reason: reason() })
            }
            _ => self.keep(cell, after, reason)?,
        }
        Ok(())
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
        if after == before { Ok(()) } else { self.narrow(cell, after, reason) }
    }

    /// Kept apart, so that the test before it is inlined.
    fn narrow(&mut self, cell: Cell, after: Domain, reason: impl FnOnce() -> Reason) -> Result<(), Conflict> {
        let before = self[cell];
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

    /// Leaves each of some cells only the values that go with it, for one reason, which sees the store as it was.
    #[inline]
    pub fn keep_all(
        &mut self,
        mut limits: impl Iterator<Item = (Cell, Domain)> + Clone,
        reason: impl Fn(&Self) -> Reason,
    ) -> Result<(), Conflict> {
        if limits.clone().all(|(cell, values)| (self[cell] - values).is_empty()) {
            return Ok(());
        }
        let mut reason = self.is_recorded().then(|| reason(self));
        if limits.clone().all(|(cell, values)| (self[cell] & values).is_empty()) {
            return self.fail(|| reason.take().expect("it is recorded"));
        }
        limits.try_for_each(|(cell, values)| {
            self.keep(cell, values, || reason.clone().expect("it is recorded"))
        })
    }

    /// Whether anybody will read the reasons.
    #[inline]
    pub fn is_recorded(&self) -> bool {
        self.record.is_some()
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

    #[inline]
    pub(crate) fn number(&self, cell: Cell) -> usize {
        cell.row * self.extent.columns + cell.column
    }

    #[inline]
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
