//! The orders of heights that one line still allows.
//!
//! The tallest building splits a line into two sides, and each clue sees only its own. Filling a side from its end of
//! the line, all that matters about the buildings so far is the *set* of their heights: the next is seen if it tops
//! that set. There are 256 sets, so a bit for each lets a few operations add one height to all of them at once. A pass
//! inwards finds the sets that each side can have, the two must be complements, and a pass back finds the choices
//! that lead there. That is exact, and never lists the 362,880 orders of a line of nine.

use std::array::from_fn;
use std::ops::ControlFlow;

use unriddle_csp::latin::bits;
use wide::{u64x2, u64x4};

pub(crate) const LARGEST_SIZE: usize = 9;

/// For each cell of a line, a bit for each height that it may have, from the lowest bit for 1.
pub(crate) type Heights = [u32; LARGEST_SIZE];

/// A bit for each set of heights without the tallest. A short line's heights are raised, to end at the same tallest.
type Sets = u64x4;
const NONE: Sets = Sets::ZERO;
const TALLEST: usize = LARGEST_SIZE - 1;
const ALL_LOWER: usize = (1 << TALLEST) - 1;

/// Without a clue and with one, for each height, the sets after which it counts as hidden, and as seen.
static FOLLOWS: [[[Sets; 2]; TALLEST]; 2] = {
    let (mut follows, mut index) = ([[[NONE; 2]; TALLEST]; 2], 0);
    while index < TALLEST << TALLEST {
        let (height, set) = (index >> TALLEST, index & ALL_LOWER);
        let bit = ((!set >> height & 1) as u64) << (set % 64);
        follows[0][height][0].as_mut_array()[set / 64] |= bit;
        follows[1][height][(set < 1 << height) as usize].as_mut_array()[set / 64] |= bit;
        index += 1;
    }
    follows
};

fn has(sets: Sets, set: usize) -> bool {
    sets.as_array()[set / 64] >> (set % 64) & 1 == 1
}

#[inline]
fn is_empty(sets: Sets) -> bool {
    let [a, b, c, d] = sets.to_array();
    (u64x2::from_array([a, b]) | u64x2::from_array([c, d])) == u64x2::ZERO
}

/// Some sets that lack a height, with it.
#[inline]
fn with(sets: Sets, height: usize) -> Sets {
    let words = sets.to_array();
    match height {
        ..6 => sets << (1u32 << height),
        6 => [0, words[0], 0, words[2]].into(),
        _ => [0, 0, words[0], words[1]].into(),
    }
}

/// Some sets without a height. Of the result, only those that lack it mean anything.
#[inline]
fn without(sets: Sets, height: usize) -> Sets {
    let words = sets.to_array();
    match height {
        ..6 => sets >> (1u32 << height),
        6 => [words[1], 0, words[3], 0].into(),
        _ => [words[2], words[3], 0, 0].into(),
    }
}

fn complements(sets: Sets) -> Sets {
    Sets::from_array(from_fn(|word| sets.as_array()[3 - word].reverse_bits()))
}

/// A line's cells, and how many buildings are seen from its start and from its end.
#[derive(Clone, Copy)]
pub(crate) struct Row {
    pub size: usize,
    pub heights: Heights,
    pub clues: [Option<u8>; 2],
}

/// The cells from one end of a line up to the tallest building.
#[derive(Default)]
struct HalfLine {
    /// Raised, and nearest first.
    heights: Heights,
    has_clue: bool,
    /// How many must be seen before the tallest. Without a clue, none count as seen.
    goal: usize,
    /// The most cells that can come before the tallest.
    longest: usize,
    /// For each number of cells, and one more than the number seen, the sets that they can have.
    reached: [[Sets; LARGEST_SIZE + 1]; LARGEST_SIZE],
}

impl HalfLine {
    /// For a height, the sets after which it counts as hidden, and as seen.
    fn follows(&self, height: usize) -> [Sets; 2] {
        FOLLOWS[usize::from(self.has_clue)][height]
    }

    /// The sets that can come before the tallest if it stands so far in.
    fn complete(&self, length: usize) -> Sets {
        if self.heights[length] >> TALLEST == 1 && length >= self.goal {
            self.reached[length][self.goal + 1]
        } else {
            NONE
        }
    }

    /// The numbers seen that so many cells can have and still reach the goal.
    fn counts(&self, length: usize) -> std::ops::Range<usize> {
        (self.goal + length).saturating_sub(self.longest)..self.goal.min(length) + 1
    }

    /// The sets that can come before the tallest, all of which have the heights in `start`.
    fn reach(&mut self, start: usize) -> Sets {
        self.reached[0][1] = Sets::from_array(from_fn(|word| u64::from(word == start / 64) << (start % 64)));
        self.reached[0][2] = NONE;
        let mut complete = self.complete(0);
        for length in 0..self.longest {
            let own = self.heights[length];
            for count in self.counts(length + 1) {
                let (same, fewer) = (self.reached[length][count + 1], self.reached[length][count]);
                let mut larger = NONE;
                if !is_empty(same | fewer) {
                    for height in bits(own & ALL_LOWER as u32) {
                        let [hidden, seen] = self.follows(height);
                        larger |= with(same & hidden | fewer & seen, height);
                    }
                }
                self.reached[length + 1][count + 1] = larger;
            }
            if length + 1 < self.goal {
                self.reached[length + 1][length + 3] = NONE;
            }
            complete |= self.complete(length + 1);
        }
        complete
    }

    /// The heights that each cell has on some way to one of the `wanted` sets, and then the tallest.
    fn allowed(&self, wanted: Sets) -> Heights {
        let (mut allowed, mut viable) = (Heights::default(), [NONE; LARGEST_SIZE + 1]);
        for length in (0..=self.longest).rev() {
            let own = self.heights[length];
            for count in self.counts(length) {
                let (reached, same, more) =
                    (self.reached[length][count + 1], viable[count], viable[count + 1]);
                let mut smaller = NONE;
                if !is_empty(same | more) {
                    for height in bits(own & ALL_LOWER as u32) {
                        let [hidden, seen] = self.follows(height);
                        let sets = (without(same, height) & hidden | without(more, height) & seen) & reached;
                        allowed[length] |= u32::from(!is_empty(sets)) << height;
                        smaller |= sets;
                    }
                }
                viable[count] = smaller;
            }
            let complete = self.complete(length) & wanted;
            viable[self.goal] = if length < self.goal { NONE } else { viable[self.goal] | complete };
            viable[length + 1] = NONE;
            allowed[length] |= u32::from(!is_empty(complete)) << TALLEST;
        }
        allowed
    }

    /// Visits each way for the first `length` cells to have a set with `count` seen, nearest first.
    fn each(
        &self,
        (length, count, set): (usize, usize, usize),
        order: &mut [usize; LARGEST_SIZE],
        visit: &mut impl FnMut(&[usize]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Some(last) = length.checked_sub(1) else { return visit(order) };
        for height in bits(self.heights[last] & set as u32) {
            let smaller = set ^ 1 << height;
            if let Some(count) = count.checked_sub((self.has_clue && smaller < 1 << height).into())
                && count <= last
                && has(self.reached[last][count + 1], smaller)
            {
                order[last] = height;
                self.each((last, count, smaller), order, visit)?;
            }
        }
        ControlFlow::Continue(())
    }
}

/// Working memory for lines of one size.
pub(crate) struct Orders {
    /// By how much heights are raised.
    raise: usize,
    sides: Box<[HalfLine; 2]>,
}

impl Orders {
    pub fn new(size: usize) -> Self {
        Self { raise: LARGEST_SIZE - size, sides: Box::default() }
    }

    /// The heights that each cell has in some order that fits, or `None` if none does.
    pub fn allowed(&mut self, row: &Row) -> Option<Heights> {
        let sets = self.meet(row)?;
        let (near, far) = (self.sides[0].allowed(sets), self.sides[1].allowed(complements(sets)));
        Some(from_fn(
            |cell| if cell < row.size { (near[cell] | far[row.size - 1 - cell]) >> self.raise } else { 0 },
        ))
    }

    /// Up to `most` of the orders that fit.
    pub fn list(&mut self, row: &Row, most: usize) -> Vec<Vec<u8>> {
        let (mut orders, raise) = (Vec::new(), self.raise);
        self.each(row, most, |near, far| {
            let order = near.iter().chain(&[TALLEST]).chain(far.iter().rev());
            orders.push(order.map(|height| (height + 1 - raise) as u8).collect());
        });
        orders
    }

    /// How many orders fit, up to `most`.
    pub fn count(&mut self, row: &Row, most: usize) -> usize {
        self.each(row, most, |_, _| {})
    }

    /// Visits the two sides of up to `most` orders, and counts them.
    fn each(&mut self, row: &Row, most: usize, mut visit: impl FnMut(&[usize], &[usize])) -> usize {
        let (sets, [near, far], mut count) = (self.meet(row).unwrap_or(NONE), &*self.sides, 0);
        let _ = (0..=ALL_LOWER).filter(|&set| has(sets, set)).try_for_each(|set| {
            let before = set.count_ones() as usize;
            let after = row.size - 1 - before;
            near.each((before, near.goal, set), &mut Default::default(), &mut |start| {
                far.each((after, far.goal, ALL_LOWER - set), &mut Default::default(), &mut |end| {
                    visit(&start[..before], &end[..after]);
                    count += 1;
                    if count < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
                })
            })
        });
        count
    }

    /// The sets of heights that can stand before the tallest, if there are any.
    fn meet(&mut self, row: &Row) -> Option<Sets> {
        let (size, goals) = (row.size, row.clues.map(|clue| clue.map_or(0, |clue| usize::from(clue) - 1)));
        let mut complete = [NONE; 2];
        for (end, side) in self.sides.iter_mut().enumerate() {
            let cell = |distance: usize| if end == 0 { distance } else { size - 1 - distance };
            side.heights =
                from_fn(
                    |distance| if distance < size { row.heights[cell(distance)] << self.raise } else { 0 },
                );
            (side.has_clue, side.goal) = (row.clues[end].is_some(), goals[end]);
            side.longest =
                (goals[end]..size - goals[1 - end]).rfind(|&length| side.heights[length] >> TALLEST == 1)?;
            // The heights that a short line lacks are put on the far side, where they are the lowest and hide nothing.
            complete[end] = side.reach(end * ((1 << self.raise) - 1));
        }
        Some(complete[0] & complements(complete[1])).filter(|&sets| !is_empty(sets))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn the_orders_of_a_blank_line_are_counted_by_stirling_numbers() {
        let count =
            |clues| Orders::new(5).count(&Row { size: 5, heights: [31; LARGEST_SIZE], clues }, usize::MAX);
        assert_eq!([1, 2, 3, 4, 5].map(|seen| count([Some(seen), None])), [24, 50, 35, 10, 1]);
        assert_eq!([count([None, None]), count([Some(3), Some(3)]), count([Some(1), Some(1)])], [120, 6, 0]);
    }

    fn by_brute_force(row: &Row) -> Vec<Vec<u8>> {
        let mut orders = vec![Vec::new()];
        for &heights in &row.heights[..row.size] {
            let longer = |order: Vec<u8>| {
                let unused =
                    bits(heights).map(|height| height as u8 + 1).filter(|height| !order.contains(height));
                unused.map(|height| [&order[..], &[height]].concat()).collect::<Vec<_>>()
            };
            orders = orders.into_iter().flat_map(longer).collect();
        }
        orders.retain(|order| {
            let tops = |cell: usize, others: &[u8]| others.iter().all(|&other| other < order[cell]);
            let from_start = (0..row.size).filter(|&cell| tops(cell, &order[..cell])).count();
            let from_end = (0..row.size).filter(|&cell| tops(cell, &order[cell + 1..])).count();
            row.clues
                .iter()
                .zip([from_start, from_end])
                .all(|(clue, seen)| clue.is_none_or(|clue| usize::from(clue) == seen))
        });
        orders
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn lines_that_share_working_memory_agree_with_brute_force(
            size in 1..=LARGEST_SIZE,
            lines in prop::collection::vec(any::<(Heights, [u8; 2])>(), 8),
        ) {
            let mut orders = Orders::new(size);
            for (heights, clues) in lines {
                let clues = clues.map(|clue| Some(clue % (size as u8 + 1) / (1 + clue / 128)).filter(|&clue| clue > 0));
                let row = Row { size, heights: heights.map(|heights| heights % (1 << size)), clues };
                let (all, mut listed) = (by_brute_force(&row), orders.list(&row, usize::MAX));
                listed.sort_unstable();
                prop_assert_eq!(&listed, &all);
                let heights = |cell: usize| all.iter().filter_map(|order| order.get(cell)).fold(0u32, |all, height| all | 1 << (height - 1));
                prop_assert_eq!(orders.allowed(&row), (!all.is_empty()).then(|| from_fn(heights)));
            }
        }
    }
}
