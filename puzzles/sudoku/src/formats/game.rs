//! What a file holds: givens, and perhaps a player's entries and pencil marks.

use std::ops::ControlFlow;

use unriddle_core::reasoning::Attempt;
use unriddle_core::{Cell, Error, Grid, Parsed, Search, facts};
use unriddle_csp::Domain;
use unriddle_grid::{Board, Clue};

use crate::rule::lettered;
use crate::{Boxes, Draft, Sudoku, solve};

pub(super) struct Game {
    pub givens: Grid,
    pub boxes: Option<Boxes>,
    /// Its regions, diagonals, windows and cages.
    pub clues: Vec<Clue>,
    pub entries: Option<Grid>,
    pub marks: Vec<(Cell, Domain)>,
    /// Whether the marks may be the puzzle's own clues, rather than a player's notes.
    pub are_marks_rules: bool,
    /// What the user should know of how it was read.
    pub note: Option<String>,
}

impl Game {
    pub fn new(givens: Grid) -> Self {
        Self {
            givens,
            boxes: None,
            clues: Vec::new(),
            entries: None,
            marks: Vec::new(),
            are_marks_rules: false,
            note: None,
        }
    }

    /// Marks count as rules only where the givens leave a choice. Otherwise `check` can find a wrong one.
    pub fn validate(self, search: &mut Search<'_>) -> Result<Parsed<Sudoku>, Error> {
        let Self { givens, boxes, clues, entries, marks, are_marks_rules, note } = self;
        let sudoku = if clues.is_empty() {
            Draft { givens, boxes }.validate()?
        } else {
            let clues = clues.into_iter().chain(boxes.map(Clue::Boxes)).collect();
            with_regions_in_order(&Sudoku::from_board(Board { givens, clues })?)
        };
        if are_marks_rules && has_several_solutions(&sudoku, search)? {
            return Ok(sudoku.limited_to(marks).into());
        }
        let progress =
            (entries.is_some() || !marks.is_empty()).then(|| attempt(sudoku.givens(), entries, &marks));
        let mut parsed = Parsed::from(sudoku);
        parsed.notes.extend(note.map(Into::into));
        if let Some(progress) = &progress {
            parsed.facts = facts([("entries", progress.entries.rows().into())]);
        }
        parsed.progress = progress;
        Ok(parsed)
    }
}

/// The same with its regions lettered in reading order. Until it was found legal, faults needed the user's own letters.
fn with_regions_in_order(sudoku: &Sudoku) -> Sudoku {
    let mut board = sudoku.to_board();
    for clue in &mut board.clues {
        if let Clue::Regions(map) = clue {
            *map = lettered(map);
        }
    }
    Sudoku::from_legal_board(board)
}

fn has_several_solutions(sudoku: &Sudoku, search: &mut Search<'_>) -> Result<bool, Error> {
    let mut found = 0;
    let mut visit = |_: &Grid| {
        found += 1;
        if found > 1 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    solve::each_solution(sudoku, &[], search, &mut visit)?;
    Ok(found > 1)
}

fn attempt(givens: &Grid, entries: Option<Grid>, marks: &[(Cell, Domain)]) -> Attempt {
    let own = |cell| {
        entries.as_ref().map(|entries| entries[cell]).filter(|&entry| entry != givens[cell]).unwrap_or(0)
    };
    let mut attempt = Attempt::from(Grid::from_fn(givens.size(), own));
    let is_open = |cell: Cell| givens[cell] == 0 && own(cell) == 0;
    let marks: Vec<_> = marks.iter().filter(|(cell, _)| is_open(*cell)).collect();
    // Many people note only some of a cell's candidates. Those who note something everywhere mean them all.
    if marks.len() == givens.cells().filter(|&cell| is_open(cell)).count() {
        marks.into_iter().for_each(|(cell, values)| attempt.note(*cell, values.values()));
    }
    attempt
}
