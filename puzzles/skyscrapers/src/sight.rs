//! Walking a line from its clue, knowing only the tallest building so far, as a person does who does not list the orders.
//!
//! All the ways to walk it go forward together, in one word, until they meet the tallest of all. The word has a byte
//! for each number of buildings seen, from one, with a bit for each height that the tallest so far may have.

use wide::u64x2;

use crate::orders::{Heights, LARGEST_SIZE};

type Ways = u64;

/// For some heights and a distance, those that can be the tallest of the cells so far, which are all different.
static TALL_ENOUGH: [[u16; LARGEST_SIZE]; 1 << LARGEST_SIZE] = {
    let (mut table, mut heights) = ([[0; LARGEST_SIZE]; 1 << LARGEST_SIZE], 0);
    while heights < table.len() {
        let (mut rest, mut distance) = (heights as u16, 0);
        while rest != 0 {
            table[heights][distance] = rest;
            (rest, distance) = (rest & (rest - 1), distance + 1);
        }
        heights += 1;
    }
    table
};

/// Which way a clue's count could be missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Miss {
    TooFew,
    TooMany,
}

fn in_each_byte(heights: u32) -> Ways {
    Ways::from(heights as u8) * (Ways::MAX / 0xFF)
}

/// For each miss, the heights that are in any byte of its ways.
fn in_any_byte(ways: u64x2) -> [u32; 2] {
    [32u32, 16, 8].into_iter().fold(ways, |all, by| all | all >> by).to_array().map(|all| (all as u8).into())
}

/// In each byte, the heights above its lowest.
fn taller(ways: Ways) -> Ways {
    let raised = |ways: Ways, by: u32| ways << by & in_each_byte(0xFF << by);
    [1, 2, 4].into_iter().fold(raised(ways, 1), |all, by| all | raised(all, by))
}

/// In each byte, the heights below its highest.
fn shorter(ways: u64x2) -> u64x2 {
    let lowered = |ways: u64x2, by: u32| ways >> by & u64x2::splat(in_each_byte(0xFF >> by));
    [1, 2, 4].into_iter().fold(lowered(ways, 1), |all, by| all | lowered(all, by))
}

/// For each [`Miss`], the heights with which a clue need not miss its count that way.
pub(crate) fn in_sight(heights: &[u32], seen: usize) -> [Heights; 2] {
    let (tallest, mut allowed) = (1 << (heights.len() - 1), [Heights::default(); 2]);
    let (lower, Some(last)) = (tallest - 1, heights.iter().rposition(|own| own & tallest != 0)) else {
        return allowed;
    };
    // For each cell, the ways just after it in which it is seen, and those in which it is hidden.
    let (mut steps, mut ways, mut nearer) = ([(0, 0); LARGEST_SIZE], 0, 0u32);
    for (distance, (step, &own)) in steps.iter_mut().zip(heights).enumerate() {
        nearer |= own;
        let tall_enough = u32::from(TALL_ENOUGH[nearer as usize][distance]);
        if tall_enough == 0 {
            return allowed;
        } else if distance < last {
            let rising = if distance == 0 { 0xFF } else { taller(ways) << 8 };
            let risen = rising & in_each_byte(own & lower & tall_enough);
            let hidden = ways & in_each_byte((own | own.wrapping_neg()) << 1 & tall_enough);
            (*step, ways) = ((risen, hidden), risen | hidden);
        }
    }
    // For each miss, the ways after which the tallest of all makes the count right.
    let right = [Ways::MAX << (8 * seen.saturating_sub(2)), !Ways::MAX.unbounded_shl(8 * (seen as u32 - 1))];
    // It cannot stand before a cell that has no other height.
    let first = heights.iter().rposition(|own| own & lower == 0).unwrap_or(0);
    let (mut viable, mut nearest) = (u64x2::ZERO, [heights.len(); 2]);
    for (distance, &own) in heights[..=last].iter().enumerate().rev() {
        let [risen, hidden] = <[Ways; 2]>::from(steps[distance]).map(|ways| u64x2::splat(ways) & viable);
        [allowed[0][distance], allowed[1][distance]] =
            in_any_byte(risen | shorter(hidden)).map(|any| own & any);
        viable = hidden | shorter(risen) >> 8u32;
        if own & tallest != 0 && distance >= first {
            let fits = match steps[..distance].last() {
                Some((risen, hidden)) => right.map(|right| (risen | hidden) & right != 0),
                None => [seen == 1, true],
            };
            for (miss, fits) in fits.into_iter().enumerate() {
                nearest[miss] = if fits { distance } else { nearest[miss] };
                allowed[miss][distance] |= if fits { tallest } else { 0 };
            }
            viable |= u64x2::from_array([0, 1].map(|miss| if fits[miss] { right[miss] } else { 0 }));
        }
    }
    for (allowed, nearest) in allowed.iter_mut().zip(nearest) {
        allowed.iter_mut().zip(heights).skip(nearest + 1).for_each(|(allowed, own)| *allowed |= own & lower);
    }
    allowed
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use unriddle_csp::latin::bits;

    use super::*;

    /// Takes each way on from a cell in turn, notes the heights on those that end well, and says if any does.
    fn walk(
        heights: &[u32],
        (distance, tallest, count): (usize, usize, usize),
        is_right: &dyn Fn(usize) -> bool,
        allowed: &mut Heights,
    ) -> bool {
        let Some(&own) = heights.get(distance) else { return tallest == heights.len() && is_right(count) };
        let nearer = heights[..=distance].iter().fold(0, |all, own| all | own);
        let mut fitting = 0;
        for height in bits(own) {
            let next = (distance + 1, tallest.max(height + 1), count + usize::from(height >= tallest));
            let has_room = bits(nearer).filter(|&other| other < next.1).count() > distance;
            if height + 1 != tallest && has_room && walk(heights, next, is_right, allowed) {
                fitting |= 1 << height;
            }
        }
        allowed[distance] |= fitting;
        fitting != 0
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn walking_all_ways_at_once_agrees_with_taking_each(size in 1..=LARGEST_SIZE, heights: Heights, clue: u8) {
            let (heights, seen) = (&heights.map(|own| own % (1 << size))[..size], 1 + usize::from(clue) % size);
            for miss in [Miss::TooFew, Miss::TooMany] {
                let is_right = |count| if miss == Miss::TooFew { count >= seen } else { count <= seen };
                let mut allowed = Heights::default();
                walk(heights, (0, 0, 0), &is_right, &mut allowed);
                prop_assert_eq!(in_sight(heights, seen)[miss as usize], allowed);
            }
        }
    }
}
