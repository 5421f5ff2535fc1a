//! Kakuro. This crate is internal: use it through `unriddle`.
//!
//! Its one rule is the engine's `DistinctSum`, for each run that has a sum. Its techniques, its accelerator and its
//! generator all work on the `Rest` of a run: the cells that are still empty, and what they must make.

mod explain;
mod faults;
mod fillings;
mod generate;
mod genre;
mod link;
mod network;
mod rest;
mod runs;
mod solve;
#[cfg(test)]
mod tests;

pub use generate::Settings;
pub use genre::Kakuro;
