//! Letter dice: give each place in a word a die of its own, turned to show the letter.
//!
//! This crate is internal: use it through `unriddle`. Letters are Unicode graphemes, matched without regard to
//! case but with regard to accents. A face of several letters, such as Qu, fills that many places.

mod check;
mod draw;
mod formats;
mod generate;
mod puzzle;
mod solve;

use std::str::FromStr;

pub use formats::Format;
pub use generate::Settings;
pub use puzzle::{Choice, Dice, Draft};
use serde_json::json;
pub use solve::{Method, SolveOptions};
use unriddle_core::scene::Scene;
use unriddle_core::text::{self, Block};
use unriddle_core::{
    Count, Enumerate, Error, Facts, Kind, OutOfBudget, Outcome, Parsed, Puzzle, Search, Visitor, facts,
};

impl Puzzle for Dice {
    const KIND: Kind = Kind::new("dice", "Letter dice", "dice fed/abcdef/ddeeff/aabbcd");
    type Format = Format;
    type SolveOptions = SolveOptions;
    /// A die and its face for each part of the word, in order.
    type Solution = Vec<Choice>;

    fn from_block(block: &Block, _: &Format, _: &mut Search<'_>) -> Result<Parsed<Self>, Error> {
        Ok(formats::draft(block)?.validate()?.into())
    }

    fn to_text(&self) -> String {
        formats::text(self)
    }

    fn solve_with(&self, options: &SolveOptions, search: &mut Search<'_>) -> Outcome<Vec<Choice>> {
        Outcome::or_out_of_budget(solve::solve(self, options.method, search))
    }

    fn check(&self, placement: &Vec<Choice>) -> Result<(), Error> {
        check::placement(self, placement)
    }

    fn draw(&self, placement: Option<&Vec<Choice>>) -> Scene {
        draw::scene(self, placement.map(Vec::as_slice))
    }

    fn caption(&self) -> String {
        format!("Letter dice: {} from {}", self.word(), puzzle::counted_dice(self.dice().len()))
    }

    fn rules(&self) -> String {
        "Spell the word with the dice. Each die may be used once, turned to show any one of its faces."
            .to_owned()
    }

    fn solution_facts(&self, placement: &Vec<Choice>) -> Facts {
        facts([("placement", json!(placement))])
    }

    fn solution_line(&self, placement: &Vec<Choice>) -> String {
        placement
            .iter()
            .map(|Choice { die, face }| format!("{}:{}", die + 1, face + 1))
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn solution_prose(&self, placement: &Vec<Choice>) -> Vec<String> {
        let sentence = |(position, &Choice { die, face }): (usize, &Choice)| {
            format!("Position {position}: die {}, face {} ({})", die + 1, face + 1, self.dice()[die][face])
        };
        (1..).zip(placement).map(sentence).collect()
    }
}

impl Enumerate for Dice {
    const LISTED_AS_PICTURES: bool = false;

    fn each_solution(
        &self,
        search: &mut Search<'_>,
        visit: Visitor<'_, Vec<Choice>>,
    ) -> Result<(), OutOfBudget> {
        solve::each_solution(self, search, visit)
    }

    fn count_with(&self, limit: Option<u64>, search: &mut Search<'_>) -> Result<Count, Error> {
        Ok(Count::limited(solve::count(self, search)?, limit))
    }
}

impl FromStr for Dice {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        text::parse(text)
    }
}
