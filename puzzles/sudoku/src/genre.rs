//! The description of Sudoku.

use unriddle_core::reasoning::Style;
use unriddle_core::wording::list;
use unriddle_core::{Kind, symbol};
use unriddle_csp::rules::{DistinctSum, EachOnce, OneOf, Overlap};
use unriddle_csp::{Constraints, Genre, Unit, boxed};
use unriddle_grid::{Board, BoardKind, Clue, ClueKind, Site, Values};

use crate::faults::faults;
use crate::houses;

pub(crate) const SIZES: std::ops::RangeInclusive<usize> = 4..=25;

pub(crate) const BOARDS: BoardKind = BoardKind {
    kind: Kind::new("sudoku", "Sudoku", "sudoku/4.../..1./.3../...2"),
    names: &["sudoku"],
    sizes: SIZES,
    values: Values::Numbers,
    clues: &[
        ClueKind::Boxes,
        ClueKind::Regions,
        ClueKind::Diagonals,
        ClueKind::Windows,
        ClueKind::Candidates,
        ClueKind::SumCage,
    ],
};

pub(crate) const GENRE: Genre = Genre { title, faults, ..Genre::new(&BOARDS, rules, constraints) };

fn title(_: &Genre, board: &Board) -> String {
    let has = |clue| board.clues.contains(&clue);
    let kinds = [(board.regions().is_some(), "Jigsaw "), (board.cages().next().is_some(), "Killer ")];
    let kinds: String = kinds.into_iter().filter_map(|(is_so, word)| is_so.then_some(word)).collect();
    match (kinds.as_str(), has(Clue::Diagonals), has(Clue::Windows)) {
        ("", true, false) => "Diagonal Sudoku".to_owned(),
        ("", false, true) => "Windoku".to_owned(),
        (_, false, false) => format!("{kinds}Sudoku"),
        (_, true, false) => format!("{kinds}Sudoku with diagonals"),
        (_, false, true) => format!("{kinds}Sudoku with windows"),
        (_, true, true) => format!("{kinds}Sudoku with diagonals and windows"),
    }
}

fn rules(board: &Board) -> String {
    let values = match board.size() {
        size @ ..=9 => format!("1 to {size}"),
        size => format!("1 to 9 and A to {}", symbol(size as u8)),
    };
    let named = board.clues.iter().filter_map(|clue| match clue {
        Clue::Boxes(_) => Some("every outlined box"),
        Clue::Regions(_) => Some("every outlined region"),
        Clue::Diagonals => Some("each of the two long diagonals"),
        Clue::Windows => Some("each of the four shaded windows"),
        _ => None,
    });
    let houses = list(["every row", "every column"].into_iter().chain(named), "and");
    let cages = board.cages().next().map_or(
        "",
        |_| " The numbers in a cage add up to the sum in its corner, and no number is in a cage twice.",
    );
    format!("Fill the empty cells so that {houses} holds each of {values} exactly once.{cages}")
}

fn constraints(board: &Board, style: &Style) -> Constraints {
    let lines: Vec<Unit> = Unit::lines(board.size()).collect();
    let named = houses::named(board);
    let marks = board.clues.iter().filter_map(|clue| match *clue {
        Clue::Candidates(cell, values) => Some(OneOf(cell, values)),
        _ => None,
    });
    let houses = lines.iter().chain(&named).map(|house| EachOnce::new(house.clone(), style));
    let cages = board.cages().map(|cage| DistinctSum {
        unit: Unit::new(cage.sum_name(), cage.cells.iter().copied()),
        sum: cage.label.target as usize,
        site: Site::Cell(cage.cells[0]),
        usage: None,
    });
    let overlaps = named.iter().flat_map(|house| lines.iter().filter_map(|line| Overlap::of(house, line)));
    boxed(marks).chain(boxed(houses)).chain(boxed(cages)).chain(boxed(overlaps)).collect()
}
