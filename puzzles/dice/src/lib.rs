//! Letter dice: give each place in a word a die of its own, turned to show the letter.
//!
//! This crate is internal: use it through `unriddle`. Letters are Unicode graphemes, matched without regard to
//! case but with regard to accents. A face of several letters, such as Qu, fills that many places.

mod check;
mod count;
mod draw;
mod explain;
mod formats;
mod generate;
mod letters;
mod puzzle;
mod quiz;
mod real_sets;
mod set;
mod solve;
#[cfg(test)]
mod tests;
mod typed;
mod words;

use std::str::FromStr;

pub use formats::Format;
pub use generate::Settings;
pub use puzzle::{Choice, Dice, Draft};
use serde_json::json;
pub use solve::{Distinct, Method, SolveOptions};
use unriddle_core::{
    Count, Enumerate, Error, Facts, Kind, Message, OutOfBudget, Outcome, Parsed, Puzzle, Search, Visitor,
    facts,
};
use unriddle_scene::Scene;
use unriddle_text::{Block, Parse};
pub use words::{Speller, WordOptions};

impl Parse for Dice {
    type Format = Format;

    fn from_block(block: &Block, format: &Format, _: &mut Search<'_>) -> Result<Parsed<Self>, Error> {
        Ok(formats::draft(block, format)?.validate()?.into())
    }
}

impl Puzzle for Dice {
    const KIND: Kind = Kind::new("dice", "Letter dice", "dice CAT/ATOMIC/THORNS/PLANET");
    type SolveOptions = SolveOptions;
    /// A die and its face for each part of the word, in order.
    type Solution = Vec<Choice>;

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
        draw::scene(self, &placement.map(|placement| self.laid_out(placement)).unwrap_or_default())
    }

    fn caption(&self) -> String {
        format!("Letter dice: {} from {}", self.word(), puzzle::counted_dice(self.dice().len()))
    }

    fn rules(&self) -> String {
        self.rules_in_words()
    }

    fn canonical(&self) -> Vec<u8> {
        self.canonical_text().into_bytes()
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

    fn solution_prose(&self, placement: &Vec<Choice>) -> Vec<Message> {
        let sentence = |placed: puzzle::Placed| {
            let (Choice { die, face }, shown) = (placed.choice, self.describe_face(placed));
            format!("Position {}: die {}, face {} ({shown})", placed.position + 1, die + 1, face + 1).into()
        };
        self.laid_out(placement).into_iter().map(sentence).collect()
    }
}

impl Enumerate for Dice {
    const LISTED_AS_PICTURES: bool = false;

    fn each_solution(
        &self,
        search: &mut Search<'_>,
        visit: Visitor<'_, Vec<Choice>>,
    ) -> Result<(), OutOfBudget> {
        self.each_solution_with(&SolveOptions::default(), search, visit)
    }

    fn each_solution_with(
        &self,
        options: &SolveOptions,
        search: &mut Search<'_>,
        visit: Visitor<'_, Vec<Choice>>,
    ) -> Result<(), OutOfBudget> {
        solve::each_solution(self, options, search, visit)
    }

    fn count_with(&self, limit: Option<u64>, search: &mut Search<'_>) -> Result<Count, Error> {
        Ok(Count::limited(count::solutions(self, limit, search)?, limit))
    }
}

impl FromStr for Dice {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        unriddle_text::parse(text)
    }
}
