//! Vectors of 32-bit words, and the choice among them at run time. Each processor's file names only its instructions.
//!
//! The vector types are private, and only [`Kernel::run`] names them, after checking the processor. So wherever one of
//! their methods runs, its instructions exist.
#![allow(unsafe_code)]

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Sub};

/// The lanes of the widest vector.
pub const MOST_LANES: usize = 16;

/// One word for each lane, in memory. A narrower vector uses the first few.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Words(pub [u32; MOST_LANES]);

pub trait Vector:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
{
    const LANES: usize;

    fn splat(word: u32) -> Self;
    fn load(words: &Words) -> Self;
    fn store(self, words: &mut Words);
    fn shift_up(self, bits: u32) -> Self;
    fn shift_down(self, bits: u32) -> Self;
    /// A bit for each lane that is 0.
    fn zeros(self) -> u32;
}

/// Work that can be done with any vector. All that it calls must be inlined, to be compiled for that vector.
pub trait Work {
    fn with<V: Vector>(self);
}

/// Implements [`Vector`] for a register, from an expression for each operation.
#[allow(unused_macros, reason = "some processors have no vectors")]
macro_rules! vector {
    (
        $vector:ident($register:ty), $lanes:literal lanes,
        splat: $splat:expr,
        add: $add:expr, sub: $sub:expr, and: $and:expr, or: $or:expr, xor: $xor:expr,
        shift_up: |$raised:ident, $up_by:ident| $up:expr,
        shift_down: |$lowered:ident, $down_by:ident| $down:expr,
        zeros: |$tested:ident| $zeros:expr,
    ) => {
        #[derive(Clone, Copy)]
        struct $vector($register);

        // SAFETY, for every block: the instructions exist, as this file's first lines explain. Loads and stores stay
        // within a `Words`, which is as long as the widest vector, and as aligned.
        #[allow(unused_unsafe, reason = "some instruction sets are always there")]
        impl super::Vector for $vector {
            const LANES: usize = $lanes;

            #[inline(always)]
            fn splat(word: u32) -> Self {
                Self(unsafe { $splat(word as _) })
            }

            #[inline(always)]
            fn load(words: &super::Words) -> Self {
                Self(unsafe { std::ptr::from_ref(words).cast::<$register>().read() })
            }

            #[inline(always)]
            fn store(self, words: &mut super::Words) {
                unsafe { std::ptr::from_mut(words).cast::<$register>().write(self.0) }
            }

            #[inline(always)]
            fn shift_up(self, bits: u32) -> Self {
                let ($raised, $up_by) = (self.0, bits as i32);
                Self(unsafe { $up })
            }

            #[inline(always)]
            fn shift_down(self, bits: u32) -> Self {
                let ($lowered, $down_by) = (self.0, bits as i32);
                Self(unsafe { $down })
            }

            #[inline(always)]
            fn zeros(self) -> u32 {
                let $tested = self.0;
                unsafe { $zeros }
            }
        }

        impl std::ops::Not for $vector {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ <Self as super::Vector>::splat(u32::MAX)
            }
        }

        vector!($vector: Add add $add, Sub sub $sub, BitAnd bitand $and, BitOr bitor $or, BitXor bitxor $xor);
    };
    ($vector:ident: $($operator:ident $method:ident $instruction:expr),*) => {
        $(#[allow(unused_unsafe, reason = "some instruction sets are always there")]
        impl std::ops::$operator for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(unsafe { $instruction(self.0, other.0) })
            }
        })*
    };
}

#[cfg_attr(target_arch = "x86_64", path = "x86.rs")]
#[cfg_attr(all(target_arch = "aarch64", target_feature = "neon"), path = "arm.rs")]
#[cfg_attr(all(target_arch = "wasm32", target_feature = "simd128"), path = "wasm.rs")]
mod processor;

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub struct Kernel {
    lanes: usize,
}

impl Kernel {
    /// The narrowest first.
    pub fn available() -> impl DoubleEndedIterator<Item = Self> {
        processor::widths().into_iter().map(|lanes| Self { lanes })
    }

    pub fn lanes(self) -> usize {
        self.lanes
    }

    pub fn run(self, work: impl Work) {
        // SAFETY: a kernel is made only of a width that the processor was found to have.
        unsafe { processor::run(self.lanes, work) }
    }
}
