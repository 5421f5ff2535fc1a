//! Cells and grids, plane geometry, and the [`Scene`] that every picture of a puzzle is made from.
//!
//! This crate is internal: use it through `unriddle`.

mod extent;
pub mod geometry;
mod grid;
mod scene;

pub use extent::Extent;
pub use grid::{Cell, Grid, Place, symbol, value_of};
pub use scene::*;
