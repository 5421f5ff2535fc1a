//! Calcudoku: each row and column holds every number once, and the numbers in each cage make its label.

mod cage_steps;
mod fillings;
mod generate;
mod line_steps;
mod totals;

use std::rc::Rc;

use cage_steps::{CageStep, CageTechnique};
use fillings::Fillings;
pub use generate::{Operations, Settings};
use unriddle_core::reasoning::Style;
use unriddle_core::wording::list;
use unriddle_core::{Code, Fault, Kind};
use unriddle_csp::rules::EachOnce;
use unriddle_csp::{Constraints, Genre, boxed};
use unriddle_grid::{Board, BoardKind, Cage, Clue, ClueKind, Label, Values};

use crate::tatham::KEEN;

const BOARDS: BoardKind = BoardKind {
    kind: Kind::new(
        "calcudoku",
        "Calcudoku",
        "calcudoku/cage 12x r1c1 r1c2/cage 2- r1c3 r2c3/cage 9+ r1c4 r2c4 r3c4/cage 2: r2c1 r2c2/cage 6+ r3c1 r4c1/cage 12x r3c2 r3c3 r4c2/cage 1- r4c3 r4c4/..../..../..../....",
    ),
    names: &["calcudoku", "kenken", "ken ken", "keen", "mathdoku", "kendoku"],
    sizes: 3..=9,
    values: Values::Numbers,
    clues: &[ClueKind::Cage],
};

const GENRE: Genre = Genre { faults, techniques, ..Genre::new(&BOARDS, rules, constraints) };

unriddle_csp::declare! {
    /// A Calcudoku whose cages are each possible. It may still have no solution, or several.
    pub struct Calcudoku {
        genre: GENRE,
        codes: [KEEN],
        tidy: with_givens_as_cages,
        techniques: [
            &cage_steps::ONE_CELL, GENRE.houses.last_value, &cage_steps::LAST_CELL, &cage_steps::ONLY_COMBINATION,
            &cage_steps::COMBINATIONS, GENRE.houses.hidden_single, GENRE.houses.naked_single, &cage_steps::ARRANGEMENTS,
            &line_steps::REQUIRED, GENRE.houses.naked_subset, &line_steps::CONFINED, &totals::LINE_SUM,
            GENRE.houses.hidden_subset, &totals::LINE_PRODUCT, GENRE.houses.fish,
        ],
    }
}

fn rules(board: &Board) -> String {
    let is_hidden = |cage: &Cage| cage.cells.len() > 1 && cage.label.operation.is_none();
    let operation = if board.cages().any(is_hidden) {
        "adding, subtracting, multiplying or dividing, where no sign says which"
    } else {
        "the operation that is shown"
    };
    format!(
        "Fill the grid so that every row and every column holds each of 1 to {} exactly once. The numbers in each outlined cage must make its label, by {operation}. To subtract or divide, start from the largest. A number may repeat within a cage.",
        board.size(),
    )
}

fn fillings(board: &Board) -> impl Iterator<Item = Rc<Fillings>> {
    board.cages().map(|cage| Rc::new(Fillings::new(cage.clone(), board.size())))
}

fn constraints(board: &Board, style: &Style) -> Constraints {
    let cages = fillings(board).map(|fillings| CageStep { fillings, technique: CageTechnique::Rule });
    boxed(cages).chain(boxed(EachOnce::lines(board.size(), style))).collect()
}

fn techniques(board: &Board) -> Constraints {
    let cages: Vec<Rc<Fillings>> = fillings(board).collect();
    let (within, lines) = (cages.iter().flat_map(cage_steps::of), cages.iter().flat_map(line_steps::of));
    boxed(within).chain(boxed(lines)).chain(boxed(totals::of(&cages, board.size()))).collect()
}

fn faults(board: &Board) -> Vec<Fault> {
    let fault = |fillings: Rc<Fillings>| {
        let Cage { cells, label } = &fillings.cage;
        let message = match label {
            Label { target: 0, operation: None } => {
                format!("the cage of {} has no label", list(cells, "and"))
            }
            _ if fillings.is_possible() => return None,
            _ => format!("no numbers from 1 to {} can make {label} in {}", board.size(), list(cells, "and")),
        };
        Some(Code::Rule.fault(message).in_cells(cells.iter().copied()))
    };
    fillings(board).filter_map(fault).collect()
}

/// A given that stands in no cage is a cage of one cell, and the label of such a cage needs no sign.
fn with_givens_as_cages(mut board: Board) -> Board {
    for cell in board.givens.cells() {
        if board.givens[cell] != 0 && !board.cages().any(|cage| cage.cells.contains(&cell)) {
            let label = Label { target: std::mem::take(&mut board.givens[cell]).into(), operation: None };
            board.clues.push(Clue::Cage(Cage { cells: vec![cell], label }));
        }
    }
    for clue in &mut board.clues {
        if let Clue::Cage(Cage { cells, label }) = clue
            && cells.len() == 1
        {
            label.operation = None;
        }
    }
    board
}
