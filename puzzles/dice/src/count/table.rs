//! Counts by going through the dice with a table of what is still needed.
//!
//! A state packs how many of each open letter are still needed into the bit fields of a key. The table is the sorted
//! keys that can be reached, each with its number of ways. Giving a die to a letter subtracts the same from every key,
//! so the next table is a merge of a few sorted lists. Equal letters are dealt out to their positions at the end.

use unriddle_core::{BigUint, Error, OutOfBudget, Search};

use super::groups::Group;
use super::layer::{Layer, Move};
use super::limits::{LITTLE_WORK, refusal};
use super::order;

pub(super) const MOST_BYTES: usize = 2_000_000_000;
/// One bit is kept free, so that keys can be added.
const KEY_BITS: u32 = 63;
const MOST_DICE_TO_COMPARE: usize = 500;
const MOST_ORDERS: usize = 32;

/// Some bits of a key.
#[derive(Clone, Copy, Default)]
struct Field {
    unit: u64,
    mask: u64,
}

impl Field {
    /// The lowest bits that are not in use, and that can hold `most`.
    fn claim(in_use: &mut u64, most: usize) -> Option<Self> {
        let bits = usize::BITS - most.leading_zeros();
        let fields =
            (0..=KEY_BITS - bits).map(|shift| Self { unit: 1 << shift, mask: ((1 << bits) - 1) << shift });
        fields.into_iter().find(|field| field.mask & *in_use == 0).inspect(|field| *in_use |= field.mask)
    }

    fn holding(self, count: usize) -> u64 {
        self.unit * count as u64
    }
}

pub(super) struct Table {
    order: Vec<usize>,
    /// For each letter, and then for the total.
    fields: Vec<Field>,
    /// For each of those, the least and the most that a cut needs.
    ranges: Vec<(usize, usize)>,
    /// Estimates, for the widest need.
    pub work: f64,
    pub bytes: f64,
}

impl Table {
    /// The best order of the dice that is found, unless the open letters outgrow a key in all of them.
    pub fn plan(group: &Group, search: &mut Search<'_>) -> Result<Option<Self>, OutOfBudget> {
        let (dice, counts) = (&group.dice, &group.widest_need().counts);
        let mut ranges = vec![(usize::MAX, 0); counts.len() + 1];
        for need in &group.needs {
            for (range, count) in
                ranges.iter_mut().zip(need.counts.iter().copied().chain([need.counts.iter().sum()]))
            {
                *range = (range.0.min(count), range.1.max(count));
            }
        }
        let with_order = |order: Vec<usize>| {
            let fields = lay_out(group, &ranges, &order)?;
            let (work, bytes) = order::estimate(dice, counts, &order);
            Some(Self { order, fields, ranges: ranges.clone(), work, bytes })
        };
        let mut best = with_order(order::spreading(dice, counts.len()));
        let effort = (dice.len() * dice.iter().map(Vec::len).sum::<usize>()) as f64 + LITTLE_WORK;
        for first in (0..dice.len().min(MOST_ORDERS)).filter(|_| dice.len() <= MOST_DICE_TO_COMPARE) {
            let work = best.as_ref().map_or(f64::INFINITY, |table| table.work);
            if work < 10.0 * effort * (first + 1) as f64 {
                break;
            }
            search.spend(effort as usize / 1000)?;
            best = with_order(order::greedy(dice, counts, first)).filter(|table| table.work < work).or(best);
        }
        Ok(best)
    }

    pub fn count(&self, group: &Group, search: &mut Search<'_>) -> Result<BigUint, Error> {
        let total = self.fields.len() - 1;
        let supplies = order::supplies(&group.dice, total);
        let (mut left, mut layer, mut spare) = (supplies.clone(), self.first_layer(group), Layer::default());
        for (done, die) in self.order.iter().map(|&die| &group.dice[die]).enumerate() {
            let opened = die
                .iter()
                .filter(|&&(letter, _)| left[letter] == supplies[letter] && self.is_certain(letter));
            let opening: u64 =
                opened.map(|&(letter, _)| self.fields[letter].holding(self.ranges[letter].0)).sum();
            // A state that needs as many of something as there are dice left for it must use this die for that.
            let at_stake = die
                .iter()
                .map(|&(letter, _)| (letter, left[letter]))
                .chain([(total, self.order.len() - done)]);
            let urgent: Vec<_> = at_stake.filter(|&(letter, left)| left <= self.ranges[letter].1).collect();
            let neglected = |served: &[usize]| {
                let others = urgent.iter().filter(|(letter, _)| !served.contains(letter));
                others
                    .map(|&(letter, left)| (self.fields[letter].mask, self.fields[letter].holding(left)))
                    .collect()
            };
            let giving = |&(letter, faces): &(usize, usize)| Move {
                takes: self.fields[letter].unit + self.fields[total].unit,
                needs_any_of: self.fields[letter].mask,
                barred: neglected(&[letter, total]),
                ways: faces as u64,
            };
            let mut moves: Vec<Move> =
                die.iter().filter(|&&(letter, _)| self.ranges[letter].1 > 0).map(giving).collect();
            if self.ranges[total].0 < self.order.len() {
                moves.push(Move { takes: 0, needs_any_of: 0, barred: neglected(&[]), ways: 1 });
            }
            layer.keys.iter_mut().filter(|_| opening != 0).for_each(|key| *key += opening);
            if !layer.advance(&moves, &mut spare, MOST_BYTES, search)? {
                return Err(refusal("its table has outgrown the memory"));
            }
            std::mem::swap(&mut layer, &mut spare);
            die.iter().for_each(|&(letter, _)| left[letter] -= 1);
        }
        Ok(layer.sum() * self.ranges[..total].iter().flat_map(|&(least, _)| 1..=least).product::<BigUint>())
    }

    /// Whether every cut needs the same number of a letter. Such a letter joins the keys only at its first die.
    fn is_certain(&self, letter: usize) -> bool {
        self.ranges[letter].0 == self.ranges[letter].1
    }

    fn first_layer(&self, group: &Group) -> Layer {
        let states = group.needs.iter().map(|need| {
            let mut key = self.fields[need.counts.len()].holding(need.counts.iter().sum());
            let mut ways = need.cuts.clone();
            for (letter, &count) in
                need.counts.iter().enumerate().filter(|&(letter, _)| !self.is_certain(letter))
            {
                key += self.fields[letter].holding(count);
                ways *= (self.ranges[letter].0 + 1..=count).product::<BigUint>();
            }
            (key, ways)
        });
        Layer::of(states.collect())
    }
}

/// Gives each letter a field from its first die to its last, after which the bits serve another.
fn lay_out(group: &Group, ranges: &[(usize, usize)], order: &[usize]) -> Option<Vec<Field>> {
    let (total, mut in_use) = (ranges.len() - 1, 0);
    let mut fields: Vec<Option<Field>> = vec![None; ranges.len()];
    for letter in (0..=total).rev().filter(|&letter| letter == total || ranges[letter].0 != ranges[letter].1)
    {
        fields[letter] = Some(Field::claim(&mut in_use, ranges[letter].1)?);
    }
    let mut left = order::supplies(&group.dice, total);
    for die in order.iter().map(|&die| &group.dice[die]) {
        let mut freed = 0;
        for &(letter, _) in die {
            let field = fields[letter].or_else(|| Field::claim(&mut in_use, ranges[letter].1))?;
            (fields[letter], left[letter]) = (Some(field), left[letter] - 1);
            freed |= if left[letter] == 0 { field.mask } else { 0 };
        }
        in_use &= !freed;
    }
    Some(fields.into_iter().map(Option::unwrap_or_default).collect())
}
