//! How hard a step or a puzzle is.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};

use crate::{Facts, IndirectSort};

/// A difficulty, in tenths. For Sudoku it is on Sudoku Explainer's scale, and the other kinds keep near that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u16);

impl Rating {
    /// Harder than any step.
    pub const MAX: Self = Self(u16::MAX);

    /// The rating 4.2 is `from_tenths(42)`.
    pub const fn from_tenths(tenths: u16) -> Self {
        Self(tenths)
    }

    /// Ten times the rating.
    pub const fn tenths(self) -> u16 {
        self.0
    }

    /// The rating as a number.
    pub fn value(self) -> f64 {
        f64::from(self.0) / 10.0
    }

    /// The named grade that it falls in.
    pub fn grade(self) -> Grade {
        match self.0 {
            ..=15 => Grade::Easy,
            16..=25 => Grade::Medium,
            26..=44 => Grade::Hard,
            45..70 => Grade::Expert,
            70.. => Grade::Extreme,
        }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}.{}", self.0 / 10, self.0 % 10))
    }
}

impl Serialize for Rating {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.value())
    }
}

/// A band of ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// Rated to 1.5
    Easy,
    /// Rated to 2.5
    Medium,
    /// Rated to 4.4
    Hard,
    /// Rated below 7
    Expert,
    /// Rated from 7
    Extreme,
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// A named way of reasoning.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Technique {
    /// Its name, as steps give it.
    pub name: &'static str,
    /// The rating of its easiest use.
    pub rating: Rating,
    /// What to look for, in a sentence or two.
    pub idea: &'static str,
    /// What else players call it. Several techniques may share one of these.
    pub synonyms: &'static [&'static str],
}

impl Technique {
    /// Describes a technique whose easiest use has a rating of so many tenths.
    #[doc(hidden)]
    pub const fn new(name: &'static str, tenths: u16, idea: &'static str) -> Self {
        Self { name, rating: Rating(tenths), idea, synonyms: &[] }
    }

    /// The same with other names.
    #[doc(hidden)]
    pub const fn also(self, synonyms: &'static [&'static str]) -> Self {
        Self { synonyms, ..self }
    }

    /// The same with another rating, for a kind in which it is easier or harder to see.
    #[doc(hidden)]
    pub const fn rated(&self, tenths: u16) -> Self {
        Self { rating: Rating(tenths), ..*self }
    }

    /// The rating of a use that is so many tenths harder than the easiest.
    #[doc(hidden)]
    pub fn plus(&self, tenths: usize) -> Rating {
        Rating(self.rating.0 + tenths as u16)
    }
}

/// How a technique figures in a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TechniqueUse {
    /// Its name.
    pub technique: &'static str,
    /// The rating of its hardest step.
    pub rating: Rating,
    /// How many steps use it.
    pub steps: usize,
}

/// How hard a puzzle is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Difficulty {
    /// The band that the rating falls in.
    pub grade: Grade,
    /// The rating of the hardest step, or 0 if nothing is left to solve.
    pub rating: Rating,
    /// The techniques used, easiest first.
    pub techniques: Vec<TechniqueUse>,
    /// The techniques of which some step is a special case, with a name of its own.
    #[doc(hidden)]
    #[serde(skip)]
    pub general: Vec<&'static str>,
}

/// From the technique and the rating of each step.
impl FromIterator<(&'static str, Rating)> for Difficulty {
    fn from_iter<I: IntoIterator<Item = (&'static str, Rating)>>(steps: I) -> Self {
        let mut techniques: Vec<TechniqueUse> = Vec::new();
        for (technique, rating) in steps {
            match techniques.iter_mut().find(|used| used.technique == technique) {
                Some(used) => (used.rating, used.steps) = (used.rating.max(rating), used.steps + 1),
                None => techniques.push(TechniqueUse { technique, rating, steps: 1 }),
            }
        }
        techniques.indirect_sort_by_key(|used| (used.rating, used.technique));
        let rating = techniques.last().map(|used| used.rating).unwrap_or_default();
        Self { grade: rating.grade(), rating, techniques, general: Vec::new() }
    }
}

/// A rating, and what it rests on: the techniques that a puzzle needs, or its own measures.
#[derive(Clone, Debug, Default)]
pub struct Grading {
    /// How hard the puzzle is.
    pub rating: Rating,
    /// The techniques used, if it is graded by those.
    pub techniques: Option<Vec<TechniqueUse>>,
    /// Its measures, as JSON keys.
    pub facts: Facts,
    /// The same, as sentences.
    pub prose: Vec<String>,
}

impl From<Difficulty> for Grading {
    fn from(Difficulty { rating, techniques, .. }: Difficulty) -> Self {
        Self { rating, techniques: Some(techniques), ..Self::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn grades_change_at_the_stated_ratings() {
        let grades = [15, 16, 25, 26, 44, 45, 69, 70].map(|tenths| Rating(tenths).grade().to_string());
        assert_eq!(grades, ["easy", "medium", "medium", "hard", "hard", "expert", "expert", "extreme"]);
    }
}
