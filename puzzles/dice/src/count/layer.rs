//! The table after some number of dice, and the merge that makes the next.

use rayon::prelude::*;
use unriddle_core::{BigUint, OutOfBudget, Search};

use super::limbs::{add_product, to_big};

/// A part of a merge reads at most about this many limbs for each move.
const LIMBS_PER_PART: usize = 1 << 16;
const PARTS_PER_THREAD: usize = 4;
const END: u64 = u64::MAX;

/// One use of a die.
pub(super) struct Move {
    /// What it subtracts from a key.
    pub takes: u64,
    /// Bits of which a key must have one, unless there are none.
    pub needs_any_of: u64,
    /// Masks, each with a value that a key must not have under it.
    pub barred: Vec<(u64, u64)>,
    pub ways: u64,
}

impl Move {
    /// Skips the keys that do not allow the move, and gives the key that it makes of the next.
    #[inline(always)]
    fn seek(&self, keys: &[u64], index: &mut usize) -> u64 {
        while let Some(&key) = keys.get(*index) {
            if (key & self.needs_any_of != 0 || self.needs_any_of == 0)
                && self.barred.iter().all(|&(mask, value)| key & mask != value)
            {
                return key - self.takes;
            }
            *index += 1;
        }
        END
    }
}

/// Sorted keys, each with a number of `width` limbs.
#[derive(Default)]
pub(super) struct Layer {
    pub keys: Vec<u64>,
    limbs: Vec<u64>,
    width: usize,
    /// The bits that are set in any number's highest limb.
    top: u64,
}

impl Layer {
    pub fn of(mut states: Vec<(u64, BigUint)>) -> Self {
        states.sort_unstable();
        let width = states.iter().map(|(_, ways)| ways.iter_u64_digits().len()).fold(1, usize::max);
        let limbs: Vec<u64> = states
            .iter()
            .flat_map(|(_, ways)| ways.iter_u64_digits().chain(std::iter::repeat(0)).take(width))
            .collect();
        let top = limbs.chunks(width).fold(0, |top, number| top | number[width - 1]);
        Self { keys: states.iter().map(|&(key, _)| key).collect(), limbs, width, top }
    }

    pub fn sum(&self) -> BigUint {
        self.limbs.chunks(self.width).map(to_big).sum()
    }

    fn bytes(&self) -> usize {
        8 * (self.keys.len() + self.limbs.len())
    }

    fn reset(&mut self, width: usize) {
        self.keys.clear();
        self.limbs.clear();
        (self.width, self.top) = (width, 0);
    }

    /// Makes the next layer, and says whether the two fitted in memory.
    pub fn advance(
        &self,
        moves: &[Move],
        next: &mut Self,
        most_bytes: usize,
        search: &mut Search<'_>,
    ) -> Result<bool, OutOfBudget> {
        let growth = moves.iter().map(|step| step.ways).sum::<u64>().next_power_of_two().ilog2();
        next.reset(self.width + usize::from(growth > self.top.leading_zeros()));
        let stride = LIMBS_PER_PART.div_ceil(self.width);
        if self.keys.len() <= stride {
            self.merge(moves, 0, END, next);
            return search.spend(1 + self.limbs.len() * moves.len() / 256).map(|()| true);
        }
        let samples = || self.keys.iter().step_by(stride);
        let mut bounds: Vec<u64> =
            moves.iter().flat_map(|step| samples().map(|key| key.saturating_sub(step.takes))).collect();
        bounds.extend([0, END]);
        bounds.sort_unstable();
        let ranges: Vec<&[u64]> = bounds.windows(2).collect();
        let mut parts: Vec<Self> =
            (0..PARTS_PER_THREAD * rayon::current_num_threads()).map(|_| Self::default()).collect();
        for wave in ranges.chunks(parts.len()) {
            search.spend(LIMBS_PER_PART)?;
            parts.par_iter_mut().zip(wave).for_each(|(part, range)| {
                part.reset(next.width);
                self.merge(moves, range[0], range[1], part);
            });
            for part in &parts[..wave.len()] {
                if self.bytes() + next.bytes() + part.bytes() > most_bytes
                    || next.keys.try_reserve(part.keys.len()).is_err()
                    || next.limbs.try_reserve(part.limbs.len()).is_err()
                {
                    return Ok(false);
                }
                next.keys.extend(&part.keys);
                next.limbs.extend(&part.limbs);
                next.top |= part.top;
            }
        }
        Ok(true)
    }

    /// Appends the states of the next layer whose keys are from `from` up to `to`.
    fn merge(&self, moves: &[Move], from: u64, to: u64, next: &mut Self) {
        // With the widths known, the loops over limbs are unrolled.
        match (self.width, next.width) {
            (1, 1) => self.merge_with_widths(moves, from, to, next, 1, 1),
            (2, 2) => self.merge_with_widths(moves, from, to, next, 2, 2),
            (3, 3) => self.merge_with_widths(moves, from, to, next, 3, 3),
            (4, 4) => self.merge_with_widths(moves, from, to, next, 4, 4),
            (old, new) => self.merge_with_widths(moves, from, to, next, old, new),
        }
    }

    #[inline(always)]
    fn merge_with_widths(&self, moves: &[Move], from: u64, to: u64, next: &mut Self, old: usize, new: usize) {
        let start = |number: usize| {
            let step = &moves[number];
            let [mut index, end] = [from, to]
                .map(|bound| self.keys.partition_point(|&key| key < bound.saturating_add(step.takes)));
            (step.seek(&self.keys[..end], &mut index), index, &self.keys[..end], step)
        };
        let mut cursors: Vec<(u64, usize, &[u64], &Move)> = (0..moves.len()).map(start).collect();
        let mut key = cursors.iter().fold(END, |least, cursor| least.min(cursor.0));
        while key != END {
            next.keys.push(key);
            let (first, mut following) = (next.limbs.len(), END);
            next.limbs.extend(std::iter::repeat_n(0, new));
            let sum = &mut next.limbs[first..][..new];
            for (head, index, keys, step) in &mut cursors {
                if *head == key {
                    add_product(sum, &self.limbs[*index * old..][..old], step.ways);
                    *index += 1;
                    *head = step.seek(keys, index);
                }
                following = following.min(*head);
            }
            next.top |= sum[new - 1];
            key = following;
        }
    }
}
