//! Sudoku, from 4×4 to 25×25: each row, column and box holds every value once.
//!
//! This crate is internal: use it through `unriddle`.

mod canonical;
mod check;
mod draw;
mod explain;
mod formats;
mod generate;
mod play;
mod puzzle;
mod quiz;
mod read;
mod solve;

use std::str::FromStr;

pub use formats::Format;
pub use generate::Settings;
pub use puzzle::{Draft, Sudoku};
use unriddle_core::{
    Cell, Enumerate, Error, Facts, Grid, Kind, NoOptions, OutOfBudget, Outcome, Parsed, Puzzle, Search,
    Visitor, facts, symbol,
};
pub use unriddle_csp::making::Symmetry;
use unriddle_csp::solve_by_listing;
pub use unriddle_grid::Boxes;
use unriddle_scene::Scene;
use unriddle_text::{Block, Bulk, BulkAnswer, Parse};

impl Parse for Sudoku {
    type Format = Format;

    fn from_block(block: &Block, format: &Format, search: &mut Search<'_>) -> Result<Parsed<Self>, Error> {
        search.untraced(|search| format.sudoku(block, search))
    }
}

impl Puzzle for Sudoku {
    const KIND: Kind = Kind::new("sudoku", "Sudoku", "sudoku/4.../..1./.3../...2");
    type SolveOptions = NoOptions;
    type Solution = Grid;

    fn to_text(&self) -> String {
        if self.limits().is_empty() {
            formats::text(self.givens(), self.boxes())
        } else {
            formats::text_with_marks(self)
        }
    }

    fn to_line(&self) -> String {
        if self.has_usual_boxes() && self.limits().is_empty() { self.givens().line() } else { self.to_text() }
    }

    fn solve_with(&self, _: &NoOptions, search: &mut Search<'_>) -> Outcome<Grid> {
        solve_by_listing(|visit| self.each_solution(search, visit), || solve::model(self))
    }

    fn check(&self, solution: &Grid) -> Result<(), Error> {
        check::solution(self, solution)
    }

    fn draw(&self, solution: Option<&Grid>) -> Scene {
        draw::scene(self, solution)
    }

    fn caption(&self) -> String {
        format!(
            "Sudoku {0}×{0}{1}",
            self.size(),
            if self.limits().is_empty() { "" } else { ", with pencil marks" }
        )
    }

    fn rules(&self) -> String {
        let values = if self.size() <= 9 {
            format!("1 to {}", self.size())
        } else {
            format!("1 to 9 and A to {}", unriddle_core::symbol(self.size() as u8))
        };
        format!(
            "Fill the empty cells so that every row, every column and every outlined box holds each of {values} exactly once."
        )
    }

    fn canonical(&self) -> Vec<u8> {
        if self.limits().is_empty() { canonical::form(self) } else { self.to_text().into_bytes() }
    }

    fn solution_facts(&self, solution: &Grid) -> Facts {
        facts([("solution", solution.rows().into())])
    }

    fn solution_line(&self, solution: &Grid) -> String {
        solution.line()
    }

    fn describe_cell(&self, solution: &Grid, cell: Cell) -> Option<String> {
        Some(symbol(solution[cell]).to_string())
    }
}

impl Enumerate for Sudoku {
    fn each_solution(&self, search: &mut Search<'_>, visit: Visitor<'_, Grid>) -> Result<(), OutOfBudget> {
        if search.is_traced() {
            solve::model(self).each_solution(search, visit)
        } else {
            solve::each_solution(self, &[], search, visit)
        }
    }
}

impl Bulk for Sudoku {
    fn bare_width(format: &Format) -> Option<usize> {
        format.size.is_none_or(|size| size == 9).then_some(solve::bulk::CELLS)
    }

    fn solve_lines(text: &[u8], stride: usize) -> Vec<BulkAnswer> {
        solve::bulk::solve_lines(text, stride)
    }
}

impl FromStr for Sudoku {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        unriddle_text::parse(text)
    }
}
