//! The boards of the grid puzzles, and the clues on them. This crate is internal, and knows no genre's rules.
//!
//! A [`Board`] is some givens and a list of [`Clue`]s. A genre says in a [`BoardKind`] which kinds of clue it has, and
//! each kind has one text form, one drawing and one set of editing tools, whatever the genre.

mod alphabet;
mod between;
mod board;
mod boxes;
mod cage;
mod clue;
mod domain;
mod draw;
mod faults;
mod frame;
mod kind;
mod line;
mod palette;
mod play;
mod question;
mod side;
mod site;
pub mod text;

pub use alphabet::Alphabet;
pub use between::{after, following};
pub use board::Board;
pub use boxes::Boxes;
pub use cage::{Cage, Label, Operation, are_neighbours, is_connected};
pub use clue::{Clue, ClueKind};
pub use domain::Domain;
pub use frame::Frame;
pub use kind::{BoardKind, Values};
pub use line::Line;
pub use palette::{Palette, cells_by_region};
pub use play::{Referee, Rule, Violation, play, written};
pub use side::Side;
pub use site::Site;
pub use unriddle_scene::Sums;
