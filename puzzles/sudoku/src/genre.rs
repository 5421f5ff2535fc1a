//! The description of Sudoku.

use unriddle_core::reasoning::Style;
use unriddle_core::{Kind, symbol};
use unriddle_csp::rules::{EachOnce, OneOf, Overlap};
use unriddle_csp::{Constraints, Genre, Unit, boxed};
use unriddle_grid::{Board, BoardKind, Clue, ClueKind, Values};

pub(crate) const SIZES: std::ops::RangeInclusive<usize> = 4..=25;

pub(crate) const BOARDS: BoardKind = BoardKind {
    kind: Kind::new("sudoku", "Sudoku", "sudoku/4.../..1./.3../...2"),
    names: &["sudoku"],
    sizes: SIZES,
    values: Values::Numbers,
    clues: &[ClueKind::Boxes, ClueKind::Candidates],
};

pub(crate) const GENRE: Genre = Genre::new(&BOARDS, rules, constraints);

fn rules(board: &Board) -> String {
    let values = match board.size() {
        size @ ..=9 => format!("1 to {size}"),
        size => format!("1 to 9 and A to {}", symbol(size as u8)),
    };
    format!(
        "Fill the empty cells so that every row, every column and every outlined box holds each of {values} exactly once."
    )
}

fn constraints(board: &Board, style: &Style) -> Constraints {
    let lines: Vec<Unit> = Unit::lines(board.size()).collect();
    let boxes = board.boxes().map(Unit::boxes).unwrap_or_default();
    let marks = board.clues.iter().filter_map(|clue| match *clue {
        Clue::Candidates(cell, values) => Some(OneOf(cell, values)),
        _ => None,
    });
    let houses = lines.iter().chain(&boxes).map(|house| EachOnce::new(house.clone(), style));
    let overlaps = boxes.iter().flat_map(|house| lines.iter().filter_map(|line| Overlap::of(house, line)));
    boxed(marks).chain(boxed(houses)).chain(boxed(overlaps)).collect()
}
