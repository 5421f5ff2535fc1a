//! The candidates that some filling of a run uses. This is all that one run can tell.

use unriddle_csp::Domain;
use unriddle_csp::rules::combinations;

use crate::rest::{DIGITS, Limits, Rest};
use crate::runs::LONGEST;

/// For each empty cell, the numbers that it has in some filling. With no filling, all are empty.
#[inline]
pub fn used(rest: &Rest) -> Limits {
    let mut used = [Domain::EMPTY; LONGEST];
    match **rest {
        [] => {}
        [cell] => used[0] = cell & rest.usable(),
        [one, other] => used[..2].copy_from_slice(&of_two([one, other], rest.sum)),
        [one, other, third] => used[..3].copy_from_slice(&of_three([one, other, third], rest.sum)),
        _ => used = of_many(rest),
    }
    used
}

/// What is left of a sum after each of some numbers.
#[inline]
pub fn complements(values: Domain, sum: usize) -> Domain {
    Domain::from_bits(values.to_bits().reverse_bits().unbounded_shr(31u32.wrapping_sub(sum as u32))) & DIGITS
}

#[inline]
fn of_two([one, other]: [Domain; 2], sum: usize) -> [Domain; 2] {
    let half = Domain::from_bits(u32::from(sum.is_multiple_of(2)) << (sum / 2));
    let first = (one & complements(other, sum)) - half;
    [first, complements(first, sum)]
}

fn of_three([one, other, third]: [Domain; 3], sum: usize) -> [Domain; 3] {
    let mut used = [Domain::EMPTY; 3];
    for value in one.values().take_while(|&value| usize::from(value) < sum) {
        let only = Domain::only(value);
        let [second, last] = of_two([other - only, third - only], sum - usize::from(value));
        if !second.is_empty() {
            used = [used[0] | only, used[1] | second, used[2] | last];
        }
    }
    used
}

/// Goes back from the combinations to learn which sets can be finished from each cell on, and then forward through those.
fn of_many(rest: &Rest) -> Limits {
    let (mut used, mut after) = ([Domain::EMPTY; LONGEST], [Sets::NONE; LONGEST]);
    let last = rest.len() - 1;
    combinations(rest.len(), rest.sum).iter().for_each(|&set| after[last].insert(set));
    for place in (1..=last).rev() {
        after[place - 1] = after[place].less_one_of(rest[place]);
    }
    let mut reached = Sets::NONE;
    reached.insert(Domain::EMPTY);
    for (place, &candidates) in rest.iter().enumerate() {
        (reached, used[place]) = reached.with_one_of(candidates, &after[place]);
    }
    used
}

const WORDS: usize = 8;
/// For each number up to 6, the bits of a word whose sets have it. The larger numbers choose the word.
const HAVING: [u64; 6] = [
    0xAAAA_AAAA_AAAA_AAAA,
    0xCCCC_CCCC_CCCC_CCCC,
    0xF0F0_F0F0_F0F0_F0F0,
    0xFF00_FF00_FF00_FF00,
    0xFFFF_0000_FFFF_0000,
    0xFFFF_FFFF_0000_0000,
];

/// A bit for each of the 512 sets of numbers from 1 to 9, so that a number is added to all of them by a shift.
#[derive(Clone, Copy)]
struct Sets([u64; WORDS]);

impl Sets {
    const NONE: Self = Self([0; WORDS]);

    fn insert(&mut self, set: Domain) {
        let bit = set.to_bits() as usize >> 1;
        self.0[bit / 64] |= 1 << (bit % 64);
    }

    /// Each set that has one of some numbers, without that.
    #[inline]
    fn less_one_of(&self, values: Domain) -> Self {
        let mut all = Self::NONE;
        for index in values.values().map(|value| usize::from(value) - 1) {
            let each = match HAVING.get(index) {
                Some(having) => self.0.map(|word| (word & having) >> (1 << index)),
                None => self.across_words(1 << (index - HAVING.len()), false),
            };
            all.0.iter_mut().zip(each).for_each(|(all, each)| *all |= each);
        }
        all
    }

    /// The wanted sets that are one of these with one of some numbers added, and the numbers that make any.
    #[inline]
    fn with_one_of(&self, values: Domain, wanted: &Self) -> (Self, Domain) {
        let (mut all, mut used) = (Self::NONE, Domain::EMPTY);
        for value in values.values() {
            let index = usize::from(value) - 1;
            let each = match HAVING.get(index) {
                Some(having) => self.0.map(|word| (word & !having) << (1 << index)),
                None => self.across_words(1 << (index - HAVING.len()), true),
            };
            let mut any = 0;
            for ((all, each), wanted) in all.0.iter_mut().zip(each).zip(wanted.0) {
                *all |= each & wanted;
                any |= each & wanted;
            }
            used |= if any == 0 { Domain::EMPTY } else { Domain::only(value) };
        }
        (all, used)
    }

    /// Adds or takes away the number that a bit of a word's index stands for.
    #[inline]
    fn across_words(&self, bit: usize, adds: bool) -> [u64; WORDS] {
        std::array::from_fn(|word| if (word & bit != 0) == adds { self.0[(word ^ bit) % WORDS] } else { 0 })
    }
}

/// The fillings themselves, in order, up to so many.
pub fn first(rest: &Rest, most: usize) -> Vec<Vec<u8>> {
    let cells = |from: usize| rest[from..].iter().map(|&candidates| (candidates, false));
    let mut found = Vec::new();
    for value in used(rest)[0].values() {
        let after = Rest::new(rest.sum, [(Domain::only(value), true)].into_iter().chain(cells(1)));
        match after.filter(|_| found.len() < most) {
            Some(after) if after.is_empty() => found.push(vec![value]),
            Some(after) => found
                .extend(first(&after, most - found.len()).iter().map(|tail| [&[value], &tail[..]].concat())),
            None => {}
        }
    }
    found
}
