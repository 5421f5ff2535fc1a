//! Reads back what [`lines`](super::lines) wrote which may break the rules.

use unriddle_core::wording::quoted;
use unriddle_core::{Cell, Code, Error, Extent, Grid, value_of};

use crate::{
    Board, BoardKind, Boxes, Cage, Clue, ClueKind, Domain, Label, Line, Operation, Sums, are_neighbours,
};

/// The words that start a clue line.
const HEADINGS: [&str; 8] = ["cage", "less", "same", "differ", "regions", "diagonals", "windows", "distinct"];

/// Reads a board that is still being edited. It takes only the text form, on one line.
pub fn draft(kind: &BoardKind, text: &str) -> Result<Board, Error> {
    let mut lines = text.split('/');
    let detail = lines.next().and_then(|header| header.rsplit(' ').next()).unwrap_or_default();
    let (clues, rows): (Vec<&str>, Vec<&str>) =
        lines.partition(|line| line.split(' ').next().is_some_and(|word| HEADINGS.contains(&word)));
    let mut board = in_rows(kind, &rows).ok_or_else(|| Code::Shape.error("these rows make no grid"))?;
    let extent = board.extent();
    kind.expect_size(extent).map_err(|cause| Code::Shape.error(cause))?;
    for line in clues {
        let refusal = || Code::Shape.error(format!("{} is no clue of this grid", quoted(line)));
        board.clues.push(clue(kind, line, extent).ok_or_else(refusal)?);
    }
    if kind.has(ClueKind::Boxes) && board.regions().is_none() {
        let no_such_size = || Code::Shape.error(format!("a {} cannot be {extent}", kind.kind.title));
        board.clues.push(Clue::Boxes(boxes(detail, extent.rows).ok_or_else(no_such_size)?));
    }
    if kind.has(ClueKind::Stars) {
        board.clues.push(Clue::Stars(detail.parse::<u8>().unwrap_or(1).into()));
    }
    Ok(board)
}

/// The givens, and the clues that are written in the rows.
fn in_rows(kind: &BoardKind, rows: &[&str]) -> Option<Board> {
    if kind.has(ClueKind::Block) {
        return between_blocks(rows);
    }
    if kind.has(ClueKind::Runs) {
        return runs(rows);
    }
    if kind.has(ClueKind::Candidates) && rows.iter().any(|row| row.contains(' ')) {
        return pencil_marks(rows);
    }
    let letters = letters(rows, kind.may_be_oblong())?;
    if kind.notation().has_marks() {
        return Some(Board { givens: Grid::blank(letters.extent()), clues: vec![Clue::Regions(letters)] });
    }
    let givens =
        Grid::from_fn(letters.extent(), |cell| kind.notation().value_of(letters[cell].into()).unwrap_or(0));
    Some(if kind.has(ClueKind::Margin) {
        Board::in_border(&givens)
    } else {
        Board { givens, clues: Vec::new() }
    })
}

fn letters(rows: &[&str], may_be_oblong: bool) -> Option<Grid> {
    let cells = Some(rows.concat().into_bytes()).filter(|cells| cells.iter().all(u8::is_ascii_graphic))?;
    if may_be_oblong {
        Grid::with_extent(Extent::new(rows.len(), rows.first()?.len()), cells)
    } else {
        Grid::from_values(cells)
    }
}

fn between_blocks(rows: &[&str]) -> Option<Board> {
    let words: Vec<&str> = rows.iter().flat_map(|row| row.split(' ')).collect();
    let extent = Extent::new(rows.len(), rows.first()?.split(' ').count());
    let mut board = Board { givens: Grid::with_extent(extent, vec![0; words.len()])?, clues: Vec::new() };
    for (cell, word) in extent.cells().zip(words) {
        match word.split_once('\\') {
            Some((down, across)) => {
                board
                    .clues
                    .push(Clue::Block(cell, Sums { down: down.parse().ok(), across: across.parse().ok() }));
            }
            None => board.givens[cell] = word.parse().ok().filter(|&given| given <= 9).unwrap_or(0),
        }
    }
    Some(board)
}

fn runs(lines: &[&str]) -> Option<Board> {
    let [rows, columns] = lines else { return None };
    let [rows, columns] =
        [rows.strip_prefix("rows ")?, columns.strip_prefix("columns ")?].map(|words| words.split(' '));
    let extent = Extent::new(rows.clone().count(), columns.clone().count());
    let clue = |(line, word): (Line, &str)| {
        let lengths = word.split(',').map(|length| length.parse().ok()).filter(|&length| length != Some(0));
        Some(Clue::Runs(line, lengths.collect::<Option<_>>()?))
    };
    // The size is judged only later, and must not ask for a huge grid before that.
    let givens = (extent.area() <= usize::from(u16::MAX)).then(|| Grid::blank(extent))?;
    Some(Board {
        givens,
        clues: Line::all(extent).zip(rows.chain(columns)).map(clue).collect::<Option<_>>()?,
    })
}

fn pencil_marks(rows: &[&str]) -> Option<Board> {
    let words: Vec<&str> = rows.iter().flat_map(|row| row.split(' ')).collect();
    let mut board = Board { givens: Grid::from_values(vec![0; words.len()])?, clues: Vec::new() };
    let size = board.size();
    for (cell, word) in board.givens.cells().zip(words) {
        let mut values = Domain::EMPTY;
        for symbol in word.chars() {
            values |= Domain::only(value_of(symbol).filter(|&value| (1..=size).contains(&value.into()))?);
        }
        match values.single() {
            Some(given) => board.givens[cell] = given,
            None if values.len() < size => board.clues.push(Clue::Candidates(cell, values)),
            None => {}
        }
    }
    Some(board)
}

/// The boxes that a header names, as in `3x2`, or else the usual ones.
fn boxes(detail: &str, size: usize) -> Option<Boxes> {
    let mut shapes =
        (2..size).filter(|&rows| size.is_multiple_of(rows)).map(|rows| Boxes { rows, columns: size / rows });
    shapes.find(|boxes| detail == format!("{}x{}", boxes.rows, boxes.columns)).or(Boxes::usual(size))
}

fn clue(kind: &BoardKind, line: &str, extent: Extent) -> Option<Clue> {
    let cell = |word: &str| {
        let (row, column) = word.strip_prefix('r')?.split_once('c')?;
        let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        Some(Cell::new(index(row)?, index(column)?)).filter(|&cell| extent.has(cell))
    };
    let sign = |clue: fn(Cell, Cell) -> Clue, one: &str, other: &str| {
        let (one, other) = (cell(one)?, cell(other)?);
        are_neighbours(one, other).then(|| clue(one, other))
    };
    match line.split(' ').collect::<Vec<_>>()[..] {
        ["less", smaller, larger] if kind.has(ClueKind::Less) => sign(Clue::Less, smaller, larger),
        ["same", one, other] if kind.has(ClueKind::Likeness) => sign(Clue::Same, one, other),
        ["differ", one, other] if kind.has(ClueKind::Likeness) => sign(Clue::Differ, one, other),
        ["diagonals"] if kind.has(ClueKind::Diagonals) => Some(Clue::Diagonals),
        ["windows"] if kind.has(ClueKind::Windows) && extent.rows == 9 => Some(Clue::Windows),
        ["distinct"] if kind.has(ClueKind::Distinct) => Some(Clue::Distinct),
        ["regions", ref rows @ ..] if kind.has(ClueKind::Regions) => {
            letters(rows, false).filter(|regions| regions.extent() == extent).map(Clue::Regions)
        }
        ["cage", label, ref cells @ ..]
            if (kind.has(ClueKind::Cage) || kind.has(ClueKind::SumCage))
                && (1..=extent.area()).contains(&cells.len()) =>
        {
            let operation = Operation::ALL.into_iter().find(|operation| label.ends_with(operation.typed()));
            let target = label[..label.len() - usize::from(operation.is_some())].parse().ok()?;
            let cells = cells.iter().map(|word| cell(word)).collect::<Option<_>>()?;
            Some(Clue::Cage(Cage { cells, label: Label { target, operation } }))
        }
        _ => None,
    }
}
