//! Where boxes and lines cross.

use unriddle_csp::latin::Latin;

/// Where a box and a line cross, seen from one of them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Overlap {
    pub base: usize,
    pub cover: usize,
    /// The shared cells, as offsets of each.
    pub in_base: u32,
    pub in_cover: u32,
}

impl Overlap {
    /// In order of their covers, so that those with a box for a base come first.
    pub fn all(latin: &Latin<'_>) -> Vec<Self> {
        let offsets = |of: usize, within: usize| {
            latin.house(of).enumerate().fold(0, |offsets, (offset, cell)| {
                offsets | ((latin.house_bits(cell) >> within) as u32 & 1) << offset
            })
        };
        let (lines, boxes) = (0..2 * latin.size, 2 * latin.size..latin.house_count());
        let pairs = |covers: std::ops::Range<usize>, bases: std::ops::Range<usize>| {
            covers.flat_map(move |cover| bases.clone().map(move |base| (base, cover)))
        };
        let all = pairs(lines.clone(), boxes.clone()).chain(pairs(boxes, lines));
        let overlap = |(base, cover)| {
            Some(Self {
                base,
                cover,
                in_base: Some(offsets(base, cover)).filter(|&offsets| offsets != 0)?,
                in_cover: offsets(cover, base),
            })
        };
        all.filter_map(overlap).collect()
    }
}
