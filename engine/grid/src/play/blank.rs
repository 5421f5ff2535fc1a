//! The empty grids that a puzzle is copied into.

use serde_json::{Value, json};
use unriddle_core::reasoning::{Attempt, Style};
use unriddle_core::{Cell, Error, Extent, Grid};
use unriddle_play::Touch;

use super::cages::{LARGEST_WITH_SUMS, UNLABELLED};
use super::position::Position;
use super::regions::{LARGEST_JIGSAW, unassigned};
use super::switches;
use crate::{Alphabet, Board, Boxes, Cage, Clue, ClueKind, Line, Sums, Values};

const BLOCKS_COUNT: &str = "Count the top row and the left column of sums too.";

/// The sides of the empty grids that are like an example. A larger grid is easier to paste as text than to tap.
pub(super) fn sizes(example: &Position<'_>) -> Value {
    let may_be_oblong = example.kind.may_be_oblong();
    let sides =
        (3..=if may_be_oblong { 30 } else { 16 }).filter(|&side| like(example, side.into()).is_some());
    let advice = example.kind.has(ClueKind::Block).then_some(BLOCKS_COUNT);
    json!({"sides": sides.collect::<Vec<usize>>(), "mayBeOblong": may_be_oblong, "advice": advice})
}

/// The empty grid that a touch such as `empty:15x10` asks for.
pub(super) fn asked<'a>(example: &Position<'a>, touch: &Touch) -> Result<Position<'a>, Error> {
    let extent = |(columns, rows): (&str, &str)| Some(Extent::new(rows.parse().ok()?, columns.parse().ok()?));
    let extent = touch.parts().1.split_once('x').and_then(extent);
    extent.and_then(|extent| like(example, extent)).ok_or_else(|| touch.refusal())
}

/// A grid with the rules and the symbols of an example, if there is one of this size.
fn like<'a>(example: &Position<'a>, extent: Extent) -> Option<Position<'a>> {
    let kind = example.kind;
    kind.expect_size(extent).ok()?;
    let (board, mut style) =
        (Board { givens: Grid::blank(extent), clues: clues(example, extent)? }, Style::default());
    if let (Values::Binary { pictured: name, .. }, Alphabet::SunsAndMoons) = (kind.values, example.alphabet())
    {
        style.name = Some(name);
    }
    Some(Position { kind, board, attempt: Attempt::blank(extent), ruled_out: Vec::new(), style })
}

fn clues(Position { kind, board, .. }: &Position<'_>, extent: Extent) -> Option<Vec<Clue>> {
    let (size, mut clues) = (extent.rows, Vec::new());
    for clue in &board.clues {
        match clue {
            Clue::Boxes(_) => clues.push(Clue::Boxes(Boxes::usual(size)?)),
            // Stars that do not touch need four rows.
            Clue::Stars(_) => clues.push(Clue::Stars((size >= 4).then_some(1)?)),
            Clue::Regions(_) if kind.has(ClueKind::Boxes) && size > LARGEST_JIGSAW => return None,
            Clue::Regions(_) => clues.push(unassigned(size)),
            Clue::Diagonals | Clue::Windows | Clue::Distinct => {
                clues.push(switches::fits(clue, extent).then(|| clue.clone())?);
            }
            _ => {}
        }
    }
    // With no cage at all, it would be a plain grid.
    if kind.has(ClueKind::SumCage) && board.cages().next().is_some() {
        let first = Cage { cells: vec![Cell::new(0, 0)], label: UNLABELLED };
        clues.push((size <= LARGEST_WITH_SUMS).then_some(Clue::Cage(first))?);
    }
    if kind.has(ClueKind::Block) {
        let edges = extent.cells().filter(|cell| cell.row == 0 || cell.column == 0);
        clues.extend(edges.map(|cell| Clue::Block(cell, Sums::default())));
    }
    if kind.has(ClueKind::Runs) {
        clues.extend(Line::all(extent).map(|line| Clue::Runs(line, Vec::new())));
    }
    Some(clues)
}
