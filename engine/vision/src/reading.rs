//! What a kind of puzzle makes of a picture.

use unriddle_core::geometry::Lattice;
use unriddle_core::{Cell, Error, Puzzle, Search};

use crate::Evidence;

/// A puzzle that can be read from a picture.
pub trait ReadPicture: Puzzle {
    /// Turns a picture's evidence into a puzzle, or says why it shows none.
    fn read_picture(
        evidence: &Evidence<'_>,
        format: &Self::Format,
        search: &mut Search<'_>,
    ) -> Result<Reading<Self>, Error>;
}

/// A puzzle as read from a picture, and how sure that reading is.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading<P> {
    /// The puzzle.
    pub puzzle: P,
    /// The cells that the user should confirm, in reading order.
    pub doubts: Vec<Cell>,
    /// The cells where the rules overruled the likeliest reading. They are among the doubts.
    pub corrections: Vec<Correction>,
    /// A caution about the reading as a whole.
    pub warning: Option<String>,
    /// Where the board lies in the picture.
    #[doc(hidden)]
    pub lattice: Lattice,
}

impl<P> Reading<P> {
    /// A reading that nothing casts doubt on.
    #[doc(hidden)]
    pub fn sure(puzzle: P, lattice: Lattice) -> Self {
        Self { puzzle, doubts: Vec::new(), corrections: Vec::new(), warning: None, lattice }
    }
}

/// A cell whose likeliest reading gave no proper puzzle, so that a less likely one was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Correction {
    /// The cell.
    pub cell: Cell,
    /// What it looked most like. 0 is blank.
    pub seen: u8,
    /// What it was taken for.
    pub taken: u8,
}
