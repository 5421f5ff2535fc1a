//! What a genre's boards are made of.

use std::ops::RangeInclusive;

use unriddle_core::Kind;
use unriddle_core::reasoning::{Notation, Style};
use unriddle_scene::Sign;

use crate::{Board, ClueKind};

/// What a solver puts in the cells.
#[derive(Clone, Copy, Debug)]
pub enum Values {
    /// A number from 1 to the grid's size.
    Numbers,
    /// A mark, as the value 1, or else nothing, as 0. The function says which mark the player knows it by.
    Marks(fn(&Board, &Style) -> Sign),
}

/// All that reading, drawing and playing need to know of a genre.
#[derive(Debug)]
pub struct BoardKind {
    /// Its name, its title and an example.
    pub kind: Kind,
    /// The words that start a header, in lower case.
    pub names: &'static [&'static str],
    /// How many rows it may have.
    pub sizes: RangeInclusive<usize>,
    /// What its cells hold.
    pub values: Values,
    /// The kinds of clue that it may have.
    pub clues: &'static [ClueKind],
}

impl BoardKind {
    /// Whether it may have a kind of clue.
    pub fn has(&self, kind: ClueKind) -> bool {
        self.clues.contains(&kind)
    }

    /// Fails, with the cause, unless its grids can have so many rows.
    pub fn expect_size(&self, size: usize) -> Result<(), String> {
        if self.sizes.contains(&size) {
            return Ok(());
        }
        let (title, least, most) = (self.kind.title, self.sizes.start(), self.sizes.end());
        let grid = if self.has(ClueKind::Margin) { "the grid inside the clues" } else { "the grid" };
        Err(format!("{grid} is {size}×{size}, and {title} goes from {least}×{least} to {most}×{most}"))
    }

    /// What the player places, unless that is numbers.
    pub fn sign(&self, board: &Board, style: &Style) -> Option<Sign> {
        match self.values {
            Values::Numbers => None,
            Values::Marks(sign) => Some(sign(board, style)),
        }
    }

    /// How an attempt is written.
    pub fn notation(&self) -> Notation {
        match self.values {
            Values::Numbers => Notation::Numbers,
            Values::Marks(_) => Notation::Marks,
        }
    }
}
