//! A puzzle with its logic.

use std::borrow::Cow;

use unriddle_core::reasoning::Style;
use unriddle_grid::Board;

use super::Phrasing;
use crate::GridPuzzle;

/// The [`Tutor`](unriddle_core::reasoning::Tutor) of a grid puzzle.
pub struct GridTutor<'a, L> {
    pub(super) puzzle: &'a dyn GridPuzzle,
    pub(super) board: Cow<'a, Board>,
    pub(super) phrasing: Phrasing<'a>,
    logic: Box<dyn Fn() -> L + 'a>,
}

impl<'a, L> GridTutor<'a, L> {
    /// A tutor that makes a fresh logic for each question, so that no answer depends on an earlier one.
    pub fn new(puzzle: &'a dyn GridPuzzle, style: &'a Style, logic: impl Fn() -> L + 'a) -> Self {
        let board = puzzle.board();
        let phrasing = Phrasing { style, alphabet: puzzle.genre().boards.alphabet(&board, style) };
        Self { puzzle, board, phrasing, logic: Box::new(logic) }
    }

    pub(super) fn logic(&self) -> L {
        (self.logic)()
    }
}
