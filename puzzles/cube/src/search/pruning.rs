//! The large table: every position's exact distance from the subgroup, or from a smaller one inside it.
//!
//! An entry holds only the distance modulo 3, five to a byte: a turn changes the distance by at most one, so that is
//! enough.

use std::sync::Arc;

use unriddle_core::{Clock, OutOfBudget};

use super::breadth_first;
use super::coordinates::Coordinates;
use super::layout::{ROW_BYTES, Resolution, TableLayout};
use super::lazy::LazyTable;
use super::memory::TableMemory;
use super::small::SmallTables;
use crate::pieces::TURNS;

/// For each byte, its five digits.
const DIGITS: [[u8; 8]; 256] = {
    let (mut digits, mut index) = ([[0; 8]; 256], 0);
    while index < 256 * 5 {
        digits[index / 5][index % 5] = (index / 5 / 3usize.pow(index as u32 % 5) % 3) as u8;
        index += 1;
    }
    digits
};

pub(super) struct PruningTable {
    layout: TableLayout,
    table: TableMemory,
}

static LOADED: [LazyTable<PruningTable>; Resolution::CLASSES.len()] = [const { LazyTable::new() }; _];

impl PruningTable {
    fn name(resolution: Resolution) -> String {
        format!("cube-1-atlas-{}", Resolution::CLASSES[resolution.0])
    }

    pub fn get(
        resolution: Resolution,
        small: &SmallTables,
        clock: Clock<'_>,
    ) -> Result<Arc<Self>, OutOfBudget> {
        let build = || breadth_first::distances(&TableLayout::new(resolution), small, clock);
        LOADED[resolution.0].get((&Self::name(resolution), resolution.bytes()), clock, build, |table| Self {
            layout: TableLayout::new(resolution),
            table,
        })
    }

    pub fn if_cached(resolution: Resolution, clock: Clock<'_>) -> Result<Option<Arc<Self>>, OutOfBudget> {
        LOADED[resolution.0].fetch(
            (&Self::name(resolution), resolution.bytes()),
            clock,
            || Ok(None),
            |table| Self { layout: TableLayout::new(resolution), table },
        )
    }

    pub fn if_loaded(resolution: Resolution) -> Option<Arc<Self>> {
        LOADED[resolution.0].peek()
    }

    /// Eight times the number of the byte with a position's entry, plus which of its digits that is.
    #[inline(always)]
    pub fn address(&self, coords: Coordinates) -> u64 {
        let (row, symmetry) = self.layout.row(coords);
        let twist = usize::from(self.layout.twists[symmetry][usize::from(coords.twist)]);
        8 * (row * ROW_BYTES + twist / 5) as u64 + (twist % 5) as u64
    }

    /// From an address to its entry.
    #[inline(always)]
    pub fn reader(&self) -> impl Fn(u64) -> u8 {
        let table: &[u8] = &self.table;
        |address| DIGITS[usize::from(table[(address / 8) as usize])][address as usize % 8]
    }

    /// A position's whole distance, by walking downhill until that is no longer possible.
    pub fn distance(&self, coords: Coordinates, small: &SmallTables) -> u8 {
        let remainder = |coords: Coordinates| self.reader()(self.address(coords));
        let closer = |&coords: &Coordinates| {
            // All 18 look-ups together take no longer than one or two in turn.
            let wanted = (remainder(coords) + 2) % 3;
            let turns: u32 = (0..TURNS)
                .map(|turn| u32::from(remainder(small.turned(coords, turn)) == wanted) << turn)
                .sum();
            (turns != 0).then(|| small.turned(coords, turns.trailing_zeros() as usize))
        };
        std::iter::successors(closer(&coords), closer).count() as u8
    }
}
