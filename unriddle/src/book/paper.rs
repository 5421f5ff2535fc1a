//! The papers that a book can be printed on.

use unriddle_render::print::INCH;

use super::plan::{Plan, chosen};
use crate::Error;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Paper {
    White,
    Cream,
    /// White paper for premium colour printing.
    Colour,
}

impl Paper {
    pub fn of(plan: &Plan) -> Result<Self, Error> {
        let names = [("white", Self::White), ("cream", Self::Cream), ("colour", Self::Colour)];
        Ok(chosen("paper", plan.paper.as_deref(), &names)?.unwrap_or(Self::White))
    }

    /// The thickness of a book, in points, by KDP's figures.
    pub fn spine(self, pages: usize) -> f32 {
        let inches_a_page = match self {
            Self::White => 0.002252,
            Self::Cream => 0.0025,
            Self::Colour => 0.002347,
        };
        pages.next_multiple_of(2) as f32 * inches_a_page * INCH
    }
}
