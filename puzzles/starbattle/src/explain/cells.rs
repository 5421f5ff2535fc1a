//! Sets of cells.

use std::hash::{Hash, Hasher};
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// A bit for each cell, in reading order. The number of words is fixed at compile time, so small grids pay for few.
#[derive(Clone, Copy, Debug, Eq)]
pub(super) struct Cells<const WORDS: usize>([u64; WORDS]);

/// The derived comparison calls `memcmp` for more than four words.
impl<const WORDS: usize> PartialEq for Cells<WORDS> {
    fn eq(&self, other: &Self) -> bool {
        self.zip(*other, |a, b| a ^ b).is_empty()
    }
}

impl<const WORDS: usize> Hash for Cells<WORDS> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.into_iter().for_each(|word| hasher.write_u64(word));
    }
}

impl<const WORDS: usize> Cells<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);

    pub fn only(cell: usize) -> Self {
        Self(std::array::from_fn(|word| u64::from(word == cell / 64) << (cell % 64)))
    }

    pub fn contains(self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn lies_in(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn first(self) -> Option<usize> {
        self.0
            .iter()
            .position(|&word| word != 0)
            .map(|word| 64 * word + self.0[word].trailing_zeros() as usize)
    }

    pub fn last(self) -> Option<usize> {
        self.0.iter().rposition(|&word| word != 0).map(|word| 64 * word + self.0[word].ilog2() as usize)
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        let mut place = 0;
        std::iter::from_fn(move || {
            while *self.0.get(place)? == 0 {
                place += 1;
            }
            let word = self.0[place];
            self.0[place] &= word - 1;
            Some(64 * place + word.trailing_zeros() as usize)
        })
    }

    /// Quicker than [`Self::iter`], for a loop that never stops early.
    #[inline]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        for (place, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(64 * place + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| combine(self.0[word], other.0[word])))
    }
}

impl<const WORDS: usize> BitAnd for Cells<WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl<const WORDS: usize> BitOr for Cells<WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl<const WORDS: usize> BitOrAssign for Cells<WORDS> {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const WORDS: usize> Sub for Cells<WORDS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}

impl<const WORDS: usize> FromIterator<usize> for Cells<WORDS> {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |all, cell| all | Self::only(cell))
    }
}
