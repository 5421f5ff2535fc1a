//! A row of bits, read and written singly or 64 at a time from any place.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bits(Vec<u64>);

impl Bits {
    /// All clear. A spare word lets the last bits be read a word at a time too.
    pub fn new(length: usize) -> Self {
        Self(vec![0; length / 64 + 2])
    }

    #[inline]
    pub fn has(&self, at: usize) -> bool {
        self.0[at / 64] >> (at % 64) & 1 == 1
    }

    #[inline]
    pub fn set(&mut self, at: usize) {
        self.0[at / 64] |= 1 << (at % 64);
    }

    #[inline]
    pub fn clear(&mut self, at: usize) {
        self.0[at / 64] &= !(1 << (at % 64));
    }

    /// The 64 bits from `at` on.
    #[inline]
    pub fn word(&self, at: usize) -> u64 {
        ((u128::from(self.0[at / 64 + 1]) << 64 | u128::from(self.0[at / 64])) >> (at % 64)) as u64
    }

    /// Sets those of the 64 bits from `at` on that are set in `word`.
    #[inline]
    pub fn set_word(&mut self, at: usize, word: u64) {
        let wide = u128::from(word) << (at % 64);
        self.0[at / 64] |= wide as u64;
        self.0[at / 64 + 1] |= (wide >> 64) as u64;
    }

    #[inline]
    pub fn set_all(&mut self, range: Range<usize>) {
        range.clone().step_by(64).for_each(|at| self.set_word(at, lowest(range.end - at)));
    }

    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The first set bit at or after `from`.
    #[inline]
    pub fn next(&self, from: usize) -> Option<usize> {
        let first = self.0.get(from / 64)? >> (from % 64);
        if first != 0 {
            return Some(from + first.trailing_zeros() as usize);
        }
        let word = from / 64 + 1 + self.0[from / 64 + 1..].iter().position(|&word| word != 0)?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }

    pub fn last(&self) -> Option<usize> {
        let word = self.0.iter().rposition(|&word| word != 0)?;
        Some(64 * word + self.0[word].ilog2() as usize)
    }

    pub fn ones(&self) -> impl Iterator<Item = usize> + Clone {
        std::iter::successors(self.next(0), |&at| self.next(at + 1))
    }
}

/// A word with its lowest bits set: this many, or all.
#[inline]
pub(crate) fn lowest(count: usize) -> u64 {
    if count < 64 { (1 << count) - 1 } else { u64::MAX }
}

/// The places of a word's set bits, from the lowest.
#[inline]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let at = (word != 0).then(|| word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(at)
    })
}
