//! Rules that are not peculiar to one puzzle.

mod distinct_sum;
mod each_once;
mod exactly;
mod one_of;
mod overlap;

pub use distinct_sum::{DistinctSum, combinations, sum_of, sums_instead_of};
pub use each_once::EachOnce;
pub use exactly::Exactly;
pub use one_of::OneOf;
pub use overlap::Overlap;
