//! Editing blocks, and the sums of the runs between them.

use unriddle_core::wording::{agreeing, counted};
use unriddle_core::{Cell, Place};
use unriddle_play::{Tool, ToolKind, Touch};
use unriddle_scene::{Scene, Shape};

use super::cages::LARGEST_SUM;
use super::editor::{Editor, continued, digit, digits};
use super::marks::eraser;
use super::position::Position;
use crate::{Board, Clue, Sums, following};

/// The brush that lays blocks.
pub(super) struct Blocks;

/// Which way a run goes. It is also the editor of those runs' sums.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    Across,
    Down,
}

/// The cells from a block to the next.
pub(super) struct Run {
    pub block: Cell,
    pub way: Way,
    pub sum: Option<u8>,
    pub cells: Vec<Cell>,
}

impl Way {
    pub fn name(self) -> &'static str {
        if self == Self::Across { "Across" } else { "Down" }
    }

    fn sum(self, sums: &mut Sums) -> &mut Option<u8> {
        if self == Self::Across { &mut sums.across } else { &mut sums.down }
    }

    /// The runs that have a cell, in the reading order of their blocks.
    fn runs(self, board: &Board) -> Vec<Run> {
        let blocked = board.blocked();
        let run = |(block, mut sums): (Cell, Sums)| {
            let cells = following(&blocked, block, self == Self::Across).collect();
            Run { block, way: self, sum: *self.sum(&mut sums), cells }
        };
        board.blocks().map(run).filter(|run| !run.cells.is_empty()).collect()
    }
}

impl Run {
    pub fn all(board: &Board) -> Vec<Self> {
        [Way::Across, Way::Down].into_iter().flat_map(|way| way.runs(board)).collect()
    }

    /// A cell that stands alone in one direction needs no sum there.
    fn lacks_a_sum(&self) -> bool {
        self.sum.is_none() && self.cells.len() > 1
    }
}

impl Editor for Blocks {
    fn set(&self) -> &'static str {
        "Blocks"
    }

    fn tools(&self, _: &Position<'_>) -> Vec<Tool> {
        vec![Tool::new(ToolKind::Ruler, "block", "Block").on(["#"])]
    }

    /// The top row and the left column stay blocks, since the runs beside them need a place for their sums.
    fn apply(&self, position: &mut Position<'_>, touch: &Touch, at: Place) {
        let (cells, blocked) = (position.stroke(touch, at), position.board.blocked());
        let Some(&first) = cells.first() else { return };
        // By now a drag has changed its first cell.
        let lays = (blocked[first] == 1) == touch.is_dragged;
        let board = &mut position.board;
        for cell in cells.into_iter().filter(|&cell| (blocked[cell] == 1) != lays) {
            if lays {
                board.givens[cell] = 0;
                board.clues.push(Clue::Block(cell, Sums::default()));
            } else if cell.row > 0 && cell.column > 0 {
                board.clues.retain(|clue| !matches!(*clue, Clue::Block(at, _) if at == cell));
            }
        }
        drop_idle_sums(board);
    }

    /// Once there are sums, a tap is more likely meant to choose a block than to take it away.
    fn leads(&self, board: &Board) -> bool {
        board.blocks().all(|(_, sums)| sums == Sums::default())
    }

    fn advice(&self, _: &Position<'_>) -> Option<&'static str> {
        Some(
            "Tap or drag to lay the blocks, and again to take them away. Then type the sums under Across and Down.",
        )
    }

    fn to_do(&self, board: &Board) -> Option<String> {
        let lacking = |way: Way| way.runs(board).iter().filter(|run| run.lacks_a_sum()).count();
        let (across, down) = (lacking(Way::Across), lacking(Way::Down));
        let runs = match (across, down) {
            (0, 0) => return None,
            (_, 0) => format!("{} across", counted(across, "run")),
            (0, _) => format!("{} down", counted(down, "run")),
            _ => format!("{} across and {down} down", counted(across, "run")),
        };
        Some(format!("{runs} still {} a sum", agreeing(across + down, "needs", "need")))
    }

    fn describe(&self, board: &Board) -> Vec<(Place, String)> {
        let mut all: Vec<(Place, String)> =
            board.blocks().map(|(cell, _)| (cell.into(), "block".to_owned())).collect();
        for run in Run::all(board).iter().filter(|run| run.sum.is_some() || run.lacks_a_sum()) {
            let sum = run.sum.map_or_else(|| "no sum".to_owned(), |sum| sum.to_string());
            let words =
                format!("{sum} {} in {}", run.way.name().to_lowercase(), counted(run.cells.len(), "cell"));
            all.extend(run.cells.iter().chain([&run.block]).map(|&cell| (cell.into(), words.clone())));
        }
        all
    }

    /// A sum of 0 is drawn as a question mark.
    fn draw(&self, position: &Position<'_>, scene: &mut Scene) {
        let lacking: Vec<Run> = Run::all(&position.board).into_iter().filter(Run::lacks_a_sum).collect();
        for shape in &mut scene.shapes {
            let Shape::Block(cell, sums) = shape else { continue };
            lacking.iter().filter(|run| run.block == *cell).for_each(|run| *run.way.sum(sums) = Some(0));
        }
    }
}

impl Editor for Way {
    fn set(&self) -> &'static str {
        self.name()
    }

    fn tools(&self, _: &Position<'_>) -> Vec<Tool> {
        digits().into_iter().chain([eraser()]).collect()
    }

    /// Any cell of a run stands for its block.
    fn apply(&self, position: &mut Position<'_>, touch: &Touch, at: Place) {
        let Some(cell) = position.cell(at) else { return };
        let is_chosen = |run: &Run| run.block == cell || run.cells.contains(&cell);
        let Some(run) = self.runs(&position.board).into_iter().find(is_chosen) else { return };
        let longer = continued(run.sum.unwrap_or(0).into(), touch, LARGEST_SUM).map(|sum| sum as u8);
        for clue in &mut position.board.clues {
            if let Clue::Block(block, sums) = clue
                && *block == run.block
            {
                *self.sum(sums) = longer.or(digit(touch)).filter(|&sum| sum != 0);
            }
        }
    }

    fn advice(&self, _: &Position<'_>) -> Option<&'static str> {
        Some(match self {
            Self::Across => {
                "Type the sum of the run to the right of the chosen block, then go on to the next."
            }
            Self::Down => "Type the sum of the run below the chosen block, then go on to the next.",
        })
    }

    fn stops(&self, board: &Board) -> Option<(Vec<Place>, &'static str)> {
        let runs = self.runs(board).into_iter().filter(|run| run.sum.is_some() || run.lacks_a_sum());
        Some((runs.map(|run| run.block.into()).collect(), "Next sum"))
    }
}

/// Takes away each sum that has no cell beside it any more.
fn drop_idle_sums(board: &mut Board) {
    let blocked = board.blocked();
    for clue in &mut board.clues {
        let Clue::Block(block, sums) = clue else { continue };
        for way in [Way::Across, Way::Down] {
            way.sum(sums).take_if(|_| following(&blocked, *block, way == Way::Across).next().is_none());
        }
    }
}
