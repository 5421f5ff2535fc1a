//! Pixels to evidence: where a board is, and what each of its cells may hold.
//!
//! This crate is internal: use it through `unriddle`. It knows no rules. Finding a board takes four steps:
//!
//! 1. `plane`: measure how much darker each pixel is than the paper around it.
//! 2. `pockets`: find four-sided patches of paper that ink encloses. Some are cells.
//! 3. `mesh`: join like pockets into a grid and fit its perspective. A handful of cells is enough.
//! 4. `lines`: follow the grid's lines outwards to learn its size, and bend them to fit a curved page.
//!
//! Then `tiles` cuts out the cells, and `glyphs` gives the odds of each digit. A kind that implements
//! [`ReadPicture`] turns that [`Evidence`] into a puzzle.

mod evidence;
mod glyphs;
mod lines;
mod mesh;
mod plane;
mod pockets;
mod reading;
mod tiles;

pub use evidence::{Board, Evidence, find_lattices};
pub use glyphs::{GlyphModel, NOT_A_DIGIT, Odds};
pub use plane::Plane;
pub use reading::{Correction, ReadPicture, Reading};
pub use tiles::{TILE, Tile, cut_tiles};
