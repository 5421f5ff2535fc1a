//! Editing the signs between cells.

use std::collections::BTreeMap;

use unriddle_core::wording::list;
use unriddle_core::{Cell, Place};
use unriddle_play::{Tool, ToolKind, Touch};
use unriddle_scene::geometry::{middle, square};
use unriddle_scene::{Free, Scene, Shape};

use super::editor::{Editor, GIVENS};
use super::position::Position;
use crate::{Board, Clue};

/// A tap this near to a cell's middle, in cells, only chooses the cell.
const MIDDLE: f32 = 0.22;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Signs {
    /// Less and greater. They share the board with the keys of the givens.
    Inequality,
    /// The same and different.
    Likeness,
}

impl Editor for Signs {
    fn set(&self) -> &'static str {
        if *self == Self::Likeness { "Signs" } else { GIVENS }
    }

    /// The second brush does nothing, so that a small cell can be chosen without touching its signs.
    fn tools(&self, _: &Position<'_>) -> Vec<Tool> {
        let choose = (*self == Self::Inequality).then(|| Tool::new(ToolKind::Brush, "choose", "Numbers"));
        [Tool::new(ToolKind::Brush, "sign", "Signs")].into_iter().chain(choose).collect()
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
            let (first, second) = (one.min(other), one.max(other));
            let signs = match self {
                Self::Inequality => [Clue::Less(first, second), Clue::Less(second, first)],
                Self::Likeness => [Clue::Same(first, second), Clue::Differ(first, second)],
            };
            cycle(&mut position.board.clues, &signs);
        }
    }

    fn leads(&self, board: &Board) -> bool {
        *self == Self::Inequality || board.likenesses().next().is_some()
    }

    fn advice(&self, _: &Position<'_>) -> Option<&'static str> {
        Some(match self {
            Self::Inequality => {
                "Tap between two cells for a sign, and again to turn it. For a number, tap a cell's middle."
            }
            Self::Likeness => "Tap between two cells for =, again for ×, and again for no sign.",
        })
    }

    /// A dot shows each place where a sign could stand, if there is a gap for it.
    fn draw(&self, position: &Position<'_>, scene: &mut Scene) {
        if *self == Self::Likeness {
            return;
        }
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

    fn describe(&self, board: &Board) -> Vec<(Place, String)> {
        let unequal = board.inequalities().map(|cells| (cells, ["less than", "greater than"]));
        let alike = board
            .likenesses()
            .map(|(cells, is_same)| (cells, [if is_same { "the same as" } else { "unlike" }; 2]));
        let mut relations = BTreeMap::<Cell, Vec<String>>::new();
        for ([one, other], [forth, back]) in unequal.chain(alike) {
            for (from, relation, to) in [(one, forth, other), (other, back, one)] {
                relations
                    .entry(from)
                    .or_default()
                    .push(format!("{relation} the cell {}", direction(from, to)));
            }
        }
        relations.into_iter().map(|(cell, all)| (cell.into(), list(all, "and"))).collect()
    }
}

/// From no sign to the first, to the second, and to none again.
fn cycle(clues: &mut Vec<Clue>, signs: &[Clue; 2]) {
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
