//! Vectors of 32-bit words, for each instruction set, and the choice among them at run time.
//!
//! The vector types are private, and only [`Kernel::run`] names them, after checking the processor. So wherever one of
//! their methods runs, its instructions exist.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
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

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub struct Kernel {
    is_wide: bool,
}

impl Kernel {
    /// AVX2 and then AVX-512, as far as this processor has them.
    pub fn available() -> impl DoubleEndedIterator<Item = Self> {
        use std::is_x86_feature_detected as has;
        let has_avx2 = has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt");
        [false, true]
            .into_iter()
            .filter(move |&is_wide| has_avx2 && (!is_wide || has!("avx512f")))
            .map(|is_wide| Self { is_wide })
    }

    pub fn run(self, work: impl Work) {
        // SAFETY: a kernel is made only after finding every feature that its function enables.
        unsafe { if self.is_wide { with_avx512(work) } else { with_avx2(work) } }
    }
}

macro_rules! operators {
    ($vector:ident, |$a:ident, $b:ident| $($operator:ident $method:ident $body:expr;)*) => {
        $(impl $operator for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($body)
            }
        })*

        impl Not for $vector {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ Self::splat(u32::MAX)
            }
        }
    };
}

// SAFETY, for every block below: the instructions exist, as this file's first lines explain. Loads and stores stay
// within a `Words`, which is as long as the widest vector, and as aligned.

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn with_avx2(work: impl Work) {
    work.with::<Avx2>();
}

#[target_feature(enable = "avx512f,avx2,bmi1,bmi2,popcnt")]
fn with_avx512(work: impl Work) {
    work.with::<Avx512>();
}

macro_rules! vector {
    ($vector:ident($register:ty), $lanes:literal, $splat:ident, $up:ident, $down:ident, |$v:ident| $zeros:expr) => {
        #[derive(Clone, Copy)]
        struct $vector($register);

        impl Vector for $vector {
            const LANES: usize = $lanes;

            #[inline(always)]
            fn splat(word: u32) -> Self {
                Self(unsafe { $splat(word as i32) })
            }

            #[inline(always)]
            fn load(words: &Words) -> Self {
                Self(unsafe { std::ptr::from_ref(words).cast::<$register>().read() })
            }

            #[inline(always)]
            fn store(self, words: &mut Words) {
                unsafe { std::ptr::from_mut(words).cast::<$register>().write(self.0) }
            }

            #[inline(always)]
            fn shift_up(self, bits: u32) -> Self {
                Self(unsafe { $up(self.0, Self::splat(bits).0) })
            }

            #[inline(always)]
            fn shift_down(self, bits: u32) -> Self {
                Self(unsafe { $down(self.0, Self::splat(bits).0) })
            }

            #[inline(always)]
            fn zeros(self) -> u32 {
                let $v = self.0;
                unsafe { $zeros }
            }
        }
    };
}

vector!(Avx2(__m256i), 8, _mm256_set1_epi32, _mm256_sllv_epi32, _mm256_srlv_epi32, |v| {
    _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(v, _mm256_setzero_si256()))) as u32
});

operators!(Avx2, |a, b|
    Add add unsafe { _mm256_add_epi32(a, b) };
    Sub sub unsafe { _mm256_sub_epi32(a, b) };
    BitAnd bitand unsafe { _mm256_and_si256(a, b) };
    BitOr bitor unsafe { _mm256_or_si256(a, b) };
    BitXor bitxor unsafe { _mm256_xor_si256(a, b) };
);

vector!(Avx512(__m512i), 16, _mm512_set1_epi32, _mm512_sllv_epi32, _mm512_srlv_epi32, |v| {
    _mm512_testn_epi32_mask(v, v).into()
});

operators!(Avx512, |a, b|
    Add add unsafe { _mm512_add_epi32(a, b) };
    Sub sub unsafe { _mm512_sub_epi32(a, b) };
    BitAnd bitand unsafe { _mm512_and_si512(a, b) };
    BitOr bitor unsafe { _mm512_or_si512(a, b) };
    BitXor bitxor unsafe { _mm512_xor_si512(a, b) };
);
