//! How hard a puzzle is to be.

use unriddle_core::reasoning::{Difficulty, Explain, Grade, Rating, Style, Technique};
use unriddle_core::wording::{list, quoted};
use unriddle_core::{Code, Error, OutOfBudget, Random, Search, message, option};

use crate::deducing::Saturate;

/// Harder puzzles take far longer to grade, so they are made only for a range that starts near this or above.
const USUAL_CEILING: u16 = 89;
/// How far above its start such a range is searched, in tenths.
const HEADROOM: u16 = 10;

/// The ratings that a puzzle may have, and a technique that it must need.
#[derive(Clone, Debug)]
pub struct Target {
    /// The easiest rating.
    pub lowest: Rating,
    /// The hardest, which is [`Rating::MAX`] if any puzzle will do.
    pub highest: Rating,
    /// Whether a puzzle can be too easy.
    has_floor: bool,
    /// The rating from which puzzles are rare.
    steep: Rating,
    /// It must need one of these, if there are any.
    techniques: Vec<&'static Technique>,
    /// What was asked for, as phrases that follow a noun.
    phrases: Vec<String>,
}

/// How a puzzle compares with a target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fit {
    /// It is rated lower, or does without the technique.
    TooEasy,
    /// It meets the target. It has been graded, if it took that to tell.
    Right(Option<Difficulty>),
    /// It is rated higher.
    TooHard,
}

impl Target {
    /// What meets all of a grade, a range of ratings such as `3-4.2`, and the name of one of `P`'s techniques.
    pub fn new<P: Explain>(
        grade: Option<Grade>,
        ratings: Option<&str>,
        technique: Option<&str>,
    ) -> Result<Self, Error> {
        let techniques = technique.map(|name| techniques_named(P::KIND.title, P::TECHNIQUES, name));
        let techniques = techniques.transpose()?.unwrap_or_default();
        let (mut ranges, mut phrases) = (Vec::new(), Vec::new());
        if let Some(grade) = grade {
            ranges.push(band(grade));
            phrases.push(format!("is {grade}"));
        }
        if let Some(text) = ratings {
            ranges.push(range(text)?);
            phrases.push(format!("is rated {text}"));
        }
        if let Some((Technique { rating, .. }, hardest)) = techniques.first().zip(techniques.last()) {
            let name = list(techniques.iter().map(|technique| technique.name), "or");
            let top = if ranges.is_empty() { band(hardest.rating.grade()).1 } else { u16::MAX };
            ranges.push((rating.tenths(), top));
            phrases.push(format!("needs {name} (rated from {rating})"));
        }
        let Some((lowest, highest)) = ranges.into_iter().reduce(|a, b| (a.0.max(b.0), a.1.min(b.1))) else {
            return Ok(Self {
                lowest: Rating::default(),
                highest: Rating::MAX,
                has_floor: false,
                steep: Rating::MAX,
                techniques,
                phrases,
            });
        };
        let lowest = lowest.max(P::TECHNIQUES[0].rating.tenths());
        if lowest > highest {
            return Err(Code::Conflict.error(format!("no {} {}", P::KIND.title, list(phrases, "and"))));
        }
        let highest = highest.min(USUAL_CEILING.max(lowest + HEADROOM));
        let [lowest, highest] = [lowest, highest].map(Rating::from_tenths);
        let has_floor = lowest > P::TECHNIQUES[0].rating;
        Ok(Self { lowest, highest, has_floor, steep: Rating::MAX, techniques, phrases })
    }

    /// Says from which rating, in tenths, chance seldom gives a puzzle.
    pub fn steep_from(self, tenths: u16) -> Self {
        Self { steep: Rating::from_tenths(tenths), ..self }
    }

    /// The part of it between two ratings.
    pub fn narrowed(&self, lowest: Rating, highest: Rating) -> Self {
        let has_floor = self.has_floor || lowest > self.lowest;
        Self {
            lowest: lowest.max(self.lowest),
            highest: highest.min(self.highest),
            has_floor,
            ..self.clone()
        }
    }

    /// Whether a quick solver can tell which puzzles are too easy, given the ratings that it knows.
    pub fn has_known_floor(&self, knows: impl FnOnce(Rating) -> bool) -> bool {
        self.techniques.is_empty() && (!self.has_floor || knows(self.too_easy()))
    }

    /// Whether it takes a [`Climb`](super::Climb).
    pub fn is_steep(&self) -> bool {
        self.lowest >= self.steep
    }

    /// The work after which an order is refused, given what is ample for an ordinary one.
    pub fn patience(&self, ticks: u64) -> u64 {
        if self.is_steep() { 6 * ticks } else { ticks }
    }

    /// Whether a puzzle must need this technique, or another that goes by the same name.
    pub fn asks_for(&self, technique: &Technique) -> bool {
        self.techniques.iter().any(|wanted| wanted.name == technique.name)
    }

    /// Whether any proper puzzle will do.
    pub fn is_any(&self) -> bool {
        self.phrases.is_empty()
    }

    /// Random numbers for this target and these other choices. Else, an easy and a hard puzzle would share a solution.
    pub fn stream(&self, choices: &[usize], random: &mut Random) -> Random {
        let names: String = self.techniques.iter().map(|technique| technique.name).collect();
        let ratings = [self.lowest, self.highest].map(|rating| usize::from(rating.tenths()));
        random
            .branch(&ratings.iter().chain(choices).fold(names, |key, number| key + " " + &number.to_string()))
    }

    /// The hardest rating that is too easy.
    pub fn too_easy(&self) -> Rating {
        Rating::from_tenths(self.lowest.tenths().saturating_sub(1))
    }

    /// A noun with all that was asked for: "9×9 Sudoku that is hard and has 24 clues".
    pub fn describe(&self, noun: &str, more: impl IntoIterator<Item = String>) -> String {
        let phrases: Vec<String> = self.phrases.iter().cloned().chain(more).collect();
        if phrases.is_empty() { noun.to_owned() } else { format!("{noun} that {}", list(phrases, "and")) }
    }

    /// Refuses a target above the hardest grade that is made in some size.
    pub fn keep_to(&self, hardest: Grade, noun: &str) -> Result<(), Error> {
        if self.lowest.grade() <= hardest {
            return Ok(());
        }
        Err(Code::Infeasible
            .error(format!("no {} can be made: that size goes up to {hardest}", self.describe(noun, []))))
    }

    /// How a puzzle compares, if saturating it from its start can tell. `TooHard` may mean that it has several solutions.
    pub fn quick_fit(
        &self,
        start: &mut impl Saturate,
        search: &mut Search<'_>,
    ) -> Result<Option<Fit>, OutOfBudget> {
        Ok(match () {
            () if self.is_any() => None,
            () if start.fills(self.too_easy(), None, search)? => Some(Fit::TooEasy),
            () if !start.fills(self.highest, None, search)? => {
                start.knows(self.highest).then_some(Fit::TooHard)
            }
            () if self.has_known_floor(|rating| start.knows(rating)) => Some(Fit::Right(None)),
            () => None,
        })
    }

    /// Grades a puzzle that has one solution, as far as is needed.
    pub fn fit(&self, puzzle: &impl Explain, search: &mut Search<'_>) -> Result<Fit, OutOfBudget> {
        if self.is_any() {
            return Ok(Fit::Right(None));
        }
        let difficulty = puzzle.tutor(&Style::default()).grade_up_to(self.highest, search)?;
        Ok(difficulty.map_or(Fit::TooHard, |difficulty| self.fit_of(difficulty)))
    }

    /// How a puzzle compares that has been graded, and is not too hard.
    pub fn fit_of(&self, difficulty: Difficulty) -> Fit {
        let is_used = |wanted: &&Technique| {
            difficulty.general.contains(&wanted.name)
                || difficulty.techniques.iter().any(|used| used.technique == wanted.name)
        };
        let has_technique = self.techniques.is_empty() || self.techniques.iter().any(is_used);
        if difficulty.rating >= self.lowest && has_technique {
            Fit::Right(Some(difficulty))
        } else {
            Fit::TooEasy
        }
    }
}

/// The lowest and highest rating of a grade, in tenths.
fn band(grade: Grade) -> (u16, u16) {
    let first = |is_reached: &dyn Fn(Grade) -> bool| {
        (0..=USUAL_CEILING).find(|&tenths| is_reached(Rating::from_tenths(tenths).grade()))
    };
    (
        first(&|found| found == grade).unwrap_or(0),
        first(&|found| found > grade).map_or(u16::MAX, |next| next - 1),
    )
}

/// Reads `4.2`, `3-4.2`, `7-` or `-2.5`, as tenths.
fn range(text: &str) -> Result<(u16, u16), Error> {
    let tenths = |number: &str, if_missing: u16| match number.trim() {
        "" => Some(if_missing),
        number => {
            let (whole, tenth) = number.split_once('.').unwrap_or((number, "0"));
            Some(
                10 * u16::from(whole.parse::<u8>().ok()?)
                    + tenth.parse::<u16>().ok().filter(|_| tenth.len() == 1)?,
            )
        }
    };
    let (from, to) = text.split_once(['-', '–']).unwrap_or((text, text));
    let range = tenths(from, 0).zip(tenths(to, u16::MAX));
    range.filter(|&(from, to)| from <= to && (from, to) != (0, u16::MAX)).ok_or_else(|| {
        Code::BadOption.error(message!(
            option("rating"),
            " must be a rating or a rising range, such as 4.2, 3-4.4 or 7-, not ",
            quoted(text)
        ))
    })
}

/// The techniques among a kind's that a typed name means: the one of that name, or else all that have it as a synonym.
/// They are easiest first, and there is at least one. Case, spaces, hyphens and plurals do not matter.
pub fn techniques_named(
    title: &str,
    known: &[&'static Technique],
    name: &str,
) -> Result<Vec<&'static Technique>, Error> {
    let plain =
        |name: &str| name.to_lowercase().replace([' ', '-', '_'], "").trim_end_matches('s').to_owned();
    let is_meant = |other: &str| plain(other) == plain(name);
    let meant: Vec<_> = match known.iter().find(|known| is_meant(known.name)) {
        Some(&technique) => vec![technique],
        None => known.iter().copied().filter(|known| known.synonyms.iter().copied().any(is_meant)).collect(),
    };
    if meant.is_empty() {
        return Err(Code::BadOption
            .error(format!("{title} has no technique {}", quoted(name)))
            .with_advice(format!("it has {}", list(known.iter().map(|known| known.name), "and"))));
    }
    Ok(meant)
}
