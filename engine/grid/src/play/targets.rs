//! What can be chosen on a board, and what a screen reader says of it.

use std::collections::BTreeMap;

use unriddle_core::wording::capitalised;
use unriddle_core::{Cell, Place};
use unriddle_play::Target;
use unriddle_scene::geometry::{Point, middle, point, square};
use unriddle_scene::{SQUARE_SIDE, Scene};

use super::position::Position;
use super::{marks, toolsets};
use crate::{ClueKind, Side};

/// Each cell, and each place for a clue beside the grid, in reading order.
pub(super) fn all(position: &Position<'_>, scene: &Scene, is_editing: bool) -> Vec<Target> {
    let (board, blocked) = (&position.board, position.board.blocked());
    let mut labels = BTreeMap::<Place, String>::new();
    let name = |cell: Cell| (cell.into(), format!("Row {}, column {}", cell.row + 1, cell.column + 1));
    labels.extend(board.givens.cells().filter(|&cell| is_editing || blocked[cell] == 0).map(name));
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
    let (has_gaps, types_runs) = (scene.has_gaps(), is_editing && scene.has_runs());
    let target = |(place, label): (Place, String)| {
        let centre = middle(scene.locate(place));
        let outline = match place {
            // The cursor follows the outline, and must cross no sign.
            _ if has_gaps => square(centre, SQUARE_SIDE / 2.0).to_vec(),
            // All the runs of a line are typed, and doubted, as one.
            Place { column: -1, .. } if types_runs => from_edge(centre, point(0.0, centre.y - 0.5)),
            Place { row: -1, .. } if types_runs => from_edge(centre, point(centre.x - 0.5, 0.0)),
            _ => Vec::new(),
        };
        Target { place, centre, outline, label }
    };
    labels.into_iter().map(target).collect()
}

/// The rectangle from a corner on the scene's edge to the far corner of a cell.
fn from_edge(centre: Point, start: Point) -> Vec<Point> {
    let end = centre + point(0.5, 0.5);
    vec![start, point(end.x, start.y), end, point(start.x, end.y)]
}
