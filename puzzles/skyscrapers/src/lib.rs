//! Skyscrapers, to 9×9: each row and column holds every height once, and a clue counts the buildings that can
//! be seen from its side, where taller ones hide shorter ones.
//!
//! This crate is internal: use it through `unriddle`.

mod check;
mod draw;
mod explain;
mod formats;
mod generate;
mod orders;
mod play;
mod puzzle;
mod quiz;
mod read;
mod solve;

use std::str::FromStr;

pub use formats::Format;
pub use generate::{Border, Settings};
pub use puzzle::{Draft, Side, Skyscrapers};
use unriddle_core::{
    Cell, Enumerate, Error, Facts, Grid, Kind, NoOptions, OutOfBudget, Outcome, Parsed, Puzzle, Search,
    Visitor, facts,
};
pub use unriddle_csp::making::Symmetry;
use unriddle_csp::{Frame, solve_by_listing};
use unriddle_scene::Scene;
use unriddle_text::{Block, Parse};

impl Parse for Skyscrapers {
    type Format = Format;

    fn from_block(block: &Block, format: &Format, search: &mut Search<'_>) -> Result<Parsed<Self>, Error> {
        Ok(search.untraced(|search| formats::draft(block, format, search))?.validate()?.into())
    }
}

impl Puzzle for Skyscrapers {
    const KIND: Kind =
        Kind::new("skyscrapers", "Skyscrapers", "skyscrapers/.4..../....../.....3/....../....../...3..");
    type SolveOptions = NoOptions;
    type Solution = Grid;

    fn to_text(&self) -> String {
        formats::text(self)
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
        format!("Skyscrapers {0}×{0}", self.size())
    }

    fn rules(&self) -> String {
        format!(
            "Give each cell a building with a height from 1 to {}, so that every row and every column holds each height exactly once. A number outside the grid says how many buildings can be seen from there, where a taller one hides all the shorter ones behind it.",
            self.size()
        )
    }

    fn canonical(&self) -> Vec<u8> {
        let size = self.size();
        let mut bordered = Grid::blank(size + 2);
        self.givens()
            .cells()
            .for_each(|cell| bordered[Cell::new(cell.row + 1, cell.column + 1)] = self.givens()[cell]);
        self.clues().for_each(|(side, line, seen)| bordered[side.in_border(line, size)] = seen);
        Frame::all(size + 2).map(|frame| frame.read(&bordered).collect()).min().unwrap_or_default()
    }

    fn solution_facts(&self, solution: &Grid) -> Facts {
        facts([("solution", solution.rows().into())])
    }

    fn solution_line(&self, solution: &Grid) -> String {
        solution.line()
    }

    fn describe_cell(&self, solution: &Grid, cell: Cell) -> Option<String> {
        Some(solution[cell].to_string())
    }
}

impl Enumerate for Skyscrapers {
    fn each_solution(&self, search: &mut Search<'_>, visit: Visitor<'_, Grid>) -> Result<(), OutOfBudget> {
        if search.is_traced() {
            solve::model(self).each_solution(search, visit)
        } else {
            solve::each_solution(self, &[], search, visit)
        }
    }
}

impl FromStr for Skyscrapers {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        unriddle_text::parse(text)
    }
}
