//! The searches for few turns.
//!
//! All of them rest on one subgroup: the positions that `U`, `D` and half turns can solve. A position's distance from
//! it depends only on three [`coordinates`]: the corners' twists, the edges' flips, and where the four edges of the
//! middle slice lie. Tables of that distance guide both [`two_phase`], which goes by way of the subgroup, and
//! [`exact`], which consults them for all three axes of a position and of its inverse.

mod bounds;
mod breadth_first;
mod coordinates;
pub(crate) mod cost;
mod endings;
pub(crate) mod exact;
mod heuristic;
mod layout;
mod lazy;
mod memory;
mod near;
mod packing;
mod parallel;
mod path;
mod places;
mod prefetch;
mod pruning;
mod slopes;
mod small;
mod symmetry;
pub(crate) mod two_phase;

pub(crate) use bounds::Bounds;
pub(crate) use heuristic::Heuristic;
pub(crate) use layout::Resolution;
pub(crate) use lazy::Source;
pub(crate) use parallel::in_parallel;

#[cfg(test)]
mod tests;
