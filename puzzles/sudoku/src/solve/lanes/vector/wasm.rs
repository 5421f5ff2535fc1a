//! WebAssembly's SIMD.

use std::arch::wasm32::*;

use super::Work;

pub(super) fn widths() -> Vec<usize> {
    vec![4]
}

/// # Safety
///
/// It asks nothing, since the whole program is built for these instructions.
pub(super) unsafe fn run(_: usize, work: impl Work) {
    work.with::<Simd128>();
}

vector! {
    Simd128(v128), 4 lanes,
    splat: u32x4_splat,
    add: u32x4_add, sub: u32x4_sub, and: v128_and, or: v128_or, xor: v128_xor,
    shift_up: |words, bits| u32x4_shl(words, bits as u32),
    shift_down: |words, bits| u32x4_shr(words, bits as u32),
    zeros: |words| u32x4_bitmask(u32x4_eq(words, u32x4_splat(0))).into(),
}
