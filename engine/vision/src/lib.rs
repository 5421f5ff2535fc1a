//! Pixels to evidence: where the boards are, and what their cells, lines and margins show.
//!
//! This crate is internal: use it through `unriddle`. It knows no rules.
//!
//! 1. `find` locates the grids, which are the [`Evidence`]'s candidates.
//! 2. A [`GridScan`] cuts one into `tiles`, has `glyphs` give the odds of each [`Sign`], and turns it upright.
//! 3. Each kind that implements [`ReadPicture`] says what it makes of that. [`Numbers`] does most of the work for
//!    those with numbers in their cells. A [`Marking`] that the kind does not explain makes it refuse the grid.
//! 4. `choice` weighs the kinds' claims, and puts the puzzles in reading order.

mod appearance;
mod blobs;
mod borders;
mod choice;
mod evidence;
mod figure;
mod find;
mod fix;
mod glyphs;
mod grid_scan;
mod margin;
mod markings;
mod network;
mod numbers;
mod reading;
mod sign;
mod slots;
mod tiles;
mod upright;

pub use borders::Border;
pub use choice::Chosen;
pub use evidence::{Candidate, Evidence};
pub use find::{Fit, SearchMaps, find_boards, follow};
pub use fix::{Fix, Role};
pub use glyphs::{GlyphModel, Odds};
pub use grid_scan::GridScan;
pub use markings::{Degree, Marking};
pub use numbers::Numbers;
pub use reading::{Claim, Correction, Guess, IMPROPER, Proof, ReadPicture, Reading, Validity};
pub use sign::Sign;
pub use slots::Slot;
pub use tiles::{TILE, Tile, cut_tiles};
pub use unriddle_raster::{Colour, stats};
