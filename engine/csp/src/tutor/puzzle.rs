//! A puzzle with its logic, and what else a tutor must know of it.

use unriddle_core::reasoning::Style;
use unriddle_core::{Cell, Grid, OutOfBudget, Place, Search, Visitor};
use unriddle_scene::Scene;
use unriddle_text::{Format, Parse};

use super::{Logic, Phrasing};
use crate::Domain;

/// A rule that an entry breaks.
pub struct Violation {
    /// How, as a clause.
    pub text: String,
    /// The other cells and the clues that take part.
    pub places: Vec<Place>,
}

/// What a [`GridTutor`] needs to know of a puzzle beside its logic.
pub trait Teachable: Parse<Solution = Grid> {
    /// The values that are given. 0 is blank.
    fn given(&self) -> Grid;

    /// The clues around the grid.
    fn border(&self) -> Vec<(Place, u8)> {
        Vec::new()
    }

    /// How many values or stars a solution has.
    fn total(&self) -> usize;

    /// Hands `visit` each solution in which some cells have one of the values that go with them.
    fn each_completion(
        &self,
        limits: &[(Cell, Domain)],
        search: &mut Search<'_>,
        visit: Visitor<'_, Grid>,
    ) -> Result<(), OutOfBudget>;

    /// How its values are spoken of.
    fn phrasing<'a>(&self, style: &'a Style) -> Phrasing<'a> {
        Phrasing { style, sign: None }
    }

    /// The rules that the entry in `cell` breaks. The givens are among the entries.
    fn violations(&self, entries: &Grid, cell: Cell, style: &Style) -> Vec<Violation>;

    /// The bare puzzle, for a step that speaks of the cells in `area`.
    fn board(&self, _style: &Style, _area: &[Cell]) -> Scene {
        self.draw(None)
    }
}

/// The [`Tutor`](unriddle_core::reasoning::Tutor) of a grid puzzle.
pub struct GridTutor<'a, P, L> {
    pub(super) puzzle: &'a P,
    pub(super) phrasing: Phrasing<'a>,
    pub(super) givens: Grid,
    pub(super) names: &'static [&'static str],
    logic: fn(&'a P, &'a Style) -> L,
}

impl<'a, P: Teachable, L: Logic> GridTutor<'a, P, L> {
    /// A tutor that makes a fresh logic for each question, so that no answer depends on an earlier one.
    pub fn new(puzzle: &'a P, style: &'a Style, logic: fn(&'a P, &'a Style) -> L) -> Self {
        let names = P::Format::default().names();
        Self { puzzle, phrasing: puzzle.phrasing(style), givens: puzzle.given(), names, logic }
    }

    pub(super) fn logic(&self) -> L {
        (self.logic)(self.puzzle, self.phrasing.style)
    }
}
