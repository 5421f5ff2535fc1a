//! Editing the numbers around the grid, with the keys of the givens.

use unriddle_core::{Place, symbol};
use unriddle_play::Touch;

use super::editor::Editor;
use super::marks::number_put;
use super::position::Position;
use crate::{Board, Clue, Side};

pub(super) struct Margins;

impl Editor for Margins {
    fn apply(&self, position: &mut Position<'_>, touch: &Touch, at: Place) {
        let (Some((side, line)), Some(number)) = (margin_at(&position.board, at), number_put(touch)) else {
            return;
        };
        let clues = &mut position.board.clues;
        clues.retain(|clue| !matches!(*clue, Clue::Margin(on, beside, _) if (on, beside) == (side, line)));
        clues.extend((number != 0).then_some(Clue::Margin(side, line, number)));
    }

    fn describe(&self, board: &Board, at: Place) -> Option<String> {
        let margin = margin_at(board, at)?;
        let clue = board.margins().find(|&(side, line, _)| (side, line) == margin);
        Some(clue.map_or_else(|| "no clue".to_owned(), |(.., number)| format!("clue {}", symbol(number))))
    }
}

fn margin_at(board: &Board, at: Place) -> Option<(Side, usize)> {
    Side::places(board.size()).find(|&(side, line)| side.place(line, board.size()) == at)
}
