//! A picture, and the boards that may be in it.

use std::cell::OnceCell;

use unriddle_core::Error;
use unriddle_media::RgbImage;

use crate::find::{Fit, find_boards};
use crate::{Board, GlyphModel};

/// A picture with its candidate boards, each of which is looked at only when asked for.
pub struct Evidence<'a> {
    /// The likeliest first. They may overlap.
    pub candidates: Vec<Candidate<'a>>,
}

/// A grid that may be a puzzle.
pub struct Candidate<'a> {
    /// Where its lines are.
    pub fit: Fit,
    picture: &'a RgbImage,
    model: &'a GlyphModel,
    board: OnceCell<Result<Board<'a>, Error>>,
}

impl<'a> Evidence<'a> {
    /// Finds the grids.
    pub fn new(picture: &'a RgbImage, model: &'a GlyphModel) -> Self {
        let unread = |fit| Candidate { fit, picture, model, board: Default::default() };
        Self { candidates: find_boards(picture).into_iter().map(unread).collect() }
    }
}

impl<'a> Candidate<'a> {
    /// The number of cells along a side.
    pub fn size(&self) -> usize {
        self.fit.lattice.size()
    }

    /// The whole grid, the right way up, with its cells read.
    pub fn board(&self) -> Result<&Board<'a>, Error> {
        let read = || Board::read(self.picture, self.model, self.fit.lattice.clone(), false);
        self.board.get_or_init(read).as_ref().map_err(Clone::clone)
    }
}
