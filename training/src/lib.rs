//! Makes labelled pictures of puzzles, to train the models on and to test the reader with.

pub mod drawing;
pub mod examples;
pub mod others;
pub mod photos;
pub mod puzzles;
pub mod round_trip;
pub mod sample;
pub mod score;
pub mod synthetic;

/// Nothing here recovers from an error, so any will do.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;
