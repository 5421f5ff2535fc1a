//! The grid puzzles that need no more than a description. This crate is internal: use it through `unriddle`.

pub mod binary;
pub mod calcudoku;
pub mod futoshiki;
mod tatham;
#[cfg(test)]
mod tests;
