//! A-Maze-ing, the maze project of the 42 schools, in version 2.2: its config files, its output files and its rules.
//!
//! Its files count `x,y`, which is column and then row, and so does everything that is said about them.

mod audit;
mod config;
mod coordinates;
mod file;
pub(crate) mod forty_two;
mod legible;
mod route;
#[cfg(test)]
mod tests;

pub(crate) use audit::audit;
pub use config::Config;
pub(crate) use file::{File, goes_on, has_agreeing_walls, is_complete, is_file, seizes};
