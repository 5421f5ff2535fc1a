//! SSE2, AVX2 and AVX-512.

use std::arch::x86_64::*;

use super::Work;

pub(super) fn widths() -> Vec<usize> {
    use std::is_x86_feature_detected as has;
    let has_avx2 = has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt");
    let all = [(4, true), (8, has_avx2), (16, has_avx2 && has!("avx512f"))];
    all.into_iter().filter_map(|(lanes, is_there)| is_there.then_some(lanes)).collect()
}

/// # Safety
///
/// `lanes` must be one of [`widths`].
pub(super) unsafe fn run(lanes: usize, work: impl Work) {
    // SAFETY: `widths` looked for every feature that each of these enables.
    match lanes {
        16 => unsafe { with_avx512(work) },
        8 => unsafe { with_avx2(work) },
        _ => work.with::<Sse2>(),
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn with_avx2(work: impl Work) {
    work.with::<Avx2>();
}

#[target_feature(enable = "avx512f,avx2,bmi1,bmi2,popcnt")]
fn with_avx512(work: impl Work) {
    work.with::<Avx512>();
}

vector! {
    Sse2(__m128i), 4 lanes,
    splat: _mm_set1_epi32,
    add: _mm_add_epi32, sub: _mm_sub_epi32, and: _mm_and_si128, or: _mm_or_si128, xor: _mm_xor_si128,
    shift_up: |words, bits| _mm_sll_epi32(words, _mm_cvtsi32_si128(bits)),
    shift_down: |words, bits| _mm_srl_epi32(words, _mm_cvtsi32_si128(bits)),
    zeros: |words| _mm_movemask_ps(_mm_castsi128_ps(_mm_cmpeq_epi32(words, _mm_setzero_si128()))) as u32,
}

vector! {
    Avx2(__m256i), 8 lanes,
    splat: _mm256_set1_epi32,
    add: _mm256_add_epi32, sub: _mm256_sub_epi32, and: _mm256_and_si256, or: _mm256_or_si256, xor: _mm256_xor_si256,
    shift_up: |words, bits| _mm256_sllv_epi32(words, _mm256_set1_epi32(bits)),
    shift_down: |words, bits| _mm256_srlv_epi32(words, _mm256_set1_epi32(bits)),
    zeros: |words| _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(words, _mm256_setzero_si256()))) as u32,
}

vector! {
    Avx512(__m512i), 16 lanes,
    splat: _mm512_set1_epi32,
    add: _mm512_add_epi32, sub: _mm512_sub_epi32, and: _mm512_and_si512, or: _mm512_or_si512, xor: _mm512_xor_si512,
    shift_up: |words, bits| _mm512_sllv_epi32(words, _mm512_set1_epi32(bits)),
    shift_down: |words, bits| _mm512_srlv_epi32(words, _mm512_set1_epi32(bits)),
    zeros: |words| _mm512_testn_epi32_mask(words, words).into(),
}
