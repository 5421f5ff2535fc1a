//! Making grid puzzles to order.
//!
//! A generator steers by the ladder itself, or by an accelerator that the tutor's grade then confirms. What the solvers
//! and the tutor do therefore shapes the puzzles of a seed, which test vectors pin.

mod climb;
mod clue_count;
mod clue_set;
mod dig;
mod latin;
mod offer;
mod recipe;
mod retry;
mod symmetry;
mod target;

pub use climb::Climb;
pub use clue_count::ClueCount;
pub use clue_set::{ClueSet, Test};
pub use dig::{ClueOptions, dig};
pub use latin::{LatinRecipe, latin_offers, random_square};
pub use offer::Offer;
pub use recipe::{Clues, Recipe};
pub use retry::{Made, persist};
pub use symmetry::{Orbit, Symmetry};
pub use target::{Fit, Target, techniques_named};
