//! New Skyscrapers puzzles.

mod deduce;
mod givens;

use givens::Givens;
use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::reasoning::Grade;
use unriddle_core::{Code, Error, Generate, Parsed, Random, Search, message, option};
use unriddle_csp::making::{ClueOptions, Symmetry, Target, Test, dig};

use crate::Skyscrapers;
use crate::puzzle::LARGEST_SIZE;

const SMALLEST_SIZE: usize = 4;
/// Above this size, a puzzle with no clue to spare is slow to make and to grade.
const LARGEST_SEARCHED: usize = 7;

/// Which clues stand around the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Border {
    /// All of them
    Full,
    /// Few more than it takes
    Sparse,
}

/// What Skyscrapers puzzle is made.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// The number of rows, from 4 to 9 (default: 6)
    #[schemars(extend("form" = {"rank": 2}))]
    pub size: Option<usize>,
    /// How hard it is (default: any)
    #[schemars(extend("form" = {"rank": 1, "unset": "Any"}))]
    pub grade: Option<Grade>,
    /// Its rating, or a range such as 3-4.2 or 7-
    pub rating: Option<String>,
    /// A technique that it must need, by the name that grade gives
    pub technique: Option<String>,
    /// Which clues stand around the grid (default: sparse, or full for easy puzzles)
    pub border: Option<Border>,
    /// What leaves the pattern of clues and givens unchanged (default: none)
    pub symmetry: Option<Symmetry>,
    /// The exact number of clues and givens together
    pub clues: Option<usize>,
    /// Leave no given that the puzzle could do without, and in a sparse border no such clue
    pub minimal: bool,
}

impl Generate for Skyscrapers {
    type Settings = Settings;

    fn generate_with(
        settings: &Settings,
        random: &mut Random,
        search: &mut Search<'_>,
    ) -> Result<Parsed<Self>, Error> {
        let size = settings.size.unwrap_or(6);
        if !(SMALLEST_SIZE..=LARGEST_SIZE).contains(&size) {
            return Err(Code::BadOption.error(message!(
                option("size"),
                " is {size}, and a new Skyscrapers puzzle has from {SMALLEST_SIZE} to {LARGEST_SIZE} rows"
            )));
        }
        let noun = format!("{size}×{size} Skyscrapers puzzle");
        let target =
            Target::new::<Self>(settings.grade, settings.rating.as_deref(), settings.technique.as_deref())?
                .steep_from(60);
        if size <= 5 {
            target.keep_to(Grade::Expert, &noun)?;
        }
        let is_gentle =
            target.highest.grade() == Grade::Easy && !settings.minimal && settings.clues.is_none();
        let is_border_full = settings.border.map_or(is_gentle, |border| border == Border::Full);
        let symmetry = settings.symmetry.unwrap_or(Symmetry::None);
        let clues = ClueOptions { symmetry, count: settings.clues, are_minimal: settings.minimal };
        let is_searched = target.is_steep() && size <= LARGEST_SEARCHED;
        let test = if is_searched { Test::Unique } else { Test::Solved(target.highest) };
        let ticks = target.patience(150_000 * (size as u64).pow(2));
        dig((Givens::new(size, is_border_full), &noun), (&target, clues), (test, ticks), random, search)
    }
}
