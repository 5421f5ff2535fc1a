//! Kakuro as a description.

use unriddle_core::Kind;
use unriddle_csp::rules::DistinctSum;
use unriddle_csp::{Genre, HouseTechniques, Unit, boxed};
use unriddle_grid::{Board, BoardKind, ClueKind, Site, Values};

use crate::explain::{self, techniques};
use crate::link::LINK;
use crate::{faults, runs, solve};

const BOARDS: BoardKind = BoardKind {
    kind: Kind::new(
        "kakuro",
        "Kakuro",
        r"kakuro/\ \ 28\ 21\ \/\ 7\14 . . 17\/\25 . . . ./\29 . . . ./\ \5 . . \",
    ),
    names: &["kakuro"],
    sizes: 2..=50,
    values: Values::Digits,
    clues: &[ClueKind::Block],
};

pub(crate) const GENRE: Genre = Genre {
    faults: faults::of,
    techniques: explain::probes,
    houses: HouseTechniques { naked_single: &techniques::NAKED_SINGLE, ..HouseTechniques::USUAL },
    ..Genre::new(&BOARDS, rules, |board, _| {
        let rule = |run: runs::Run| DistinctSum {
            sum: run.sum,
            site: Site::Cell(run.block),
            unit: Unit { name: run.to_string(), cells: run.cells },
            usage: None,
        };
        boxed(runs::of(board).into_iter().map(rule)).collect()
    })
};

unriddle_csp::declare! {
    /// A Kakuro whose sums are each possible. It may still have no solution, or several.
    pub struct Kakuro {
        genre: GENRE,
        codes: [LINK],
        solver: solve::each_solution,
        techniques: [
            &techniques::LAST_CELL, &techniques::UNIQUE_SUMS, &techniques::NAKED_SINGLE, &techniques::EXTREMES,
            &techniques::CROSSING, &techniques::USABLE, &techniques::REQUIRED, &techniques::PAIR,
            &techniques::BOUNDS, &techniques::COMBINATIONS, &techniques::NAKED_SUBSET, &techniques::AREA,
            &techniques::HIDDEN_SUBSET, &techniques::FILLINGS,
        ],
    }
}

impl Kakuro {
    /// The board must be sorted, and have no fault.
    pub(crate) fn from_legal_board(board: Board) -> Self {
        Self(board)
    }
}

fn rules(_: &Board) -> String {
    "Fill each white cell with a number from 1 to 9. A sum in a block is the total of the run of white cells to its \
     right, if it is above the diagonal, or of the run under it, if it is below. No number appears twice in a run \
     that has a sum."
        .to_owned()
}
