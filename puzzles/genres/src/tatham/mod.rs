//! The game IDs of Simon Tatham's puzzles. Without the page's address, only the look of an ID tells its game.

mod id;
mod keen;
mod unequal;
mod unruly;

pub use keen::KEEN;
pub use unequal::UNEQUAL;
pub use unruly::UNRULY;
