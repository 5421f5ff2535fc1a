//! Draws what a recorded search does, on the puzzle's own scene.

use unriddle_core::reasoning::Style;
use unriddle_core::{Cell, Change, Extent, symbol};
use unriddle_grid::Board;
use unriddle_scene::{Ink, Shape, Spot};

use crate::store::Inference;
use crate::{Alphabet, Domain, Genre, Store};

pub(crate) struct Sketch {
    extent: Extent,
    origin: Cell,
    alphabet: Alphabet,
    /// Each cell's candidates as they were last drawn.
    shown: Vec<Domain>,
}

impl Sketch {
    pub fn new(genre: &Genre, board: &Board) -> Self {
        let mut shown: Vec<Domain> = board.givens.values().iter().copied().map(Domain::only).collect();
        board.open_cells().for_each(|cell| shown[board.givens.offset(cell)] = Domain::EMPTY);
        Self {
            extent: board.extent(),
            origin: board.origin(genre.boards),
            alphabet: genre.boards.alphabet(board, &Style::default()),
            shown,
        }
    }

    fn at(&self, cell: Cell) -> Cell {
        Cell::new(self.origin.row + cell.row, self.origin.column + cell.column)
    }

    fn entry(&self, cell: Cell, value: u8, ink: Ink) -> Shape {
        self.alphabet.shape(self.at(cell), value, if value == 0 { Ink::Faint } else { ink })
    }

    fn notes(&self, cell: Cell, values: Domain, ink: Ink) -> Vec<Shape> {
        let note = |value: u8| {
            let spot = Spot { cell: self.at(cell), slot: value - 1, slots: self.alphabet.largest() };
            Shape::Note(spot, symbol(value).to_string(), ink)
        };
        if self.alphabet.has_notes() { values.values().map(note).collect() } else { Vec::new() }
    }

    /// Draws a cell with these candidates. A single one is written large, in `ink`.
    fn draw(&mut self, changes: &mut Vec<Change>, cell: Cell, values: Domain, ink: Ink) {
        let number = cell.row * self.extent.columns + cell.column;
        if std::mem::replace(&mut self.shown[number], values) != values {
            let shapes = match values.single() {
                Some(value) => vec![self.entry(cell, value, ink)],
                None => self.notes(cell, values, Ink::Faint),
            };
            changes.push(Change::Draw(number, shapes));
        }
    }

    fn point(&self, changes: &mut Vec<Change>, cell: Cell) {
        changes.push(Change::Flash(Shape::Highlight(self.at(cell))));
    }

    /// Draws every cell that differs from the store.
    pub fn catch_up(&mut self, changes: &mut Vec<Change>, store: &Store) {
        for cell in self.extent.cells() {
            self.draw(changes, cell, store[cell], Ink::Answer);
        }
    }

    pub fn infer(&mut self, changes: &mut Vec<Change>, inferences: &[Inference]) {
        for &Inference { cell, before, after, .. } in inferences {
            self.draw(changes, cell, after, Ink::Answer);
            if after.single().is_some() {
                self.point(changes, cell);
            } else {
                changes.extend(self.notes(cell, before - after, Ink::Struck).into_iter().map(Change::Flash));
            }
        }
    }

    pub fn guess(&mut self, changes: &mut Vec<Change>, cell: Cell, value: u8) {
        self.draw(changes, cell, Domain::only(value), Ink::Supposed);
        self.point(changes, cell);
        let item = match (self.alphabet.mark(), value) {
            (None, _) => format!("{cell} = {}", self.alphabet.name(value, &Style::default())),
            (_, 0) => format!("{cell} empty"),
            _ => format!("{cell} {}", self.alphabet.noun()),
        };
        changes.push(Change::Insert(0, item));
    }

    /// Takes back the last guess, which leaves its cell with these candidates.
    pub fn retreat(&mut self, changes: &mut Vec<Change>, cell: Cell, left: Domain) {
        self.draw(changes, cell, left, Ink::Answer);
        self.point(changes, cell);
        changes.push(Change::Remove(0));
    }

    /// Shows for one step a value that cannot stand.
    pub fn refuse(&self, changes: &mut Vec<Change>, cell: Cell, value: u8) {
        changes.push(Change::Flash(self.entry(cell, value, Ink::Struck)));
        self.point(changes, cell);
    }

    /// Shows for one step the cells of a broken rule.
    pub fn blame(&self, changes: &mut Vec<Change>, cells: &[Cell]) {
        changes.push(Change::Flash(Shape::Outline(cells.iter().map(|&cell| self.at(cell)).collect())));
    }
}

/// The start of a search, or a restart.
pub(crate) fn new_stack(changes: &mut Vec<Change>) {
    changes.push(Change::List("Stack of guesses"));
}
