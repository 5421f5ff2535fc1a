//! What can be chosen on a board, and what a screen reader says of it.

use std::collections::BTreeMap;

use unriddle_core::wording::capitalised;
use unriddle_core::{Cell, Place};
use unriddle_play::Target;
use unriddle_scene::geometry::{middle, square};
use unriddle_scene::{SQUARE_SIDE, Scene};

use super::position::Position;
use super::{marks, toolsets};
use crate::{ClueKind, Side};

/// Each cell, and each place for a clue beside the grid, in reading order.
pub(super) fn all(position: &Position<'_>, scene: &Scene, with_blocks: bool) -> Vec<Target> {
    let (board, blocked) = (&position.board, position.board.blocked());
    let mut labels = BTreeMap::<Place, String>::new();
    let name = |cell: Cell| (cell.into(), format!("Row {}, column {}", cell.row + 1, cell.column + 1));
    labels.extend(board.givens.cells().filter(|&cell| with_blocks || blocked[cell] == 0).map(name));
    labels.extend(board.runs().map(|(line, _)| (line.head(), capitalised(&line.to_string()))));
    if position.kind.has(ClueKind::Margin) {
        let name =
            |(side, line): (Side, usize)| (side.place(line, board.size()), capitalised(&side.beside(line)));
        labels.extend(Side::places(board.size()).map(name));
    }
    let clues = toolsets::editors(position.kind).into_iter().flat_map(|editor| editor.describe(board));
    let (cells, alphabet) = (board.givens.cells().filter(|&cell| blocked[cell] == 0), position.alphabet());
    for (place, words) in
        clues.chain(cells.map(|cell| (cell.into(), marks::describe(position, alphabet, cell))))
    {
        labels.entry(place).and_modify(|label| label.extend([", ", &words]));
    }
    let has_gaps = scene.has_gaps();
    let target = |(place, label): (Place, String)| {
        let centre = middle(scene.locate(place));
        // The cursor follows the outline, and must cross no sign.
        let outline = if has_gaps { square(centre, SQUARE_SIDE / 2.0).to_vec() } else { Vec::new() };
        Target { place, centre, outline, label }
    };
    labels.into_iter().map(target).collect()
}
