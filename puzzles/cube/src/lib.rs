//! Rubik's cube.
//!
//! This crate is internal: use it through `unriddle`. A cube is 54 coloured stickers. Faces are named by where
//! they are, not by their colours, so a cube may have any colour scheme and be held any way.

mod draw;
mod editor;
mod explain;
mod formats;
mod generate;
mod geometry;
mod illustrate;
mod link;
mod misreading;
mod moves;
mod notation;
mod pieces;
mod play;
mod puzzle;
mod quiz;
mod robot;
pub mod scan;
mod scanned;
mod scramble;
mod search;
mod sentences;
mod solution;
mod solve;
mod validate;

use std::str::FromStr;

pub use formats::{Format, Order};
pub use generate::Settings;
pub use geometry::Face;
pub use moves::{Move, Moves};
pub use puzzle::{Colour, Cube};
pub use robot::{Minimise, Plan, Robot};
pub use scanned::from_photos;
pub use solution::{Instruction, Solution, Stage};
pub use solve::{Method, SolveOptions};
use unriddle_core::{Code, Error, Facts, Illustration, Kind, Message, Outcome, Parsed, Puzzle, Search};
use unriddle_scene::Scene;
use unriddle_text::{Block, Parse};
pub use validate::Draft;

impl Parse for Cube {
    type Format = Format;

    fn from_block(block: &Block, format: &Format, _: &mut Search<'_>) -> Result<Parsed<Self>, Error> {
        format.cube(block)
    }
}

impl Puzzle for Cube {
    const KIND: Kind = Kind::new("cube", "Rubik's cube", "cube/R U2 F' L D B2");
    type SolveOptions = SolveOptions;
    type Solution = Solution;

    fn to_text(&self) -> String {
        format!("cube/{}", self.facelets())
    }

    fn to_line(&self) -> String {
        self.facelets()
    }

    fn solve_with(&self, options: &SolveOptions, search: &mut Search<'_>) -> Outcome<Solution> {
        Outcome::or_out_of_budget(solve::solve(self, options, search))
    }

    fn check(&self, solution: &Solution) -> Result<(), Error> {
        if self.turned(&solution.moves()).facelets()
            == solution.pattern.clone().unwrap_or_else(Self::solved).facelets()
        {
            Ok(())
        } else {
            Err(Code::Mistake.error("the moves leave the cube unsolved"))
        }
    }

    /// A solved cube would say nothing, so the picture is always of the cube to start from.
    fn draw(&self, _: Option<&Solution>) -> Scene {
        draw::net(self, &[])
    }

    fn caption(&self) -> String {
        format!("Rubik's cube, {} on top and {} in front", self.centre(Face::U), self.centre(Face::F))
    }

    fn rules(&self) -> String {
        "Turn the faces of the cube until each face shows one colour.".to_owned()
    }

    fn solution_facts(&self, solution: &Solution) -> Facts {
        solution.facts(self)
    }

    fn solution_line(&self, solution: &Solution) -> String {
        solution.line()
    }

    fn shortfall(&self, solution: &Solution) -> Option<String> {
        solution.shortfall()
    }

    fn solution_prose(&self, solution: &Solution) -> Vec<Message> {
        solution.prose(self).into_iter().map(Message::from).collect()
    }

    fn solution_illustrations(&self, solution: &Solution) -> Vec<Illustration> {
        solution.illustrations(self)
    }
}

impl FromStr for Cube {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        unriddle_text::parse(text)
    }
}
