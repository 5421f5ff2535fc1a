//! A 9×9 grid as a line of text, and what the bulk solvers say of it.

pub(crate) const CELLS: usize = 81;

/// A puzzle that takes more guesses than this is left to a search that watches the clock.
pub(super) const MOST_GUESSES: u32 = 20_000;

/// A grid's cells as text, and a line feed.
pub(super) type GridLine = [u8; CELLS + 1];

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Solutions {
    /// Its givens may even break a rule.
    None,
    One,
    Several,
    /// It took too long.
    Unknown,
}
