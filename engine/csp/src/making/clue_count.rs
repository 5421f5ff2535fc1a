//! How many clues a puzzle is to have.

use std::fmt;

use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Code, Error, Random, message, option};

/// A number of clues, or a range of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ClueCount {
    /// The fewest that will do.
    pub least: usize,
    /// The most.
    pub most: usize,
}

impl ClueCount {
    /// Reads the option `clues`, such as `30` or `36-45`.
    pub fn parse(text: Option<&str>) -> Result<Option<Self>, Error> {
        let Some(text) = text else { return Ok(None) };
        let (least, most) = text.split_once(['-', '–']).unwrap_or((text, text));
        match (least.trim().parse(), most.trim().parse()) {
            (Ok(least), Ok(most)) if least <= most => Ok(Some(Self { least, most })),
            _ => Err(Code::BadOption.error(message!(
                option("clues"),
                " must be a whole number or a rising range, such as 30 or 36-45, not ",
                quoted(text)
            ))),
        }
    }

    /// Whether more than one number will do.
    pub fn is_range(self) -> bool {
        self.least < self.most
    }

    /// Whether a number will do.
    pub fn contains(self, count: usize) -> bool {
        (self.least..=self.most).contains(&count)
    }

    /// The number up to which clues are given back, if a puzzle can have `limit`. A range from 0 wants none back.
    pub fn aim(self, limit: usize, random: &mut Random) -> usize {
        if !self.is_range() || self.least == 0 {
            return self.least;
        }
        self.least + random.below(self.most.min(limit).saturating_sub(self.least) + 1)
    }

    /// With a noun: "30 clues" or "36 to 45 clues".
    pub fn counted(self, noun: &str) -> String {
        if self.is_range() {
            format!("{} to {} {noun}s", self.least, self.most)
        } else {
            counted(self.most, noun)
        }
    }
}

impl fmt::Display for ClueCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_range() { write!(f, "{}-{}", self.least, self.most) } else { self.most.fmt(f) }
    }
}
