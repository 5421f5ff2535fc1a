//! Makes labelled pictures of puzzles, to train the glyph model on and to test the readers with.

pub mod drawing;
pub mod others;
pub mod photos;
pub mod puzzles;
pub mod round_trip;
pub mod sample;
pub mod score;
pub mod synthetic;
pub mod tile_file;

/// Nothing here recovers from an error, so any will do.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;
