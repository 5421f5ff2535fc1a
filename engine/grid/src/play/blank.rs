//! The empty grids that a puzzle is copied into.

use std::ops::RangeInclusive;

use serde_json::Value;
use unriddle_core::Grid;

use crate::palette::NO_REGION;
use crate::{Board, BoardKind, Boxes, Clue, ClueKind, text};

/// Puzzles are printed in few other sizes, and a larger grid is easier to paste as text than to tap.
const SIZES: RangeInclusive<usize> = 3..=16;

/// The text of each, by its size.
pub(super) fn grids(kind: &BoardKind) -> Value {
    let sizes = SIZES.filter(|size| kind.sizes.contains(size));
    sizes
        .filter_map(|size| Some((size.to_string(), text::lines(kind, &board(kind, size)?).join("/"))))
        .collect()
}

fn board(kind: &BoardKind, size: usize) -> Option<Board> {
    let mut clues = Vec::new();
    for clue in kind.clues {
        match clue {
            ClueKind::Boxes => clues.push(Clue::Boxes(Boxes::usual(size)?)),
            // Stars that do not touch need four rows.
            ClueKind::Stars => clues.push(Clue::Stars((size >= 4).then_some(1)?)),
            ClueKind::Regions => clues.push(Clue::Regions(Grid::from_fn(size, |_| NO_REGION))),
            _ => {}
        }
    }
    Some(Board { givens: Grid::blank(size), clues })
}
