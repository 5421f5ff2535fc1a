//! A genre is a description: its clues, its values and its constraints. All that can be done with its puzzles follows.

mod declare;
mod description;
mod forwarding;
mod houses;
mod options;
mod puzzle;
mod quiz;
mod referee;

pub use description::Genre;
pub use houses::HouseTechniques;
pub use options::{Method, SolveOptions};
pub use puzzle::{FromBoard, GridPuzzle, Told};
