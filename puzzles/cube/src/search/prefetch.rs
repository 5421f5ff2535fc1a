//! Asking for memory before it is needed. A look-up in a large table would otherwise wait 100 ns or so.
#![allow(unsafe_code)]

/// Starts to bring an item into the processor's cache. This does nothing where stable Rust has no such instruction.
#[inline(always)]
pub(super) fn prefetch<T>(items: &[T], index: usize) {
    let address = items.as_ptr().wrapping_add(index);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has SSE, and a prefetch neither reads nor faults, whatever its address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
    let _ = address;
}
