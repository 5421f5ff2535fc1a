//! The tables that the two phases have to hand.
//!
//! A better table only prunes more, so it never changes which solution comes first.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use unriddle_core::{Clock, OutOfBudget};
use web_time::Instant;

use super::coordinates::Coordinates;
use super::endings::EndingTable;
use super::layout::Resolution;
use super::lazy::Source;
use super::near::{NEAR, NearTable};
use super::path::each_turn;
use super::pruning::{PruningTable, Reading};
use super::slopes::Slopes;
use super::small::SmallTables;
use crate::pieces::TURNS;

/// How many nodes this process has expanded.
static NODES: AtomicU64 = AtomicU64::new(0);
/// After so many, loading the plain table would have been quicker. After the second, so would building it.
const WORTH_PLAIN: [u64; 2] = [300_000, 5_000_000];
/// Likewise for the bulk tables.
const WORTH_BULK: [u64; 2] = [1_000_000, 8_000_000];
/// Without a cache, no later run shares the cost of building those.
const WORTH_BULK_UNCACHED: [u64; 2] = [WORTH_BULK[0], 50_000_000];
/// A search with less time than this is not to spend it on building.
const SECONDS_TO_BUILD: u64 = 10;

/// What pays only over hundreds of cubes.
#[derive(Clone, Copy)]
struct BulkTables {
    bounds: &'static PruningTable,
    near: &'static NearTable,
    endings: &'static EndingTable<'static>,
}

#[derive(Clone, Copy)]
pub(crate) struct Heuristic {
    pub(super) small: &'static SmallTables,
    plain: Option<&'static PruningTable>,
    bulk: Option<BulkTables>,
}

impl Heuristic {
    /// The memory that the plain table takes.
    pub const PLAIN_BYTES: u64 = Resolution::PLAIN.bytes() as u64;
    /// The memory that it takes together with the bulk tables.
    pub const BULK_BYTES: u64 = 2 * Self::PLAIN_BYTES + (NearTable::BYTES + EndingTable::BYTES) as u64;

    /// With all that fits in so much memory, beside the small tables.
    pub fn within(memory: u64, clock: Clock<'_>) -> Result<Self, OutOfBudget> {
        Self::from_sources(memory, [Source::Building; 2], clock)
    }

    /// With as much of that as the process has done enough work to pay for, in a search that may be meant to end soon.
    pub fn worthwhile(memory: u64, until: Option<Instant>, clock: Clock<'_>) -> Result<Self, OutOfBudget> {
        let left = until.map(|until| until.saturating_duration_since(Instant::now()));
        let has_time =
            left.into_iter().chain(clock.budget.timeout()).all(|time| time.as_secs() >= SECONDS_TO_BUILD);
        let source = |[loading, building]: [u64; 2]| match NODES.load(Relaxed) {
            nodes if nodes > building && has_time => Source::Building,
            nodes if nodes > loading => Source::Cache,
            _ => Source::Memory,
        };
        let worth_bulk = if clock.budget.cache().is_some() { WORTH_BULK } else { WORTH_BULK_UNCACHED };
        Self::from_sources(memory, [WORTH_PLAIN, worth_bulk].map(source), clock)
    }

    fn from_sources(
        memory: u64,
        [for_plain, for_bulk]: [Source; 2],
        clock: Clock<'_>,
    ) -> Result<Self, OutOfBudget> {
        let mut tables = Self { small: SmallTables::get(clock)?, plain: None, bulk: None };
        if memory >= Self::PLAIN_BYTES {
            tables.plain = PruningTable::get(Resolution::PLAIN, Reading::Remainder, for_plain, clock)?;
        }
        // The endings come first, so that nothing is loaded unless bulk tables have been built.
        if memory >= Self::BULK_BYTES
            && let Some(plain) = tables.plain
            && let Some(endings) = EndingTable::get(for_bulk, clock)?
            && let Some(bounds) = PruningTable::get(Resolution::PLAIN, Reading::Bound, for_bulk, clock)?
            && let Some(near) = NearTable::get(plain, bounds, for_bulk, clock)?
        {
            tables.bulk = Some(BulkTables { bounds, near, endings });
        }
        Ok(tables)
    }

    pub(super) fn is_exact(&self) -> bool {
        self.plain.is_some()
    }

    pub(super) fn endings(&self) -> Option<&EndingTable<'static>> {
        self.bulk.map(|bulk| bulk.endings)
    }

    pub(super) fn note_nodes(nodes: u64) {
        NODES.fetch_add(nodes, Relaxed);
    }

    /// Gives positions their distances from the subgroup, or with no large table a lower bound of those.
    pub(super) fn measure(&self, positions: &mut [Coordinates]) {
        let Some(plain) = self.plain else {
            return positions.iter_mut().for_each(|coords| coords.distance = self.small.bound(*coords));
        };
        let Some(BulkTables { bounds, near, .. }) = self.bulk else {
            return positions.iter_mut().for_each(|coords| coords.distance = self.walk_down(*coords, plain));
        };
        let entries: Vec<u32> = positions.iter().map(|&coords| plain.layout.entry(coords).0).collect();
        plain.prefetch(&entries);
        bounds.prefetch(&entries);
        for coords in positions {
            let (entry, symmetry) = plain.layout.entry(*coords);
            coords.distance = match (bounds.read(entry), plain.read(entry)) {
                (0, _) if near.slopes((entry, symmetry)).is_some() => self.walk_down(*coords, plain),
                (0, _) => NEAR + 1,
                // The least distance with this remainder that the bound allows.
                (bound, remainder) => bound + (remainder + 12 - bound) % 3,
            };
        }
    }

    /// A position's whole distance, by walking downhill until that is no longer possible.
    fn walk_down(&self, coords: Coordinates, plain: &PruningTable) -> u8 {
        let remainder = |coords: Coordinates| plain.read(plain.layout.entry(coords).0);
        let closer = |&coords: &Coordinates| {
            // All 18 look-ups together take no longer than one or two in turn.
            let wanted = (remainder(coords) + 2) % 3;
            let turns: u32 = (0..TURNS)
                .map(|turn| u32::from(remainder(self.small.turned(coords, turn)) == wanted) << turn)
                .sum();
            (turns != 0).then(|| self.small.turned(coords, turns.trailing_zeros() as usize))
        };
        std::iter::successors(closer(&coords), closer).count() as u8
    }

    /// The slopes of many measured positions, each with a bit for each turn that is of interest.
    #[inline]
    pub(super) fn slopes(
        &self,
        positions: impl Iterator<Item = (Coordinates, u32)> + Clone,
        entries: &mut Vec<u32>,
        slopes: &mut Vec<Slopes>,
    ) {
        let small = self.small;
        slopes.clear();
        let Some(plain) = self.plain else {
            return slopes.extend(positions.map(|(coords, turns)| {
                Slopes::of(turns, coords.distance, |turn| small.bound(small.turned(coords, turn)))
            }));
        };
        // A near position's own entry says all, and any other needs those of its neighbours.
        let near = |coords: Coordinates| self.bulk.filter(|_| coords.distance <= NEAR).map(|bulk| bulk.near);
        entries.clear();
        for (coords, turns) in positions.clone() {
            match near(coords) {
                Some(near) => near.prefetch(plain.layout.entry(coords).0),
                None => each_turn(turns)
                    .for_each(|turn| entries.push(plain.layout.entry(small.turned(coords, turn)).0)),
            }
        }
        plain.prefetch(entries);
        let mut remainders = entries.iter().map(|&entry| plain.read(entry));
        slopes.extend(positions.map(|(coords, turns)| match near(coords) {
            Some(near) => near.slopes(plain.layout.entry(coords)).unwrap_or_default(),
            None => Slopes::of(turns, coords.distance % 3, |_| remainders.next().unwrap_or(0)),
        }));
    }
}
