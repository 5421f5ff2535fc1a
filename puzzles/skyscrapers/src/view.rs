//! A clue, and the line that it looks along.

use std::cell::OnceCell;

use unriddle_core::{Cell, Reason};
use unriddle_csp::{Conflict, Domain, Store};
use unriddle_grid::{Board, Line, Side, Site};

use crate::orders::{Heights, LARGEST_SIZE};

#[derive(Clone, Copy)]
pub(crate) struct View {
    pub side: Side,
    pub line: usize,
    pub seen: usize,
    pub size: usize,
    cells: [Cell; LARGEST_SIZE],
}

impl View {
    /// Each clue of a board, with the one that faces it.
    pub fn all(board: &Board) -> impl Iterator<Item = (Self, Option<Self>)> {
        let size = board.size();
        let view = move |(side, line, seen): (Side, usize, u8)| {
            let mut cells = side.cells(line, size);
            let cells = std::array::from_fn(|_| cells.next().unwrap_or(Cell::new(0, 0)));
            Self { side, line, seen: seen.into(), size, cells }
        };
        board.margins().map(move |clue| {
            let facing = board.margins().find(|other| (other.0, other.1) == (clue.0.opposite(), clue.1));
            (view(clue), facing.map(view))
        })
    }

    /// The cells of its line, nearest first.
    pub fn cells(&self) -> &[Cell] {
        &self.cells[..self.size]
    }

    pub fn site(&self) -> Site {
        Site::Margin(self.side.place(self.line, self.size))
    }

    /// Whether it looks the way in which its line is read.
    pub fn is_forwards(&self) -> bool {
        matches!(self.side, Side::Left | Side::Top)
    }

    /// Whether the clue leaves its line more than one simple thing to say.
    pub fn is_middling(&self) -> bool {
        (2..self.size).contains(&self.seen)
    }

    /// "row 2".
    pub fn say_line(&self) -> String {
        Line { is_row: matches!(self.side, Side::Left | Side::Right), index: self.line }.to_string()
    }

    /// "the 3 left of row 2".
    pub fn say_clue(&self) -> String {
        format!("the {} {}", self.seen, self.side.beside(self.line))
    }

    /// The heights that each cell may have, nearest first.
    pub fn heights(&self, store: &Store) -> Heights {
        let mut heights = Heights::default();
        heights
            .iter_mut()
            .zip(self.cells())
            .for_each(|(heights, &cell)| *heights = store[cell].to_bits() >> 1);
        heights
    }

    /// Rules out all but some of the heights that each cell has. `reason` is told whether that leaves one with none.
    pub fn keep(
        &self,
        store: &mut Store,
        allowed: &Heights,
        reason: impl Fn(bool) -> Reason,
    ) -> Result<(), Conflict> {
        let mut limits =
            self.cells().iter().zip(allowed).map(|(&cell, own)| (cell, Domain::from_bits(own << 1)));
        if limits.clone().any(|(cell, values)| (store[cell] & values).is_empty()) {
            return store.fail(|| reason(true));
        }
        let told = OnceCell::new();
        limits.try_for_each(|(cell, values)| {
            store.keep(cell, values, || told.get_or_init(|| reason(false)).clone())
        })
    }
}
