//! The large tables: each position's distance from the subgroup, or from a smaller one inside it.
//!
//! Five entries share a byte, so each says only a little. There are two ways to make that enough: see [`Reading`].

use unriddle_core::{Clock, OutOfBudget};

use super::breadth_first;
use super::layout::{Resolution, TableLayout};
use super::lazy::{LazyTable, Source};
use super::packing::Codebook;
use super::prefetch::prefetch;
use super::small::SmallTables;

/// What an entry says of a distance.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reading {
    /// The distance modulo 3. A turn changes the distance by at most one, so a search can follow it exactly.
    Remainder,
    /// A lower bound, which is 0 or one of [`Resolution::bounds`]. This needs no known neighbour.
    Bound,
}

pub(super) struct PruningTable {
    pub layout: TableLayout,
    bytes: &'static [u8],
    codebook: Codebook,
}

impl PruningTable {
    pub fn get(
        resolution: Resolution,
        reading: Reading,
        source: Source,
        clock: Clock<'_>,
    ) -> Result<Option<&'static Self>, OutOfBudget> {
        static LOADED: [[LazyTable<PruningTable>; 2]; Resolution::CLASSES.len()] =
            [const { [const { LazyTable::new() }; _] }; _];
        let name = if reading == Reading::Remainder { "remainders" } else { "bounds" };
        LOADED[resolution.0][reading as usize].get(
            (format_args!("cube-2-{name}-{}", Resolution::CLASSES[resolution.0]), resolution.bytes()),
            source,
            clock,
            || breadth_first::distances(resolution, reading, SmallTables::get(clock)?, clock),
            |bytes| {
                let (bytes, codebook) = bytes.split_at(bytes.len() - size_of::<Codebook>());
                Self {
                    layout: TableLayout::new(resolution),
                    bytes,
                    codebook: *bytemuck::from_bytes(codebook),
                }
            },
        )
    }

    /// Nearly every look-up misses the processor's caches. The misses overlap best in a loop that does nothing else.
    pub fn prefetch(&self, entries: &[u32]) {
        entries.iter().for_each(|&entry| prefetch(self.bytes, entry as usize / 5));
    }

    #[inline(always)]
    pub fn read(&self, entry: u32) -> u8 {
        self.codebook[usize::from(self.bytes[(entry / 5) as usize])][(entry % 5) as usize]
    }
}
