//! The joined patches of ink in a cell or on a page.

use unriddle_raster::{Bounds, Component, Connectivity, Plane};

/// The blobs above `threshold`, with the outermost `rim` pixels left out.
pub(crate) fn find_blobs(ink: &Plane<f32>, rim: usize, threshold: f32) -> Vec<Component> {
    let mut is_ink = Plane::filled(ink.width, ink.height, false);
    ink.indices(&ink.bounds().grown(-(rim as f32))).for_each(|index| is_ink[index] = ink[index] > threshold);
    is_ink.components(Connectivity::Eight, |is_ink| is_ink, |_| true)
}

/// Whether one blob's bounds lie around another's.
pub(crate) fn frames(outer: &Component, inner: &Component) -> bool {
    outer.bounds.holds(&inner.bounds.grown(1.0))
}

/// Whether the middle of some bounds is within this share of a square's `side` from that of the square.
pub(crate) fn is_central(bounds: &Bounds, side: usize, share: f32) -> bool {
    [bounds.centre().x, bounds.centre().y].iter().all(|at| (at / side as f32 - 0.5).abs() < share)
}
