//! The vocabulary that every puzzle, and everything that handles puzzles, shares.
//!
//! This crate is internal: use it through `unriddle`. It knows no puzzle by name. A kind of puzzle
//! implements [`Puzzle`] and whichever abilities suit it ([`Enumerate`], [`Generate`],
//! [`reasoning::Explain`]), reads itself from a [`text::Block`], searches under a [`Budget`] and draws
//! itself as a [`scene::Scene`].

mod attachment;
mod budget;
mod bulk;
mod cache;
mod error;
mod export;
pub mod geometry;
mod grid;
mod options;
mod outcome;
pub mod play;
mod puzzle;
pub mod quiz;
mod random;
pub mod reasoning;
pub mod rules;
pub mod scene;
mod search;
mod step;
pub mod text;
pub mod wording;

pub use attachment::Attachment;
pub use budget::{Budget, OutOfBudget, Progress};
pub use bulk::{Bulk, Stretch};
pub use cache::Cache;
pub use error::{Error, Fault, Position};
pub use export::{Export, Exported, FileFormat};
pub use grid::{Cell, Grid, Place, symbol, value_of};
pub use num_bigint::BigUint;
pub use options::{NoOptions, Options};
pub use outcome::{Count, Outcome, Solved, Uniqueness};
pub use puzzle::{Enumerate, Facts, Generate, Kind, Parsed, Puzzle, Replies, Reply, Visitor, facts};
pub use random::Random;
pub use search::{Clock, Search};
pub use step::{Action, ProofLine, Reason, Step};
