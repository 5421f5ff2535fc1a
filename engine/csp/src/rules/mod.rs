//! Rules that are not peculiar to one puzzle.

mod each_once;
mod exactly;
mod overlap;

pub use each_once::EachOnce;
pub use exactly::Exactly;
pub use overlap::Overlap;
