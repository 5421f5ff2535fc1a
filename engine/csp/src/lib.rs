//! The constraint engine of the grid puzzles.
//!
//! This crate is internal: use it through `unriddle`. A puzzle states its rules as a [`Model`]: each cell of a
//! square grid is a variable with a [`Domain`] of candidate values, and each rule is a [`Propagator`] that
//! removes candidates. The search runs the propagators until none has more to say, and only then guesses.
//!
//! A propagator gives a reason with every removal. Reasons are closures, so they cost nothing unless the
//! search is traced.
//!
//! That is the plain solver, which can say why it does what it does. For speed, a puzzle keeps its own compact state
//! as a [`space::Space`], and states its rules for the SAT solver in a [`sat::Formula`].
//!
//! Reasoning as a person would is separate from both. [`tutor`] checks, hints, explains and grades for any
//! puzzle that has a [`Logic`](tutor::Logic); [`latin`] and [`probing`] hold what several such logics share.
//! [`making`] uses those grades to make puzzles to order, and [`play`] answers touches.

mod answer;
pub mod checks;
pub mod latin;
pub mod making;
pub mod matching;
mod model;
mod narrate;
mod order;
pub mod play;
pub mod probing;
mod propagation;
pub mod rules;
pub mod sat;
mod search;
pub mod space;
mod store;
pub mod tutor;

pub use answer::{first_solutions, solve_by_listing};
pub use model::{Model, Propagator, Unit};
pub use store::{Conflict, Store, Values};
pub use unriddle_grid::{Domain, Frame};
