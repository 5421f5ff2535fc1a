//! Sudoku, from 4×4 to 25×25: each row, column and box holds every value once. Regions, diagonals, windows and
//! cages may join those rules in any combination.
//!
//! This crate is internal: use it through `unriddle`.

mod canonical;
mod explain;
mod faults;
mod formats;
mod generate;
mod genre;
mod houses;
#[cfg(test)]
mod mixes;
mod puzzle;
mod rule;
mod solve;
mod sums;

use std::borrow::Cow;

pub use formats::Format;
pub use generate::Settings;
use genre::GENRE;
pub use puzzle::{Draft, Sudoku};
#[doc(hidden)]
pub use solve::bulk::solve_lines_within;
use unriddle_core::{Cell, Error, Grid, OutOfBudget, Parsed, Puzzle, Search, Visitor};
pub use unriddle_csp::making::Symmetry;
use unriddle_csp::{Domain, Genre, GridPuzzle, grid_puzzle};
use unriddle_grid::Board;
pub use unriddle_grid::Boxes;
use unriddle_text::{Block, Bulk, BulkAnswer, Parse};

/// The rule, by its name in [`Settings`], without which no puzzle has a use for a technique.
pub fn rule_for(technique: &unriddle_core::reasoning::Technique) -> Option<&'static str> {
    explain::needs(technique).map(rule::Rule::name)
}

impl Parse for Sudoku {
    type Format = Format;

    fn from_block(block: &Block, format: &Format, search: &mut Search<'_>) -> Result<Parsed<Self>, Error> {
        search.untraced(|search| format.sudoku(block, search))
    }
}

impl GridPuzzle for Sudoku {
    fn genre(&self) -> &'static Genre {
        &GENRE
    }

    fn board(&self) -> Cow<'_, Board> {
        Cow::Owned(self.to_board())
    }

    fn each_completion(
        &self,
        limits: &[(Cell, Domain)],
        search: &mut Search<'_>,
        visit: Visitor<'_, Grid>,
    ) -> Result<(), OutOfBudget> {
        solve::each_solution(self, limits, search, visit)
    }

    fn standard_form(&self) -> Vec<u8> {
        match (self.is_plain(), self.limits().is_empty()) {
            (true, true) => canonical::form(self),
            (true, false) => self.to_text().into_bytes(),
            (false, _) => canonical::variant_form(&self.to_board()),
        }
    }

    fn bare_line(&self) -> Option<String> {
        (self.is_plain() && self.has_usual_boxes() && self.limits().is_empty()).then(|| self.givens().line())
    }
}

grid_puzzle!(Sudoku, GENRE);

impl Bulk for Sudoku {
    fn bare_width(format: &Format) -> Option<usize> {
        format.size.is_none_or(|size| size == 9).then_some(solve::bulk::CELLS)
    }

    fn solve_lines(text: &[u8], stride: usize) -> Vec<BulkAnswer> {
        solve::bulk::solve_lines(text, stride)
    }

    fn bare_facts(puzzle: &str, solution: Option<&str>) -> unriddle_core::Facts {
        solve::bulk::facts(puzzle, solution)
    }
}
