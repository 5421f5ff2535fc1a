//! Remembers where a search found nothing. Most steps leave most values and most cells as they were.

use std::cell::Cell;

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

    pub fn number(self) -> usize {
        match self {
            Self::Aligned(cells) => cells - 2,
            Self::Wing(cells) => cells,
        }
    }
}

pub(super) struct Misses {
    /// For each search and value, the value's places in each row when the search last failed.
    pub places: Vec<Cell<u32>>,
    /// For each pattern, each cell's candidates when there last was none.
    pub cells: Vec<Cell<u32>>,
}

impl Misses {
    pub fn new(size: usize) -> Self {
        let grids = |count: usize| vec![Cell::new(0); count * size * size];
        Self { places: grids(ValueSearch::Nishio as usize + 1), cells: grids(Pattern::COUNT) }
    }
}
