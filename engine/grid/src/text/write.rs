//! Writes the text form: a header, a line for each clue that has no place in the rows, and the rows.

use unriddle_core::{Cell, symbol};

use crate::{Board, BoardKind, Boxes, Cage, Clue, ClueKind, Domain};

/// The lines of a board's text form. Stored files and ids depend on them, so they never change.
pub fn lines(kind: &BoardKind, board: &Board) -> Vec<String> {
    let mut lines = vec![kind.kind.name.to_owned()];
    for clue in &board.clues {
        match clue {
            Clue::Boxes(boxes) if Boxes::usual(board.size()) != Some(*boxes) => {
                lines[0] += &format!(" {}x{}", boxes.rows, boxes.columns);
            }
            Clue::Stars(stars) => lines[0] += &format!(" {stars}"),
            Clue::Cage(Cage { cells, label }) => {
                let sign = String::from_iter(label.operation.map(|operation| operation.typed()));
                let cells: String = cells.iter().map(|cell| format!(" {cell}")).collect();
                lines.push(format!("cage {}{sign}{cells}", label.target));
            }
            Clue::Less(smaller, larger) => lines.push(format!("less {smaller} {larger}")),
            Clue::Boxes(_) | Clue::Regions(_) | Clue::Candidates(..) | Clue::Margin(..) => {}
        }
    }
    lines.extend(match board.regions() {
        Some(regions) => regions.rows_with(char::from),
        None if kind.has(ClueKind::Margin) => board.bordered().rows(),
        None if board.clues.iter().any(|clue| matches!(clue, Clue::Candidates(..))) => pencil_marks(board),
        None => board.givens.rows(),
    });
    lines
}

/// Rows with a word for each cell, which lists the values that it may take.
fn pencil_marks(board: &Board) -> Vec<String> {
    let size = board.size();
    let noted = |cell: Cell| {
        board.clues.iter().find_map(|clue| match *clue {
            Clue::Candidates(at, values) if at == cell => Some(values),
            _ => None,
        })
    };
    let word = |cell: Cell| match board.givens[cell] {
        0 => noted(cell).unwrap_or(Domain::up_to(size)).values().map(symbol).collect(),
        given => symbol(given).to_string(),
    };
    let row = |row| (0..size).map(|column| word(Cell::new(row, column))).collect::<Vec<_>>().join(" ");
    (0..size).map(row).collect()
}
