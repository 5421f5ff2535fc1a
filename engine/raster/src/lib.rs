//! The image processing that the readers of grids, mazes and cubes share.
//!
//! This crate is internal: use it through `unriddle`. Pixel `(x, y)` covers the square from that point to
//! `(x + 1, y + 1)`. Small functions are `#[inline]`, since the loops that call them are in other crates.

mod bounds;
mod colour;
mod components;
mod filters;
mod plane;
mod sampling;
pub mod stats;
mod warp;

pub use bounds::Bounds;
pub use colour::Colour;
pub use components::{Component, Connectivity, Run};
pub use filters::{STEP, steps};
pub use plane::Plane;
pub use sampling::{Lanes, Sampler, block_means, is_in_picture};
pub use warp::{Homography, Warp, least_squares};
