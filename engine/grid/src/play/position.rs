//! A board with the player's marks on it.

use unriddle_core::reasoning::{Attempt, Style};
use unriddle_core::{Cell, Error, Place};
use unriddle_play::Game;
use unriddle_scene::{Scene, Sign};

use super::read;
use crate::{Board, BoardKind, ClueKind};

/// A game, read from its text.
pub(super) struct Position<'a> {
    pub kind: &'a BoardKind,
    pub board: Board,
    pub attempt: Attempt,
    pub style: Style,
}

impl<'a> Position<'a> {
    pub fn of(kind: &'a BoardKind, game: &Game) -> Result<Self, Error> {
        let (board, mut style) = (read::board(kind, &game.puzzle)?.sorted(), Style::default());
        style.colours.clone_from(&game.colours);
        let attempt = match game.attempt.as_bytes() {
            [] => Attempt::blank(board.size()),
            text => unriddle_text::attempt::parse(text, board.size(), kind.notation(), &[], &[])?,
        };
        Ok(Self { kind, board, attempt, style })
    }

    /// The puzzle as it is printed.
    pub fn bare(&self) -> Scene {
        self.board.draw(self.kind, &self.style, &[])
    }

    /// What the player places, unless that is numbers.
    pub fn sign(&self) -> Option<Sign> {
        self.kind.sign(&self.board, &self.style)
    }

    /// The place under a point of the scene.
    pub fn place(&self, [x, y]: [f32; 2]) -> Place {
        let border = isize::from(self.kind.has(ClueKind::Margin));
        // Any point that is far outside, or is no number, comes to a place where nothing stands.
        let line = |along: f32| if (0.0..1e3).contains(&along) { along as isize - border } else { -2 };
        Place::new(line(y), line(x))
    }

    /// The cell that a place is, if it is on the grid.
    pub fn cell(&self, place: Place) -> Option<Cell> {
        place.cell(self.board.size())
    }

    pub fn drop_covered_marks(&mut self) {
        let givens = &self.board.givens;
        givens.cells().filter(|&cell| givens[cell] != 0).for_each(|cell| self.attempt.clear(cell));
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        let givens = &self.board.givens;
        givens.cells().filter(|&cell| givens[cell] == 0 && self.attempt.entries[cell] == 0)
    }

    /// Many people note only some of a cell's candidates. Those who note something everywhere mean them all.
    pub fn claims(&self) -> Attempt {
        let is_noted = |cell| self.attempt.candidates(cell).is_some();
        if self.sign().is_some() || self.empty_cells().all(is_noted) {
            self.attempt.clone()
        } else {
            self.attempt.entries.clone().into()
        }
    }

    pub fn is_finished(&self) -> bool {
        self.board.size().pow(2) - self.empty_cells().count() == self.board.total()
    }
}
