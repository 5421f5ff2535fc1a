//! Remembers where a search found nothing. Most steps leave most values and most cells as they were.

use std::cell::Cell;

use unriddle_core::reasoning::Rating;

use super::{Deduction, Scan};

/// A search that looks at one value at a time.
#[derive(Clone, Copy)]
pub(super) enum ValueSearch {
    TwoLinks,
    MoreLinks,
    Nishio,
}

/// A search whose patterns rest on the candidates of a few cells, by how many those are.
#[derive(Clone, Copy)]
pub(super) enum Pattern {
    Aligned(usize),
    Wing(usize),
}

impl Pattern {
    const COUNT: usize = 7;

    fn number(self) -> usize {
        match self {
            Self::Aligned(cells) => cells - 2,
            Self::Wing(cells) => cells,
        }
    }
}

pub(super) struct Misses {
    /// For each search and value, the value's places in each row when the search last failed.
    places: Vec<Cell<u32>>,
    /// For each pattern, each cell's candidates when there last was none.
    cells: Vec<Cell<u32>>,
}

impl Misses {
    pub fn new(size: usize) -> Self {
        let grids = |count: usize| vec![Cell::new(0); count * size * size];
        Self { places: grids(ValueSearch::Nishio as usize + 1), cells: grids(Pattern::COUNT) }
    }
}

impl Scan<'_> {
    /// Each row's places for a value, as remembered and as they are.
    fn rows(&self, kind: ValueSearch, value: usize) -> impl Iterator<Item = (&Cell<u32>, u32)> {
        let size = self.latin.size;
        let remembered = &self.misses.places[(kind as usize * size + value) * size..][..size];
        remembered.iter().zip((0..size).map(move |row| self.groups[self.latin.group(row, value)]))
    }

    pub(super) fn is_known_miss(&self, kind: ValueSearch, value: usize) -> bool {
        self.rows(kind, value).all(|(remembered, places)| remembered.get() == places)
    }

    /// Notes that a search with no limit on its rating found nothing.
    pub(super) fn note_miss(&self, kind: ValueSearch, value: usize) {
        self.rows(kind, value).for_each(|(remembered, places)| remembered.set(places));
    }

    /// Runs a search that need look only at the patterns with a cell that has changed, which it is told for each cell.
    pub(super) fn among_changes(
        self,
        pattern: Pattern,
        find: impl FnOnce(Self, &[bool]) -> Option<Deduction>,
    ) -> Option<Deduction> {
        let area = self.latin.area();
        let cells = || self.misses.cells[pattern.number() * area..][..area].iter().zip(self.groups);
        // In an earlier position, an old pattern may have something to rule out again.
        let is_later = cells().all(|(remembered, &now)| now & !remembered.get() == 0);
        let changed: Vec<bool> =
            cells().map(|(remembered, &now)| !is_later || now != remembered.get()).collect();
        let found = find(Self { below: Rating::MAX, ..self }, &changed);
        if found.is_none() {
            cells().for_each(|(remembered, &now)| remembered.set(now));
        }
        found
    }
}
