//! The position that each technique searches.

use std::cell::Cell;

use unriddle_core::reasoning::Rating;
use unriddle_csp::latin::{Latin, LatinBoard};

use super::misses::{Misses, Pattern, ValueSearch};
use super::overlap::Overlap;

/// A position to be searched.
#[derive(Clone, Copy)]
pub(super) struct Scan<'s> {
    pub latin: &'s Latin<'s>,
    pub overlaps: &'s [Overlap],
    pub misses: &'s Misses,
    pub board: &'s LatinBoard,
    pub groups: &'s [u32],
    /// A step is wanted only if it is rated below this.
    pub below: Rating,
}

impl<'s> Scan<'s> {
    pub fn new(
        latin: &'s Latin<'s>,
        overlaps: &'s [Overlap],
        misses: &'s Misses,
        board: &'s LatinBoard,
        below: Rating,
    ) -> Self {
        Self { latin, overlaps, misses, board, groups: &board.groups, below }
    }

    /// The cells with exactly two candidates.
    pub fn bivalue_cells(self) -> impl Iterator<Item = usize> + Clone {
        (0..self.latin.area()).filter(move |&cell| self.groups[cell].count_ones() == 2)
    }

    /// The candidates of a value that see all of some cells.
    pub fn common_peers(self, value: usize, cells: impl Iterator<Item = usize> + Clone) -> Vec<usize> {
        let (latin, Some(first)) = (self.latin, cells.clone().next()) else { return Vec::new() };
        let mut common_peers = Vec::new();
        for slot in &latin.slots(latin.candidate(first, value))[1..] {
            for peer in latin.members(slot.group(), self.groups[slot.group()] & !slot.mask()) {
                if cells.clone().all(|cell| latin.sees(cell, latin.split(peer).0)) {
                    common_peers.push(peer);
                }
            }
        }
        common_peers.sort_unstable();
        common_peers.dedup();
        common_peers
    }

    /// Each row's places for a value, as remembered and as they are.
    fn rows(&self, kind: ValueSearch, value: usize) -> impl Iterator<Item = (&Cell<u32>, u32)> {
        let size = self.latin.size;
        let remembered = &self.misses.places[(kind as usize * size + value) * size..][..size];
        remembered.iter().zip((0..size).map(move |row| self.groups[self.latin.group(row, value)]))
    }

    pub fn is_known_miss(&self, kind: ValueSearch, value: usize) -> bool {
        self.rows(kind, value).all(|(remembered, places)| remembered.get() == places)
    }

    /// Notes that a search with no limit on its rating found nothing.
    pub fn note_miss(&self, kind: ValueSearch, value: usize) {
        self.rows(kind, value).for_each(|(remembered, places)| remembered.set(places));
    }

    /// Runs a search that need look only at the patterns with a cell that has changed, which it is told for each cell.
    pub fn among_changes<T>(
        self,
        pattern: Pattern,
        find: impl FnOnce(Self, &[bool]) -> Option<T>,
    ) -> Option<T> {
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
