//! New nonograms: a picture, changed in as few cells as it takes to have one solution and the wanted grade.

mod draft;
mod sketch;
mod symbols;

use std::ops::RangeInclusive;

use draft::Draft;
use schemars::JsonSchema;
use serde::Deserialize;
use sketch::Sketch;
use unriddle_core::reasoning::{Grade, Rating};
use unriddle_core::wording::{agreeing, counted};
use unriddle_core::{
    Attachment, Code, Error, Extent, Generate, OutOfBudget, Parsed, Random, Search, message, option,
};
use unriddle_csp::making::{Fit, Made, Offer, Target, persist};
use unriddle_csp::probing::WHAT_IF;

use crate::techniques::ARRANGEMENTS;
use crate::{GENRE, LONGEST_LINE, Nonogram};

const SIDES: RangeInclusive<usize> = 5..=LONGEST_LINE;
const USUAL_SIDE: usize = 15;
/// The work after which an order is refused.
const PATIENCE: u64 = 10_000_000;
/// The work spent on learning whether the user's picture needs no change.
const FIRST_LOOK: u64 = 200_000;
/// A symbol is changed in at most one of so many of its own cells, since another can be drawn.
const SYMBOL_SHARE: usize = 12;
/// The user's picture is changed in at most one of so many cells of the grid.
const PICTURE_SHARE: usize = 4;
/// No symbol on fewer cells is harder than medium.
const LEAST_HARD_AREA: usize = 49;

/// What nonogram is made.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("offers" = offers()))]
#[non_exhaustive]
pub struct Settings {
    /// The number of rows, or WIDTHxHEIGHT, each from 5 to 100 (default: 15, or what suits the picture or the text)
    #[schemars(extend("form" = {"rank": 1, "pattern": "{}×{}", "usual": "10"}))]
    pub size: Option<String>,
    /// How hard it is (default: any)
    #[schemars(extend("form" = {"rank": 2, "unset": "Any", "usual": "medium"}))]
    pub grade: Option<Grade>,
    /// Its rating, or a range such as 3-4.2 or 7-
    pub rating: Option<String>,
    /// A technique that it must need, by the name that grade gives
    pub technique: Option<String>,
    /// A file whose picture or # marks the solution is to show (default: a symbol, such as a heart or a plane)
    #[schemars(extend("takes_file" = true))]
    pub picture: Option<Attachment>,
    /// Words that the solution is to show
    pub text: Option<String>,
    /// Fill the background of the picture or the text, and leave the rest empty
    pub invert: bool,
}

fn offers() -> Vec<Offer> {
    let hardest = |size| match size {
        ..8 => Grade::Easy,
        8..10 => Grade::Medium,
        10..15 | 30.. => Grade::Hard,
        _ => Grade::Expert,
    };
    let offer =
        |size: usize| Offer::new(size, |grade| grade <= hardest(size)).at_most((size < 10).then_some(50));
    [5, 8, 10, 15, 20, 25, 30].map(offer).into()
}

impl Settings {
    /// The user's own picture, if there is one.
    fn sketch(&self, extent: Extent) -> Result<Option<Sketch>, Error> {
        let size = self.size.as_ref().map(|_| extent);
        let draw: &dyn Fn(Option<Extent>) -> Result<Sketch, Error> = match (&self.picture, &self.text) {
            (Some(picture), None) => &|size| Sketch::of_picture(picture, size),
            (None, Some(words)) => &|size| Sketch::of_words(words, size),
            (Some(_), Some(_)) => {
                return Err(Code::Conflict.error(message!(
                    "give ",
                    option("picture"),
                    " or ",
                    option("text"),
                    ", but not both"
                )));
            }
            (None, None) if self.invert => {
                return Err(Code::Missing.error(message!(
                    option("invert"),
                    " needs ",
                    option("picture"),
                    " or ",
                    option("text")
                )));
            }
            (None, None) => return Ok(None),
        };
        if self.invert { Sketch::inverted(size, draw) } else { draw(size) }.map(Some)
    }
}

impl Generate for Nonogram {
    type Settings = Settings;

    fn generate_with(
        settings: &Settings,
        random: &mut Random,
        search: &mut Search<'_>,
    ) -> Result<Parsed<Self>, Error> {
        let target =
            Target::new::<Self>(settings.grade, settings.rating.as_deref(), settings.technique.as_deref())?;
        let (extent, noun) = GENRE.new_oblong(settings.size.as_deref(), USUAL_SIDE, SIDES)?;
        let (own, random) =
            (settings.sketch(extent)?, &mut target.stream(&[extent.rows, extent.columns], random));
        let noun = own.as_ref().map_or(noun, |own| format!("{} nonogram of this picture", own.extent));
        if own.is_none() && extent.area() < LEAST_HARD_AREA {
            target.keep_to(Grade::Medium, &noun)?;
        }
        let (mut attempts, mut shows) = (0, None);
        let attempt = |search: &mut Search<'_>| {
            attempts += 1;
            let Some(sketch) = &own else {
                let (sketch, name) = symbols::draw(extent, random);
                shows = Some(name);
                search.spend(extent.area() / 8)?;
                let draft = Draft::new(&sketch);
                let most = draft.ink() / SYMBOL_SHARE + 1;
                return adjusted(draft, &target, (attempts, most), random, search);
            };
            if attempts == 1
                && let Some(made) =
                    search.within(FIRST_LOOK, |search| unchanged(sketch, &target, search))?.flatten()
            {
                return Ok(Some(made));
            }
            adjusted(
                Draft::new(sketch),
                &target,
                (attempts, sketch.extent.area() / PICTURE_SHARE + 1),
                random,
                search,
            )
        };
        let made = persist(PATIENCE, || target.describe(&noun, []), search, attempt);
        let made = made.map_err(|error| match error.code() {
            Code::Infeasible if own.is_some() => error.with_advice(message!(
                "try a bolder picture, ",
                option("invert"),
                ", another ",
                option("size"),
                " or another grade"
            )),
            _ => error,
        })?;
        let changed = made.puzzle.1;
        let mut made = made.map(|(puzzle, _)| puzzle);
        made.facts.insert("changed".to_owned(), changed.into());
        // What it shows is part of the answer, so it goes only where the solution does.
        made.facts.extend(shows.map(|name| ("shows".to_owned(), name.into())));
        if own.is_some() || changed > 0 {
            let cells = if changed == 0 { "No cell".to_owned() } else { counted(changed, "cell") };
            let were = agreeing(changed.max(1), "was", "were");
            made.notes.push(message!("{cells} of the picture {were} changed to make this puzzle."));
        }
        Ok(made)
    }
}

/// A puzzle that meets its order, with the number of cells that were changed for it.
type Adjusted = Option<Made<(Nonogram, usize)>>;

/// The puzzle of a sketch as it stands, which may need what-ifs.
fn unchanged(sketch: &Sketch, target: &Target, search: &mut Search<'_>) -> Result<Adjusted, OutOfBudget> {
    let draft = Draft::new(sketch);
    if draft.open_cells(target.highest, search)?.is_empty() {
        graded(&draft, target, search)
    } else {
        Ok(None)
    }
}

/// One attempt, with `most` changes. The more attempts have failed, the more cells it changes at random, in case they
/// were all too easy.
fn adjusted(
    mut draft: Draft<'_>,
    target: &Target,
    (attempts, most): (usize, usize),
    random: &mut Random,
    search: &mut Search<'_>,
) -> Result<Adjusted, OutOfBudget> {
    // What-ifs are slow to steer by, and few players want them.
    let by_lines = |rating: Rating| rating.min(ARRANGEMENTS.rating);
    let ceiling = if target.lowest > ARRANGEMENTS.rating { WHAT_IF.rating } else { by_lines(target.highest) };
    let floor = by_lines(target.too_easy());
    let is_hard_enough = |draft: &Draft<'_>, search: &mut Search<'_>| {
        Ok(target.is_any() || !draft.open_cells(floor, search)?.is_empty())
    };

    draft.disturb(((attempts - 1).isqrt() / 2).min(most - 1), random);
    if !is_hard_enough(&draft, search)?
        || !draft.repair(ceiling, most, random, search)?
        || !is_hard_enough(&draft, search)?
    {
        return Ok(None);
    }
    draft.restore(|draft| {
        Ok(draft.open_cells(ceiling, search)?.is_empty() && is_hard_enough(draft, search)?)
    })?;
    graded(&draft, target, search)
}

fn graded(draft: &Draft<'_>, target: &Target, search: &mut Search<'_>) -> Result<Adjusted, OutOfBudget> {
    let puzzle = Nonogram(draft.board());
    let Fit::Right(difficulty) = target.fit(&puzzle, search)? else { return Ok(None) };
    Ok(Some(((puzzle, draft.changed.len()), difficulty)))
}
