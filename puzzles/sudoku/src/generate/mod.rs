//! New Sudokus.

mod cages;
mod filled;
mod givens;
mod house_givens;
mod killer;
mod regions;
mod singles;
mod variant;

use givens::Givens;
use schemars::JsonSchema;
use serde::Deserialize;
use singles::LARGEST_SIZE;
use unriddle_core::reasoning::Grade;
use unriddle_core::{Code, Error, Generate, Parsed, Random, Search, message, option};
use unriddle_csp::making::{ClueOptions, Offer, Symmetry, Target, Test, dig};

use crate::{Boxes, Sudoku};

/// Above this size, a puzzle with no clue to spare may be beyond any person, and slow to grade.
const LARGEST_SEARCHED: usize = 9;

/// What Sudoku is made.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("offers" = offers()))]
#[non_exhaustive]
pub struct Settings {
    /// The number of rows: 4, 6, 8, 9, 10, 12, 14, 15 or 16, and for a jigsaw any from 4 to 12 (default: 9)
    #[schemars(extend("form" = {"rank": 1, "pattern": "{}×{}", "usual": "9"}))]
    pub size: Option<usize>,
    /// How hard it is (default: any)
    #[schemars(extend("form" = {"rank": 2, "unset": "Any", "usual": "medium"}))]
    pub grade: Option<Grade>,
    /// Its rating, or a range such as 3-4.2 or 7-
    pub rating: Option<String>,
    /// A technique that it must need, by the name that grade gives
    pub technique: Option<String>,
    /// What leaves the pattern of givens unchanged (default: half-turn, or none if it is minimal or has a set number of clues)
    pub symmetry: Option<Symmetry>,
    /// The exact number of givens
    pub clues: Option<usize>,
    /// Leave no given that the puzzle could do without
    pub minimal: bool,
    /// Further rules, with commas between: killer, jigsaw, diagonal or windoku
    pub rules: Option<String>,
}

impl Settings {
    fn target(&self, size: usize) -> Result<Target, Error> {
        let target = Target::new::<Sudoku>(self.grade, self.rating.as_deref(), self.technique.as_deref())?;
        Ok(target.steep_from(if size < 9 { 70 } else { 86 }))
    }

    fn clue_options(&self) -> ClueOptions {
        let is_free = self.minimal || self.clues.is_some();
        let symmetry = self.symmetry.unwrap_or(if is_free { Symmetry::None } else { Symmetry::HalfTurn });
        ClueOptions { symmetry, count: self.clues, are_minimal: self.minimal }
    }
}

fn boxes(size: usize) -> Option<Boxes> {
    Boxes::usual(size).filter(|_| size <= LARGEST_SIZE)
}

fn hardest(size: usize) -> Grade {
    if size == 4 { Grade::Easy } else { Grade::Extreme }
}

fn offers() -> Vec<Offer> {
    let offer = |size| Offer::new(size, |grade| grade <= hardest(size)).at_most((size == 4).then_some(8));
    let plain = (4..=LARGEST_SIZE).filter(|&size| boxes(size).is_some()).map(offer);
    plain.map(|offer| offer.with("rules", &"")).chain(variant::offers()).collect()
}

impl Generate for Sudoku {
    type Settings = Settings;

    fn generate_with(
        settings: &Settings,
        random: &mut Random,
        search: &mut Search<'_>,
    ) -> Result<Parsed<Self>, Error> {
        let rules = variant::rules_of(settings)?;
        if !rules.is_empty() {
            return variant::generate(settings, &rules, random, search);
        }
        let size = settings.size.unwrap_or(9);
        let boxes = boxes(size).ok_or_else(|| {
            Code::BadOption.error(message!(
                option("size"),
                " is {size}, and a new Sudoku has 4, 6, 8, 9, 10, 12, 14, 15 or 16 rows"
            ))
        })?;
        let noun = format!("{size}×{size} Sudoku");
        let (target, clues) = (settings.target(size)?, settings.clue_options());
        target.keep_to(hardest(size), &noun)?;
        let fewest = fewest_givens(size);
        if let Some(count) = settings.clues.filter(|&count| count < fewest) {
            return Err(too_few(count, fewest, &noun));
        }
        let is_searched = size <= LARGEST_SEARCHED && target.highest.grade() > Grade::Medium;
        let test = if is_searched { Test::Unique } else { Test::Solved(target.highest) };
        let ticks = target.patience((1_000 * (size as u64).pow(4)).min(4_000_000));
        dig((Givens::new(boxes), &noun), (&target, clues), (test, ticks), random, search)
    }
}

fn too_few(count: usize, fewest: usize, noun: &str) -> Error {
    Code::Infeasible.error(message!(
        option("clues"),
        " is {count}, but no {noun} with fewer than {fewest} has just one solution"
    ))
}

/// The least that has been proved necessary. With two values never given, they could swap.
pub(crate) fn fewest_givens(size: usize) -> usize {
    match size {
        4 => 4,
        6 => 8,
        8 => 14,
        9 => 17,
        _ => size - 1,
    }
}

#[cfg(test)]
mod tests;
