//! Making grid puzzles to order.
//!
//! A generator steers by a quick solver of its own, but only the tutor's grade decides whether a puzzle meets its
//! [`Target`]. What the solvers and the tutor do therefore shapes the puzzles of a seed, which test vectors pin.

mod climb;
mod clue_set;
mod dig;
mod retry;
mod symmetry;
mod target;

pub use climb::Climb;
pub use clue_set::{ClueSet, Test};
pub use dig::{ClueOptions, dig};
pub use retry::{Made, persist};
pub use symmetry::Symmetry;
pub use target::{Fit, Target};
