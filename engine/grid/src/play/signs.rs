//! Editing the signs between cells.

use unriddle_core::wording::list;
use unriddle_core::{Cell, Place};
use unriddle_play::{Tool, ToolKind, Touch};
use unriddle_scene::geometry::{middle, square};
use unriddle_scene::{Free, Scene, Shape};

use super::editor::Editor;
use super::position::Position;
use crate::{Board, Clue};

/// A tap this near to a cell's middle, in cells, only chooses the cell.
const MIDDLE: f32 = 0.22;

pub(super) struct Signs;

impl Editor for Signs {
    /// The second brush does nothing, so that a small cell can be chosen without touching its signs.
    fn tools(&self, _: &Position<'_>) -> Vec<Tool> {
        vec![Tool::new(ToolKind::Brush, "sign", "Signs"), Tool::new(ToolKind::Brush, "choose", "Numbers")]
    }

    fn apply(&self, position: &mut Position<'_>, touch: &Touch, at: Place) {
        if touch.tool != "sign" || touch.is_dragged {
            return;
        }
        let [x, y] = touch.towards.unwrap_or(touch.at.map(|along| along.fract() - 0.5));
        let side = |along: f32, across: f32| {
            if along.abs() > across.abs().max(MIDDLE) { along.signum() as isize } else { 0 }
        };
        let beyond = Place::new(at.row + side(y, x), at.column + side(x, y));
        if let (Some(one), Some(other)) = (position.cell(at), position.cell(beyond))
            && one != other
        {
            cycle(&mut position.board.clues, one.min(other), one.max(other));
        }
    }

    fn advice(&self, _: &Position<'_>) -> Option<&'static str> {
        Some("Tap between two cells for a sign, and again to turn it. For a number, tap a cell's middle.")
    }

    /// A dot shows each place where a sign could stand.
    fn draw(&self, position: &Position<'_>, scene: &mut Scene) {
        let (board, cells) = (&position.board, position.board.givens.cells());
        let pairs = cells.flat_map(|cell| {
            [Cell::new(cell.row, cell.column + 1), Cell::new(cell.row + 1, cell.column)]
                .map(|next| [cell, next])
        });
        for [one, other] in pairs.filter(|[_, next]| next.row.max(next.column) < board.size()) {
            if board.inequalities().all(|cells| cells != [one, other] && cells != [other, one]) {
                let between = (middle(scene.locate(one)) + middle(scene.locate(other))) * 0.5;
                scene.add(Shape::Free(Free::Tint(square(between, 0.035).to_vec(), [185; 3])));
            }
        }
    }

    fn describe(&self, board: &Board, at: Place) -> Option<String> {
        let cell = at.cell(board.size())?;
        let relation = |[smaller, larger]: [Cell; 2]| match cell {
            _ if cell == smaller => Some(format!("less than the cell {}", direction(cell, larger))),
            _ if cell == larger => Some(format!("greater than the cell {}", direction(cell, smaller))),
            _ => None,
        };
        let relations: Vec<String> = board.inequalities().filter_map(relation).collect();
        (!relations.is_empty()).then(|| list(relations, "and"))
    }
}

/// From no sign to `<`, to `>`, and to none again.
fn cycle(clues: &mut Vec<Clue>, first: Cell, second: Cell) {
    let signs = [Clue::Less(first, second), Clue::Less(second, first)];
    let next = signs.iter().position(|sign| clues.contains(sign)).map_or(0, |index| index + 1);
    clues.retain(|clue| !signs.contains(clue));
    clues.extend(signs.get(next).cloned());
}

fn direction(from: Cell, to: Cell) -> &'static str {
    match (to.row == from.row, to < from) {
        (true, true) => "to the left",
        (true, false) => "to the right",
        (false, true) => "above",
        (false, false) => "below",
    }
}
