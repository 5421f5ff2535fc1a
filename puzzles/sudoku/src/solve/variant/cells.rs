//! A set of cells, in as few words as the grid allows.

use std::ops::{BitAnd, BitOr};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::solve) struct Cells<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Cells<WORDS> {
    pub const EMPTY: Self = Self([0; WORDS]);

    pub fn of(cells: impl IntoIterator<Item = u8>) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.flip(cell));
        set
    }

    #[inline]
    pub fn flip(&mut self, cell: u8) {
        self.0[usize::from(cell / 64) % WORDS] ^= 1 << (cell % 64);
    }

    #[inline]
    pub fn has(&self, cell: u8) -> bool {
        self.0[usize::from(cell / 64) % WORDS] >> (cell % 64) & 1 == 1
    }

    /// The first two words, which have all the cells of a grid with cages.
    #[inline]
    pub fn low(self) -> u128 {
        u128::from(self.0[0]) | u128::from(self.0[1]) << 64
    }
}

impl<const WORDS: usize> Iterator for Cells<WORDS> {
    type Item = u8;

    #[inline]
    fn next(&mut self) -> Option<u8> {
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let cell = 64 * index as u32 + word.trailing_zeros();
        *word &= *word - 1;
        Some(cell as u8)
    }
}

impl<const WORDS: usize> BitAnd for Cells<WORDS> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> BitOr for Cells<WORDS> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}
