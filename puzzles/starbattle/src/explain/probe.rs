//! Each technique, aimed at one part of the grid.

use super::bands::Band;
use super::profile::Bound;

#[derive(Clone, Copy)]
pub(super) enum Probe<const WORDS: usize> {
    Neighbours,
    Full(usize),
    Forced(usize),
    Crowding(usize),
    Confined(Band<WORDS>, Bound),
    /// A confinement in any so many lines of an axis.
    Scattered {
        axis: usize,
        count: usize,
        bound: Bound,
    },
    /// A line and the next.
    Tiled(usize),
    TilesCounted(usize),
    Counted(Band<WORDS>, Bound),
}

impl<const WORDS: usize> Probe<WORDS> {
    /// The number by which a prefilter names it.
    pub fn key(&self, size: usize) -> usize {
        let of_band = |is_counted, band: &Band<WORDS>, bound| {
            let (first, last) = band.ends();
            Self::band_key(size, is_counted, bound, band.axis, first, last)
        };
        match *self {
            Self::Full(unit) => unit,
            Self::Forced(unit) => 3 * size + unit,
            Self::Crowding(unit) => 6 * size + unit,
            Self::Tiled(line) => 9 * size + line,
            Self::TilesCounted(line) => 11 * size + line,
            Self::Confined(ref band, bound) => of_band(false, band, bound),
            Self::Counted(ref band, bound) => of_band(true, band, bound),
            Self::Neighbours | Self::Scattered { .. } => unreachable!("no prefilter names these"),
        }
    }

    /// The key of a confinement, or of a count, in some neighbouring lines.
    pub fn band_key(
        size: usize,
        is_counted: bool,
        bound: Bound,
        axis: usize,
        first: usize,
        last: usize,
    ) -> usize {
        13 * size + ((4 * usize::from(is_counted) + 2 * bound as usize + axis) * size + first) * size + last
    }
}
