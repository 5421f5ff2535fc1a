//! New Skyscrapers puzzles.

use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::reasoning::Grade;
use unriddle_core::{Error, Generate, Grid, Parsed, Random, Search};
use unriddle_csp::making::{ClueCount, ClueOptions, LatinRecipe, Symmetry, Target, latin_offers};
use unriddle_grid::{Clue, Side};

use crate::Skyscrapers;
use crate::genre::GENRE;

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
#[schemars(extend("offers" = latin_offers(&GENRE, is_rare)))]
#[non_exhaustive]
pub struct Settings {
    /// The number of rows, from 4 to 9 (default: 6)
    #[schemars(extend("form" = {"rank": 1, "pattern": "{}×{}", "usual": "6"}))]
    pub size: Option<usize>,
    /// How hard it is (default: any)
    #[schemars(extend("form" = {"rank": 2, "unset": "Any", "usual": "medium"}))]
    pub grade: Option<Grade>,
    /// Its rating, or a range such as 3-4.2 or 7-
    pub rating: Option<String>,
    /// A technique that it must need, by the name that grade gives
    pub technique: Option<String>,
    /// Which clues stand around the grid (default: sparse, or full for easy puzzles)
    pub border: Option<Border>,
    /// What leaves the pattern of clues and givens unchanged (default: none)
    pub symmetry: Option<Symmetry>,
    /// The number of clues and givens together, or a range such as 12-16
    pub clues: Option<String>,
    /// Leave no given that the puzzle could do without, and in a sparse border no such clue
    pub minimal: bool,
}

/// An extreme one may take many seconds in any size.
fn is_rare(_size: usize, grade: Grade) -> bool {
    grade == Grade::Extreme
}

impl Generate for Skyscrapers {
    type Settings = Settings;

    const VERSION: u32 = 2;

    fn generate_with(
        settings: &Settings,
        random: &mut Random,
        search: &mut Search<'_>,
    ) -> Result<Parsed<Self>, Error> {
        let target =
            Target::new::<Self>(settings.grade, settings.rating.as_deref(), settings.technique.as_deref())?
                .steep_from(60);
        let is_gentle =
            target.highest.grade() == Grade::Easy && !settings.minimal && settings.clues.is_none();
        let is_border_full = settings.border.map_or(is_gentle, |border| border == Border::Full);
        let symmetry = settings.symmetry.unwrap_or(Symmetry::None);
        let clues = ClueOptions {
            symmetry,
            count: ClueCount::parse(settings.clues.as_deref())?,
            are_minimal: settings.minimal,
        };
        let size = settings.size.unwrap_or(6);
        let recipe =
            LatinRecipe { genre: &GENRE, size, all_clues, keeps_clues: is_border_full, puzzle: Self };
        recipe.make((&target, clues), random, search)
    }
}

fn all_clues(solution: &Grid) -> Vec<Clue> {
    let look = |(tallest, seen): (u8, u8), height| (tallest.max(height), seen + u8::from(height > tallest));
    let clue = |(side, line): (Side, usize)| {
        let heights = side.cells(line, solution.size()).map(|cell| solution[cell]);
        Clue::Margin(side, line, heights.fold((0, 0), look).1)
    };
    Side::places(solution.size()).map(clue).collect()
}
