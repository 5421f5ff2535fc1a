//! Remembers where a search within one value found nothing. Most steps leave most values as they were.

use std::cell::Cell;

use super::Scan;

/// A search that looks at one value at a time.
#[derive(Clone, Copy)]
pub(super) enum Hunt {
    TwoLinks,
    MoreLinks,
    Nishio,
}

/// For each hunt and value, the value's places in each row when the hunt last failed.
pub(super) struct Barren(Vec<Cell<u32>>);

impl Barren {
    pub fn new(size: usize) -> Self {
        Self(vec![Cell::new(0); (Hunt::Nishio as usize + 1) * size * size])
    }
}

impl Scan<'_> {
    /// Each row's places for a value, as remembered and as they are.
    fn rows(&self, hunt: Hunt, value: usize) -> impl Iterator<Item = (&Cell<u32>, u32)> {
        let size = self.latin.size;
        let remembered = &self.barren.0[(hunt as usize * size + value) * size..][..size];
        remembered.iter().zip((0..size).map(move |row| self.groups[self.latin.group(row, value)]))
    }

    pub(super) fn is_barren(&self, hunt: Hunt, value: usize) -> bool {
        self.rows(hunt, value).all(|(remembered, places)| remembered.get() == places)
    }

    /// Notes that a hunt with no limit on its rating found nothing.
    pub(super) fn mark_barren(&self, hunt: Hunt, value: usize) {
        self.rows(hunt, value).for_each(|(remembered, places)| remembered.set(places));
    }
}
