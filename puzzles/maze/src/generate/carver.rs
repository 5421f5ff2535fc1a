//! The algorithms that ask only for neighbours, and so carve any grid under any mask.

use unriddle_core::{DisjointSets, OutOfBudget, Search};

use super::split_mix::SplitMix;
use crate::bits::{Bits, ones};
use crate::grid::Tiling;

/// A step here is a few nanoseconds, so the clock hears of them in lots of this many.
const STEPS_IN_A_TICK: u32 = 256;

type Carved = Result<(), OutOfBudget>;

/// A passage that was opened: a slot and one of its sides.
pub(super) type Cut = (usize, usize);

/// Turns cells that hang together, with no passages yet, into a tree.
pub(super) struct Carver<'a, 's, T> {
    pub tiling: &'a T,
    pub passages: &'a mut Bits,
    pub members: &'a Bits,
    pub rng: SplitMix,
    /// The passages in the order of their opening, if somebody wants to watch.
    pub log: Option<&'a mut Vec<Cut>>,
    pub search: &'a mut Search<'s>,
    pub steps: u32,
}

impl<T: Tiling> Carver<'_, '_, T> {
    #[inline(always)]
    pub fn tick(&mut self) -> Carved {
        self.steps = self.steps.wrapping_add(1);
        if self.steps.is_multiple_of(STEPS_IN_A_TICK) { self.search.spend(4) } else { Ok(()) }
    }

    /// Opens a side, and gives the slot beyond it.
    #[inline(always)]
    pub fn open(&mut self, slot: usize, side: usize) -> usize {
        self.passages.set(self.tiling.passage(slot, side));
        if let Some(log) = &mut self.log {
            log.push((slot, side));
        }
        self.tiling.across(slot, side)
    }

    /// A random cell, and all the others.
    fn start(&mut self) -> (usize, Bits) {
        let from = self.rng.below(self.tiling.slots());
        let start = self.members.next(from).or(self.members.next(0)).expect("a maze has cells");
        let mut fresh = self.members.clone();
        fresh.clear(start);
        (start, fresh)
    }

    /// Carves on to a random fresh neighbour, if there is one. Gives the side and that neighbour.
    #[inline(always)]
    fn dig(&mut self, fresh: &mut Bits, slot: usize) -> Option<(usize, usize)> {
        let sides = Some(self.tiling.sides_into(fresh, slot)).filter(|&sides| sides != 0)?;
        let side = self.rng.side(sides);
        let next = self.open(slot, side);
        fresh.clear(next);
        Some((side, next))
    }

    /// A side that leads to a neighbour, each as likely as any other.
    #[inline(always)]
    fn any_side(&mut self, slot: usize) -> usize {
        loop {
            let side = self.rng.below(self.tiling.sides());
            if self.members.has(self.tiling.across(slot, side)) {
                return side;
            }
        }
    }

    pub fn backtracker(&mut self) -> Carved {
        let ((mut slot, mut fresh), mut ways_back) = (self.start(), Vec::new());
        loop {
            self.tick()?;
            if let Some((side, next)) = self.dig(&mut fresh, slot) {
                ways_back.push(self.tiling.back(slot, side) as u8);
                slot = next;
            } else if let Some(side) = ways_back.pop() {
                slot = self.tiling.across(slot, side.into());
            } else {
                return Ok(());
            }
        }
    }

    pub fn prim(&mut self) -> Carved {
        let ((mut slot, mut far), mut inside) = (self.start(), Bits::new(self.tiling.slots()));
        let mut frontier: Vec<u32> = Vec::new();
        loop {
            self.tick()?;
            inside.set(slot);
            for side in ones(self.tiling.sides_into(&far, slot).into()) {
                far.clear(self.tiling.across(slot, side));
                frontier.push(self.tiling.across(slot, side) as u32);
            }
            if frontier.is_empty() {
                return Ok(());
            }
            slot = frontier.swap_remove(self.rng.below(frontier.len())) as usize;
            let side = self.rng.side(self.tiling.sides_into(&inside, slot));
            self.open(slot, side);
        }
    }

    /// Goes on from the newest cell or from any, with even odds.
    pub fn growing_tree(&mut self) -> Carved {
        let (start, mut fresh) = self.start();
        let mut growing = vec![start as u32];
        while let Some(newest) = growing.len().checked_sub(1) {
            self.tick()?;
            let chosen = self.rng.below(2 * growing.len()).min(newest);
            match self.dig(&mut fresh, growing[chosen] as usize) {
                Some((_, next)) => growing.push(next as u32),
                None => drop(growing.swap_remove(chosen)),
            }
        }
        Ok(())
    }

    /// Hunts from the top, among the fresh cells that a walk has passed.
    pub fn hunt_and_kill(&mut self) -> Carved {
        let ((mut slot, mut fresh), mut passed) = (self.start(), Bits::new(self.tiling.slots()));
        let mut top = slot;
        loop {
            self.tick()?;
            for side in 0..self.tiling.sides() {
                passed.set(self.tiling.across(slot, side));
                top = top.min(self.tiling.across(slot, side));
            }
            if let Some((_, next)) = self.dig(&mut fresh, slot) {
                slot = next;
                continue;
            }
            let mut words =
                (top..self.tiling.slots()).step_by(64).map(|at| (at, passed.word(at) & fresh.word(at)));
            let Some((at, found)) = words.find(|&(_, found)| found != 0) else { return Ok(()) };
            self.search.spend((at - top) / 16_384)?;
            (top, slot) = (at, at + found.trailing_zeros() as usize);
            fresh.clear(slot);
            let carved = self.tiling.sides_into(self.members, slot) & !self.tiling.sides_into(&fresh, slot);
            let side = self.rng.side(carved);
            self.open(slot, side);
        }
    }

    pub fn aldous_broder(&mut self) -> Carved {
        let (mut slot, mut fresh) = self.start();
        let mut left = fresh.count();
        while left > 0 {
            self.tick()?;
            let side = self.any_side(slot);
            let next = self.tiling.across(slot, side);
            if fresh.has(next) {
                fresh.clear(self.open(slot, side));
                left -= 1;
            }
            slot = next;
        }
        Ok(())
    }

    /// Each cell remembers only the side by which a walk last left it, which erases the walk's loops.
    pub fn wilson(&mut self) -> Carved {
        let ((_, mut fresh), mut left_by) = (self.start(), vec![0u8; self.tiling.slots()]);
        let mut from = 0;
        while let Some(start) = fresh.next(from) {
            let mut slot = start;
            while fresh.has(slot) {
                self.tick()?;
                let side = self.any_side(slot);
                left_by[slot] = side as u8;
                slot = self.tiling.across(slot, side);
            }
            (slot, from) = (start, start);
            while fresh.has(slot) {
                fresh.clear(slot);
                slot = self.open(slot, left_by[slot].into());
            }
        }
        Ok(())
    }

    /// Also joins up the parts of a maze that has some passages already.
    pub fn kruskal(&mut self) -> Carved {
        let (tiling, own) = (self.tiling, self.tiling.own_sides());
        let (mut parts, mut walls) = (DisjointSets::new(tiling.slots()), Vec::<u32>::new());
        for slot in self.members.ones() {
            self.tick()?;
            for (number, &side) in own.iter().enumerate() {
                // The middle of a circle has sides with these numbers, but no passages of its own.
                let (passage, other) = (tiling.passage(slot, side), tiling.across(slot, side));
                if passage != number * tiling.slots() + slot || !self.members.has(other) {
                } else if self.passages.has(passage) {
                    parts.join(slot, other);
                } else {
                    walls.push((4 * slot + number) as u32);
                }
            }
        }
        for next in 0..walls.len() {
            self.tick()?;
            let drawn = next + self.rng.below(walls.len() - next);
            walls.swap(next, drawn);
        }
        for wall in walls {
            self.tick()?;
            let (slot, side) = (wall as usize / 4, own[wall as usize % 4]);
            if parts.join(slot, tiling.across(slot, side)) {
                self.open(slot, side);
            }
        }
        Ok(())
    }
}
