//! Mazes: matrices, and thin walls on square, hexagonal and circular grids.
//!
//! This crate is internal: use it through `unriddle`. Mazes count rows and columns from 0, in text too. A matrix is a
//! square grid whose walls are masked cells, so every algorithm asks only for neighbours and open sides.

mod algorithm;
mod amazeing;
mod attempt;
mod bits;
mod check;
mod draw;
mod explain;
mod formats;
mod generate;
mod grade;
mod grid;
mod octile;
mod picture;
mod pictured;
mod play;
mod puzzle;
mod quiz;
mod route;
mod scenarios;
mod solve;
mod wall_digit;
mod walls;

use std::str::FromStr;

pub use algorithm::Algorithm;
pub use amazeing::Config;
use draw::Extras;
pub use formats::Format;
pub use generate::{Ends, Settings};
pub use grade::Measures;
pub use grid::{Grid, Side};
pub use pictured::{from_photo, from_pixels, painted};
pub use puzzle::{Draft, Maze};
pub use route::Route;
use serde_json::{Value, json};
pub use solve::{Method, SolveOptions};
use unriddle_core::reasoning::{Judgement, Measure, Measured};
use unriddle_core::wording::counted;
use unriddle_core::{Budget, Error, Facts, Kind, Outcome, Parsed, Puzzle, Replies, Search, facts};
use unriddle_scene::Scene;
use unriddle_text::{Block, Parse};
pub use walls::Walls;
use walls::named;

/// A longer path is not listed for people.
const LONGEST_LISTED: usize = 2000;

impl Parse for Maze {
    type Format = Format;

    fn from_block(block: &Block, format: &Format, _: &mut Search<'_>) -> Result<Parsed<Self>, Error> {
        format.maze(block)
    }

    fn inspect(block: &Block, format: &Format, search: &mut Search<'_>) -> Result<Option<Judgement>, Error> {
        let Some(file) = format.student_file(block)? else { return Ok(None) };
        let config: Option<amazeing::Config> = format.config.as_deref().map(str::parse).transpose()?;
        amazeing::audit(&file, config.as_ref(), search).map(Some)
    }
}

impl Puzzle for Maze {
    const KIND: Kind = Kind::new("maze", "Maze", "maze/S0001/01101/0001E/11000");
    type SolveOptions = SolveOptions;
    type Solution = Route;

    fn to_text(&self) -> String {
        formats::text(self)
    }

    fn canonical(&self) -> Vec<u8> {
        formats::thinnest(self).to_text().into_bytes()
    }

    fn to_rows(&self) -> Vec<String> {
        formats::for_people(self).unwrap_or_else(|| self.to_text().split('/').map(str::to_owned).collect())
    }

    fn vet(&self, options: &SolveOptions) -> Result<(), Error> {
        if self.lacks_ends && options.scenarios.is_none() {
            return Err(Error::new("a map has no ends").with_advice("give --from and --to, or --scenarios"));
        }
        solve::vet(self, options)
    }

    fn solve_with(&self, options: &SolveOptions, search: &mut Search<'_>) -> Outcome<Route> {
        Outcome::or_out_of_budget(solve::solve(self, options.method, search))
    }

    fn answer_queries(
        &self,
        options: &SolveOptions,
        search: &mut Search<'_>,
        send: Replies<'_>,
    ) -> Option<Result<(), Error>> {
        Some(scenarios::answer(self, options.scenarios.as_ref()?, search, send))
    }

    fn check(&self, route: &Route) -> Result<(), Error> {
        check::route(self, route)
    }

    fn draw(&self, route: Option<&Route>) -> Scene {
        draw::scene(
            self,
            Extras { route: route.into_iter().flat_map(Route::cells).collect(), ..Extras::default() },
        )
    }

    fn fits_a_terminal(&self) -> bool {
        let is_small = Scene::new(self.walls.rows(), self.walls.columns()).fits_a_terminal();
        is_small && self.walls.grid() == Grid::Square && self.tracing.is_none()
    }

    fn draw_unsolvable(&self) -> Scene {
        draw::scene(self, Extras { shows_reach: true, ..Extras::default() })
    }

    fn caption(&self) -> String {
        let (rows, columns) = (counted(self.walls.rows(), "row"), counted(self.walls.columns(), "column"));
        match self.walls.grid() {
            _ if self.tracing.is_some() => "Maze, from a picture".to_owned(),
            Grid::Square => format!("Maze, {rows} by {columns}"),
            Grid::Hex => format!("Hexagonal maze, {rows} by {columns}"),
            Grid::Circle => format!("Circular maze, {}", counted(self.walls.rows(), "ring")),
        }
    }

    fn rules(&self) -> String {
        let exit = if self.exits().len() > 1 { "any exit" } else { "the exit" };
        format!("Find a way from the entry, S, to {exit}, E, without crossing a wall.")
    }

    fn solution_facts(&self, route: &Route) -> Facts {
        let path = Value::Array(route.cells().map(|cell| json!(cell)).collect());
        let mut all =
            facts([("path", path), ("length", route.length().into()), ("cost", route.cost().into())]);
        all.extend(route.remark.as_ref().map(|remark| ("remark".to_owned(), json!(remark))));
        all.extend(
            self.tracing.as_ref().map(|tracing| ("outline".to_owned(), pictured::outline(tracing, route))),
        );
        all
    }

    fn solution_line(&self, route: &Route) -> String {
        use std::fmt::Write;
        let mut line = String::new();
        route
            .cells()
            .for_each(|cell| write!(line, "{},{} ", cell.row, cell.column).expect("a string takes anything"));
        line.pop();
        line
    }

    fn solution_prose(&self, route: &Route) -> Vec<String> {
        let mut prose = Vec::from_iter(route.remark.clone());
        let cost = (route.cost() > route.length() as f64).then(|| format!(", and costs {:.3}", route.cost()));
        let length = format!("The path has {}{}.", counted(route.length(), "step"), cost.unwrap_or_default());
        if self.tracing.is_some() {
            prose.push("There is a way through.".to_owned());
        } else if route.length() > LONGEST_LISTED {
            prose.push(format!("{length} --lines or --json lists them."));
        } else {
            prose.push(format!("{length} As (row, column), from 0:"));
            prose
                .extend(route.cells().map(named).collect::<Vec<_>>().chunks(10).map(|cells| cells.join(" ")));
        }
        prose
    }

    /// A maze can be far larger than its answer, so answers do not repeat it.
    fn facts(&self) -> Facts {
        Facts::new()
    }
}

impl Maze {
    /// Its grade, its solution's length, its dead ends, decisions and loops. Fails if it has no solution.
    pub fn measures(&self) -> Result<Measures, Error> {
        grade::measures(self, &mut Search::new(&Budget::unlimited()))
    }
}

impl Measure for Maze {
    fn measure(&self, search: &mut Search<'_>) -> Result<Measured, Error> {
        if self.tracing.is_some() {
            return Err(Error::new("a maze in a photo has no cells to count, so it has no grade"));
        }
        let measures @ Measures { rating, length, dead_ends, decisions, loops, .. } =
            grade::measures(self, search)?;
        let Value::Object(facts) = json!(measures) else { unreachable!("a struct is an object") };
        let route = format!(
            "The shortest path has {} and {}.",
            counted(length, "step"),
            counted(decisions, "decision")
        );
        let whole =
            format!("The maze has {} and {}.", counted(dead_ends, "dead end"), counted(loops, "loop"));
        Ok(Measured { rating, facts, prose: vec![route, whole] })
    }
}

impl FromStr for Maze {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        unriddle_text::parse(text)
    }
}
