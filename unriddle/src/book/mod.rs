//! Books of puzzles, ready for print.
