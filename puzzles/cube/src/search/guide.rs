//! The tables that a search has to hand.
//!
//! A better table only prunes more, so it never changes which solution comes first.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use unriddle_core::{Clock, OutOfBudget};

use super::atlas::{Atlas, Detail};
use super::coordinates::Place;
use super::small::Small;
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
pub(crate) struct Guide {
    pub(super) small: Arc<Small>,
    atlas: Option<Arc<Atlas>>,
}

impl Guide {
    /// With a large table of some detail, or with none.
    pub fn new(detail: Option<Detail>, clock: Clock<'_>) -> Result<Self, OutOfBudget> {
        let small = Small::get(clock)?;
        Ok(Self { atlas: detail.map(|detail| Atlas::get(detail, &small, clock)).transpose()?, small })
    }

    /// With a large table of some detail if that has been built, and else with the plain one.
    pub fn best_built(detail: Detail, clock: Clock<'_>) -> Result<Self, OutOfBudget> {
        let is_built = Atlas::if_cached(detail, clock)?.is_some();
        Self::new(Some(if is_built { detail } else { Detail::PLAIN }), clock)
    }

    /// With the plain large table, if the process has done enough work to pay for it.
    pub fn worthwhile(clock: Clock<'_>) -> Result<Self, OutOfBudget> {
        let has_time = clock.budget.timeout().is_none_or(|timeout| timeout.as_secs() >= SECONDS_TO_BUILD);
        let atlas = match SLOW_NODES.load(Relaxed) {
            nodes if nodes > WORTH[1] && has_time => return Self::new(Some(Detail::PLAIN), clock),
            nodes if nodes > WORTH[0] => Atlas::if_cached(Detail::PLAIN, clock)?,
            _ => Atlas::if_loaded(Detail::PLAIN),
        };
        Ok(Self { atlas, small: Small::get(clock)? })
    }

    pub(super) fn is_exact(&self) -> bool {
        self.atlas.is_some()
    }

    pub(super) fn place(&self, pieces: &Pieces) -> Place {
        let place = Place::of(pieces);
        let distance =
            self.atlas.as_ref().map_or(self.small.bound(place), |atlas| atlas.distance(place, &self.small));
        Place { distance, ..place }
    }

    pub(super) fn note_nodes(&self, nodes: u64) {
        SLOW_NODES.fetch_add(if self.atlas.is_none() { nodes } else { 0 }, Relaxed);
    }

    /// Turns a place in each of many nodes, and keeps the nodes that `is_wanted` then accepts.
    ///
    /// Each look-up in the large table misses the processor's caches. In a short loop with no branch, many overlap.
    #[inline]
    pub(super) fn sift<N: Copy>(
        &self,
        nodes: &mut Vec<N>,
        addresses: &mut Vec<u64>,
        part: impl Fn(&mut N) -> (&mut Place, Turn),
        is_wanted: impl Fn(&N) -> bool,
    ) {
        let small = &*self.small;
        if let Some(atlas) = self.atlas.as_deref() {
            addresses.resize(nodes.len(), 0);
            for ((place, turn), address) in nodes.iter_mut().map(&part).zip(&mut *addresses) {
                *place = small.turned(*place, turn);
                *address = atlas.address(*place);
            }
            let remainder = atlas.reader();
            for ((place, _), &address) in nodes.iter_mut().map(&part).zip(&*addresses) {
                place.distance = NEXT[usize::from(place.distance) % 32][usize::from(remainder(address)) % 4];
            }
        } else {
            for (place, turn) in nodes.iter_mut().map(&part) {
                *place = small.turned(*place, turn);
                place.distance = small.bound(*place);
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
