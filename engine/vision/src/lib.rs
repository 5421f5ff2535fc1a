//! Pixels to puzzles: where the boards are, what their cells, lines and margins show, and which reading is proper.
//!
//! This crate is internal: use it through `unriddle`. It knows kinds of clue, and is given a genre's rules.
//!
//! 1. `find` locates patches of grid, which are the [`Evidence`]'s candidates.
//! 2. `survey` learns how far each board extends from its [`layout`], which also says what its cells and lines bear.
//! 3. A [`GridScan`] turns the board upright. `glyphs` reads its large signs, and [`lettering`] its small print.
//! 4. `read` gathers the odds of each clue that a genre may have, and asks the genre for the likeliest proper reading.
//!    A [`Marking`] that none of its clues explains makes it refuse the board.
//! 5. `choice` weighs the genres' claims, and puts the puzzles in reading order.

mod appearance;
mod blobs;
mod borders;
mod bounds;
mod choice;
mod cut_off;
mod evidence;
mod figure;
mod find;
mod fix;
mod glyphs;
mod grid_scan;
pub mod layout;
mod layout_table;
pub mod lettering;
mod margin;
mod markings;
mod models;
mod network;
mod numbers;
mod read;
mod reading;
mod rectify;
mod sign;
mod slots;
mod small_print;
mod survey;
mod tiles;
mod upright;

pub use borders::Border;
pub use choice::Chosen;
pub use evidence::{Candidate, Evidence};
pub use find::{Fit, SearchMaps, find_boards, follow};
pub use fix::{Fix, Role};
pub use glyphs::Odds;
pub use grid_scan::GridScan;
pub use markings::{Degree, Marking};
pub use models::Models;
pub use reading::{Claim, Correction, Guess, ReadPicture, Reading, Validity};
pub use rectify::extended;
pub use sign::Sign;
pub use slots::Slot;
pub use tiles::{Frame, TILE, Tile, cut_framed_tiles, cut_tiles};
use unriddle_raster::Colour;
