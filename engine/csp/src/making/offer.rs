//! The settings that a form offers for a new grid puzzle.

use std::collections::BTreeMap;

use serde::Serialize;
use unriddle_core::Extent;
use unriddle_core::reasoning::Grade;
use unriddle_grid::text::spelt_size;

/// Settings that go together, and give a puzzle within a few seconds on a phone. A kind lists them with
/// `#[schemars(extend("offers" = ..))]` on its settings.
#[derive(Clone, Debug, Serialize)]
pub struct Offer {
    values: BTreeMap<&'static str, Vec<String>>,
    most: Option<usize>,
}

impl Offer {
    /// A size in each grade that `is_offered`, or with the grade left open.
    pub fn new(size: impl Into<Extent>, is_offered: impl Fn(Grade) -> bool) -> Self {
        let grades = [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert, Grade::Extreme];
        let grades = grades.into_iter().filter(|&grade| is_offered(grade)).map(|grade| grade.to_string());
        let mut values = BTreeMap::new();
        values.insert("grade", grades.chain([String::new()]).collect());
        Self { values, most: None }.with("size", &spelt_size(size.into()))
    }

    /// The same, with one value of another option.
    pub fn with(mut self, option: &'static str, value: &dyn ToString) -> Self {
        self.values.insert(option, vec![value.to_string()]);
        self
    }

    /// The same, with any of some values of another option. An empty one leaves it out.
    pub fn with_any(mut self, option: &'static str, values: &[&str]) -> Self {
        self.values.insert(option, values.iter().map(|&value| value.to_owned()).collect());
        self
    }

    /// Says how many different puzzles a book can count on, if they are few.
    pub fn at_most(self, most: Option<usize>) -> Self {
        Self { most, ..self }
    }
}
