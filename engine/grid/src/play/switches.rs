//! Editing the rules that a whole board has or has not.

use unriddle_core::{Cell, Extent, Place};
use unriddle_play::{Tool, Touch};

use super::editor::Editor;
use super::position::Position;
use super::regions::{LARGEST_JIGSAW, unassigned};
use crate::{Board, Boxes, Clue, ClueKind};

/// The only size of grid that has windows.
const WINDOWED: usize = 9;
/// Each switch's kind of clue, its clue, its name and its label.
const SWITCHES: [(ClueKind, Clue, &str, &str); 3] = [
    (ClueKind::Diagonals, Clue::Diagonals, "diagonals", "Diagonals"),
    (ClueKind::Windows, Clue::Windows, "windows", "Windows"),
    (ClueKind::Distinct, Clue::Distinct, "distinct", "No two lines alike"),
];

pub(super) struct Switches;

impl Editor for Switches {
    fn set(&self) -> &'static str {
        "Rules"
    }

    fn tools(&self, Position { kind, board, .. }: &Position<'_>) -> Vec<Tool> {
        let may_have_either = kind.has(ClueKind::Boxes)
            && kind.has(ClueKind::Regions)
            && board.size() <= LARGEST_JIGSAW
            && Boxes::usual(board.size()).is_some();
        let jigsaw = may_have_either.then(|| Tool::switch("jigsaw", "Jigsaw", board.regions().is_some()));
        let offered =
            SWITCHES.into_iter().filter(|(of, clue, ..)| kind.has(*of) && fits(clue, board.extent()));
        let others =
            offered.map(|(_, clue, name, label)| Tool::switch(name, label, board.clues.contains(&clue)));
        jigsaw.into_iter().chain(others).collect()
    }

    fn apply(&self, Position { board, .. }: &mut Position<'_>, touch: &Touch, _: Place) {
        let Some((_, clue, ..)) = SWITCHES.into_iter().find(|switch| switch.2 == touch.tool) else {
            return swap_boxes_and_regions(board);
        };
        if board.clues.extract_if(.., |other| *other == clue).count() == 0 {
            board.clues.push(clue);
        }
    }

    fn advice(&self, _: &Position<'_>) -> Option<&'static str> {
        Some("Switch on the further rules that the puzzle has.")
    }

    fn describe(&self, board: &Board) -> Vec<(Place, String)> {
        let last = board.extent().rows - 1;
        let on_a_diagonal = |cell: Cell| cell.row == cell.column || cell.row + cell.column == last;
        let in_a_window = |cell: Cell| !cell.row.is_multiple_of(4) && !cell.column.is_multiple_of(4);
        let mut all = Vec::new();
        let mut say = |clue: Clue, holds: &dyn Fn(Cell) -> bool, words: &str| {
            if board.clues.contains(&clue) {
                all.extend(
                    board
                        .givens
                        .cells()
                        .filter(|&cell| holds(cell))
                        .map(|cell| (cell.into(), words.to_owned())),
                );
            }
        };
        say(Clue::Diagonals, &on_a_diagonal, "on a diagonal");
        say(Clue::Windows, &in_a_window, "in a window");
        all
    }
}

/// Whether a grid of some size can have a switch's clue.
pub(super) fn fits(clue: &Clue, extent: Extent) -> bool {
    *clue != Clue::Windows || extent == WINDOWED.into()
}

fn swap_boxes_and_regions(board: &mut Board) {
    let size = board.size();
    for clue in &mut board.clues {
        match (&*clue, Boxes::usual(size)) {
            (Clue::Boxes(_), _) => *clue = unassigned(size),
            (Clue::Regions(_), Some(boxes)) => *clue = Clue::Boxes(boxes),
            _ => {}
        }
    }
}
