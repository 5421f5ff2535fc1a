//! A processor for which there are no vectors.

use super::Work;

pub(super) fn widths() -> Vec<usize> {
    Vec::new()
}

/// # Safety
///
/// It is never called, since there are no widths.
pub(super) unsafe fn run(_: usize, _: impl Work) {}
