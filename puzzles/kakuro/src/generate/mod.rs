//! Making a Kakuro to order: a pattern of blocks, numbers that its sums give away, and then changes that make it harder.

mod deduce;
pub mod draft;
pub mod pattern;

use draft::Draft;
use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::reasoning::Grade;
use unriddle_core::{Code, Error, Extent, Generate, OutOfBudget, Parsed, Puzzle, Random, Search};
use unriddle_csp::making::{Fit, Made, Offer, Target, persist};
use unriddle_csp::probing::WHAT_IF;

use crate::Kakuro;
use crate::genre::GENRE;
use crate::runs::LONGEST;

const USUAL_SIZE: usize = 10;
const SMALLEST: usize = 4;
/// A narrower grid has no room for a block that ends a run without cutting the grid in two.
const NARROWEST_LONG_GRID: usize = 6;
/// The work after which an order is refused, for any grid and for each of its cells.
const TICKS: [u64; 2] = [20_000_000, 10_000];
/// So many changes with no progress end the hardening of one grid.
const IDLE_CHANGES: usize = 2000;
/// After so many changes that are kept, a grid is graded again, even if no more is left open.
const CHANGES_BETWEEN_GRADES: usize = 8;

/// What Kakuro is made.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("offers" = offers()))]
#[non_exhaustive]
pub struct Settings {
    /// The number of rows, or WIDTHxHEIGHT, from 4 to 50 with the first row and column of blocks (default: 10)
    #[schemars(extend("form" = {"rank": 1, "pattern": "{}×{}", "usual": "8"}))]
    pub size: Option<String>,
    /// How hard it is (default: any)
    #[schemars(extend("form" = {"rank": 2, "unset": "Any", "usual": "medium"}))]
    pub grade: Option<Grade>,
    /// Its rating, or a range such as 3-4.2 or 7-
    pub rating: Option<String>,
    /// A technique that it must need, by the name that grade gives
    pub technique: Option<String>,
}

fn hardest_grade(extent: Extent) -> Grade {
    match extent.area() {
        ..25 => Grade::Hard,
        25..36 => Grade::Expert,
        _ => Grade::Extreme,
    }
}

/// An extreme puzzle may take many seconds.
fn offers() -> Vec<Offer> {
    [6, 7, 8, 9, 10, 12, 14, 16].map(|size: usize| Offer::new(size, |grade| grade <= Grade::Expert)).into()
}

impl Generate for Kakuro {
    type Settings = Settings;

    fn generate_with(
        settings: &Settings,
        random: &mut Random,
        search: &mut Search<'_>,
    ) -> Result<Parsed<Self>, Error> {
        let Settings { size, grade, rating, technique } = settings;
        let target = Target::new::<Self>(*grade, rating.as_deref(), technique.as_deref())?;
        let (extent, noun) =
            GENRE.new_oblong(size.as_deref(), USUAL_SIZE, SMALLEST..=*GENRE.boards.sizes.end())?;
        let Extent { rows, columns } = extent;
        if rows.min(columns) < NARROWEST_LONG_GRID && rows.max(columns) > LONGEST + 1 {
            let message = format!("no {noun} can be made: it is too narrow for runs so long");
            let advice = format!("give it at least {NARROWEST_LONG_GRID} rows and columns");
            return Err(Code::Infeasible.error(message).with_advice(advice));
        }
        target.keep_to(hardest_grade(extent), &noun)?;
        let random = &mut target.stream(&[rows, columns], random);
        let ticks = TICKS[0] + TICKS[1] * extent.area() as u64;
        persist(
            ticks,
            || target.describe(&noun, []),
            search,
            |search| attempt(extent, &target, random, search),
        )
    }
}

fn attempt(
    extent: Extent,
    target: &Target,
    random: &mut Random,
    search: &mut Search<'_>,
) -> Result<Option<Made<Kakuro>>, OutOfBudget> {
    let Some(pattern) = pattern::random(extent, random, search)? else { return Ok(None) };
    let mut draft = Draft::new(&pattern, random);
    if !draft.repair(target.highest, random, search)? {
        return Ok(None);
    }
    if target.lowest >= WHAT_IF.rating {
        return harden(draft, target, random, search);
    }
    let puzzle = Kakuro::from_legal_board(draft.board());
    match target.fit(&puzzle, search)? {
        Fit::Right(difficulty) => Ok(Some((puzzle, difficulty))),
        Fit::TooEasy => harden(draft, target, random, search),
        Fit::TooHard => Ok(None),
    }
}

/// Keeps the changes after which there is still one solution, and the steps that are too easy leave no less open.
fn harden(
    mut draft: Draft,
    target: &Target,
    random: &mut Random,
    search: &mut Search<'_>,
) -> Result<Option<Made<Kakuro>>, OutOfBudget> {
    let (mut open, mut graded, mut ungraded, mut idle) = (0, 0, 0, 0);
    while idle < IDLE_CHANGES {
        idle += 1;
        let change = draft.change(*random.pick(&draft.white), random);
        if change.is_empty() {
            continue;
        }
        let (left, puzzle) =
            (draft.open_cells(target.too_easy(), search)?.len(), Kakuro::from_legal_board(draft.board()));
        if left < open || (left > 0 && !puzzle.solve_with(&Default::default(), search).is_unique()) {
            draft.undo(change);
            continue;
        }
        ungraded += 1;
        if left > 0 && (left > graded + graded / 4 || ungraded >= CHANGES_BETWEEN_GRADES) {
            match target.fit(&puzzle, search)? {
                Fit::Right(difficulty) => return Ok(Some((puzzle, difficulty))),
                Fit::TooEasy => (graded, ungraded) = (left, 0),
                Fit::TooHard => {
                    draft.undo(change);
                    continue;
                }
            }
        }
        if left > open {
            (open, idle) = (left, 0);
        }
    }
    Ok(None)
}
