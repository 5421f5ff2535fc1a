//! New Star Battles.
//!
//! The stars come first, and then regions are drawn around them. Such regions allow very many solutions, so cells are
//! moved across borders, keeping the moves that let a quick solver get further, until it gets to the end.

mod deduce;
mod mask;
mod patches;
mod plan;
mod regions;
mod shaping;
mod stars;

use plan::Plan;
use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::reasoning::Grade;
use unriddle_core::wording::counted;
use unriddle_core::{Code, Error, Generate, Parsed, Random, Search, message, option};
use unriddle_csp::making::{Offer, Target, persist};

use crate::StarBattle;
use crate::explain::crowding_rating;
use crate::genre::QUEENS;
use crate::puzzle::most_stars;

const SIZES: std::ops::RangeInclusive<usize> = 5..=14;

/// What leaves the regions unchanged. Their one solution has the same symmetry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Symmetry {
    /// No symmetry
    None,
    /// Turning it upside down
    HalfTurn,
}

/// What Star Battle is made.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("offers" = offers()))]
#[non_exhaustive]
pub struct Settings {
    /// The number of rows, from 5 to 14 (default: 8 for one star, 10 for two, 14 for three)
    #[schemars(extend("form" = {"rank": 2, "pattern": "{}×{}", "usual": "10"}))]
    pub size: Option<usize>,
    /// The stars in each row, from 1 to 3 (default: 1 to 9×9, 2 to 13×13, then 3)
    #[schemars(extend("form" = {"rank": 1, "usual": "2", "pattern": "{} stars", "presets": [["1", "1 star"]], "headers": {"1": QUEENS}}))]
    pub stars: Option<usize>,
    /// How hard it is (default: any)
    #[schemars(extend("form" = {"rank": 3, "unset": "Any", "usual": "medium"}))]
    pub grade: Option<Grade>,
    /// Its rating, or a range such as 3-4.2 or 7-
    pub rating: Option<String>,
    /// A technique that it must need, by the name that grade gives
    pub technique: Option<String>,
    /// What leaves the regions unchanged (default: none)
    pub symmetry: Option<Symmetry>,
}

impl Settings {
    fn size_and_stars(&self) -> Result<(usize, usize), Error> {
        let size = self.size.unwrap_or(match self.stars {
            Some(1) => 8,
            Some(3) => 14,
            _ => 10,
        });
        if !SIZES.contains(&size) {
            return Err(Code::BadOption
                .error(message!(option("size"), " is {size}, and a new Star Battle has from 5 to 14 rows")));
        }
        let stars = self.stars.unwrap_or(1 + usize::from(size >= 10) + usize::from(size >= 14));
        if !(1..=most_stars(size)).contains(&stars) {
            let most = counted(most_stars(size), "star");
            return Err(Code::BadOption.error(message!(
                option("stars"),
                " is {stars}, and a {size}×{size} Star Battle takes at least 1 and at most {most}"
            )));
        }
        Ok((size, stars))
    }
}

/// Unless the stars are crowded, with a little room to spare, the climb seldom gets beyond short what-ifs.
fn hardest(size: usize, stars: usize) -> Grade {
    if matches!((size, stars), (9 | 10, 2) | (13 | 14, 3)) { Grade::Extreme } else { Grade::Expert }
}

/// These may take many seconds.
fn is_rare(size: usize, stars: usize, grade: Grade) -> bool {
    match grade {
        Grade::Easy => stars > 1 && size >= 12,
        Grade::Extreme => size > 9,
        _ => false,
    }
}

fn offers() -> Vec<Offer> {
    let offer = |size, stars| {
        Offer::new(size, |grade| grade <= hardest(size, stars) && !is_rare(size, stars, grade))
            .with("stars", &stars)
    };
    let with_stars =
        |stars| SIZES.filter(move |&size| stars <= most_stars(size)).map(move |size| offer(size, stars));
    (1..=most_stars(*SIZES.end())).flat_map(with_stars).collect()
}

impl Generate for StarBattle {
    type Settings = Settings;

    fn generate_with(
        settings: &Settings,
        random: &mut Random,
        search: &mut Search<'_>,
    ) -> Result<Parsed<Self>, Error> {
        let (size, stars) = settings.size_and_stars()?;
        let noun = format!("{size}×{size} Star Battle with {}", counted(stars, "star"));
        let target =
            Target::new::<Self>(settings.grade, settings.rating.as_deref(), settings.technique.as_deref())?
                .steep_from(60);
        target.keep_to(hardest(size, stars), &noun)?;
        let needs_easy_start = target.highest < crowding_rating(stars, stars);
        let plan = Plan {
            size,
            stars,
            is_symmetric: settings.symmetry == Some(Symmetry::HalfTurn),
            needs_easy_start,
        };
        let random = &mut target.stream(&[plan.is_symmetric.into()], random);
        let wanted = || target.describe(&noun, plan.is_symmetric.then(|| "is symmetric".to_owned()));
        let is_slow = needs_easy_start && stars > 1 && size >= 12;
        let ticks = target.patience(if is_slow { 500_000 } else { 50_000 } * (size as u64).pow(2));
        persist(ticks, wanted, search, |search| shaping::attempt(plan, &target, random, search))
    }
}
