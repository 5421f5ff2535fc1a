//! The searches for few turns.
//!
//! All of them rest on one subgroup: the positions that `U`, `D` and half turns can solve. A position's distance from
//! it depends only on three [`coordinates`]: the corners' twists, the edges' flips, and where the four edges of the
//! middle slice lie. Tables of that distance guide both [`two_phase`], which goes by way of the subgroup, and
//! [`exact`], which consults them for all three axes of the cube.

mod atlas;
mod coordinates;
pub(crate) mod exact;
mod guide;
mod path;
mod shelf;
mod small;
mod survey;
mod table;
pub(crate) mod tariff;
pub(crate) mod two_phase;
mod work;

pub(crate) use atlas::Detail;
pub(crate) use guide::Guide;
pub(crate) use work::in_parallel;

#[cfg(test)]
mod tests;
