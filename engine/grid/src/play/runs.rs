//! Editing the runs of each line, by typing them or by painting their picture.

use unriddle_core::reasoning::Attempt;
use unriddle_core::wording::{agreeing, counted, list};
use unriddle_core::{Grid, Place};
use unriddle_play::{Tool, ToolKind, Touch};
use unriddle_scene::{Ink, Scene, Shape};

use super::editor::{Editor, continued, digit, digits};
use super::marks::{brushes, eraser, mark, mark_along};
use super::position::Position;
use crate::{Board, Clue, Line};

pub(super) struct Runs;

/// The picture is painted as the player's marks are. Its runs are taken only when asked for, since more of them would
/// move the grid under the finger.
pub(super) struct Picture;

/// The lengths of the runs of filled cells in a line.
fn runs_in(picture: &Grid, line: Line) -> Vec<u8> {
    let cells: Vec<u8> = line.cells(picture.extent()).map(|cell| picture[cell]).collect();
    cells.split(|&cell| cell == 0).filter(|run| !run.is_empty()).map(|run| run.len() as u8).collect()
}

/// The lines whose filled cells make just their runs.
pub(super) fn finished_lines(Position { board, attempt, .. }: &Position<'_>) -> Vec<Line> {
    board
        .runs()
        .filter(|&(line, runs)| runs_in(&attempt.entries, line) == runs)
        .map(|(line, _)| line)
        .collect()
}

/// Greys out the clues of those lines.
pub(super) fn dim_finished(position: &Position<'_>, scene: &mut Scene) {
    let (finished, origin) = (finished_lines(position), scene.origin);
    for shape in &mut scene.shapes {
        let Shape::Run(at, _, ink) = shape else { continue };
        let is_row = at.column < origin.column;
        let index = if is_row { at.row - origin.row } else { at.column - origin.column };
        if finished.contains(&Line { is_row, index }) {
            *ink = Ink::Faint;
        }
    }
}

impl Editor for Runs {
    fn set(&self) -> &'static str {
        "Runs"
    }

    /// The gap changes nothing itself. A digit that comes after it starts another run.
    fn tools(&self, _: &Position<'_>) -> Vec<Tool> {
        let gap = Tool::new(ToolKind::Key, "gap", "Next run").on([",", " "]);
        digits().into_iter().chain([eraser(), gap]).collect()
    }

    /// A cell stands for its row.
    fn apply(&self, position: &mut Position<'_>, touch: &Touch, at: Place) {
        let extent = position.board.extent();
        let head = if position.cell(at).is_some() { Place::new(at.row, -1) } else { at };
        for clue in &mut position.board.clues {
            if let Clue::Runs(line, runs) = clue
                && line.head() == head
            {
                type_into(runs, touch, line.cells(extent).count());
            }
        }
    }

    fn advice(&self, _: &Position<'_>) -> Option<&'static str> {
        Some("Type the runs of the chosen line, with Next run between them. Erase takes back the last.")
    }

    fn to_do(&self, board: &Board) -> Option<String> {
        let side =
            |is_row: bool| board.runs().filter(move |(line, _)| line.is_row == is_row).map(|(_, runs)| runs);
        let [in_rows, in_columns]: [usize; 2] =
            [true, false].map(|is_row| side(is_row).flatten().map(|&run| usize::from(run)).sum());
        let (is_row, noun) = if in_rows < in_columns { (true, "row") } else { (false, "column") };
        let empty = side(is_row).filter(|runs| runs.is_empty()).count();
        ((in_rows != in_columns || in_rows == 0) && empty > 0).then(|| {
            let (lines, have, filled) =
                (counted(empty, noun), agreeing(empty, "has", "have"), counted(in_rows, "cell"));
            format!("{lines} {have} no runs yet: the rows fill {filled} so far, and the columns {in_columns}")
        })
    }

    fn stops(&self, board: &Board) -> Option<(Vec<Place>, &'static str)> {
        Some((Line::all(board.extent()).map(Line::head).collect(), "Next line"))
    }

    fn describe(&self, board: &Board) -> Vec<(Place, String)> {
        let words = |runs: &[u8]| match runs {
            [] => "no runs".to_owned(),
            _ => format!("{} of {}", agreeing(runs.len(), "a run", "runs"), list(runs, "and")),
        };
        board.runs().map(|(line, runs)| (line.head(), words(runs))).collect()
    }
}

/// The first digit after a line is chosen replaces its runs. One that would make a run too long starts the next.
fn type_into(runs: &mut Vec<u8>, touch: &Touch, length: usize) {
    let Some(digit) = digit(touch) else {
        runs.pop_if(|_| touch.tool == "erase");
        return;
    };
    if touch.after.is_none() {
        runs.clear();
    }
    let longer = runs.last().and_then(|&last| continued(last.into(), touch, length as u64));
    match (longer, runs.len()) {
        (Some(longer), count) => runs[count - 1] = longer as u8,
        (None, count) => runs.extend((digit != 0 && count < length.div_ceil(2)).then_some(digit)),
    }
}

impl Editor for Picture {
    fn set(&self) -> &'static str {
        "Picture"
    }

    fn tools(&self, _: &Position<'_>) -> Vec<Tool> {
        let [fill, _] = brushes();
        vec![fill, Tool::new(ToolKind::Button, "measure", "Take the runs from my picture")]
    }

    fn apply(&self, position: &mut Position<'_>, touch: &Touch, at: Place) {
        if touch.tool == "measure" {
            measure(position);
        } else if touch.is_dragged || touch.starts_drag {
            mark_along(position, touch, at);
        } else if let Some(cell) = position.cell(at) {
            mark(&mut position.attempt, touch, cell);
        }
    }

    fn advice(&self, _: &Position<'_>) -> Option<&'static str> {
        Some("Tap or drag to fill cells, and again to clear them.")
    }
}

/// Gives each line the runs of the picture, which goes, so that the puzzle starts empty.
fn measure(Position { board, attempt, .. }: &mut Position<'_>) {
    if attempt.entries.values().contains(&1) {
        let picture = std::mem::replace(attempt, Attempt::blank(board.extent())).entries;
        board.clues =
            Line::all(board.extent()).map(|line| Clue::Runs(line, runs_in(&picture, line))).collect();
    }
}
