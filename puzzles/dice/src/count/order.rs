//! The order in which the table takes the dice, and how large that lets it grow.
//!
//! A letter adds states only between its first die and its last, so a good order keeps few letters open at once.

use std::collections::VecDeque;

use super::groups::Die;

/// The table's size is worked out after this many dice at most, evenly spread.
const SAMPLES: usize = 40;

/// For each letter, how many dice carry it.
pub(super) fn supplies(dice: &[Die], letters: usize) -> Vec<usize> {
    let mut supplies = vec![0; letters];
    dice.iter().flatten().for_each(|&(letter, _)| supplies[letter] += 1);
    supplies
}

/// The least and the most that may still be needed of something, when `seen` of its `supply` of dice have passed.
fn bounds(count: usize, seen: usize, supply: usize) -> (usize, usize) {
    (count.saturating_sub(seen), count.min(supply - seen))
}

/// Starting from one die, always takes that which widens the table least.
pub(super) fn greedy(dice: &[Die], counts: &[usize], first: usize) -> Vec<usize> {
    let (supplies, mut seen) = (supplies(dice, counts.len()), vec![0; counts.len()]);
    let growth = |letter: usize, seen: usize| {
        let width = |seen: usize| {
            let (least, most) = bounds(counts[letter], seen.min(supplies[letter]), supplies[letter]);
            (most + 1 - least) as f64
        };
        // Among equals, prefer the letters that are nearest to their last die.
        (width(seen + 1) / width(seen)).ln() - 0.5 / (supplies[letter] + 1 - seen) as f64
    };
    let mut growths: Vec<f64> = (0..counts.len()).map(|letter| growth(letter, 0)).collect();
    let mut order: Vec<usize> = (0..dice.len()).collect();
    order.swap(0, first);
    for done in 1..dice.len() {
        for &(letter, _) in &dice[order[done - 1]] {
            seen[letter] += 1;
            growths[letter] = growth(letter, seen[letter]);
        }
        let cost = |place: usize| {
            (dice[order[place]].iter().map(|&(letter, _)| growths[letter]).sum::<f64>(), place)
        };
        let best = (done..dice.len()).map(cost).min_by(|a, b| a.0.total_cmp(&b.0));
        order.swap(done, best.map_or(done, |(_, place)| place));
    }
    order
}

/// Breadth first through shared letters, for too many dice to compare.
pub(super) fn spreading(dice: &[Die], letters: usize) -> Vec<usize> {
    let mut carriers = vec![Vec::new(); letters];
    (0..dice.len()).for_each(|die| dice[die].iter().for_each(|&(letter, _)| carriers[letter].push(die)));
    let (mut order, mut is_taken, mut queue) = (Vec::new(), vec![false; dice.len()], VecDeque::new());
    let mut firsts = 0..dice.len();
    while let Some(die) = queue.pop_front().or_else(|| firsts.next()) {
        if !std::mem::replace(&mut is_taken[die], true) {
            order.push(die);
            dice[die].iter().for_each(|&(letter, _)| queue.extend(std::mem::take(&mut carriers[letter])));
        }
    }
    order
}

/// Upper bounds on a table's work and on its bytes, if the open letters' counts always fit in a key.
pub(super) fn estimate(dice: &[Die], counts: &[usize], order: &[usize]) -> (f64, f64) {
    let (supplies, total) = (supplies(dice, counts.len()), counts.iter().sum::<usize>());
    let (mut seen, mut faces_seen) = (vec![0; counts.len()], vec![0; counts.len()]);
    let (stride, mut bits_by_dice) = (order.len().div_ceil(SAMPLES), 0.0);
    let (mut work, mut bytes) = (0.0, 0.0f64);
    for (done, die) in (1..).zip(order.iter().map(|&die| &dice[die])) {
        for &(letter, faces) in die {
            seen[letter] += 1;
            faces_seen[letter] += faces;
        }
        bits_by_dice += (die.iter().map(|&(_, faces)| faces as f64).sum::<f64>() + 1.0).log2();
        if done % stride == 0 {
            let ranges =
                (0..counts.len()).map(|letter| bounds(counts[letter], seen[letter], supplies[letter]));
            let states = combinations(ranges, bounds(total, done, dice.len()));
            let bits_by_letters = counts
                .iter()
                .zip(&faces_seen)
                .map(|(&count, &faces)| count as f64 * (faces as f64 + 1.0).log2());
            let limbs = (bits_by_dice.min(bits_by_letters.sum()) / 64.0).ceil();
            work += (states * (die.len() + 1) as f64 * (3.0 + limbs) + 300.0) * stride as f64;
            bytes = bytes.max(2.0 * states * 8.0 * (1.0 + limbs));
        }
    }
    (work, bytes)
}

/// The ways to pick a number from each range, with the sum in a range too.
fn combinations(ranges: impl Iterator<Item = (usize, usize)>, (least_sum, most_sum): (usize, usize)) -> f64 {
    let (mut ways, mut base) = (vec![1u64], 0);
    for (least, most) in ranges {
        base += least;
        if most > least {
            let width = most - least + 1;
            ways.resize(ways.len() + width - 1, 0);
            (1..ways.len()).for_each(|sum| ways[sum] += ways[sum - 1]);
            (width..ways.len()).rev().for_each(|sum| ways[sum] -= ways[sum - width]);
        }
    }
    (base..)
        .zip(ways)
        .filter(|(sum, _)| (least_sum..=most_sum).contains(sum))
        .map(|(_, ways)| ways as f64)
        .sum()
}
