//! Skyscrapers, to 9×9: each row and column holds every height once, and a clue counts the buildings that can
//! be seen from its side, where taller ones hide shorter ones.
//!
//! This crate is internal: use it through `unriddle`.

mod argument;
mod formats;
mod generate;
mod genre;
mod orders;
mod puzzle;
mod sight;
mod skyline;
mod solve;
mod techniques;
mod view;

pub use formats::Format;
pub use generate::{Border, Settings};
pub use puzzle::{Draft, Skyscrapers};
pub use unriddle_csp::making::Symmetry;
pub use unriddle_grid::Side;
