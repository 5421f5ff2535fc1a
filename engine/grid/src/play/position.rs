//! A board with the player's marks on it.

use unriddle_core::reasoning::{Attempt, Style};
use unriddle_core::{Cell, Error, Grid, Place};
use unriddle_play::{Game, Touch};
use unriddle_scene::{Rgb, Scene, Sign};

use crate::{Board, BoardKind, ClueKind, Palette, text};

/// A drag takes a cell only this near to its middle, in cells, since a finger cuts the corner where it turns.
const REACH: f32 = 0.36;

/// A game, read from its text.
pub(super) struct Position<'a> {
    pub kind: &'a BoardKind,
    pub board: Board,
    pub attempt: Attempt,
    pub style: Style,
}

impl<'a> Position<'a> {
    pub fn of(kind: &'a BoardKind, game: &Game) -> Result<Self, Error> {
        let (board, mut style) = (text::draft(kind, &game.puzzle)?.sorted(), Style::default());
        style.colours.clone_from(&game.colours);
        style.name = kind.names.iter().copied().find(|name| game.puzzle.starts_with(name));
        let attempt = match game.attempt.as_bytes() {
            [] => Attempt::blank(board.extent()),
            text => unriddle_text::attempt::parse(text, board.extent(), kind.notation(), &[], &[])?,
        };
        Ok(Self { kind, board, attempt, style })
    }

    /// The name that gives the board its sign, if the kind's own does not, as `queens` gives crowns.
    pub fn alias(&self) -> Option<&'static str> {
        let gives_the_sign = |name: &&'static str| {
            let mut style = Style::default();
            style.name = Some(name);
            self.kind.alphabet(&self.board, &style) == self.kind.alphabet(&self.board, &self.style)
        };
        self.kind.names.iter().copied().find(gives_the_sign).filter(|_| !gives_the_sign(&self.kind.kind.name))
    }

    /// The text form on one line, under the alias if there is one.
    pub fn text(&self) -> String {
        let mut lines = text::lines(self.kind, &self.board);
        if let Some(alias) = self.alias() {
            alias.clone_into(&mut lines[0]);
        }
        lines.join("/")
    }

    /// The colours of the player's picture, with one for each region, so that a link can carry them.
    pub fn region_colours(&self) -> Vec<Rgb> {
        let Some(regions) = self.board.regions() else { return Vec::new() };
        let palette = Palette::of(regions, &self.style);
        let letters = regions.values().iter().filter(|_| palette.is_the_players());
        letters.map(|&letter| palette.colour(letter)).collect()
    }

    /// The puzzle as it is printed.
    pub fn bare(&self) -> Scene {
        self.board.draw(self.kind, &self.style, &[])
    }

    /// What the player places, unless that is numbers.
    pub fn sign(&self) -> Option<Sign> {
        self.kind.alphabet(&self.board, &self.style).mark()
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

    /// The cell where a drag began, once the pointer is well inside the cell that it has come to.
    pub fn dragged_from(&self, touch: &Touch) -> Option<Cell> {
        let is_reached = touch.at.iter().all(|along| (along.fract() - 0.5).abs() <= REACH);
        self.cell(self.place(touch.from.filter(|_| is_reached)?))
    }

    /// The givens and the player's entries.
    pub fn entries(&self) -> Grid {
        let (givens, entries) = (&self.board.givens, &self.attempt.entries);
        Grid::from_fn(givens.size(), |cell| if givens[cell] == 0 { entries[cell] } else { givens[cell] })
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

    /// Whether the notes are lists of all the candidates, though a few cells may have lost theirs to Erase.
    pub fn keeps_candidates(&self) -> bool {
        let noted = self.empty_cells().filter(|&cell| self.attempt.candidates(cell).is_some()).count();
        self.sign().is_none() && noted > 0 && 4 * noted >= 3 * self.empty_cells().count()
    }

    /// How many values or marks the player has placed, and how many a solution has beside the givens.
    pub fn progress(&self) -> [usize; 2] {
        let count = |grid: &Grid| grid.values().iter().filter(|&&value| value != 0).count();
        [count(&self.attempt.entries), self.board.total().saturating_sub(count(&self.board.givens))]
    }
}
