//! Where two houses share several cells.

use unriddle_csp::latin::{Latin, has_at_most};
use unriddle_csp::probing::each_unit;

/// Where two houses share two cells or more, seen from one of them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Overlap {
    pub base: usize,
    pub cover: usize,
    /// The shared cells, as offsets of each.
    pub in_base: u32,
    pub in_cover: u32,
}

impl Overlap {
    /// Those with a named house for a base and then those with a line, each in order of their covers.
    pub fn all(latin: &Latin<'_>) -> Vec<Self> {
        let (lines, count) = (2 * latin.size, latin.house_count());
        // For each house and each other, the offsets of the first that lie in the second.
        let mut shared = vec![0u32; count * count];
        for (house, shared) in shared.chunks_mut(count).enumerate() {
            for (offset, cell) in latin.house(house).enumerate() {
                each_unit(latin.house_bits(cell)).for_each(|other| shared[other] |= 1 << offset);
            }
        }
        let mut overlaps = Vec::new();
        for (bases, covers) in [(lines..count, 0..count), (0..lines, lines..count)] {
            for cover in covers {
                for base in bases.clone().filter(|&base| base != cover) {
                    let (in_base, in_cover) = (shared[base * count + cover], shared[cover * count + base]);
                    if !has_at_most(in_base, 1) {
                        overlaps.push(Self { base, cover, in_base, in_cover });
                    }
                }
            }
        }
        overlaps
    }
}
