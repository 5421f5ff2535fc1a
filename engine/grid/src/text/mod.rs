//! Boards as text.

mod write;

pub use write::lines;
