//! The tables that a search has to hand.
//!
//! A better table only prunes more, so it never changes which solution comes first.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use unriddle_core::{Clock, OutOfBudget};

use super::coordinates::Coordinates;
use super::layout::Resolution;
use super::pruning::PruningTable;
use super::small::SmallTables;
use crate::pieces::{Pieces, Turn};

/// How many nodes this process has expanded without a large table.
static SLOW_NODES: AtomicU64 = AtomicU64::new(0);
/// After so many, loading the large table would have been quicker. After the second, so would building it.
const WORTH: [u64; 2] = [300_000, 5_000_000];
/// A search with less time than this is not to spend it on building.
const SECONDS_TO_BUILD: u64 = 10;

/// From the distance before a turn, and the new distance modulo 3, the new distance.
const NEXT: [[u8; 4]; 32] = {
    let (mut next, mut before) = ([[0; 4]; 32], 0);
    while before < 31 {
        (next[before][before % 3], next[before][(before + 1) % 3]) = (before as u8, before as u8 + 1);
        next[before][(before + 2) % 3] = (before as u8).saturating_sub(1);
        before += 1;
    }
    next
};

#[derive(Clone)]
pub(crate) struct Heuristic {
    pub(super) small: Arc<SmallTables>,
    large: Option<Arc<PruningTable>>,
}

impl Heuristic {
    /// With a large table of some resolution, or with none.
    pub fn new(resolution: Option<Resolution>, clock: Clock<'_>) -> Result<Self, OutOfBudget> {
        let small = SmallTables::get(clock)?;
        Ok(Self {
            large: resolution.map(|resolution| PruningTable::get(resolution, &small, clock)).transpose()?,
            small,
        })
    }

    /// With a large table of some resolution if that has been built, and else with the plain one.
    pub fn best_built(resolution: Resolution, clock: Clock<'_>) -> Result<Self, OutOfBudget> {
        let is_built = PruningTable::if_cached(resolution, clock)?.is_some();
        Self::new(Some(if is_built { resolution } else { Resolution::PLAIN }), clock)
    }

    /// With the plain large table, if the process has done enough work to pay for it.
    pub fn worthwhile(clock: Clock<'_>) -> Result<Self, OutOfBudget> {
        let has_time = clock.budget.timeout().is_none_or(|timeout| timeout.as_secs() >= SECONDS_TO_BUILD);
        let large = match SLOW_NODES.load(Relaxed) {
            nodes if nodes > WORTH[1] && has_time => return Self::new(Some(Resolution::PLAIN), clock),
            nodes if nodes > WORTH[0] => PruningTable::if_cached(Resolution::PLAIN, clock)?,
            _ => PruningTable::if_loaded(Resolution::PLAIN),
        };
        Ok(Self { large, small: SmallTables::get(clock)? })
    }

    pub(super) fn is_exact(&self) -> bool {
        self.large.is_some()
    }

    pub(super) fn coords(&self, pieces: &Pieces) -> Coordinates {
        let coords = Coordinates::of(pieces);
        let distance =
            self.large.as_ref().map_or(self.small.bound(coords), |large| large.distance(coords, &self.small));
        Coordinates { distance, ..coords }
    }

    pub(super) fn note_nodes(&self, nodes: u64) {
        SLOW_NODES.fetch_add(if self.large.is_none() { nodes } else { 0 }, Relaxed);
    }

    /// Turns the coordinates in each of many nodes, and keeps the nodes that `is_wanted` then accepts.
    ///
    /// Each look-up in the large table misses the processor's caches. In a short loop with no branch, many overlap.
    #[inline]
    pub(super) fn sift<N: Copy>(
        &self,
        nodes: &mut Vec<N>,
        addresses: &mut Vec<u64>,
        part: impl Fn(&mut N) -> (&mut Coordinates, Turn),
        is_wanted: impl Fn(&N) -> bool,
    ) {
        let small = &*self.small;
        if let Some(large) = self.large.as_deref() {
            addresses.resize(nodes.len(), 0);
            for ((coords, turn), address) in nodes.iter_mut().map(&part).zip(&mut *addresses) {
                *coords = small.turned(*coords, turn);
                *address = large.address(*coords);
            }
            let remainder = large.reader();
            for ((coords, _), &address) in nodes.iter_mut().map(&part).zip(&*addresses) {
                coords.distance =
                    NEXT[usize::from(coords.distance) % 32][usize::from(remainder(address)) % 4];
            }
        } else {
            for (coords, turn) in nodes.iter_mut().map(&part) {
                *coords = small.turned(*coords, turn);
                coords.distance = small.bound(*coords);
            }
        }
        let mut kept = 0;
        for index in 0..nodes.len() {
            let node = nodes[index];
            nodes[kept] = node;
            kept += usize::from(is_wanted(&node));
        }
        nodes.truncate(kept);
    }
}
