//! A legal board of some genre, and what every such puzzle can do.

use std::borrow::Cow;

use unriddle_core::reasoning::Notation;
use unriddle_core::wording::counted;
use unriddle_core::{Cell, Error, Grid, OutOfBudget, Outcome, Search, Visitor, symbol, value_of};
use unriddle_grid::{Board, Clue, text};
use unriddle_text::quiz;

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
        format!("{0} {1}×{1}{2}", self.genre().boards.kind.title, board.size(), detail.unwrap_or_default())
    }

    fn has_marks(&self) -> bool {
        self.genre().boards.notation() == Notation::Marks
    }

    pub fn solution_rows(&self, solution: &Grid) -> Vec<String> {
        if self.has_marks() {
            solution.rows_with(|value| if value == 0 { '.' } else { '*' })
        } else {
            solution.rows()
        }
    }

    pub fn solution_line(&self, solution: &Grid) -> String {
        if self.has_marks() { self.solution_rows(solution).concat() } else { solution.line() }
    }

    pub fn describe(&self, value: u8) -> String {
        match (self.has_marks(), value) {
            (true, 0) => "empty".to_owned(),
            (true, _) => "a star".to_owned(),
            (false, _) => symbol(value).to_string(),
        }
    }

    pub fn mark(&self, answer: &str) -> Result<(), Error> {
        let value =
            |sign: char| if self.has_marks() { ".*".find(sign).map(|at| at as u8) } else { value_of(sign) };
        let board = self.board();
        self.genre().check(&board, &quiz::grid(answer, board.size(), value)?)
    }
}
