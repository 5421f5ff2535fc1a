//! Boards as text: the text form, the forms that people draw, and other programs' codes.

mod attempt;
mod binary;
mod binary_lines;
mod blocks;
pub mod cages;
mod cap;
mod code;
mod draft;
mod form;
mod format;
mod likenesses;
mod read;
mod rows;
mod run_lines;
mod runs;
mod scanner;
mod shape;
mod signs;
mod size;
mod slashes;
mod walls;
mod write;

pub use attempt::attempt;
pub use code::BoardCode;
pub use draft::draft;
pub use format::{Format, Written, export};
pub use read::{covered_size, expect_on_grid, expect_short};
pub use rows::names;
pub use size::{size_option, spelt_size};
pub use walls::Walls;
pub use write::lines;
