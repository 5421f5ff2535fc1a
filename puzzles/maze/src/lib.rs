//! Mazes: a matrix of open cells and walls, to be crossed from an entry to an exit.
//!
//! This crate is internal: use it through `unriddle`. Mazes count rows and columns from 0, in text too.

mod check;
mod draw;
mod formats;
pub mod octile;
pub mod picture;
mod puzzle;
mod solve;

use std::str::FromStr;

pub use formats::Format;
use puzzle::named;
pub use puzzle::{Draft, Maze};
use serde_json::json;
pub use solve::{Method, SolveOptions};
use unriddle_core::scene::Scene;
use unriddle_core::text::{self, Block};
use unriddle_core::wording::counted;
use unriddle_core::{Cell, Error, Facts, Kind, Outcome, Parsed, Puzzle, Search, facts};

impl Puzzle for Maze {
    const KIND: Kind = Kind::new("maze", "Maze", "maze/S0001/01101/0001E/11000");
    type Format = Format;
    type SolveOptions = SolveOptions;
    /// The cells from the entry to the exit, both included.
    type Solution = Vec<Cell>;

    fn from_block(block: &Block, format: &Format, _: &mut Search<'_>) -> Result<Parsed<Self>, Error> {
        Ok(format.draft(block)?.validate()?.into())
    }

    fn to_text(&self) -> String {
        formats::text(self)
    }

    fn solve_with(&self, options: &SolveOptions, search: &mut Search<'_>) -> Outcome<Vec<Cell>> {
        Outcome::or_out_of_budget(solve::solve(self, options.method, search))
    }

    fn check(&self, path: &Vec<Cell>) -> Result<(), Error> {
        check::path(self, path)
    }

    fn draw(&self, path: Option<&Vec<Cell>>) -> Scene {
        draw::scene(self, path)
    }

    fn caption(&self) -> String {
        format!("Maze, {} by {}", counted(self.rows(), "row"), counted(self.columns(), "column"))
    }

    fn rules(&self) -> String {
        "Find a way from the entry, S, to the exit, E, without crossing a wall.".to_owned()
    }

    fn solution_facts(&self, path: &Vec<Cell>) -> Facts {
        facts([("path", json!(path)), ("length", json!(path.len().saturating_sub(1)))])
    }

    fn solution_line(&self, path: &Vec<Cell>) -> String {
        let mut line: String = path.iter().map(|cell| format!("{},{} ", cell.row, cell.column)).collect();
        line.pop();
        line
    }

    fn solution_prose(&self, path: &Vec<Cell>) -> Vec<String> {
        let heading = format!(
            "The path has {}. As (row, column), from 0:",
            counted(path.len().saturating_sub(1), "step")
        );
        let lines =
            path.chunks(10).map(|cells| cells.iter().copied().map(named).collect::<Vec<_>>().join(" "));
        std::iter::once(heading).chain(lines).collect()
    }

    /// A maze can be far larger than its answer, so answers do not repeat it.
    fn facts(&self) -> Facts {
        Facts::new()
    }
}

impl FromStr for Maze {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text::parse(text)
    }
}
