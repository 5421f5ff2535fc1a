//! Reasoning about a Star Battle as a person would.

mod bands;
mod cells;
mod crowding;
mod layout;
mod prefilter;
mod probe;
mod profile;
mod rooms;
mod rulebook;
mod tiling;
mod units;

use layout::Layout;
pub(crate) use rulebook::{confinement_rating, crowding_rating};
use unriddle_core::reasoning::{Explain, Style, Technique, Tutor};
use unriddle_csp::probing::{DEEP_WHAT_IF, LONG_WHAT_IF, Ladder, WHAT_IF};
use unriddle_csp::tutor::GridTutor;

use crate::StarBattle;

impl Explain for StarBattle {
    const TECHNIQUES: &[&Technique] = &[
        &units::NEIGHBOURS,
        &units::FULL_UNIT,
        &units::FORCED_UNIT,
        &bands::CONFINED_REGIONS,
        &bands::CONFINED_LINES,
        &units::CROWDING,
        &tiling::TILING,
        &tiling::TILE_COUNTING,
        &bands::BAND_COUNTING,
        &WHAT_IF,
        &LONG_WHAT_IF,
        &DEEP_WHAT_IF,
    ];

    fn tutor<'a>(&'a self, style: &'a Style) -> Box<dyn Tutor + 'a> {
        fn sized<'a, const WORDS: usize>(puzzle: &'a StarBattle, style: &'a Style) -> Box<dyn Tutor + 'a> {
            Box::new(GridTutor::new(puzzle, style, || Ladder::new(Layout::<WORDS>::new(puzzle, style))))
        }
        match (self.size() * self.size()).div_ceil(64) {
            ..=2 => sized::<2>(self, style),
            3..=4 => sized::<4>(self, style),
            // The site's engine is kept small instead.
            5 if cfg!(not(target_family = "wasm")) => sized::<5>(self, style),
            _ => sized::<11>(self, style),
        }
    }
}
