//! Writes the text form: a header, a line for each clue that has no place in the rows, and the rows.

use unriddle_core::{Cell, Extent, symbol};

use crate::{Board, BoardKind, Boxes, Cage, Clue, ClueKind, Domain, Sums};

/// The lines of a board's text form. Stored files and ids depend on them, so they never change.
pub fn lines(kind: &BoardKind, board: &Board) -> Vec<String> {
    let mut lines = vec![kind.kind.name.to_owned()];
    let has_marks = kind.notation().has_marks();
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
            Clue::Same(one, other) => lines.push(format!("same {one} {other}")),
            Clue::Differ(one, other) => lines.push(format!("differ {one} {other}")),
            Clue::Regions(regions) if !has_marks => {
                lines.push(format!("regions {}", regions.rows_with(char::from).join(" ")));
            }
            Clue::Diagonals => lines.push("diagonals".to_owned()),
            Clue::Windows => lines.push("windows".to_owned()),
            Clue::Distinct => lines.push("distinct".to_owned()),
            Clue::Boxes(_)
            | Clue::Regions(_)
            | Clue::Candidates(..)
            | Clue::Margin(..)
            | Clue::Block(..)
            | Clue::Runs(..) => {}
        }
    }
    lines.extend(match board.regions().filter(|_| has_marks) {
        Some(regions) => regions.rows_with(char::from),
        None if kind.has(ClueKind::Margin) => board.bordered().rows(),
        None if board.clues.iter().any(|clue| matches!(clue, Clue::Candidates(..))) => pencil_marks(board),
        None if kind.has(ClueKind::Block) => between_blocks(board),
        None if kind.has(ClueKind::Runs) => vec![runs(board, "rows", true), runs(board, "columns", false)],
        None => board.givens.rows_with(|value| kind.notation().symbol(value)),
    });
    lines
}

/// Rows with a word for each cell, in which a block is `DOWN\ACROSS`.
fn between_blocks(board: &Board) -> Vec<String> {
    let mut words: Vec<String> = board.givens.values().iter().map(|&given| symbol(given).into()).collect();
    for (cell, Sums { down, across }) in board.blocks() {
        let [down, across] = [down, across].map(|sum| sum.map(|sum| sum.to_string()).unwrap_or_default());
        words[board.givens.offset(cell)] = format!("{down}\\{across}");
    }
    let Extent { columns, .. } = board.extent();
    words.chunks(columns).map(|row| row.join(" ")).collect()
}

/// A heading, and a word for each row or each column.
fn runs(board: &Board, heading: &str, are_rows: bool) -> String {
    let word = |lengths: &[u8]| match lengths {
        [] => "0".to_owned(),
        _ => lengths.iter().map(u8::to_string).collect::<Vec<_>>().join(","),
    };
    let lines = board.runs().filter(|(line, _)| line.is_row == are_rows);
    lines.fold(heading.to_owned(), |all, (_, lengths)| all + " " + &word(lengths))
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
