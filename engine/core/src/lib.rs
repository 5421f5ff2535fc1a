//! The vocabulary that every puzzle, and everything that handles puzzles, shares.
//!
//! This crate is internal: use it through `unriddle`. It knows no puzzle by name. A kind of puzzle
//! implements [`Puzzle`] and whichever abilities suit it ([`Enumerate`], [`Generate`],
//! [`reasoning::Explain`]), searches under a [`Budget`] and draws itself as a [`Scene`](unriddle_scene::Scene).

mod attachment;
mod budget;

mod code;
mod disjoint_sets;
mod error;
mod export;
mod facts;
mod illustration;
mod message;
mod options;
mod outcome;
mod puzzle;
mod random;
pub mod reasoning;
mod search;
mod sort;
mod step;
pub mod wording;

pub use attachment::Attachment;
pub use budget::{Budget, Cache, Clock, OutOfBudget, Progress};
pub use code::Code;
pub use disjoint_sets::DisjointSets;
pub use error::{Error, Fault, Part, Position};
pub use export::{Export, Exported, FileFormat};
pub use facts::{Facts, facts};
pub use illustration::Illustration;
pub use message::{Message, OptionSpelling, option, option_with};
pub use num_bigint::BigUint;
pub use options::Options;
pub use outcome::{Count, Outcome, Solved, Uniqueness};
pub use puzzle::{Enumerate, Generate, Kind, Parsed, Puzzle, Visitor};
pub use random::Random;
pub use search::{Effort, Search};
pub use sort::IndirectSort;
pub use step::{Action, Change, ProofLine, Reason, Step};
pub use unriddle_scene::{Cell, Extent, Grid, Place, symbol, value_of};
