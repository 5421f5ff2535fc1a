//! Editing the numbers around the grid, with the keys of the givens.

use unriddle_core::{Place, symbol};
use unriddle_play::Touch;
use unriddle_scene::geometry::{middle, square};
use unriddle_scene::{Free, Scene, Shape};

use super::editor::{Editor, UNASSIGNED};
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

    fn advice(&self, _: &Position<'_>) -> Option<&'static str> {
        Some("Choose a shaded square beside the grid, then its clue. A number may stand in a cell too.")
    }

    /// A shaded square shows each place where a clue could stand.
    fn draw(&self, position: &Position<'_>, scene: &mut Scene) {
        let size = position.board.size();
        for (side, line) in Side::places(size) {
            let corners = square(middle(scene.locate(side.place(line, size))), 0.38);
            scene.shapes.insert(0, Shape::Free(Free::Tint(corners.to_vec(), UNASSIGNED)));
        }
    }

    fn describe(&self, board: &Board) -> Vec<(Place, String)> {
        let words = |(side, line): (Side, usize)| {
            let clue = board.margins().find(|clue| (clue.0, clue.1) == (side, line));
            let words =
                clue.map_or_else(|| "no clue".to_owned(), |(.., number)| format!("clue {}", symbol(number)));
            (side.place(line, board.size()), words)
        };
        Side::places(board.size()).map(words).collect()
    }
}

fn margin_at(board: &Board, at: Place) -> Option<(Side, usize)> {
    Side::places(board.size()).find(|&(side, line)| side.place(line, board.size()) == at)
}
