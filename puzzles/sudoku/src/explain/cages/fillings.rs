//! The ways to fill the empty cells of a sum. Bit 0 of a word of values stands for 1.

use std::ops::ControlFlow;

use unriddle_csp::latin::{LatinBoard, bits};
use unriddle_csp::probing::each_unit;
use unriddle_csp::rules::combinations;

use crate::sums::Sum;

/// The most empty cells in a sum.
pub(super) const LONGEST: usize = 9;

/// A word of values for each empty cell, in order.
type Words = [u32; LONGEST];

/// What is left of a sum in some position.
#[derive(Clone, Copy)]
pub(super) struct Rest {
    pub cells: u128,
    /// Those of the cells that are taken away.
    pub minus: u128,
    pub total: i32,
    /// The values of the cells that are filled.
    pub placed: u32,
    /// Whether all the cells are added, and no two can be alike.
    pub is_distinct: bool,
}

/// What a sum's fillings have between them.
#[derive(Clone, Copy)]
pub(super) struct Fillings {
    pub are_any: bool,
    pub usable: Words,
    /// A bit for each of [`Rest::sets`] that has a filling.
    pub sets: u32,
}

impl Rest {
    pub fn of(sum: &Sum, board: &LatinBoard, peers: &[u128]) -> Self {
        let (mut cells, mut total, mut placed, mut seen) = (0, sum.total, 0, u128::MAX);
        for cell in each_unit(sum.cells()) {
            match board.filled[cell] {
                0 => (cells, seen) = (cells | 1 << cell, seen & (peers[cell] | 1 << cell)),
                value => {
                    total -= sign(sum.minus, cell) * i32::from(value);
                    placed |= 1 << (value - 1);
                }
            }
        }
        let minus = cells & sum.minus;
        Self { cells, minus, total, placed, is_distinct: minus == 0 && cells & !seen == 0 }
    }

    pub fn count(&self) -> usize {
        self.cells.count_ones() as usize
    }

    /// Its combinations, whatever the candidates, if its values differ.
    pub fn sets(&self) -> impl Iterator<Item = u32> + Clone + use<> {
        let sets = if self.is_distinct { combinations(self.count(), self.total as usize) } else { &[] };
        sets.iter().map(|set| set.to_bits() >> 1)
    }

    /// The combinations whose every number is a candidate somewhere, and that have one for every cell.
    pub fn sets_at_hand(self, board: &LatinBoard) -> impl Iterator<Item = u32> + Clone {
        let at_hand = each_unit(self.cells).fold(0, |all, cell| all | board.groups[cell]);
        let meets_all = move |set: u32| each_unit(self.cells).all(|cell| board.groups[cell] & set != 0);
        self.sets().filter(move |&set| set & !at_hand == 0 && meets_all(set))
    }
}

pub(super) fn sign(minus: u128, cell: usize) -> i32 {
    1 - 2 * (minus >> cell & 1) as i32
}

/// A search for fillings.
pub(super) struct Filler {
    rest: Rest,
    candidates: Words,
    signs: [i32; LONGEST],
    /// For each cell, a bit for each that it sees.
    rivals: [u32; LONGEST],
}

impl Filler {
    pub fn new(rest: Rest, board: &LatinBoard, peers: &[u128]) -> Self {
        let mut filler = Self { rest, candidates: [0; LONGEST], signs: [0; LONGEST], rivals: [0; LONGEST] };
        for (index, cell) in each_unit(rest.cells).enumerate() {
            let sees = |(index, other): (usize, usize)| ((peers[cell] >> other & 1) as u32) << index;
            filler.rivals[index] = each_unit(rest.cells).enumerate().map(sees).sum();
            (filler.candidates[index], filler.signs[index]) = (board.groups[cell], sign(rest.minus, cell));
        }
        filler
    }

    pub fn summary(&self) -> Fillings {
        let (mut usable, mut sets) = ([0; LONGEST], 0);
        if !self.rest.is_distinct {
            return Fillings { are_any: self.mark(self.candidates, &mut usable), usable, sets };
        }
        for (index, set) in self.rest.sets().enumerate() {
            let words = self.candidates.map(|word| word & set);
            let is_at_hand = words.iter().fold(0, |all, word| all | word) == set;
            sets |= u32::from(is_at_hand && self.mark(words, &mut usable)) << index;
        }
        Fillings { are_any: sets != 0, usable, sets }
    }

    /// Visits each filling, as one bit for each cell.
    pub fn each<B>(&self, visit: &mut impl FnMut(Words) -> ControlFlow<B>) -> ControlFlow<B> {
        self.fill(self.candidates, 0, self.rest.total, visit)
    }

    /// Adds to `usable` all that some filling from these words uses, and says whether there is one.
    fn mark(&self, words: Words, usable: &mut Words) -> bool {
        let note = |words: Words, usable: &mut Words| {
            let found = self.fill(words, 0, self.rest.total, &mut ControlFlow::Break).break_value();
            usable.iter_mut().zip(found.into_iter().flatten()).for_each(|(usable, bit)| *usable |= bit);
            found.is_some()
        };
        if !note(words, usable) {
            return false;
        }
        for index in 0..self.rest.count() {
            for value in bits(words[index]) {
                if usable[index] >> value & 1 == 0 {
                    note(self.with(words, index, value), usable);
                }
            }
        }
        true
    }

    fn with(&self, mut words: Words, index: usize, value: usize) -> Words {
        bits(self.rivals[index]).for_each(|rival| words[rival] &= !(1 << value));
        words[index] = 1 << value;
        words
    }

    /// Fills the cells from `first` on, which must make `total`.
    fn fill<B>(
        &self,
        words: Words,
        first: usize,
        total: i32,
        visit: &mut impl FnMut(Words) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let (count, mut least, mut most) = (self.rest.count(), 0, 0);
        for (&word, &sign) in words.iter().zip(&self.signs).take(count).skip(first) {
            let Some(highest) = word.checked_ilog2() else { return ControlFlow::Continue(()) };
            let [low, high] = [word.trailing_zeros(), highest].map(|bit| sign * (bit as i32 + 1));
            (least, most) = (least + low.min(high), most + low.max(high));
        }
        if !(least..=most).contains(&total) {
            return ControlFlow::Continue(());
        }
        if first == count {
            return visit(words);
        }
        // The last cell takes what is left, which the bounds have shown to be a value.
        let left = || 1 << (total * self.signs[first] - 1);
        bits(if first + 1 == count { words[first] & left() } else { words[first] }).try_for_each(|value| {
            self.fill(
                self.with(words, first, value),
                first + 1,
                total - self.signs[first] * (value as i32 + 1),
                visit,
            )
        })
    }
}
