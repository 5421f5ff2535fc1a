//! The tables that the exact search has to hand: lower bounds of the distance from the subgroup.

use unriddle_core::{Clock, OutOfBudget};

use super::coordinates::Coordinates;
use super::layout::Resolution;
use super::lazy::Source;
use super::pruning::{PruningTable, Reading};
use super::small::SmallTables;

#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    pub(super) small: &'static SmallTables,
    /// A table of bounds, and the least of those.
    large: Option<(&'static PruningTable, u8)>,
}

impl Bounds {
    /// With a large table of some resolution, if one is asked for and `source` has it.
    pub fn new(
        resolution: Option<Resolution>,
        source: Source,
        clock: Clock<'_>,
    ) -> Result<Self, OutOfBudget> {
        let mut bounds = Self { small: SmallTables::get(clock)?, large: None };
        if let Some(resolution) = resolution {
            let table = PruningTable::get(resolution, Reading::Bound, source, clock)?;
            bounds.large = table.map(|table| (table, *resolution.bounds().start()));
        }
        Ok(bounds)
    }

    pub fn has_large_table(&self) -> bool {
        self.large.is_some()
    }

    /// Gives each of many positions a lower bound, for a search that has `left` turns to go.
    pub(super) fn look_up(&self, positions: &mut [Coordinates], left: u8, entries: &mut Vec<u32>) {
        let by_small = |coords: &mut Coordinates| coords.distance = self.small.bound(*coords);
        let Some((table, least)) = self.large else { return positions.iter_mut().for_each(by_small) };
        entries.clear();
        entries.extend(positions.iter().map(|&coords| table.layout.entry(coords).0));
        table.prefetch(entries);
        positions.iter_mut().zip(entries).for_each(|(coords, entry)| coords.distance = table.read(*entry));
        // Near the end, most of what the large table has no bound for is still too far.
        if left + 1 < least {
            positions.iter_mut().filter(|coords| coords.distance == 0).for_each(by_small);
        }
    }
}
