//! The description of Skyscrapers.

use unriddle_core::reasoning::{Style, Technique};
use unriddle_core::{Code, Fault, Kind};
use unriddle_csp::rules::EachOnce;
use unriddle_csp::{Constraints, Genre, HouseTechniques, boxed};
use unriddle_grid::{Board, BoardKind, ClueKind, Values};

use crate::orders::LARGEST_SIZE;
use crate::{skyline, techniques};

pub(crate) const BOARDS: BoardKind = BoardKind {
    kind: Kind::new("skyscrapers", "Skyscrapers", "skyscrapers/.4..../....../.....3/....../....../...3.."),
    names: &["skyscrapers", "skyscraper", "towers"],
    sizes: 1..=LARGEST_SIZE,
    values: Values::Numbers,
    clues: &[ClueKind::Margin],
};

const LAST_HEIGHT: Technique = Technique::new(
    "last height",
    10,
    "A row or column has one empty cell, which takes the height that it lacks.",
);

pub(crate) const GENRE: Genre = Genre {
    faults,
    techniques: techniques::all,
    houses: HouseTechniques { last_value: &LAST_HEIGHT, ..HouseTechniques::USUAL },
    ..Genre::new(&BOARDS, rules, constraints)
};

fn rules(board: &Board) -> String {
    format!(
        "Give each cell a building with a height from 1 to {}, so that every row and every column holds each height exactly once. A number outside the grid says how many buildings can be seen from there, where a taller one hides all the shorter ones behind it.",
        board.size()
    )
}

fn constraints(board: &Board, style: &Style) -> Constraints {
    boxed(EachOnce::lines(board.size(), style)).chain(boxed(skyline::all(board))).collect()
}

fn faults(board: &Board) -> Vec<Fault> {
    let size = board.size();
    let impossible = board.margins().filter(|&(.., seen)| !(1..=size).contains(&seen.into()));
    let fault = |(side, line, seen): (unriddle_grid::Side, usize, u8)| {
        let clue = side.beside(line);
        Code::Rule.fault(format!("the clue {clue} is {seen}, but from 1 to {size} buildings can be seen"))
    };
    impossible.map(fault).collect()
}
