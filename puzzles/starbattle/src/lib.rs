//! Star Battle, to 26×26: each row, column and region holds the same number of stars, and no two stars touch.
//!
//! This crate is internal: use it through `unriddle`. Queens is Star Battle with one star.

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
pub use generate::{Settings, Symmetry};
pub use puzzle::{Draft, StarBattle};
use unriddle_core::wording::counted;
use unriddle_core::{
    Cell, Enumerate, Error, Facts, Grid, Kind, NoOptions, OutOfBudget, Outcome, Parsed, Puzzle, Search,
    Visitor, facts,
};
use unriddle_csp::{Frame, solve_by_listing};
use unriddle_scene::Scene;
use unriddle_text::{Block, Parse};

impl Parse for StarBattle {
    type Format = Format;

    fn from_block(block: &Block, format: &Format, search: &mut Search<'_>) -> Result<Parsed<Self>, Error> {
        let mut parsed: Parsed<Self> = match format.regions_and_stars(block)? {
            (regions, Some(stars)) => Draft::new(regions, stars).validate()?.into(),
            (regions, None) => search.untraced(|search| solve::with_fitting_stars(&regions, search))?,
        };
        parsed.progress = formats::progress(block)?;
        parsed.facts.extend(
            parsed.progress.iter().map(|marks| ("entries".to_owned(), formats::attempt_rows(marks).into())),
        );
        Ok(parsed)
    }
}

impl Puzzle for StarBattle {
    const KIND: Kind = Kind::new("starbattle", "Star Battle", "starbattle 1/AABB/CCBB/CCBD/CCDD");
    type SolveOptions = NoOptions;
    /// 1 is a star, and 0 an empty cell.
    type Solution = Grid;

    fn to_text(&self) -> String {
        format!("starbattle {}/{}", self.stars(), self.regions().rows_with(char::from).join("/"))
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
        format!("Star Battle {0}×{0}, {1}", self.size(), counted(self.stars(), "star"))
    }

    fn rules(&self) -> String {
        format!(
            "Place stars so that every row, every column and every outlined region holds exactly {}. No two stars may touch, not even at a corner.",
            counted(self.stars(), "star")
        )
    }

    fn canonical(&self) -> Vec<u8> {
        let readings = Frame::all(self.size()).map(|frame| frame.relabelled(self.regions()).0);
        readings.min().into_iter().flatten().chain([self.stars() as u8]).collect()
    }

    fn solution_facts(&self, solution: &Grid) -> Facts {
        facts([("solution", formats::solution_rows(solution).into())])
    }

    fn solution_line(&self, solution: &Grid) -> String {
        formats::solution_rows(solution).concat()
    }

    fn describe_cell(&self, solution: &Grid, cell: Cell) -> Option<String> {
        Some(if solution[cell] == 1 { "a star" } else { "empty" }.to_owned())
    }
}

impl Enumerate for StarBattle {
    fn each_solution(&self, search: &mut Search<'_>, visit: Visitor<'_, Grid>) -> Result<(), OutOfBudget> {
        if search.is_traced() {
            solve::model(self).each_solution(search, visit)
        } else {
            solve::each_solution(self, &[], search, visit)
        }
    }
}

impl FromStr for StarBattle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        unriddle_text::parse(text)
    }
}
