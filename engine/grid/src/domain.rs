//! The candidates of one cell.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// A set of values from 0 to 31.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Domain(u32);

impl Domain {
    /// No values.
    pub const EMPTY: Self = Self(0);

    /// One value.
    #[inline]
    pub const fn only(value: u8) -> Self {
        Self(1 << value)
    }

    /// The values from 1 to `largest`.
    #[inline]
    pub const fn up_to(largest: usize) -> Self {
        Self(((1 << largest) - 1) << 1)
    }

    /// The values above one.
    #[inline]
    pub const fn above(value: u8) -> Self {
        Self((u32::MAX << 1).unbounded_shl(value as u32))
    }

    /// The values below one.
    #[inline]
    pub const fn below(value: u8) -> Self {
        Self(!u32::MAX.unbounded_shl(value as u32))
    }

    /// The lowest value, or 32 if there is none.
    #[inline]
    pub fn lowest(self) -> u8 {
        self.0.trailing_zeros() as u8
    }

    /// The highest value, or 0 if there is none.
    #[inline]
    pub fn highest(self) -> u8 {
        (self.0 | 1).ilog2() as u8
    }

    /// Whether `value` is a candidate.
    #[inline]
    pub fn contains(self, value: u8) -> bool {
        self.0 >> value & 1 == 1
    }

    /// The number of candidates.
    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are no candidates.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The value, if exactly one is left.
    #[inline]
    pub fn single(self) -> Option<u8> {
        (self.0 != 0 && self.0 & (self.0 - 1) == 0).then(|| self.0.trailing_zeros() as u8)
    }

    /// The set in which bit `v` stands for the value `v`.
    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    /// A word in which bit `v` stands for the value `v`.
    #[inline]
    pub const fn to_bits(self) -> u32 {
        self.0
    }

    /// The values in rising order.
    #[inline]
    pub fn values(mut self) -> impl Iterator<Item = u8> + Clone {
        std::iter::from_fn(move || {
            let lowest = (self.0 != 0).then(|| self.0.trailing_zeros() as u8);
            self.0 &= self.0.wrapping_sub(1);
            lowest
        })
    }
}

impl FromIterator<u8> for Domain {
    #[inline]
    fn from_iter<I: IntoIterator<Item = u8>>(values: I) -> Self {
        values.into_iter().fold(Self::EMPTY, |all, value| all | Self::only(value))
    }
}

impl BitAnd for Domain {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Domain {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Domain {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Sub for Domain {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
