//! Reads a game's text, which [`text::lines`](crate::text::lines) wrote and which may break the rules.

use unriddle_core::wording::quoted;
use unriddle_core::{Cell, Code, Error, Grid, value_of};

use crate::{Board, BoardKind, Boxes, Cage, Clue, ClueKind, Domain, Label, Operation, are_neighbours};

pub(super) fn board(kind: &BoardKind, text: &str) -> Result<Board, Error> {
    let mut lines = text.split('/');
    let detail = lines.next().and_then(|header| header.rsplit(' ').next()).unwrap_or_default();
    let (clues, rows): (Vec<&str>, Vec<&str>) =
        lines.partition(|line| line.starts_with("cage ") || line.starts_with("less "));
    let mut board = in_rows(kind, &rows).ok_or_else(|| Code::Shape.error("this is not a square grid"))?;
    let size = board.size();
    let no_such_size = || Code::Shape.error(format!("a {} cannot be {size}×{size}", kind.kind.title));
    kind.expect_size(size).map_err(|cause| Code::Shape.error(cause))?;
    if kind.has(ClueKind::Boxes) {
        board.clues.push(Clue::Boxes(boxes(detail, size).ok_or_else(no_such_size)?));
    }
    if kind.has(ClueKind::Stars) {
        board.clues.push(Clue::Stars(detail.parse::<u8>().unwrap_or(1).into()));
    }
    for line in clues {
        let refusal = || Code::Shape.error(format!("{} is no clue of this grid", quoted(line)));
        board.clues.push(clue(kind, line, size).ok_or_else(refusal)?);
    }
    Ok(board)
}

/// The givens, and the clues that are written in the rows.
fn in_rows(kind: &BoardKind, rows: &[&str]) -> Option<Board> {
    if kind.has(ClueKind::Candidates) && rows.iter().any(|row| row.contains(' ')) {
        return pencil_marks(rows);
    }
    let letters = Grid::from_values(rows.concat().into_bytes())?;
    if !letters.values().iter().all(u8::is_ascii_graphic) {
        return None;
    }
    if kind.has(ClueKind::Regions) {
        return Some(Board { givens: Grid::blank(letters.size()), clues: vec![Clue::Regions(letters)] });
    }
    let givens = Grid::from_fn(letters.size(), |cell| value_of(letters[cell].into()).unwrap_or(0));
    Some(if kind.has(ClueKind::Margin) {
        Board::in_border(&givens)
    } else {
        Board { givens, clues: Vec::new() }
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

fn clue(kind: &BoardKind, line: &str, size: usize) -> Option<Clue> {
    let cell = |word: &str| {
        let (row, column) = word.strip_prefix('r')?.split_once('c')?;
        let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < size);
        Some(Cell::new(index(row)?, index(column)?))
    };
    match line.split(' ').collect::<Vec<_>>()[..] {
        ["less", smaller, larger] if kind.has(ClueKind::Less) => {
            let (smaller, larger) = (cell(smaller)?, cell(larger)?);
            are_neighbours(smaller, larger).then_some(Clue::Less(smaller, larger))
        }
        ["cage", label, ref cells @ ..]
            if kind.has(ClueKind::Cage) && (1..=size * size).contains(&cells.len()) =>
        {
            let operation = Operation::ALL.into_iter().find(|operation| label.ends_with(operation.typed()));
            let target = label[..label.len() - usize::from(operation.is_some())].parse().ok()?;
            let cells = cells.iter().map(|word| cell(word)).collect::<Option<_>>()?;
            Some(Clue::Cage(Cage { cells, label: Label { target, operation } }))
        }
        _ => None,
    }
}
