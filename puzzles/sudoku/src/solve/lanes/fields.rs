//! Arithmetic on the three fields of a word at once. The guard bit above each field catches its carry.

use super::vector::Vector;

/// The bits from one field to the next.
pub const STRIDE: u32 = 10;
/// The nine bits of the lowest field.
pub const DIGITS: u32 = 0x1ff;
/// The lowest bit of each field.
pub const ONES: u32 = 1 | 1 << STRIDE | 1 << (2 * STRIDE);
/// Every digit in every field.
pub const ALL: u32 = DIGITS * ONES;
pub const GUARDS: u32 = ONES << 9;

/// `[f(0), f(1), …]`, written out. A closure would not be compiled for the vector's instruction set, and a loop
/// might not be unrolled.
macro_rules! each {
    ($index:ident in 3 => $body:expr) => { each!($index [0 1 2] $body) };
    ($index:ident in 9 => $body:expr) => { each!($index [0 1 2 3 4 5 6 7 8] $body) };
    ($index:ident [$($value:literal)*] $body:expr) => { [$({ let $index: usize = $value; $body }),*] };
}
pub(super) use each;

pub trait Fields: Vector {
    /// Each field less one, with its guard set unless it was empty.
    #[inline(always)]
    fn decremented(self) -> Self {
        self + Self::splat(ALL)
    }

    /// Each field without its lowest digit.
    #[inline(always)]
    fn rest(self) -> Self {
        self & self.decremented()
    }

    /// The guard of each field that is not empty.
    #[inline(always)]
    fn guards(self) -> Self {
        self.decremented() & Self::splat(GUARDS)
    }

    /// Every digit in each field that is not empty.
    #[inline(always)]
    fn filled(self) -> Self {
        self.guards() - self.guards().shift_down(9)
    }

    /// Each field that has at most three digits. The others become empty.
    #[inline(always)]
    fn if_at_most_three(self) -> Self {
        self & !self.rest().rest().rest().filled()
    }

    /// In each field, the union of the other two. Bits above the last field are left dirty.
    #[inline(always)]
    fn across(self) -> Self {
        self.shift_up(STRIDE)
            | self.shift_up(2 * STRIDE)
            | self.shift_down(STRIDE)
            | self.shift_down(2 * STRIDE)
    }
}

impl<V: Vector> Fields for V {}
