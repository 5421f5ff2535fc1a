//! The searches for few turns.
//!
//! All of them rest on one subgroup: the positions that `U`, `D` and half turns can solve. A position's distance from
//! it depends only on three [`coordinates`]: the corners' twists, the edges' flips, and where the four edges of the
//! middle slice lie. Tables of that distance guide both [`two_phase`], which goes by way of the subgroup, and
//! [`exact`], which consults them for all three axes of the cube.

mod breadth_first;
mod coordinates;
pub(crate) mod cost;
pub(crate) mod exact;
mod heuristic;
mod layout;
mod lazy;
mod memory;
mod parallel;
mod path;
mod pruning;
mod small;
pub(crate) mod two_phase;

pub(crate) use heuristic::Heuristic;
pub(crate) use layout::Resolution;
pub(crate) use parallel::in_parallel;

#[cfg(test)]
mod tests;
