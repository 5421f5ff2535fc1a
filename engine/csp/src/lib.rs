//! The engine of the grid puzzles. This crate is internal: use it through `unriddle`.
//!
//! A [`Genre`] describes its rules as [`Constraint`]s. Each cell of a [`Model`] is a variable with a [`Domain`] of
//! candidate values, and each constraint removes candidates. The search runs them until none has more to say, and only
//! then guesses. A constraint gives a reason with every removal. Reasons are closures, so they cost nothing unless
//! the search is traced or a step is told.
//!
//! For more speed, a genre may keep its own compact state as a [`space::Space`], and state its rules for the SAT
//! solver in a [`sat::Formula`].
//!
//! [`tutor`] checks, hints, explains and grades for any puzzle that has a [`Logic`](tutor::Logic). [`deducing`] builds
//! one from a genre's constraints, out of [`latin`] and [`probing`]. [`making`] uses the same ladder to make puzzles.

mod answer;
mod backtrack;
mod constraint;
pub mod deducing;
mod effort;
mod genre;
pub mod latin;
pub mod making;
pub mod matching;
mod model;
mod narrate;
mod order;
pub mod probing;
mod propagation;
pub mod rules;
pub mod sat;
mod search;
mod sketch;
pub mod space;
mod store;
mod tier;
pub mod tutor;
mod unit;

pub use answer::first_solutions;
pub use constraint::{Constraint, Constraints, ONE_RULE, Usage, Violation, boxed};
pub use genre::{FromBoard, Genre, GridPuzzle, HouseTechniques, Method, SolveOptions, Told};
pub use model::Model;
pub use store::{Conflict, Store};
pub use tier::{Tier, Tiers};
pub use unit::Unit;
pub use unriddle_grid::{Alphabet, Domain, Frame};
