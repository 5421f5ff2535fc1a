//! NEON.

use std::arch::aarch64::*;

use super::Work;

pub(super) fn widths() -> Vec<usize> {
    vec![4]
}

/// # Safety
///
/// It asks nothing, since the whole program is built for these instructions.
pub(super) unsafe fn run(_: usize, work: impl Work) {
    work.with::<Neon>();
}

vector! {
    Neon(uint32x4_t), 4 lanes,
    splat: vdupq_n_u32,
    add: vaddq_u32, sub: vsubq_u32, and: vandq_u32, or: vorrq_u32, xor: veorq_u32,
    shift_up: |words, bits| vshlq_u32(words, vdupq_n_s32(bits)),
    shift_down: |words, bits| vshlq_u32(words, vdupq_n_s32(-bits)),
    zeros: |words| vaddvq_u32(vandq_u32(vceqzq_u32(words), vld1q_u32([1, 2, 4, 8].as_ptr()))),
}
