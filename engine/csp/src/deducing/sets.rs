//! The subsets and fish of a Latin square.

use unriddle_core::reasoning::{Rating, Technique};

use crate::HouseTechniques;
use crate::latin::Family;

/// A search for the sets of one size in one family.
#[derive(Clone, Copy)]
pub(super) struct Sets {
    pub family: Family,
    pub members: usize,
    pub technique: &'static Technique,
    pub rating: Rating,
}

impl Sets {
    /// All of them, from the smallest. A set of more than half a line has a smaller one as its complement.
    pub fn all(size: usize, houses: HouseTechniques) -> impl Iterator<Item = Self> {
        (2..=size / 2).flat_map(move |members| {
            let subsets = (0..2 * size).flat_map(move |line| {
                [(Family::Naked(line), houses.naked_subset), (Family::Hidden(line), houses.hidden_subset)]
            });
            let fish = Family::fish(size).map(move |family| (family, houses.fish));
            subsets.chain(fish).map(move |(family, technique)| Self {
                family,
                members,
                technique,
                rating: HouseTechniques::rating(technique, members),
            })
        })
    }
}
