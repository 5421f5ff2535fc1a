//! A legal board of some genre, and what every such puzzle can do.

use std::borrow::Cow;

use unriddle_core::reasoning::{Notation, Style};
use unriddle_core::wording::counted;
use unriddle_core::{Cell, Error, Extent, Grid, OutOfBudget, Outcome, Search, Visitor};
use unriddle_grid::{Board, BoardKind, Clue, text};
use unriddle_text::Parse;

use super::{Genre, Method};
use crate::answer::solve_by_listing;
use crate::sketch::Sketch;
use crate::{Domain, backtrack, effort};

/// A puzzle of a [`Genre`]. [`grid_puzzle!`](crate::grid_puzzle) gives such a type its other traits.
pub trait GridPuzzle: Send + Sync {
    /// Its genre.
    fn genre(&self) -> &'static Genre;

    /// Its board, which has passed validation.
    fn board(&self) -> Cow<'_, Board>;

    /// Hands `visit` each solution in which some cells have one of the values that go with them.
    ///
    /// A genre may put an accelerator here, which property tests then hold to the general solver.
    fn each_completion(
        &self,
        limits: &[(Cell, Domain)],
        search: &mut Search<'_>,
        visit: Visitor<'_, Grid>,
    ) -> Result<(), OutOfBudget> {
        let mut model = self.genre().model(&self.board());
        let is_possible = limits.iter().all(|&(cell, values)| model.restrict(cell, values));
        if is_possible { search.untraced(|search| model.each_solution(search, visit)) } else { Ok(()) }
    }

    /// What its id is made from: the same for each of its disguises, and never changed.
    fn standard_form(&self) -> Vec<u8> {
        self.genre().standard_text(&self.board()).into_bytes()
    }

    /// A shorter line than the text form that reads back as the same puzzle, if it has one.
    fn bare_line(&self) -> Option<String> {
        None
    }
}

/// A puzzle that can be made from a board, which is all that reading it from a picture needs.
pub trait FromBoard: GridPuzzle + Parse + 'static {
    /// What its boards are made of.
    const BOARD_KIND: &'static BoardKind;

    /// Makes the puzzle, or names every fault.
    fn of_board(board: Board) -> Result<Self, Error>;

    /// What a request's options say of the board.
    fn told(format: &Self::Format) -> Told;
}

/// What the user has said of a board that is to be read.
#[derive(Clone, Copy, Debug, Default)]
pub struct Told {
    /// Its size.
    pub extent: Option<Extent>,
    /// The number of marks in each row.
    pub stars: Option<usize>,
}

/// The methods of `Puzzle` and its abilities, compiled once for all genres.
#[allow(missing_docs, reason = "each is described where the macro forwards to it")]
impl dyn GridPuzzle + '_ {
    pub fn text(&self) -> String {
        text::lines(self.genre().boards, &self.board()).join("/")
    }

    pub fn each_solution(
        &self,
        method: Option<Method>,
        search: &mut Search<'_>,
        visit: Visitor<'_, Grid>,
    ) -> Result<(), OutOfBudget> {
        // An accelerator can neither say why it does what it does, nor count as the general solver would.
        if method.is_none() && !search.is_traced() {
            return self.each_completion(&[], search, visit);
        }
        let (genre, board) = (self.genre(), self.board());
        if method.is_some() {
            effort::start(search);
        }
        if method == Some(Method::Backtrack) {
            return backtrack::each_solution(genre, &board, search, visit);
        }
        genre.model(&board).each_sketched(Some(Sketch::new(genre, &board)), search, visit)
    }

    pub fn solve(&self, method: Option<Method>, search: &mut Search<'_>) -> Outcome<Grid> {
        let model = || self.genre().model(&self.board());
        solve_by_listing(|visit| self.each_solution(method, search, visit), model)
    }

    pub fn caption(&self) -> String {
        let board = self.board();
        let detail = board.clues.iter().find_map(|clue| match clue {
            Clue::Stars(stars) => Some(format!(", {}", counted(stars, "star"))),
            Clue::Candidates(..) => Some(", with pencil marks".to_owned()),
            _ => None,
        });
        format!(
            "{} {}{}",
            (self.genre().title)(self.genre(), &board),
            board.extent(),
            detail.unwrap_or_default()
        )
    }

    pub fn solution_rows(&self, solution: &Grid) -> Vec<String> {
        let notation = self.genre().boards.notation();
        solution.rows_with(|value| notation.solved(value))
    }

    pub fn solution_line(&self, solution: &Grid) -> String {
        if self.genre().boards.notation() == Notation::Numbers {
            solution.line()
        } else {
            self.solution_rows(solution).concat()
        }
    }

    pub fn describe(&self, value: u8) -> String {
        self.genre().boards.alphabet(&self.board(), &Style::default()).predicate(value, &Style::default())
    }
}
