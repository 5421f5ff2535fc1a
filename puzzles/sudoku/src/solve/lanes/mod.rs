//! Solves many 9×9 grids at once, one in each lane of a vector.
//!
//! A grid is three *bands* of three rows, and takes 27 words. A word has a *field* for each band, with the
//! candidates of the cell at the same place in that band, and a spare *guard* bit above each field:
//!
//! ```text
//!  bit                29  28 ……… 20   19  18 ……… 10    9   8 ……… 0
//!  word [r][c]     guard  row r + 6 guard  row r + 3 guard   row r      of column c; in a field, bit 0 is the digit 1
//! ```
//!
//! So rows and boxes are only `&` and `|` between words, and only columns need shifts. The three cells that a box
//! shares with a row are a *flat triad*, and with a column an *upright* one. A digit is *locked* in a triad if it has
//! no other place in that box or that line, or if the triad has only three digits left. It is then banned from the rest of
//! both, and it is a hidden single if only one cell of the triad has it.
//!
//! All lanes take each round of inference together. Between rounds, a lane that is stuck guesses, one that is broken
//! takes its last guess back, and one that is finished takes the next puzzle, so none waits for another.

mod fields;
mod guess;
mod round;
mod search;
mod text;
mod vector;

use search::Batch;
pub(super) use vector::Kernel;

use super::line::{GridLine, Solutions};

/// Replaces each puzzle that has a solution with one.
pub(super) fn solve(kernel: Kernel, lines: &mut [GridLine]) -> Vec<Solutions> {
    let mut tallies = vec![Solutions::None; lines.len()];
    kernel.run(Batch::new(lines, &mut tallies));
    tallies
}
