//! Solving puzzles by the million, without the cost of parsing and answering each by itself.

use unriddle_core::Facts;

use crate::Parse;

/// What became of some consecutive lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BulkAnswer {
    /// They were puzzles with a solution.
    Solved {
        /// The bare line of each answer, with line feeds between them.
        lines: String,
        /// How many there are.
        puzzles: usize,
    },
    /// The bytes of one line, which need more care: they may be no such puzzle or not even one line, or have no
    /// solution, or be slow to solve.
    Left,
}

/// A kind that is commonly written as bare lines of one width, and can solve many of those at once.
pub trait Bulk: Parse {
    /// That width in bytes, unless the format's options rule such lines out.
    fn bare_width(format: &Self::Format) -> Option<usize>;

    /// Answers lines that should start every `stride` bytes. Each takes a bounded time, so there is no budget.
    fn solve_lines(text: &[u8], stride: usize) -> Vec<BulkAnswer>;

    /// The JSON keys of a bare line with dots for blanks, and of its solution. Each cell is copied as it is.
    #[doc(hidden)]
    fn bare_facts(puzzle: &str, solution: Option<&str>) -> Facts;
}
