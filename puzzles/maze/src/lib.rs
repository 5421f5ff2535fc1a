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
mod outline;
mod picture;
mod pictured;
mod play;
mod printed;
mod puzzle;
mod quiz;
mod route;
mod scenarios;
mod solve;
mod standing;
mod wall_digit;
mod walls;

use std::str::FromStr;

pub use algorithm::Algorithm;
pub use amazeing::Config;
use draw::Extras;
pub use formats::Format;
pub use generate::{Carving, Ends, Settings, cuts, streamed};
pub use grade::Measures;
pub use grid::{Grid, Side};
pub use pictured::{advice_on_photo, corridor_width, from_photo, from_pixels, painted, stages_of_photo};
pub use play::{Pointing, Walk, walked};
pub use puzzle::{Draft, Maze};
pub use route::Route;
pub use scenarios::Scenario;
use serde_json::{Value, json};
pub use solve::{Method, SolveOptions};
use unriddle_core::reasoning::Judgement;
use unriddle_core::wording::counted;
use unriddle_core::{
    Code, Error, Facts, Kind, Message, Outcome, Parsed, Puzzle, Search, facts, message, option,
};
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

    fn solve_with(&self, options: &SolveOptions, search: &mut Search<'_>) -> Outcome<Route> {
        Outcome::or_out_of_budget(solve::solve(self, options.method, search))
    }

    fn check(&self, route: &Route) -> Result<(), Error> {
        check::route(self, route)
    }

    fn draw(&self, route: Option<&Route>) -> Scene {
        let route: Vec<_> = route.into_iter().flat_map(Route::cells).collect();
        match self.shows_arrows {
            true => printed::scene(self, &route),
            false => draw::scene(self, Extras { route, ..Extras::default() }),
        }
    }

    fn fits_a_terminal(&self) -> bool {
        let is_small = Scene::new(self.walls.rows(), self.walls.columns()).fits_a_terminal();
        is_small && self.walls.grid() == Grid::Square && self.tracing.is_none() && !self.shows_arrows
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
        if self.shows_arrows {
            return format!(
                "Find a way from the entry to {exit} without crossing a wall. Arrows mark them, or else the letters S and E."
            );
        }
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

    fn solution_prose(&self, route: &Route) -> Vec<Message> {
        let mut prose = Vec::from_iter(route.remark.as_ref().map(Message::from));
        let cost = (route.cost() > route.length() as f64).then(|| format!(", and costs {:.3}", route.cost()));
        let length = format!("The path has {}{}.", counted(route.length(), "step"), cost.unwrap_or_default());
        if self.tracing.is_some() {
            prose.push("There is a way through.".into());
        } else if route.length() > LONGEST_LISTED {
            prose.push(message!(
                length,
                message!(" ", option("lines"), " or ", option("json"), " lists them.").advisory()
            ));
        } else {
            prose.push(message!("{length} As (row, column), from 0:"));
            prose.extend(
                route.cells().map(named).collect::<Vec<_>>().chunks(10).map(|cells| cells.join(" ").into()),
            );
        }
        prose
    }

    /// A maze can be far larger than its answer, so answers do not repeat it.
    fn facts(&self) -> Facts {
        Facts::new()
    }
}

impl Maze {
    /// Fails if these options for solving make no sense for this maze.
    #[doc(hidden)]
    pub fn check_options(&self, options: &SolveOptions) -> Result<(), Error> {
        if self.lacks_ends && options.scenarios.is_none() {
            let advice = message!(
                "give ",
                option("from"),
                " and ",
                option("to"),
                message!(", or ", option("scenarios")).advisory()
            );
            return Err(Code::Missing.error("a map has no ends").with_advice(advice));
        }
        solve::vet(self, options)
    }

    /// A picture with all that can be reached from the entry, which shows why there is no solution.
    #[doc(hidden)]
    pub fn draw_reach(&self) -> Scene {
        draw::scene(self, Extras { shows_reach: true, ..Extras::default() })
    }

    /// Whether it was traced in a photo, and so has no cells that a person would know.
    #[doc(hidden)]
    pub fn is_from_a_photo(&self) -> bool {
        self.tracing.is_some()
    }
}

impl Format {
    /// Judges a student's A-Maze-ing file by itself, if the block is one. It need not be a legal maze.
    pub fn audit(&self, block: &Block, search: &mut Search<'_>) -> Result<Option<Judgement>, Error> {
        let Some(file) = self.student_file(block)? else { return Ok(None) };
        let config: Option<Config> = self.config.as_deref().map(str::parse).transpose()?;
        amazeing::audit(&file, config.as_ref(), search).map(Some)
    }
}

impl FromStr for Maze {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        unriddle_text::parse(text)
    }
}
