//! Erases the types of a kind of puzzle, so that each verb is written, and compiled, once for all kinds.
//!
//! `erased` has the trait objects that the rest of the library sees. `typed` implements them for a kind that is a Rust
//! type, from its `abilities`. Kinds that are values of one type can implement them directly.

mod abilities;
mod erased;
mod info;
mod reading;
mod teacher;
mod typed;

pub(crate) use abilities::Abilities;
pub(crate) use erased::{AnyKind, AnyPuzzle, AnySolution};
pub use info::KindInfo;
pub(crate) use reading::{Detection, FoundGrid, GridReading, Shown, read_cube, read_maze};
pub(crate) use teacher::{Ask, Teacher, TutorAnswer, Work};
pub(crate) use typed::{Configured, erased_outcome};
