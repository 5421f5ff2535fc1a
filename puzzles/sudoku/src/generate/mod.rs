//! New Sudokus.

mod cages;
mod filled;
mod givens;
mod graded;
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
use unriddle_csp::making::{ClueCount, ClueOptions, Offer, Symmetry, Target, Test, dig};

use crate::rule::Rule;
use crate::{Boxes, Sudoku};

/// Above this size, a puzzle with no clue to spare may be beyond any person, and slow to grade.
const LARGEST_SEARCHED: usize = 9;

/// The ranges that a form offers for a 9×9, each with its label.
const OFFERED_GIVENS: [(&str, &str); 3] = [("24-30", "24–30"), ("31-35", "31–35"), ("36-45", "36–45")];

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
    /// What leaves the pattern of givens unchanged (default: half-turn, or none if it is minimal or has an exact number of clues)
    pub symmetry: Option<Symmetry>,
    /// The number of givens, or a range such as 36-45 (default: what suits the grade)
    #[schemars(extend("form" = {"rank": 3, "label": "Givens", "unset": "Usual", "presets": OFFERED_GIVENS}))]
    pub clues: Option<String>,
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

    /// The grade, if nothing else says how hard the puzzle is.
    fn bare_grade(&self, size: usize) -> Option<Grade> {
        let only = Some(hardest(size)).filter(|&grade| grade == Grade::Easy);
        self.grade.or(only).filter(|_| self.rating.is_none() && self.technique.is_none())
    }

    fn clue_options(&self, size: usize, rules: &[Rule]) -> Result<ClueOptions, Error> {
        let count = ClueCount::parse(self.clues.as_deref())?;
        let is_free = self.minimal || count.is_some_and(|count| !count.is_range());
        let symmetry = self.symmetry.unwrap_or(if is_free { Symmetry::None } else { Symmetry::HalfTurn });
        let grade = self.bare_grade(size).filter(|_| !self.minimal && !rules.contains(&Rule::Killer));
        let count = count.or_else(|| graded::usual_givens(grade?, size, rules, symmetry));
        Ok(ClueOptions { symmetry, count, are_minimal: self.minimal })
    }
}

fn boxes(size: usize) -> Option<Boxes> {
    Boxes::usual(size).filter(|_| size <= LARGEST_SIZE)
}

fn hardest(size: usize) -> Grade {
    if size == 4 { Grade::Easy } else { Grade::Extreme }
}

fn offers() -> Vec<Offer> {
    let offer = |size| Offer::new(size, |grade| grade <= hardest(size)).at_most((size == 4).then_some(80));
    let plain = (4..=LARGEST_SIZE).filter(|&size| boxes(size).is_some()).map(offer);
    let ranges = Vec::from_iter([""].into_iter().chain(OFFERED_GIVENS.map(|(range, _)| range)));
    let counted = Offer::new(9, |grade| grade <= Grade::Hard).with_any("clues", &ranges);
    plain.chain([counted]).map(|offer| offer.with("rules", &"")).chain(variant::offers()).collect()
}

impl Generate for Sudoku {
    type Settings = Settings;

    const VERSION: u32 = 2;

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
        let (target, clues) = (settings.target(size)?, settings.clue_options(size, &[])?);
        target.keep_to(hardest(size), &noun)?;
        let fewest = fewest_givens(size);
        if let Some(count) = clues.count.filter(|count| count.most < fewest) {
            return Err(too_few(count, fewest, &noun));
        }
        let is_searched = size <= LARGEST_SEARCHED && target.highest.grade() > Grade::Medium;
        let ticks = target.patience((1_000 * (size as u64).pow(4)).min(4_000_000));
        let order = (settings.bare_grade(size), size, &[][..]);
        graded::spread(order, (&target, clues), random, search, |target, fewer, random, search| {
            let test = if is_searched { Test::Unique } else { Test::Solved(target.highest) };
            dig((Givens::new(boxes), &noun), (target, clues), (test, fewer.unwrap_or(ticks)), random, search)
        })
    }
}

fn too_few(count: ClueCount, fewest: usize, noun: &str) -> Error {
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
