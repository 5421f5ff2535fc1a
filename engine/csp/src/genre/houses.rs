//! What is the same in reasoning about any Latin square.

use unriddle_core::reasoning::{Rating, Technique};

/// The techniques that need only the rows and columns. A genre may name or rate one as its own solvers would.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "each describes itself")]
pub struct HouseTechniques {
    pub last_value: &'static Technique,
    pub hidden_single: &'static Technique,
    pub naked_single: &'static Technique,
    pub naked_subset: &'static Technique,
    pub hidden_subset: &'static Technique,
    pub fish: &'static Technique,
}

impl HouseTechniques {
    /// As most genres have them.
    pub const USUAL: Self = Self {
        last_value: &Technique::new(
            "last value",
            10,
            "A row or column has one empty cell, which takes the number that it lacks.",
        ),
        hidden_single: &Technique::new(
            "hidden single",
            14,
            "A number fits in only one cell of a row or column.",
        ),
        naked_single: &Technique::new("naked single", 15, "Only one number fits in a cell."),
        naked_subset: &Technique::new(
            "naked subset",
            28,
            "Two, three or four cells of a line have only as many candidates between them, so no other cell there can have those.",
        ),
        hidden_subset: &Technique::new(
            "hidden subset",
            32,
            "Two, three or four numbers fit in only as many cells of a line, so those cells can hold nothing else.",
        ),
        fish: &Technique::new(
            "fish",
            45,
            "In two, three or four lines, a number fits only where as many lines cross them, so the rest of those cannot have it.",
        ),
    };

    /// The rating of a subset or a fish with so many members.
    pub(crate) fn rating(technique: &Technique, members: usize) -> Rating {
        technique.plus(6 * (members - 2))
    }
}
