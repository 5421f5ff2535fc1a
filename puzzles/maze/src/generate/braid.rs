//! Opens loops in a tree, never so that a 3×3 area is left without walls.

use unriddle_core::OutOfBudget;

use super::carver::Carver;
use crate::bits::{Bits, ones};
use crate::grid::{Square, Tiling};

impl<T: Tiling> Carver<'_, '_, T> {
    /// Removes this share of the dead ends, in hundredths, as far as they have a wall that may go.
    pub fn braid(&mut self, share: usize, square: Option<Square>) -> Result<(), OutOfBudget> {
        let (tiling, members) = (self.tiling, self.members);
        let is_dead_end = |passages: &Bits, slot| tiling.open_sides(passages, slot).is_power_of_two();
        let mut dead_ends: Vec<u32> = Vec::new();
        for slot in members.ones() {
            self.tick()?;
            dead_ends.extend(is_dead_end(self.passages, slot).then_some(slot as u32));
        }
        let mut to_remove = (dead_ends.len() as u64 * share as u64).div_ceil(100);
        for next in 0..dead_ends.len() {
            self.tick()?;
            let drawn = next + self.rng.below(dead_ends.len() - next);
            dead_ends.swap(next, drawn);
            let slot = dead_ends[next] as usize;
            if to_remove == 0 || !is_dead_end(self.passages, slot) {
                continue;
            }
            let walls = self.removable(slot, square);
            let pairs =
                ones(walls.into()).filter(|&side| is_dead_end(self.passages, tiling.across(slot, side)));
            let pairs = pairs.fold(0, |sides, side| sides | 1 << side);
            // One opening between two dead ends removes both, and leaves the most walls standing.
            let Some(sides) = [if to_remove > 1 { pairs } else { walls & !pairs }, walls]
                .into_iter()
                .find(|&sides| sides != 0)
            else {
                continue;
            };
            let side = self.rng.side(sides);
            self.open(slot, side);
            to_remove = to_remove.saturating_sub(1 + u64::from(pairs >> side & 1));
        }
        Ok(())
    }

    /// Opens walls until there are this many loops. Returns whether there was room for them.
    pub fn add_loops(&mut self, loops: usize, square: Option<Square>) -> bool {
        let mut missing = (loops + self.members.count() - 1).saturating_sub(self.passages.count());
        for slot in self.members.ones() {
            while missing > 0
                && let walls @ 1.. = self.removable(slot, square)
            {
                let side = self.rng.side(walls);
                self.open(slot, side);
                missing -= 1;
            }
        }
        missing == 0
    }

    /// The closed sides of a cell that have a neighbour, and whose opening would leave no 3×3 area open.
    fn removable(&mut self, slot: usize, square: Option<Square>) -> u8 {
        let mut walls =
            self.tiling.sides_into(self.members, slot) & !self.tiling.open_sides(self.passages, slot);
        let Some(square) = square else { return walls };
        for side in ones(walls.into()) {
            self.passages.set(square.passage(slot, side));
            let mut around = (0..9)
                .filter_map(|at| (slot + at / 3 * square.stride() + at % 3).checked_sub(square.stride() + 1));
            if around.any(|middle| self.members.has(middle) && square.is_open_area(self.passages, middle)) {
                walls &= !(1 << side);
            }
            self.passages.clear(square.passage(slot, side));
        }
        walls
    }
}
