//! The grid puzzles that need no more than a description. This crate is internal: use it through `unriddle`.

mod tatham;

pub use tatham::{KEEN, UNEQUAL};
