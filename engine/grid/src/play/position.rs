//! A board with the player's marks on it.

use unriddle_core::reasoning::{Attempt, Style};
use unriddle_core::{Cell, Error, Grid, Place};
use unriddle_play::{Game, Touch};
use unriddle_scene::{Rgb, Scene};
use unriddle_text::cell_named;

use super::marks::written;
use crate::{Alphabet, Board, BoardKind, Palette, Values, text};

/// A drag takes a cell only this near to its middle, in cells, since a finger cuts the corner where it turns.
const REACH: f32 = 0.36;
/// What hints have ruled out follows an attempt as a comment, which any other reader passes over.
const RULED_OUT: &str = "\n# ruled out:";

/// A game, read from its text.
pub(super) struct Position<'a> {
    pub kind: &'a BoardKind,
    pub board: Board,
    pub attempt: Attempt,
    /// The numbers that hints have ruled out, while the notes may be partial and so cannot say it.
    pub ruled_out: Vec<(Cell, u8)>,
    pub style: Style,
}

impl<'a> Position<'a> {
    pub fn of(kind: &'a BoardKind, game: &Game) -> Result<Self, Error> {
        let (board, mut style) = (text::draft(kind, &game.puzzle)?.sorted(), Style::default());
        style.colours.clone_from(&game.colours);
        style.name = kind.names.iter().copied().find(|name| game.puzzle.starts_with(name));
        let (marks, ruled_out) = game.attempt.split_once(RULED_OUT).unwrap_or((&game.attempt, ""));
        let attempt = match marks.as_bytes() {
            [] => Attempt::blank(board.extent()),
            text => unriddle_text::attempt::parse(text, board.extent(), kind.notation(), &[], &[])?,
        };
        let candidate = |word: &str| {
            let (cell, number) = word.split_once('=')?;
            let value = kind.alphabet(&board, &style).numbered(number.parse().ok()?)?;
            Some((cell_named(cell).filter(|&cell| board.extent().has(cell))?, value))
        };
        let ruled_out = ruled_out.split_whitespace().filter_map(candidate).collect();
        Ok(Self { kind, board, attempt, ruled_out, style })
    }

    /// The name that gives the board its sign, if the kind's own does not, as `queens` gives crowns.
    pub fn alias(&self) -> Option<&'static str> {
        // The signs may give the same symbols for now, but an edit can take the last of them away.
        if matches!(self.kind.values, Values::Binary { pictured: name, .. } if self.style.name == Some(name))
        {
            return self.style.name;
        }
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

    /// The player's marks as text.
    pub fn marks(&self) -> String {
        let heading = (!self.ruled_out.is_empty()).then(|| RULED_OUT.to_owned());
        let words = self.ruled_out.iter().map(|(cell, value)| format!(" {cell}={value}"));
        [written(&self.attempt, self.kind.notation())].into_iter().chain(heading).chain(words).collect()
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

    /// What the player places.
    pub fn alphabet(&self) -> Alphabet {
        self.kind.alphabet(&self.board, &self.style)
    }

    /// The place under a point of the scene.
    pub fn place(&self, [x, y]: [f32; 2]) -> Place {
        let origin = self.board.origin(self.kind);
        // Any point that is far outside, or is no number, comes to a place where nothing stands.
        let line = |along: f32, start: usize| {
            if (0.0..1e3).contains(&along) { along as isize - start as isize } else { -2 }
        };
        Place::new(line(y, origin.row), line(x, origin.column))
    }

    /// The place that a touch acts on.
    pub fn place_of(&self, touch: &Touch) -> Place {
        touch
            .place
            .map_or_else(|| self.place(touch.at), |[row, column]| Place::new(row.into(), column.into()))
    }

    /// The cell that a place is, if it is on the grid.
    pub fn cell(&self, place: Place) -> Option<Cell> {
        place.cell(self.board.extent())
    }

    /// The same, if it is neither given nor a block.
    pub fn open_cell(&self, place: Place) -> Option<Cell> {
        self.cell(place)
            .filter(|&cell| self.board.givens[cell] == 0 && self.board.blocks().all(|(at, _)| at != cell))
    }

    /// The cell where a drag began, once the pointer is well inside the cell that it has come to.
    pub fn dragged_from(&self, touch: &Touch) -> Option<Cell> {
        let is_reached = touch.at.iter().all(|along| (along.fract() - 0.5).abs() <= REACH);
        self.cell(self.place(touch.from.filter(|_| is_reached)?))
    }

    /// The cells from where a drag began to as far as `at`, along one row or column. A tap has one.
    pub fn stroke(&self, touch: &Touch, at: Place) -> Vec<Cell> {
        let from = touch.from.filter(|_| touch.is_dragged).map_or(at, |from| self.place(from));
        let (down, across) = (at.row - from.row, at.column - from.column);
        let (down, across) = if down.abs() > across.abs() { (down, 0) } else { (0, across) };
        let nth =
            |step: isize| Place::new(from.row + step * down.signum(), from.column + step * across.signum());
        (0..=(down + across).abs()).map_while(|step| self.cell(nth(step))).collect()
    }

    /// The givens and the player's entries.
    pub fn entries(&self) -> Grid {
        let (givens, entries) = (&self.board.givens, &self.attempt.entries);
        Grid::from_fn(givens.extent(), |cell| if givens[cell] == 0 { entries[cell] } else { givens[cell] })
    }

    /// Takes the marks off givens and blocks. What was ruled out goes with a cell's notes, or if it is noted again.
    pub fn drop_covered_marks(&mut self) {
        let Self { board, attempt, ruled_out, .. } = self;
        let given = board.givens.cells().filter(|&cell| board.givens[cell] != 0);
        given.chain(board.blocks().map(|(cell, _)| cell)).for_each(|cell| attempt.clear(cell));
        ruled_out.retain(|&(cell, value)| {
            attempt.candidates(cell).is_some_and(|mut it| it.all(|note| note != value))
        });
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = Cell> {
        self.board.open_cells().filter(|&cell| self.attempt.entries[cell] == 0)
    }

    /// How many values or marks the player has placed, and how many a solution has beside the givens.
    pub fn progress(&self) -> [usize; 2] {
        let count = |grid: &Grid| grid.values().iter().filter(|&&value| value != 0).count();
        [count(&self.attempt.entries), self.board.total().saturating_sub(count(&self.board.givens))]
    }
}
