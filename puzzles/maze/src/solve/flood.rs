//! Spreads from a cell breadth first, at half a byte for each cell.

use unriddle_core::{OutOfBudget, Search};

use crate::bits::{Bits, ones};
use crate::grid::{Tiling, on_tiling};
use crate::{Route, Walls};

const START: u8 = 15;

/// The cells that a search has reached, each with the side that leads back towards its start.
pub(crate) struct SearchTree(Vec<u8>);

impl SearchTree {
    pub fn new(tiling: &(impl Tiling + ?Sized), start: usize) -> Self {
        let mut trail = Self(vec![0; tiling.slots() / 2 + 1]);
        trail.reach(start, usize::from(START) - 1);
        trail
    }

    #[inline]
    fn mark(&self, slot: usize) -> u8 {
        self.0[slot / 2] >> (slot % 2 * 4) & 15
    }

    #[inline]
    pub fn has(&self, slot: usize) -> bool {
        self.mark(slot) != 0
    }

    #[inline]
    pub fn reach(&mut self, slot: usize, back: usize) {
        self.0[slot / 2] |= (back as u8 + 1) << (slot % 2 * 4);
    }

    /// The side that leads back from a cell that was reached, unless it is the start.
    #[inline]
    pub fn back(&self, slot: usize) -> Option<usize> {
        Some(self.mark(slot)).filter(|&mark| mark != START).map(|mark| usize::from(mark) - 1)
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|&pair| usize::from(pair & 15 != 0) + usize::from(pair >> 4 != 0)).sum()
    }

    /// The way from the start to a cell that was reached.
    pub fn route_to(&self, walls: &Walls, mut slot: usize) -> Route {
        let mut steps = Vec::new();
        on_tiling!(&walls.layout, |tiling| {
            while let Some(side) = self.back(slot) {
                steps.push(tiling.back(slot, side) as u8);
                slot = tiling.across(slot, side);
            }
        });
        steps.reverse();
        Route::new(walls, slot, steps)
    }
}

/// A breadth-first search, taken one distance at a time.
pub(crate) struct Flood<'a> {
    walls: &'a Walls,
    passages: &'a Bits,
    pub trail: SearchTree,
    /// The cells at the present distance.
    pub front: Vec<u32>,
    spare: Vec<u32>,
    pub distance: usize,
}

impl<'a> Flood<'a> {
    pub fn new(walls: &'a Walls, start: usize) -> Self {
        Self::through(walls, &walls.passages, start)
    }

    /// A flood that has only some of the passages.
    pub fn through(walls: &'a Walls, passages: &'a Bits, start: usize) -> Self {
        let trail = SearchTree::new(walls.tiling(), start);
        Self { walls, passages, trail, front: vec![start as u32], spare: Vec::new(), distance: 0 }
    }

    /// Spreads until `is_done`, which is asked at each distance, or until nothing is left. Returns whether it is done.
    /// The front is then the last one that held any cells.
    #[inline]
    pub fn until(
        &mut self,
        search: &mut Search<'_>,
        mut is_done: impl FnMut(&Self, &mut Search<'_>) -> bool,
    ) -> Result<bool, OutOfBudget> {
        on_tiling!(&self.walls.layout, |tiling| {
            while !is_done(self, search) {
                search.spend(self.front.len() / 32 + 1)?;
                if !self.advance(tiling) {
                    return Ok(false);
                }
            }
        });
        Ok(true)
    }

    /// Spreads as far as it can.
    pub fn filled(mut self, search: &mut Search<'_>) -> Result<Self, OutOfBudget> {
        self.until(search, |_, _| false)?;
        Ok(self)
    }

    #[inline(always)]
    fn advance(&mut self, tiling: &impl Tiling) -> bool {
        self.spare.clear();
        for slot in self.front.iter().map(|&slot| slot as usize) {
            // Leaving out the way in spares the processor a test that it could not foresee.
            let way_in = (1u32 << self.trail.mark(slot) >> 1) as u8;
            for side in ones((tiling.open_sides(self.passages, slot) & !way_in).into()) {
                let next = tiling.across(slot, side);
                if !self.trail.has(next) {
                    self.trail.reach(next, tiling.back(slot, side));
                    self.spare.push(next as u32);
                }
            }
        }
        if self.spare.is_empty() {
            return false;
        }
        std::mem::swap(&mut self.front, &mut self.spare);
        self.distance += 1;
        true
    }
}
