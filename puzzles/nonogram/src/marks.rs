//! What is known of one line, with a bit for each cell.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Range, Shl, Shr, Sub};

/// A set of the cells of a line. The lowest bit is the first cell, and two bits past the last must be spare.
pub(crate) trait Word:
    Copy
    + Default
    + Eq
    + From<bool>
    + Into<u128>
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    /// The length of the longest line that it can hold.
    const LONGEST: usize;

    fn lowest(self) -> usize;

    fn count(self) -> usize;

    /// The lower part of the widest word.
    fn narrowed(wide: u128) -> Self;

    #[inline]
    fn only(place: usize) -> Self {
        Self::from(true) << place
    }

    #[inline]
    fn below(end: usize) -> Self {
        Self::only(end) - true.into()
    }

    #[inline]
    fn is_empty(self) -> bool {
        self == Self::default()
    }

    #[inline]
    fn has(self, place: usize) -> bool {
        !(self & Self::only(place)).is_empty()
    }

    /// Its members, in order.
    #[inline]
    fn places(mut self) -> impl Iterator<Item = usize> + Clone {
        std::iter::from_fn(move || {
            let lowest = (!self.is_empty()).then(|| self.lowest())?;
            self = self & (self - true.into());
            Some(lowest)
        })
    }
}

macro_rules! words {
    ($($word:ty),*) => {$(
        impl Word for $word {
            const LONGEST: usize = Self::BITS as usize - 2;

            #[inline]
            fn lowest(self) -> usize {
                self.trailing_zeros() as usize
            }

            #[inline]
            fn count(self) -> usize {
                self.count_ones() as usize
            }

            #[inline]
            fn narrowed(wide: u128) -> Self {
                wide as Self
            }
        }
    )*};
}

words!(u32, u64, u128);

/// The cells of a line that are known to be filled, and those that are known to be empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Marks<W = u128> {
    pub filled: W,
    pub empty: W,
}

impl<W: Word> Marks<W> {
    #[inline]
    pub fn known(self) -> W {
        self.filled | self.empty
    }

    /// Those in some cells.
    #[inline]
    pub fn within(self, cells: W) -> Self {
        Self { filled: self.filled & cells, empty: self.empty & cells }
    }

    /// Those of both.
    #[inline]
    pub fn with(self, other: Self) -> Self {
        Self { filled: self.filled | other.filled, empty: self.empty | other.empty }
    }

    /// The same in another width of word.
    pub fn resized<V: Word>(self) -> Marks<V> {
        Marks { filled: V::narrowed(self.filled.into()), empty: V::narrowed(self.empty.into()) }
    }
}

/// The cells of a range.
pub(crate) fn span(cells: Range<usize>) -> u128 {
    u128::below(cells.end) & !u128::below(cells.start)
}

/// The place just after the last of some cells, or 0 if there are none.
pub(crate) fn end_of(cells: u128) -> usize {
    (u128::BITS - cells.leading_zeros()) as usize
}

/// The longest ranges that some cells make up, in order.
pub(crate) fn stretches(cells: u128) -> impl Iterator<Item = Range<usize>> + Clone {
    (cells & !(cells << 1)).places().map(move |start| start..start + (!(cells >> start)).lowest())
}
