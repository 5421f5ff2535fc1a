//! Draws what a recorded search does, on the puzzle's own scene.

use std::cell::OnceCell;

use unriddle_core::{Change, Search};

use crate::Dice;
use crate::draw::{Board, board};
use crate::puzzle::Placed;

pub(super) struct Sketch<'a> {
    puzzle: &'a Dice,
    /// It is laid out only if the search is recorded.
    board: OnceCell<Board>,
}

impl<'a> Sketch<'a> {
    pub fn new(puzzle: &'a Dice, search: &mut Search<'_>) -> Self {
        search.show(|changes| changes.push(Change::List("Stack of choices")));
        Self { puzzle, board: OnceCell::new() }
    }

    pub fn place(&self, placed: Placed, search: &mut Search<'_>) {
        search.show(|changes| {
            let (die, letters) = (placed.choice.die, self.puzzle.text_under(placed));
            changes.push(Change::Draw(die, self.board.get_or_init(|| board(self.puzzle)).marks(placed)));
            changes.push(Change::Insert(0, format!("die {}: {letters} at {}", die + 1, placed.position + 1)));
        });
    }

    pub fn leave_out(&self, die: usize, search: &mut Search<'_>) {
        search.show(|changes| changes.push(Change::Insert(0, format!("die {}: spare", die + 1))));
    }

    pub fn take_back(&self, die: usize, search: &mut Search<'_>) {
        search.show(|changes| changes.extend([Change::Draw(die, Vec::new()), Change::Remove(0)]));
    }
}
