//! The orders of heights that one line still allows.
//!
//! Filling a line from its start, all that matters about the buildings so far is the *set* of their heights. The
//! next one is seen from the start if it tops that set, and from the end if it tops all that are left. So one
//! pass over the sets finds the counts that each can be reached with, and a pass back finds the choices that lead
//! on to the clues. That is exact, and takes 512 sets for a line of nine rather than 362,880 orders.

use unriddle_csp::latin::bits;

use crate::puzzle::LARGEST_SIZE;

/// A set of pairs of counts. The pair (from the start, from the end) is the bit `start + BASE * end`.
type Counts = u128;
const BASE: u32 = 10;

/// For each cell of a line, a bit for each height that it may have, from the lowest bit for 1.
pub(crate) type Heights = [u32; LARGEST_SIZE];

/// A line's cells, and how many buildings are seen from its start and from its end.
#[derive(Clone, Copy)]
pub(crate) struct Row {
    pub size: usize,
    pub heights: Heights,
    pub clues: [Option<u8>; 2],
}

impl Row {
    /// Each height that may follow a set: the height's bit, the larger set, and how far it moves the counts.
    fn successors(&self, set: u32) -> impl Iterator<Item = (u32, usize, u32)> + use<> {
        let left = ((1 << self.size) - 1) & !set;
        let next = self.heights.get(set.count_ones() as usize).map_or(0, |heights| heights & left);
        let [from_start, from_end] = self.clues.map(|clue| u32::from(clue.is_some()));
        bits(next).map(|height| 1 << height).map(move |bit| {
            (
                bit,
                (set | bit) as usize,
                from_start * u32::from(bit > set) + BASE * from_end * u32::from(2 * bit > left),
            )
        })
    }
}

/// Working memory for lines of one size.
pub(crate) struct Orders {
    /// For each set of heights, the counts that it can be reached with.
    reached: Vec<Counts>,
    /// Of those, the counts from which the line can be finished.
    viable: Vec<Counts>,
    /// The sets that were reached, smaller ones first.
    sets: Vec<u32>,
}

impl Orders {
    pub fn new(size: usize) -> Self {
        Self { reached: vec![0; 1 << size], viable: vec![0; 1 << size], sets: Vec::new() }
    }

    /// The heights that each cell has in some order that fits, or `None` if none does.
    pub fn allowed(&mut self, row: &Row) -> Option<Heights> {
        self.reach_forwards(row);
        let (full, [start, end]) =
            (self.reached.len() - 1, row.clues.map(|clue| u32::from(clue.unwrap_or(0))));
        let goal = Some(1 << (start + BASE * end)).filter(|goal| self.reached[full] & goal != 0)?;
        let mut allowed = Heights::default();
        for &set in self.sets.iter().rev() {
            let mut viable = if set as usize == full { goal } else { 0 };
            for (height, larger, shift) in row.successors(set) {
                let counts = self.viable[larger] >> shift & self.reached[set as usize];
                if counts != 0 {
                    allowed[set.count_ones() as usize] |= height;
                }
                viable |= counts;
            }
            self.viable[set as usize] = viable;
        }
        Some(allowed)
    }

    /// The first orders that fit, up to `most` of them.
    pub fn list(&mut self, row: &Row, most: usize) -> Vec<Vec<u8>> {
        let (mut orders, mut pending) =
            (Vec::new(), Vec::from_iter(self.allowed(row).map(|_| (0, 0, Vec::new()))));
        while let Some((set, counts, order)) = pending.pop().filter(|_| orders.len() < most) {
            for (height, larger, shift) in row
                .successors(set)
                .filter(|&(_, larger, shift)| self.viable[larger] >> (counts + shift) & 1 == 1)
            {
                pending.push((
                    larger as u32,
                    counts + shift,
                    [&order[..], &[height.trailing_zeros() as u8 + 1]].concat(),
                ));
            }
            orders.extend((order.len() == row.size).then_some(order));
        }
        orders
    }

    fn reach_forwards(&mut self, row: &Row) {
        self.sets.drain(..).for_each(|set| self.reached[set as usize] = 0);
        self.sets.push(0);
        self.reached[0] = 1;
        let mut next = 0;
        while let Some(&set) = self.sets.get(next) {
            next += 1;
            for (_, larger, shift) in row.successors(set) {
                if self.reached[larger] == 0 {
                    self.sets.push(larger as u32);
                }
                self.reached[larger] |= self.reached[set as usize] << shift;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_orders_of_a_blank_line_are_counted_by_stirling_numbers() {
        let count = |clues| {
            Orders::new(5).list(&Row { size: 5, heights: [31; LARGEST_SIZE], clues }, usize::MAX).len()
        };
        assert_eq!([1, 2, 3, 4, 5].map(|seen| count([Some(seen), None])), [24, 50, 35, 10, 1]);
        assert_eq!([count([None, None]), count([Some(3), Some(3)]), count([Some(1), Some(1)])], [120, 6, 0]);
    }
}
